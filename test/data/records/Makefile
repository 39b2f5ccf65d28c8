CFLAGS = -O1

records: records.o
