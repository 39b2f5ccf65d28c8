#pragma once

#include <memory>
#include <optional>

#include "symbolic/verify/harnessed_program.hpp"
#include "symbolic/verify/outputs.hpp"

namespace aprkit::detail::symbolic {

/// A specification with the programs that it is about.
struct VerificationProblem {
  /// Throws `Error` for a specification that cannot be used.
  /// With `undo`, the reference is the files with those changes, as `Request::base` had them.
  VerificationProblem(const LooseFiles& files, const Request& request, RunControl& run_control,
                      const std::optional<std::vector<FileChange>>& undo);

  Specification specification;
  Spacing spacing;
  HarnessedProgram program;
  std::optional<HarnessedProgram> reference;
  /// For a person.
  std::string reference_name;
  bool is_against_base = false;
};

/// That a version of the program meets its specification, as conditions on the input.
class VerificationCondition {
public:
  /// `changed` is null for the program as written. It must outlive the condition. Throws
  /// `smt::TooLarge`. `is_brief` is as in `ExecutionPlan`.
  VerificationCondition(VerificationProblem& problem, const Code* changed, unsigned unwind,
                        std::size_t choices, const RunControl& run_control, bool is_brief = false);
  VerificationCondition(const VerificationCondition&) = delete;
  VerificationCondition& operator=(const VerificationCondition&) = delete;
  ~VerificationCondition() = default;

  /// False if a higher bound would change nothing.
  [[nodiscard]] bool is_bounded() const;

  smt::TermGraph graph;
  Symbols symbols;
  std::unique_ptr<Runs> reference;
  /// Beside a changed version, where it decides which inputs count.
  std::unique_ptr<Runs> original;
  std::unique_ptr<Runs> subject;
  Difference difference;

  /// The inputs on which the subject has to finish: those on which the reference does, without
  /// fault, or else the original.
  Term domain = smt::always;
  Term is_violated = smt::never;
  /// As in `Runs`, for the reference too.
  Term is_tidy = smt::always;
};

}  // namespace aprkit::detail::symbolic
