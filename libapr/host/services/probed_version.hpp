#pragma once

#include <map>
#include <memory>
#include <vector>

#include "host/session.hpp"

namespace aprkit::detail {

/// The program with some edits, to be built with further probes.
class ProbedVersion {
public:
  using Insertions = std::map<const FileRecord*, std::vector<Splice>>;

  ProbedVersion(Session& session, const Candidate& edits);

  [[nodiscard]] const BuildRunner& runner() const { return runner_; }
  /// With edits, only the files that they change, read anew.
  [[nodiscard]] Program program() const {
    return Program(patched_ ? *patched_ : runner_.program());
  }
  /// Whether `program()` has it.
  [[nodiscard]] bool is_own(const FileRecord& file) const {
    return !patched_ || changes_.contains(file.path);
  }
  /// All that can be woven, as they are after the edits.
  [[nodiscard]] std::vector<const FileRecord*> files() const;

  /// `runtime` stands before each file with insertions. Throws `Error` if it does not build.
  /// `BuildKind::driven` makes a build for the generated tests of the patch that is being judged.
  [[nodiscard]] Snapshot build(const Insertions& insertions, std::string_view runtime,
                               BuildKind kind) const;

private:
  Session& session_;
  const BuildRunner& runner_;
  Overlay changes_;
  std::span<const FileChange> other_files_;
  std::unique_ptr<ProgramRecord> patched_;
};

}  // namespace aprkit::detail
