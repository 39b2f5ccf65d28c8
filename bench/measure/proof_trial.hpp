#pragma once

#include <array>
#include <string>
#include <string_view>

#include "ground_truth.hpp"
#include "options.hpp"

namespace bench {

/// What can come of running `aprkit verify` on a program whose truth is known.
struct ProofOutcome {
  std::string_view name;
  /// The answer is true, and covers every run.
  bool is_decided = false;
  /// The answer is false, or shows a bug in the engine or the generator.
  bool is_defect = false;
};

namespace proof_outcomes {
inline constexpr ProofOutcome proved{"proved", true};
inline constexpr ProofOutcome refuted{"refuted", true};
inline constexpr ProofOutcome partly_proved{"proved for some runs"};
inline constexpr ProofOutcome unknown{"unknown"};
inline constexpr ProofOutcome false_proof{"false proof", false, true};
inline constexpr ProofOutcome false_violation{"false violation", false, true};
/// The solver found no fault, and one of aprkit's real runs did.
inline constexpr ProofOutcome missed{"caught only by real runs", false, true};
/// The answer is `unknown`, since the solver found a fault in a program that has none.
inline constexpr ProofOutcome imagined{"spurious counterexample", false, true};
inline constexpr ProofOutcome error{"error", false, true};
inline constexpr std::array all{proved,          refuted, partly_proved, unknown, false_proof,
                                false_violation, missed,  imagined,      error};
}  // namespace proof_outcomes

struct ProofTrial {
  ProofOutcome outcome;
  /// In aprkit's words.
  std::string reason;
  double seconds = 0;
};

/// `program` is the one that `truth` completed last.
ProofTrial try_to_prove(const KnownProgram& program, const GroundTruth& truth,
                        const Options& options);

}  // namespace bench
