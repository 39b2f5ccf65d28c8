/* The names under which builds start compilers, as globs. */
#ifndef APRKIT_COMPILERS_H
#define APRKIT_COMPILERS_H

#define APRKIT_C_COMPILERS \
  "cc", "*-cc", "*gcc", "*gcc-[0-9]*", "*clang", "*clang-[0-9]*", "c[0-9][0-9]", "tcc", "icx"
#define APRKIT_CPLUSPLUS_COMPILERS "c++", "*-c++", "*g++", "*g++-[0-9]*", "icpx"

#endif
