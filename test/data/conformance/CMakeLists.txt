cmake_minimum_required(VERSION 3.25)
project(conformance C)

add_library(logic SHARED logic.c)
add_executable(tool tool.c)
target_link_libraries(tool PRIVATE logic)

enable_testing()
file(GLOB inputs tests/*.in)
foreach(input ${inputs})
  get_filename_component(name ${input} NAME_WE)
  add_test(NAME ${name} COMMAND sh -c "$<TARGET_FILE:tool> $0.in | cmp - $0.out"
    ${PROJECT_SOURCE_DIR}/tests/${name})
endforeach()
