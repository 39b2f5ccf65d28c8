find_package(Threads REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(spdlog 1.10 REQUIRED)
find_package(Boost 1.74 REQUIRED CONFIG COMPONENTS graph program_options)
find_package(tomlplusplus 3.3 REQUIRED)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(PkgConfig REQUIRED)
pkg_check_modules(GMP REQUIRED IMPORTED_TARGET gmpxx)
pkg_check_modules(PCRE2 REQUIRED IMPORTED_TARGET libpcre2-8)
pkg_check_modules(Z3 REQUIRED IMPORTED_TARGET z3>=4.8.12)

find_package(LLVM 19.1 REQUIRED CONFIG HINTS /usr/lib/llvm-19/lib/cmake/llvm)
find_library(APRKIT_CLANG_CPP clang-cpp HINTS ${LLVM_LIBRARY_DIRS} REQUIRED NO_DEFAULT_PATH)

# LLVM's own compile flags are left out: they would turn off exceptions and select C++17.
add_library(aprkit_llvm INTERFACE)
target_include_directories(aprkit_llvm SYSTEM INTERFACE ${LLVM_INCLUDE_DIRS})
target_link_libraries(aprkit_llvm INTERFACE LLVM)
add_library(aprkit_clang INTERFACE)
target_link_libraries(aprkit_clang INTERFACE ${APRKIT_CLANG_CPP} aprkit_llvm)
target_compile_definitions(aprkit_clang INTERFACE
  APRKIT_CLANG_RESOURCES="${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}")
