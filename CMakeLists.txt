cmake_minimum_required(VERSION 3.25)
project(aprkit VERSION 0.2.0 DESCRIPTION "Repairs bugs in C programs" LANGUAGES C CXX)

option(APRKIT_BUILD_TESTS "Build the tests and benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(APRKIT_WERROR "Treat compiler warnings as errors" OFF)
option(APRKIT_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
  set(CMAKE_CXX_FLAGS_RELEASE "-O2" CACHE STRING "Flags for a release build" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-Wall -Wextra $<$<BOOL:${APRKIT_WERROR}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # When optimising C++20, g++ 12 reports overlapping copies inside std::string that cannot happen.
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wno-restrict>)
elseif(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # Later ones take a reference that a small handle returns for one into the handle, and lose track
  # of the standard containers' own pointers.
  foreach(warning array-bounds dangling-pointer dangling-reference free-nonheap-object)
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wno-${warning}>)
  endforeach()
endif()

if(APRKIT_SANITIZE)
  # The C parts join users' programs, which have no sanitizer's runtime.
  add_compile_options(
    "$<$<COMPILE_LANGUAGE:CXX>:-fsanitize=address,undefined;-fno-sanitize-recover=all;-g1>")
  add_link_options("$<$<LINK_LANGUAGE:CXX>:-fsanitize=address,undefined>")
endif()

include(GNUInstallDirs)
include(cmake/chunks.cmake)
include(cmake/dependencies.cmake)

# The build tree has the layout of an installation, so the library finds its parts in both.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(APRKIT_SUPPORT_BUILD_DIR ${PROJECT_BINARY_DIR}/lib/aprkit)
set(APRKIT_SUPPORT_INSTALL_DIR ${CMAKE_INSTALL_LIBDIR}/aprkit)

add_subdirectory(libapr)
add_subdirectory(plugins)
add_subdirectory(examples/aprkit)
include(cmake/install.cmake)
if(PROJECT_IS_TOP_LEVEL)
  include(cmake/package.cmake)
endif()

if(APRKIT_BUILD_TESTS)
  enable_testing()
  add_subdirectory(test)
  add_subdirectory(bench)
endif()
