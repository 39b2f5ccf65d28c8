# The runtime's headers are pasted into woven files, so the library carries their text.
function(aprkit_read_headers variable)
  set(text "")
  foreach(header ${ARGN})
    file(READ runtime/${header} header_text)
    string(REGEX REPLACE "#include \"runtime/[a-z_]+.h\"" "" header_text "${header_text}")
    string(APPEND text "${header_text}")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS runtime/${header})
  endforeach()
  set(${variable} "${text}" PARENT_SCOPE)
endfunction()
aprkit_read_headers(APRKIT_PROBES_TEXT probes.h)
aprkit_read_headers(APRKIT_INTERPRETER_TEXT step.h arithmetic.h hole.h interpreter.h)
aprkit_read_headers(APRKIT_OPENING_TEXT concolic.h shadow.h opening.h)
aprkit_read_headers(APRKIT_TRACING_TEXT trace.h objects.h visits.h)
aprkit_read_headers(APRKIT_CONTROL_TEXT control.h system_call.h)
configure_file(weave/runtime_text.hpp.in generated/weave/runtime_text.hpp @ONLY)

file(READ report/page.css APRKIT_PAGE_STYLE)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS report/page.css)
configure_file(report/page_style.hpp.in generated/report/page_style.hpp @ONLY)

# The library's code as objects, so that unit tests can reach what the shared library hides.
add_library(aprkit_core OBJECT
  support/digest.cpp
  support/files.cpp
  support/json.cpp
  support/monitor.cpp
  support/parallel.cpp
  support/shell.cpp
  support/text.cpp
  syntax/assigned.cpp
  syntax/ast_reader.cpp
  syntax/ast_values.cpp
  syntax/clang_flags.cpp
  syntax/fragment.cpp
  syntax/front_end.cpp
  syntax/lexemes.cpp
  syntax/nodes.cpp
  syntax/program.cpp
  syntax/read_program.cpp
  syntax/shape.cpp
  syntax/sites.cpp
  syntax/tokens.cpp
  edit/apply.cpp
  edit/changes.cpp
  edit/diff.cpp
  edit/diff_parser.cpp
  edit/edit.cpp
  edit/layout.cpp
  edit/matching.cpp
  edit/read_diff.cpp
  edit/render.cpp
  edit/splice.cpp
  edit/style.cpp
  terms/builder.cpp
  terms/copy.cpp
  terms/hole_channel.cpp
  terms/partition.cpp
  terms/phrase.cpp
  terms/program_writer.cpp
  terms/terms.cpp
  terms/valuation.cpp
  trace/decoder.cpp
  trace/log.cpp
  trace/memory.cpp
  trace/probes.cpp
  weave/prologue.cpp
  weave/switches.cpp
  weave/weaver.cpp
  process/change_watch.cpp
  process/control_block.cpp
  process/crew.cpp
  process/server_client.cpp
  process/launch.cpp
  process/memory_file.cpp
  process/sandbox.cpp
  process/scratch.cpp
  process/tree.cpp
  process/worker.cpp
  project/build_log.cpp
  project/built_project.cpp
  project/comparison.cpp
  project/compile_database.cpp
  project/compiler.cpp
  project/ctest.cpp
  project/data_files.cpp
  project/executable.cpp
  project/file_selection.cpp
  project/generated.cpp
  project/history.cpp
  project/imports.cpp
  project/input_limits.cpp
  project/loose_files.cpp
  project/loose_sources.cpp
  project/observed_build.cpp
  project/target.cpp
  project/test_folder.cpp
  evaluate/baseline.cpp
  evaluate/caching_evaluator.cpp
  evaluate/confirmer.cpp
  evaluate/coverage.cpp
  evaluate/engine.cpp
  evaluate/flaky.cpp
  evaluate/hole_boards.cpp
  evaluate/hole_engine.cpp
  evaluate/hole_evaluator.cpp
  evaluate/memory.cpp
  evaluate/patched_probes.cpp
  evaluate/rebuild_engine.cpp
  evaluate/sifter.cpp
  evaluate/subject.cpp
  evaluate/switchboard.cpp
  evaluate/test_order.cpp
  evaluate/test_record.cpp
  evaluate/workshop.cpp
  evaluate/woven_engine.cpp
  lab/bench.cpp
  lab/field.cpp
  lab/generator.cpp
  lab/generator_writer.cpp
  lab/input.cpp
  lab/input_format.cpp
  lab/laboratory.cpp
  lab/sampling.cpp
  lab/variations.cpp
  smt/formula.cpp
  smt/range.cpp
  smt/rewrites.cpp
  smt/slice.cpp
  smt/solver.cpp
  smt/term_graph.cpp
  lower/arithmetic.cpp
  lower/emitter.cpp
  lower/linker.cpp
  lower/lower.cpp
  lower/sequencing.cpp
  lower/translate.cpp
  symbolic/builtins.cpp
  symbolic/contents.cpp
  symbolic/control.cpp
  symbolic/describe.cpp
  symbolic/instructions.cpp
  symbolic/memory.cpp
  symbolic/order.cpp
  symbolic/paths.cpp
  symbolic/symbols.cpp
  concolic/alignment.cpp
  concolic/assemble.cpp
  concolic/channel.cpp
  concolic/formats.cpp
  concolic/instrument.cpp
  concolic/path.cpp
  concolic/recording.cpp
  concolic/runner.cpp
  verify/claim.cpp
  verify/explore.cpp
  verify/harness.cpp
  verify/hunter.cpp
  verify/inquiry.cpp
  verify/outputs.cpp
  verify/replayer.cpp
  verify/runs.cpp
  verify/specimen.cpp
  verify/survey.cpp
  verify/variant_checker.cpp
  verify/variants.cpp
  verify/verifier.cpp
  verify/witness.cpp
  trust/questions.cpp
  trust/standings.cpp
  store/journal.cpp
  store/learned_tests.cpp
  store/saved_run.cpp
  plugin/loader.cpp
  plugin/registration.cpp
  plugin/registry.cpp
  plugin/selection.cpp
  pipeline/analyze.cpp
  pipeline/assess.cpp
  pipeline/concolic_services.cpp
  pipeline/contest.cpp
  pipeline/contexts.cpp
  pipeline/diagnose.cpp
  pipeline/localize.cpp
  pipeline/outside_patches.cpp
  pipeline/patch_collector.cpp
  pipeline/portfolio.cpp
  pipeline/probed_version.cpp
  pipeline/protection.cpp
  pipeline/refinement.cpp
  pipeline/repair.cpp
  pipeline/rig_services.cpp
  pipeline/round.cpp
  pipeline/search.cpp
  pipeline/session.cpp
  pipeline/symbolic_services.cpp
  pipeline/trace_services.cpp
  pipeline/tutor.cpp
  pipeline/verify.cpp
  pipeline/source.cpp
  report/fields.cpp
  report/json.cpp
  report/markup.cpp
  report/names.cpp
  report/page.cpp
  report/patch_text.cpp
  report/plot.cpp
  report/sarif.cpp
  report/source_view.cpp
  report/summary.cpp
)
aprkit_compile_in_chunks(aprkit_core)
target_include_directories(aprkit_core PUBLIC
  ${PROJECT_SOURCE_DIR}/include ${CMAKE_CURRENT_SOURCE_DIR} ${CMAKE_CURRENT_BINARY_DIR}/generated)
target_compile_definitions(aprkit_core PRIVATE APRKIT_VERSION="${PROJECT_VERSION}")
target_link_libraries(aprkit_core PUBLIC
  aprkit_clang Boost::headers fmt::fmt PkgConfig::PCRE2 Threads::Threads ${CMAKE_DL_LIBS})

add_library(aprkit SHARED)
add_library(aprkit::aprkit ALIAS aprkit)
target_link_libraries(aprkit PRIVATE aprkit_core)
target_link_options(aprkit PRIVATE LINKER:--no-undefined)
target_compile_features(aprkit PUBLIC cxx_std_20)
target_include_directories(aprkit PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
set_target_properties(aprkit PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}
  INSTALL_RPATH_USE_LINK_PATH ON)

# It forks for every command, which is quicker with few libraries mapped.
add_executable(aprkit_agent
  process/agent/descendants.cpp process/agent/landlock.cpp process/agent/main.cpp)
target_include_directories(aprkit_agent PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_options(aprkit_agent PRIVATE -static-libstdc++ -static-libgcc)
set_target_properties(aprkit_agent PROPERTIES
  OUTPUT_NAME aprkit-agent RUNTIME_OUTPUT_DIRECTORY ${APRKIT_SUPPORT_BUILD_DIR})

add_executable(aprkit_solver smt/agent/main.cpp smt/agent/translation.cpp)
target_include_directories(aprkit_solver PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(aprkit_solver PRIVATE PkgConfig::Z3)
set_target_properties(aprkit_solver PROPERTIES
  OUTPUT_NAME aprkit-solver RUNTIME_OUTPUT_DIRECTORY ${APRKIT_SUPPORT_BUILD_DIR})

# The symbolic engine reads its model of the C library as source.
file(GLOB_RECURSE model CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/symbolic symbolic/model/*)
foreach(file ${model})
  configure_file(symbolic/${file} ${APRKIT_SUPPORT_BUILD_DIR}/${file} COPYONLY)
endforeach()

# These two join users' programs, so they must not depend on how aprkit itself is built.
add_library(aprkit_server STATIC runtime/image.c runtime/in_process.c runtime/interpreter.c
  runtime/opening.c runtime/server.c)
target_include_directories(aprkit_server PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_options(aprkit_server PRIVATE -O2 -fno-lto -fno-sanitize=all)
set_target_properties(aprkit_server PROPERTIES
  OUTPUT_NAME server ARCHIVE_OUTPUT_DIRECTORY ${APRKIT_SUPPORT_BUILD_DIR})

add_library(aprkit_observer MODULE runtime/observer.c)
target_compile_options(aprkit_observer PRIVATE -fno-sanitize=all)
target_link_options(aprkit_observer PRIVATE -fno-sanitize=all)
set_target_properties(aprkit_observer PROPERTIES
  PREFIX "" OUTPUT_NAME observer LIBRARY_OUTPUT_DIRECTORY ${APRKIT_SUPPORT_BUILD_DIR})

add_dependencies(aprkit aprkit_agent aprkit_observer aprkit_server aprkit_solver)
