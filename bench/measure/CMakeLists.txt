# It runs the `aprkit` beside it and shares no code with the library, so that a fault in the library
# cannot excuse a patch.
add_executable(aprkit_bench
  comparison.cpp
  csmith_program.cpp
  engines.cpp
  files.cpp
  generated.cpp
  ground_truth.cpp
  history.cpp
  history_trial.cpp
  json_lines.cpp
  label.cpp
  main.cpp
  options.cpp
  oracles.cpp
  perturbation.cpp
  plain_build.cpp
  planted_faults.cpp
  process.cpp
  program_grammar.cpp
  proof_trial.cpp
  proofs.cpp
  pruning.cpp
  random_program.cpp
  real_fix.cpp
  relevance.cpp
  repair_run.cpp
  scaling.cpp
  score.cpp
  score_log.cpp
  subject.cpp
  systems.cpp
  table.cpp)
aprkit_compile_in_chunks(aprkit_bench)
target_link_libraries(aprkit_bench PRIVATE aprkit_llvm fmt::fmt PkgConfig::PCRE2)
target_compile_definitions(aprkit_bench PRIVATE APRKIT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# It spends its time waiting for other programs, so optimising it would only slow the build.
target_compile_options(aprkit_bench PRIVATE -O0)
add_dependencies(aprkit_bench aprkit_driver)
