#pragma once

#include <optional>
#include <span>
#include <string>

#include <aprkit/report.hpp>

#include "evaluate/subject.hpp"

namespace aprkit::detail {

/// Has the last word on a patch, trusting no engine. The patched files, built the project's way
/// from the unpatched build, must pass every test; and must again with unset locals and heap
/// filled with each of `fill_bytes`, so that they do not pass by luck.
class Confirmer {
public:
  explicit Confirmer(const Subject& subject);

  /// Empty if the patch holds, and else why not. Throws `Interrupted` when time is up.
  std::optional<std::string> objection(std::span<const FileChange> changes);

private:
  [[nodiscard]] Overlay with_probes(const Overlay& patched) const;
  template <class Passes>
  std::optional<std::string> first_failure(std::size_t rounds, Passes passes) const;

  const Subject& subject_;
  const Workshop& workshop_;
  Snapshot real_;
  Snapshot filled_;
};

}  // namespace aprkit::detail
