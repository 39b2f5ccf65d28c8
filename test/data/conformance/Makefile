CFLAGS = -O1 -Wall -Werror

tool: tool.o logic.o
	$(CC) $^ -o $@
