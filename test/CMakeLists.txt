find_package(Catch2 REQUIRED)

add_executable(unit_tests
  helpers.cpp
  agr/systems_test.cpp
  allrepair/brute_force_test.cpp
  angelix/paths_test.cpp
  angelix/synthesis_test.cpp
  concolic/output_test.cpp
  concolic/runs_test.cpp
  driver/files_test.cpp
  edit/diff_test.cpp
  edit/read_diff_test.cpp
  edit/render_test.cpp
  evaluate/containment_test.cpp
  evaluate/engines_test.cpp
  evaluate/holes_test.cpp
  evaluate/in_process_test.cpp
  genprog/search_test.cpp
  invariants/algebra_test.cpp
  invariants/dtrace_test.cpp
  invariants/proofs_test.cpp
  invariants/templates_test.cpp
  lab/generator_test.cpp
  perturb/sharing_test.cpp
  pipeline/portfolio_test.cpp
  pipeline/repair_test.cpp
  plugin/selection_test.cpp
  process/sandbox_test.cpp
  process/tree_test.cpp
  project/comparison_test.cpp
  project/inputs_test.cpp
  project/listing_test.cpp
  report/formats_test.cpp
  report/json_test.cpp
  signals/model_test.cpp
  smt/formulas_test.cpp
  spectrum/formulas_test.cpp
  store/journal_test.cpp
  support/shell_test.cpp
  syntax/fragment_test.cpp
  syntax/program_test.cpp
  syntax/shape_test.cpp
  syntax/tokens_test.cpp
  templates/catalogue_test.cpp
  templates/text_test.cpp
  templates/vocabulary_test.cpp
  terms/terms_test.cpp
  trace/tracer_test.cpp
  trust/standings_test.cpp
  verify/constructs_test.cpp
  verify/generated_test.cpp
  verify/native.cpp
  verify/outcomes_test.cpp
  weave/switches_test.cpp
  witness/patterns_test.cpp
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
    pipeline plugin process project report signals smt spectrum store support syntax templates terms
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

add_subdirectory(bench)

add_executable(fit_prior prior/census.cpp prior/fit.cpp prior/labels.cpp prior/main.cpp
  $<FILTER:$<TARGET_OBJECTS:aprkit_templates>,EXCLUDE,/plugin[.]cpp>)
aprkit_compile_in_chunks(fit_prior ALONE labels.cpp)
target_include_directories(fit_prior PRIVATE . ../plugins)
target_link_libraries(fit_prior PRIVATE aprkit::aprkit fmt::fmt)
add_dependencies(fit_prior aprkit_driver)

add_executable(fit_verdict prior/labels.cpp verdict/field_notes.cpp verdict/main.cpp verdict/model.cpp
  $<FILTER:$<TARGET_OBJECTS:aprkit_witness>,EXCLUDE,/plugin[.]cpp>)
aprkit_compile_in_chunks(fit_verdict ALONE labels.cpp)
target_include_directories(fit_verdict PRIVATE . ../libapr ../plugins)
target_link_libraries(fit_verdict PRIVATE aprkit::aprkit fmt::fmt)
add_dependencies(fit_verdict aprkit_driver)
