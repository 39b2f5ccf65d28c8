all: test_days tool
test_days: test_days.o days.o
tool: tool.o days.o
check: test_days
	./test_days 2 2023 28
	./test_days 2 2024 29
