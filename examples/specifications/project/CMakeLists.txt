cmake_minimum_required(VERSION 3.16)
project(pages C)

set(PAGE_LINES 20)
configure_file(src/limits.h.in pages_limits.h)
add_library(pages src/pages.c src/rounding.c)
target_include_directories(pages PUBLIC src ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(pages PRIVATE FIRST_PAGE=1)

enable_testing()
add_executable(test_pages tests/test_pages.c)
target_link_libraries(test_pages pages)
add_test(NAME pages COMMAND test_pages)
