#pragma once

#include <memory>
#include <optional>

#include "symbolic/verify/effect_difference.hpp"
#include "symbolic/verify/harnessed_program.hpp"
#include "symbolic/verify/outputs.hpp"

namespace aprkit::detail::symbolic {

/// Two versions of the user's files, each as the changes that make it of them.
struct Versions {
  /// What the older version's entry is called, for a person.
  std::string name;
  /// The text `before` each of these is that of the newer version.
  std::vector<FileChange> older;
  std::vector<FileChange> newer = {};
};

/// A specification with the programs that it is about.
struct VerificationProblem {
  /// Throws `Error` for a specification that cannot be used.
  /// With `versions`, the program is the newer one and the reference the older.
  /// Without `allows_heap`, the inputs are only numbers, which a test can hold.
  VerificationProblem(const LooseFiles& files, const Request& request, RunControl& run_control,
                      const std::optional<Versions>& versions, bool allows_heap);

  Specification specification;
  Spacing spacing;
  HarnessedProgram program;
  std::optional<HarnessedProgram> reference;
  /// For a person.
  std::string reference_name;
  bool is_against_base = false;
  /// Set if the inputs are an `InputHeap`.
  std::optional<ObjectTypes> heap_types;

private:
  /// Returns false if the entry does not need one, or cannot have one.
  bool take_heap();
};

/// How far a verification condition follows runs, beside its bound.
struct Reach {
  /// These two are as in `ExecutionPlan`.
  bool is_brief = false;
  unsigned deepest_call = 0;
  /// As in `HeapShape`.
  unsigned heap_depth = 1;
  /// The subject may go round once more than its reference.
  bool has_spare_round = false;
};

/// That a version of the program meets its specification, as conditions on the input.
class VerificationCondition {
public:
  /// `changed` is null for the program as written. It must outlive the condition. Throws
  /// `smt::TooLarge`.
  VerificationCondition(VerificationProblem& problem, const Code* changed, unsigned unwind,
                        std::size_t choices, const RunControl& run_control, Reach reach = {});
  VerificationCondition(const VerificationCondition&) = delete;
  VerificationCondition& operator=(const VerificationCondition&) = delete;
  ~VerificationCondition() = default;

  /// False if a higher bound would change nothing.
  [[nodiscard]] bool is_bounded() const;
  /// Describes the first such event of any version, when the terms have `values`; empty for none.
  [[nodiscard]] std::string first_event(const Runs::Filter& filter,
                                        const std::vector<Bits>& values) const;

  smt::TermGraph graph;
  Symbols symbols;
  /// Null unless the problem has `heap_types`.
  std::unique_ptr<InputHeap> heap;
  std::unique_ptr<Runs> reference;
  /// Beside a changed version, where it decides which inputs count.
  std::unique_ptr<Runs> original;
  std::unique_ptr<Runs> subject;
  Difference difference;
  /// With a heap and a reference. What it shows is a part of `difference`.
  EffectDifference effects;

  /// The inputs on which the subject has to finish: those on which the reference does, without
  /// fault, or else the original.
  Term domain = smt::always;
  Term is_violated = smt::never;
  /// As in `Runs`, for the reference too.
  Term is_tidy = smt::always;
  /// With a heap: the reference has a fault, or orders pointers that no caller would give it.
  Term is_ill_formed = smt::never;
  /// With a heap: no version depends on what the compiler chooses, such as where objects lie.
  Term is_definite = smt::always;

private:
  void compare_heaps(const VerificationProblem& problem);
};

}  // namespace aprkit::detail::symbolic
