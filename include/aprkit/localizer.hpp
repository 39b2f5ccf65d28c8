#pragma once

#include <span>
#include <string>
#include <vector>

#include <aprkit/context.hpp>
#include <aprkit/export.hpp>
#include <aprkit/program.hpp>

namespace aprkit {

struct Suspect {
  Node node;
  /// Higher is more suspicious. Repairers may use it as a weight.
  double score;
};

using Ranking = std::vector<Suspect>;

/// One way through an `if` statement.
struct Branch {
  Node statement;
  /// The value of its condition.
  bool value;

  friend bool operator==(const Branch&, const Branch&) = default;
};

/// What one piece of a test ran. A piece is a call from test code into the program, or a whole
/// process if the program's own `main` is run.
struct Slice {
  /// Sites, in the order in which they were first reached.
  std::vector<Node> statements;
  std::vector<Branch> branches;
};

/// A point at which a test was seen to go wrong, such as a crash, a failed check or a wrong line.
struct Failure {
  Test test;
  /// What the test printed there, and the source of the check if the message names its line.
  std::string check;
  /// What the same test function ran up to that point, the latest first. It is never empty.
  std::vector<Slice> slices;
  /// If the process died inside the program: the statements that were running, the innermost first.
  std::vector<Node> stack;
};

class APRKIT_API LocalizeContext : public Context {
public:
  using Context::Context;

  /// Both are empty unless the tests are a project's commands, and `Project::splits_tests` is on.
  /// The slices that passed are all different, and those of failing tests are among them.
  [[nodiscard]] std::vector<Failure> failures() const;
  [[nodiscard]] std::vector<Slice> passing_slices() const;

  /// Predicate switching. For each of `candidates` in turn, it runs a failing test again, and
  /// forces the other branch within one slice of the failure. It returns those for which the
  /// failure went away. It takes little time beside a build, so put the likeliest first.
  [[nodiscard]] std::vector<Branch> critical_branches(std::span<const Branch> candidates) const;
};

/// Says where the fault may be.
class APRKIT_API FaultLocalizer {
public:
  virtual ~FaultLocalizer();
  /// At least one test fails. Return the suspects in any order: the host sorts them, and drops
  /// those whose score is not positive.
  virtual Ranking rank(const LocalizeContext& context) = 0;
};

}  // namespace aprkit
