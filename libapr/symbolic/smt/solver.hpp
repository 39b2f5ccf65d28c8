#pragma once

#include <optional>
#include <string>

#include "process/child.hpp"
#include "support/descriptor.hpp"
#include "support/run_control.hpp"
#include "symbolic/smt/protocol.hpp"

namespace aprkit::detail::smt {

struct Solution {
  Status status = Status::unknown;
  Model model = {};

  [[nodiscard]] bool exists() const { return status == Status::satisfiable; }
  [[nodiscard]] bool is_impossible() const { return status == Status::unsatisfiable; }
};

/// Z3, in a process of its own: it heeds limits only when it looks, so a query that runs out of
/// time or memory is killed, and is `unknown`. Methods throw `Interrupted` when the run's time is
/// up.
class Solver {
public:
  explicit Solver(const RunControl& run_control) : run_control_(run_control) {}

  Solution solve(const Formula& formula, Seconds limit);
  /// The symbols are named `s0`, `s1` and so on.
  std::string to_smtlib(const Formula& formula);
  /// Solves a problem in SMT-LIB. protocol.hpp describes the text that comes back.
  std::optional<std::pair<Status, std::string>> run(std::string_view script, Seconds limit);
  /// As `aprkit::Solver::converse`.
  std::optional<std::string> converse(std::string_view commands, Seconds limit);

private:
  void start();
  void stop();
  template <class Item>
  std::optional<Reply> ask(Query::Kind kind, std::span<const Item> items, Seconds limit);
  std::optional<std::string> text_of(const std::optional<Reply>& reply);
  Solution solution_of(const std::optional<Reply>& reply);

  const RunControl& run_control_;
  std::optional<Child> process_;
  Descriptor socket_;
};

}  // namespace aprkit::detail::smt
