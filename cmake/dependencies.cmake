# The oldest version of each dependency that aprkit supports stands here. Differences among LLVM's
# versions are in libapr/source/syntax/llvm_versions.hpp.
set(APRKIT_OLDEST_LLVM 18)

find_package(Threads REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(spdlog 1.10 REQUIRED)
find_package(Boost 1.74 REQUIRED CONFIG COMPONENTS graph program_options)
find_package(tomlplusplus 3.3 REQUIRED)
# Eigen 5 refuses a request for version 3.4, though it has all that is used.
find_package(Eigen3 REQUIRED NO_MODULE)
if(Eigen3_VERSION VERSION_LESS 3.4)
  message(FATAL_ERROR "aprkit needs Eigen 3.4 or later, and found ${Eigen3_VERSION}.")
endif()
find_package(PkgConfig REQUIRED)
pkg_check_modules(GMP REQUIRED IMPORTED_TARGET gmpxx)
pkg_check_modules(PCRE2 REQUIRED IMPORTED_TARGET libpcre2-8)
pkg_check_modules(Z3 REQUIRED IMPORTED_TARGET z3>=4.8.12)

# Debian, Fedora and Arch keep versions of LLVM side by side. The newest that has Clang's headers
# is taken, unless LLVM_DIR or CMAKE_PREFIX_PATH names another.
file(GLOB llvm_prefixes /usr/lib/llvm* /usr/lib64/llvm*)
list(SORT llvm_prefixes COMPARE NATURAL ORDER DESCENDING)
set(llvm_hints "")
foreach(prefix ${llvm_prefixes})
  if(EXISTS ${prefix}/include/clang/AST/Stmt.h AND prefix MATCHES "([0-9]+)$"
      AND CMAKE_MATCH_1 GREATER_EQUAL APRKIT_OLDEST_LLVM)
    list(APPEND llvm_hints ${prefix}/lib/cmake/llvm ${prefix}/lib64/cmake/llvm)
  endif()
endforeach()
find_package(LLVM REQUIRED CONFIG HINTS ${llvm_hints})
if(LLVM_VERSION_MAJOR LESS APRKIT_OLDEST_LLVM)
  message(FATAL_ERROR "aprkit needs LLVM ${APRKIT_OLDEST_LLVM} or later, with Clang's headers, and found "
    "${LLVM_PACKAGE_VERSION} in ${LLVM_DIR}. Install a later one, or give its folder as -DLLVM_DIR.")
endif()
find_library(APRKIT_CLANG_CPP
  NAMES clang-cpp libclang-cpp.so.${LLVM_VERSION_MAJOR}.${LLVM_VERSION_MINOR}
  HINTS ${LLVM_LIBRARY_DIRS} REQUIRED NO_DEFAULT_PATH)
# Fedora has these headers under lib, and its libraries under lib64.
find_path(APRKIT_CLANG_RESOURCES include/stddef.h REQUIRED NO_DEFAULT_PATH
  HINTS ${LLVM_LIBRARY_DIR} ${LLVM_INSTALL_PREFIX}/lib /usr/lib
  PATH_SUFFIXES clang/${LLVM_VERSION_MAJOR})

# LLVM's own compile flags are left out: they would turn off exceptions and select C++17.
add_library(aprkit_llvm INTERFACE)
target_include_directories(aprkit_llvm SYSTEM INTERFACE ${LLVM_INCLUDE_DIRS})
target_link_libraries(aprkit_llvm INTERFACE LLVM)
add_library(aprkit_clang INTERFACE)
target_link_libraries(aprkit_clang INTERFACE ${APRKIT_CLANG_CPP} aprkit_llvm)
target_compile_definitions(aprkit_clang INTERFACE APRKIT_CLANG_RESOURCES="${APRKIT_CLANG_RESOURCES}")
