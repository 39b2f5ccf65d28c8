find_package(Catch2 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
add_executable(unit_tests ${sources} helpers.cpp symbolic/verify/native.cpp
  "$<FILTER:$<TARGET_OBJECTS:aprkit_driver>,INCLUDE,/(config|files)[.]cpp>"
  $<FILTER:$<TARGET_OBJECTS:aprkit_angelix>,EXCLUDE,/plugin[.]cpp>
  $<FILTER:$<TARGET_OBJECTS:aprkit_genprog>,EXCLUDE,/plugin[.]cpp>
  $<FILTER:$<TARGET_OBJECTS:aprkit_agr>,EXCLUDE,/plugin[.]cpp>
  $<FILTER:$<TARGET_OBJECTS:aprkit_signals>,EXCLUDE,/plugin[.]cpp>
  $<FILTER:$<TARGET_OBJECTS:aprkit_invariants>,EXCLUDE,/plugin[.]cpp>
  $<FILTER:$<TARGET_OBJECTS:aprkit_templates>,EXCLUDE,/plugin[.]cpp>)
aprkit_compile_in_chunks(unit_tests)
target_include_directories(unit_tests PRIVATE . .. ../plugins)
target_link_libraries(unit_tests PRIVATE aprkit_core Catch2::Catch2WithMain Boost::graph Eigen3::Eigen
  PkgConfig::GMP PkgConfig::Z3 tomlplusplus::tomlplusplus)
target_compile_definitions(unit_tests PRIVATE APRKIT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(unit_tests PRIVATE -O0)
# It holds the library's code, which looks for the agent beside itself.
set_target_properties(unit_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_LIBRARY_OUTPUT_DIRECTORY})
add_dependencies(unit_tests aprkit_driver)

# Each test has a time limit, and one label: `unit`, `case` or `e2e`, as its name begins. It is also
# `quick` unless slow.txt has its name.
file(STRINGS slow.txt slow REGEX "^[^#]")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS slow.txt)
set(environment APRKIT_SOURCE=${PROJECT_SOURCE_DIR} APRKIT_BUILD=${PROJECT_BINARY_DIR})
# Some tests also try Clang as the user's compiler.
find_program(APRKIT_TEST_CLANG NAMES clang-${LLVM_VERSION_MAJOR} clang HINTS ${LLVM_TOOLS_BINARY_DIR} REQUIRED)
target_compile_definitions(unit_tests PRIVATE APRKIT_CLANG="${APRKIT_TEST_CLANG}")
list(APPEND environment APRKIT_CLANG=${APRKIT_TEST_CLANG})
set(slowdown 1)
if(APRKIT_SANITIZE)
  # What a test links to the library needs the same runtime.
  list(APPEND environment CXXFLAGS=-fsanitize=address,undefined)
  set(slowdown 5)
endif()
function(aprkit_add_test kind name)
  add_test(NAME ${kind}/${name} COMMAND ${ARGN})
  set(labels ${kind} quick)
  set(limit 150)
  if(${kind}/${name} IN_LIST slow)
    set(labels ${kind})
    set(limit 900)
  endif()
  math(EXPR limit "${limit} * ${slowdown}")
  set_tests_properties(${kind}/${name} PROPERTIES
    LABELS "${labels}" TIMEOUT ${limit} SKIP_RETURN_CODE 77 ENVIRONMENT "${environment}")
endfunction()

# The tag of a unit test is the name of its folder.
list(TRANSFORM sources REPLACE "^(.*/)?([^/]+)/[^/]+$" "\\2" OUTPUT_VARIABLE tags)
list(REMOVE_DUPLICATES tags)
foreach(tag ${tags})
  aprkit_add_test(unit ${tag} unit_tests "[${tag}]" --warn NoAssertions)
  set_tests_properties(unit/${tag} PROPERTIES FAIL_REGULAR_EXPRESSION "No tests ran")
endforeach()

foreach(plugin future probe)
  add_library(${plugin} MODULE plugins/${plugin}.cpp)
  target_link_libraries(${plugin} PRIVATE aprkit::aprkit)
  set_target_properties(${plugin} PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY plugins)
endforeach()

file(GLOB cases CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/e2e/cases e2e/cases/*)
foreach(case ${cases})
  aprkit_add_test(case ${case} ${CMAKE_CURRENT_SOURCE_DIR}/e2e/run_case.sh ${case})
endforeach()
foreach(kind loose make cmake)
  aprkit_add_test(e2e conformance-${kind} ${CMAKE_CURRENT_SOURCE_DIR}/e2e/conformance.sh ${kind})
endforeach()
foreach(script agr angelix archive assess bad_input batch bench cache clones config crash differences docs
    execution_signals fallback systems pointer_inputs project_proofs repair_projects
    external fetch_content frozen history init install interactive invariants invariants_oracle layering
    localization options package page perturb plugins proofs real_flags real_tests resume review run_inputs
    sarif set_up_cmake set_up_make set_up_meson signals slurm specification subjects test_cases)
  aprkit_add_test(e2e ${script} ${CMAKE_CURRENT_SOURCE_DIR}/e2e/${script}.sh)
endforeach()
