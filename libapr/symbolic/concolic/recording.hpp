#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <aprkit/concolic.hpp>

#include "runtime/concolic.h"
#include "symbolic/concolic/instrument.hpp"
#include "symbolic/smt/term_graph.hpp"

namespace aprkit::detail::concolic {

/// A run's events, as terms. Evaluation `n` is symbol `n`.
struct Recording {
  /// It held in the run.
  struct Condition {
    smt::Term term;
    /// How many evaluations came before it.
    std::size_t after;
    /// If not, it only says that nothing overflowed.
    bool is_branch;
  };

  struct Entry {
    std::size_t evaluation;
    std::size_t position;
    smt::Term term;
  };

  struct Print {
    smt::Term term;
    /// As in `Conversion`.
    char letter;
    std::size_t least_offset;
  };

  smt::TermGraph graph;
  /// The symbols' values in the run, and those of the graph's nodes.
  smt::Model model;
  std::vector<smt::Bits> values;

  std::vector<Trace::Evaluation> evaluations;
  /// For each, how much had been printed.
  std::vector<std::size_t> offsets;
  /// Those of the states that depend on symbols.
  std::vector<Entry> entries;
  std::vector<Condition> conditions;
  std::vector<Print> prints;
  std::optional<smt::Term> exit_status;

  /// In the run.
  smt::Bits value(smt::Term term);
};

/// How many bits the type has, and its value in 64 of them.
unsigned width_of(Scalar type);
std::int64_t extended(smt::Bits bits, Scalar type);

/// Events that make no sense are skipped, and a shadow that disagrees with its value is dropped.
Recording replay(std::span<const aprkit_event> events, std::span<const AngelicPlan::Open> openings,
                 const Recipes& recipes);

}  // namespace aprkit::detail::concolic
