#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>

#include "evaluate/confirmer.hpp"

namespace aprkit::detail::exploration {

/// The program's real text without a patch and with it, on which replays are tried. Each build is
/// made when it is first needed.
class RealBuilds {
public:
  /// What a command did without the patch, and with it.
  using Results = std::array<RunResult, 2>;

  /// With `earlier`, the program with those changes takes the place of the unpatched one.
  RealBuilds(const PreparedSubject& prepared, std::span<const FileChange> changes,
             const PatchedVersion& version, std::span<const FileChange> earlier = {})
      : runner_(prepared.runner),
        files_(runner_.program(), changes),
        earlier_(runner_.program(), earlier),
        version_(version) {}

  /// Runs a shell command in the project's folder, in which `files` are written first. Its output
  /// has standard error. Empty if the program does not build so.
  std::optional<Results> run(const std::string& command, bool is_sanitized,
                             const Overlay& files = {});
  /// The same for a test, on the sanitized builds.
  std::optional<Results> run(const TestCase& test, Seconds limit);

private:
  using Pair = std::optional<std::array<Snapshot, 2>>;

  const Pair& builds(bool is_sanitized);
  std::optional<Results> on_both(bool is_sanitized, const std::function<RunResult(Worker&)>& task);

  const BuildRunner& runner_;
  PatchFiles files_;
  PatchFiles earlier_;
  const PatchedVersion& version_;
  std::array<std::optional<Pair>, 2> builds_;
};

}  // namespace aprkit::detail::exploration
