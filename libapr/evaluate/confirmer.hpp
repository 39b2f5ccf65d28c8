#pragma once

#include <optional>
#include <span>
#include <string>

#include <aprkit/report.hpp>

#include "evaluate/prepared_subject.hpp"

namespace aprkit::detail {

struct Confirmation {
  std::optional<Defect> defect = {};
  /// A sentence on that.
  std::string reason = {};
  /// By site: tests ran it before, and none does now, though the patch leaves it standing.
  std::vector<bool> is_dead = {};
};

/// Has the last word on a patch, trusting no engine. The patched files, built the project's way
/// from the unpatched build, must pass every test; and must again with unset locals and heap
/// filled with each of `fill_bytes`, so that they do not pass by luck.
class Confirmer {
public:
  explicit Confirmer(const PreparedSubject& prepared);

  /// Throws `Interrupted` when time is up.
  Confirmation confirm(std::span<const FileChange> changes);

private:
  [[nodiscard]] Confirmation confirm_with_probes(const std::vector<bool>& is_gone) const;
  template <class Passes>
  std::optional<std::string> first_failure(std::size_t rounds, Passes passes) const;

  const PreparedSubject& prepared_;
  const BuildRunner& runner_;
  Snapshot real_;
  Snapshot filled_;
};

}  // namespace aprkit::detail
