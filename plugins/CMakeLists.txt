# A bundled plugin sees only the public headers, as an outside one does. Its target has a prefix,
# since a project that fetches aprkit shares its names.
function(aprkit_add_plugin name)
  set(target aprkit_${name})
  add_library(${target} MODULE ${ARGN})
  # Tests link the objects of several plugins, apart from their entries.
  aprkit_compile_in_chunks(${target} ALONE plugin.cpp patterns.cpp)
  target_link_libraries(${target} PRIVATE aprkit::aprkit)
  target_link_options(${target} PRIVATE LINKER:--no-undefined)
  target_compile_definitions(${target} PRIVATE APRKIT_VERSION="${PROJECT_VERSION}")
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} PREFIX "" INSTALL_RPATH "$ORIGIN/../.."
    LIBRARY_OUTPUT_DIRECTORY ${APRKIT_SUPPORT_BUILD_DIR}/plugins)
  install(TARGETS ${target} LIBRARY DESTINATION ${APRKIT_SUPPORT_INSTALL_DIR}/plugins)
  set_property(GLOBAL APPEND PROPERTY APRKIT_PLUGINS ${target})
endfunction()

aprkit_add_plugin(spectrum
  spectrum/combined.cpp
  spectrum/distances.cpp
  spectrum/plugin.cpp
  spectrum/slice_spectra.cpp)
aprkit_add_plugin(genprog
  genprog/breeder.cpp
  genprog/genetic_search.cpp
  genprog/plugin.cpp
  genprog/single_edit_search.cpp
  genprog/space.cpp
  genprog/trials.cpp)
aprkit_add_plugin(templates
  templates/candidate_queue.cpp
  templates/algebra.cpp
  templates/alignment.cpp
  templates/arithmetic.cpp
  templates/borrowing.cpp
  templates/calls.cpp
  templates/ingredients.cpp
  templates/names.cpp
  templates/orphans.cpp
  templates/words.cpp
  templates/catalogue.cpp
  templates/choices.cpp
  templates/composition.cpp
  templates/conditions.cpp
  templates/constants.cpp
  templates/declarations.cpp
  templates/dereferences.cpp
  templates/expressions.cpp
  templates/family.cpp
  templates/formats.cpp
  templates/guarded_copies.cpp
  templates/holes.cpp
  templates/mismatches.cpp
  templates/moves.cpp
  templates/batch_policy.cpp
  templates/piece.cpp
  templates/place.cpp
  templates/plugin.cpp
  templates/predicates.cpp
  templates/relations.cpp
  templates/search.cpp
  templates/shortlist.cpp
  templates/source.cpp
  templates/statements.cpp
  templates/strings.cpp
  templates/term_list.cpp
  templates/vocabulary.cpp)
aprkit_add_plugin(allrepair
  allrepair/constants.cpp
  allrepair/mutants.cpp
  allrepair/must.cpp
  allrepair/operators.cpp
  allrepair/plugin.cpp
  allrepair/points.cpp
  allrepair/search.cpp
  allrepair/spelling.cpp)
target_link_libraries(aprkit_allrepair PRIVATE fmt::fmt PkgConfig::Z3)
aprkit_add_plugin(angelix
  angelix/attempt.cpp
  angelix/explorer.cpp
  angelix/forest.cpp
  angelix/groups.cpp
  angelix/meaning.cpp
  angelix/place.cpp
  angelix/plugin.cpp
  angelix/search.cpp
  angelix/sketch.cpp
  angelix/spelling.cpp
  angelix/synthesis.cpp)
target_link_libraries(aprkit_angelix PRIVATE aprkit_llvm fmt::fmt PkgConfig::Z3)
aprkit_add_plugin(external external/brief.cpp external/plugin.cpp external/search.cpp)
target_link_libraries(aprkit_external PRIVATE aprkit_llvm fmt::fmt)
aprkit_add_plugin(witness
  witness/behaviour_clues.cpp
  witness/hunt.cpp
  witness/patched_code.cpp
  witness/plugin.cpp
  witness/recorded_inputs.cpp
  witness/text_clues.cpp)
aprkit_add_plugin(invariants
  invariants/arrays.cpp
  invariants/command.cpp
  invariants/comparability.cpp
  invariants/comparison.cpp
  invariants/derived.cpp
  invariants/disjunctions.cpp
  invariants/dtrace_reader.cpp
  invariants/dtrace_writer.cpp
  invariants/effects.cpp
  invariants/equations.cpp
  invariants/expressions.cpp
  invariants/generator.cpp
  invariants/ideal.cpp
  invariants/induction.cpp
  invariants/inference.cpp
  invariants/integers.cpp
  invariants/invariant.cpp
  invariants/linear.cpp
  invariants/listing.cpp
  invariants/null_space.cpp
  invariants/obligation.cpp
  invariants/oracle.cpp
  invariants/plugin.cpp
  invariants/polynomial.cpp
  invariants/proofs.cpp
  invariants/recording.cpp
  invariants/scalars.cpp
  invariants/sequences.cpp
  invariants/spelling.cpp
  invariants/spread.cpp
  invariants/statements.cpp
  invariants/study.cpp
  invariants/subscripts.cpp
  invariants/table.cpp)
target_link_libraries(aprkit_invariants PRIVATE aprkit_llvm fmt::fmt PkgConfig::GMP)
aprkit_add_plugin(perturb
  perturb/explorer.cpp
  perturb/listing.cpp
  perturb/oracle.cpp
  perturb/plugin.cpp
  perturb/points.cpp
  perturb/section.cpp
  perturb/sharing.cpp)
target_link_libraries(aprkit_perturb PRIVATE aprkit_llvm fmt::fmt)
aprkit_add_plugin(signals
  signals/callgrind.cpp
  signals/clusters.cpp
  signals/command.cpp
  signals/forest.cpp
  signals/metrics.cpp
  signals/model.cpp
  signals/oracle.cpp
  signals/paired_runs.cpp
  signals/plugin.cpp
  signals/probes.cpp
  signals/profile.cpp
  signals/storage.cpp)
target_link_libraries(aprkit_signals PRIVATE aprkit_llvm Eigen3::Eigen fmt::fmt)
aprkit_add_plugin(grafter
  grafter/alignment.cpp
  grafter/assembly.cpp
  grafter/command.cpp
  grafter/finder.cpp
  grafter/fix.cpp
  grafter/graft.cpp
  grafter/oracle.cpp
  grafter/plugin.cpp
  grafter/port.cpp
  grafter/scope.cpp
  grafter/state.cpp
  grafter/trial.cpp
  grafter/units.cpp)
target_link_libraries(aprkit_grafter PRIVATE aprkit_llvm fmt::fmt)

set(header ${PROJECT_SOURCE_DIR}/include/aprkit/agr.h)
file(READ ${header} APRKIT_AGR_HEADER)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
configure_file(agr/header_text.hpp.in generated/agr/header_text.hpp @ONLY)
aprkit_add_plugin(agr
  agr/abduction.cpp
  agr/automaton.cpp
  agr/c_terms.cpp
  agr/checker.cpp
  agr/control_flow.cpp
  agr/dot.cpp
  agr/elimination.cpp
  agr/formula.cpp
  agr/learner.cpp
  agr/loading.cpp
  agr/plugin.cpp
  agr/product.cpp
  agr/reasoning.cpp
  agr/removal.cpp
  agr/report.cpp
  agr/term.cpp)
target_include_directories(aprkit_agr PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
target_link_libraries(aprkit_agr PRIVATE aprkit_llvm Boost::graph fmt::fmt PkgConfig::GMP)
