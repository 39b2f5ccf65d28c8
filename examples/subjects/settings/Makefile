CFLAGS = -O1 -Wall
OBJECTS = src/line.o src/main.o src/table.o

settings: $(OBJECTS)
	$(CC) -o $@ $(OBJECTS)

$(OBJECTS): src/settings.h

check: settings
	for test in tests/*.sh; do ./$$test || exit; done

clean:
	rm -f settings $(OBJECTS)

.PHONY: check clean
