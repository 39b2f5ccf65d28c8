check: tests/check.c libsum.so
	gcc -Isrc -o $@ $< -L. -lsum '-Wl,-rpath,$$ORIGIN'
libsum.so: src/sum.c config.h
	gcc -std=c89 -pedantic -Wall -Werror -I. -shared -fPIC -o $@ $<
config.h:
	echo '#define START 0' >$@
