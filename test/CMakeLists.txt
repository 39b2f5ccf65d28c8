find_package(Catch2 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
add_executable(unit_tests ${sources} helpers.cpp symbolic/verify/native.cpp
  "$<FILTER:$<TARGET_OBJECTS:aprkit_driver>,INCLUDE,/(config|files|makefile)[.]cpp>"
  $<FILTER:$<TARGET_OBJECTS:aprkit_witness>,INCLUDE,/patterns[.]cpp>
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
foreach(part agr allrepair angelix concolic driver edit evaluate genprog invariants lab perturb
    pipeline plugin process project report search signals smt spectrum store support syntax templates terms
    trace trust verify weave witness)
  add_test(NAME unit/${part} COMMAND unit_tests "[${part}]" --warn NoAssertions)
endforeach()

foreach(plugin future probe)
  add_library(${plugin} MODULE plugins/${plugin}.cpp)
  target_link_libraries(${plugin} PRIVATE aprkit::aprkit)
  set_target_properties(${plugin} PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY plugins)
endforeach()

set(environment APRKIT_SOURCE=${PROJECT_SOURCE_DIR} APRKIT_BUILD=${PROJECT_BINARY_DIR})
if(APRKIT_SANITIZE)
  # What a test links to the library needs the same runtime.
  list(APPEND environment CXXFLAGS=-fsanitize=address,undefined)
endif()
file(GLOB cases CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/e2e/cases e2e/cases/*)
foreach(case ${cases})
  add_test(NAME case/${case} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/e2e/run_case.sh ${case})
  set_tests_properties(case/${case} PROPERTIES ENVIRONMENT "${environment}")
endforeach()
foreach(script agr angelix assess bad_input batch bench clones config docs execution_signals external
    fetch_content frozen init install interactive invariants invariants_oracle options package page
    perturb plugins resume sarif signals slurm specification subjects)
  add_test(NAME e2e/${script} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/e2e/${script}.sh)
  set_tests_properties(e2e/${script} PROPERTIES ENVIRONMENT "${environment}")
endforeach()
