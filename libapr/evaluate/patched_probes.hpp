#pragma once

#include <span>
#include <vector>

#include <aprkit/report.hpp>

#include "evaluate/prepared_subject.hpp"

namespace aprkit::detail {

/// A patch's files with probes. A statement that the patch leaves in place reports as the site
/// that it was, so coverage can be compared with the unpatched program's.
struct PatchedProbes {
  Overlay files;
  /// By site: the patch has rewritten or removed it, and it reports nothing.
  std::vector<bool> is_gone;
  /// The program's, and after them those that the patch adds.
  std::size_t sites = 0;
};

/// The patch may declare locals of its own, so its files are read and woven afresh.
PatchedProbes with_probes(const PreparedSubject& prepared, std::span<const FileChange> changes);

/// Those of the program's files that have `changes`, as Clang reads them with those.
std::unique_ptr<ProgramRecord> read_changed(const BuildRunner& runner, const Overlay& changes);

}  // namespace aprkit::detail
