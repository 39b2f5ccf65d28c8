#pragma once

#include <atomic>
#include <map>
#include <mutex>
#include <string_view>

#include "evaluate/build_runner.hpp"

namespace aprkit::detail {

/// The unpatched build from which versions of the program are built.
struct BaseBuild {
  const Snapshot* snapshot;
  /// What to build them as. It is a plainer kind than was asked for if that one cannot be had.
  BuildKind kind;
  /// Whether the snapshot is itself a build of that kind.
  bool is_of_kind = true;
};

/// Finds the base for each kind of build. A project keeps its objects, so all of it is first built
/// again with the kind's flags. That happens once, when the kind is first asked for. If it does not
/// work, a warning says why. Several workers may call it at once.
class BaseBuilds {
public:
  BaseBuilds(const BuildRunner& runner, const Snapshot& probed)
      : runner_(runner), probed_(probed) {}

  [[nodiscard]] BaseBuild base_for(Worker& builder, BuildKind kind) const;

  /// False once a sanitized build has failed.
  [[nodiscard]] bool has_sanitizers() const { return has_sanitizers_; }
  /// Warns that plain builds take the place of sanitized ones. `cause` is a clause.
  void give_up_sanitizers(std::string_view cause) const;

private:
  /// Empty, after a warning, if the flags do not take effect.
  std::optional<Snapshot> with_flags(Worker& builder, const Snapshot& start, BuildKind kind) const;
  bool runs_sanitized(Worker& worker, const Snapshot& build) const;

  const BuildRunner& runner_;
  const Snapshot& probed_;
  mutable std::mutex mutex_;
  mutable std::map<BuildKind, std::optional<Snapshot>> converted_;
  mutable std::atomic<bool> has_sanitizers_ = true;
};

}  // namespace aprkit::detail
