/* What the engine does for the model. builtins.cpp has the other side. */
#ifndef APRKIT_MODEL_INTRINSICS_H
#define APRKIT_MODEL_INTRINSICS_H

#include <stddef.h>

typedef unsigned long long word;

/* As `Hazard`, the cells of symbols.hpp, and `Printed::Format`. */
enum { assertion, aborted, assumption, past_bound, unsupported, malformed, odd_input };
enum { out_of_bounds = 8, null_pointer, overflow = 11, undefined = 15, unspecified };
enum { whole_number = 256, real_number, end_of_input };
enum { character, decimal, unsigned_decimal };

void __aprkit_hazard(int kind, int happens, const char* cause);
void __aprkit_exit(int status);
/* The format must be a constant. */
void __aprkit_print(word format, word value);

int __aprkit_cell(int position);
word __aprkit_number(int position);
/* Then all cells are characters. */
int __aprkit_input_is_given(void);
int __aprkit_longest_word(void);

/* Of the nearest variadic function, after its named ones. */
word __aprkit_argument(int index);
/* As `Passing`: 'i' for an int, 'l' for a long, 'p' for a pointer and 'd' for a double. */
int __aprkit_passing(int index);
/* By the program, of the library function that it called. */
int __aprkit_result_is_used(void);
int __aprkit_is_constant(word value);
/* Any number of so many bits. */
int __aprkit_any(int width);

void* __aprkit_allocate(size_t size);
void __aprkit_release(void* block);
size_t __aprkit_size(void* block);
/* It changes the object for all runs, so the size must not depend on the way there. */
void __aprkit_shorten(void* object, size_t size);
/* Has the faults that a write of so many bytes would have. */
void __aprkit_need_room(void* to, size_t size);
void* __aprkit_memset(void* to, int byte, size_t size);
int __aprkit_overlap(const void* one, size_t size, const void* other, size_t other_size);
void* __aprkit_memcpy(void* to, const void* from, size_t size);
void* __aprkit_memmove(void* to, const void* from, size_t size);

#endif
