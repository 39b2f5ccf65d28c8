#pragma once

#include <optional>

#include <aprkit/evaluator.hpp>

#include "evaluate/baseline.hpp"
#include "evaluate/journal.hpp"

namespace aprkit::detail {

/// Keeps outcomes in a saved run's journal, and recalls those of the run that is being resumed.
/// Without a journal it keeps nothing. Safe to use from every worker.
class OutcomeMemory {
public:
  OutcomeMemory(Journal* journal, const Baseline& baseline);

  [[nodiscard]] bool is_kept() const { return journal_ != nullptr; }

  /// `text` is the digest of the candidate's files.
  [[nodiscard]] std::optional<Evaluation> recall(const Digest& text) const;
  void keep(const Digest& text, const Evaluation& evaluation) const;

  [[nodiscard]] std::optional<Sifting> recall(const Hole& hole) const;
  void keep(const Hole& hole, const Sifting& sifting) const;

private:
  [[nodiscard]] Digest key_of(const Hole& hole) const;

  Journal* journal_;
  const Baseline& baseline_;
  /// A sifting stands only for the tests that were usable when it was made.
  std::string usable_tests_;
};

}  // namespace aprkit::detail
