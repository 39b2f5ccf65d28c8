#pragma once

#include <map>
#include <span>
#include <vector>

#include <aprkit/report.hpp>

#include "source/syntax/records.hpp"
#include "support/digest.hpp"

namespace aprkit::detail {

/// A patch's changes, by whether they edit a file of the program. Only those can be written as
/// edits. The others are to tests, build files, new sources and the like.
struct PatchFiles {
  PatchFiles(const ProgramRecord& program, std::span<const FileChange> changes);

  std::vector<FileChange> own;
  std::vector<FileChange> others;
};

/// Oracles name a version of the program by its edits alone, which may not build without the rest
/// of their patch. This keeps that rest.
class OtherFiles {
public:
  /// It replaces what an earlier patch with the same edits had.
  void remember(const PatchFiles& patch);
  [[nodiscard]] std::span<const FileChange> beside(std::span<const FileChange> own) const;

private:
  std::map<Digest, std::vector<FileChange>> by_edits_;
};

}  // namespace aprkit::detail
