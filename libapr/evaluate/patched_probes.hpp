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
  /// The program's files that it changes, as they become. Their sites have those numbers.
  std::shared_ptr<const ProgramRecord> program = {};
  /// Their sites that have changed lines outside the sites within them.
  std::vector<const NodeRecord*> changed_sites = {};
  /// It also changes something outside every function, such as a macro.
  bool changes_file_scope = false;
};

/// The patch may declare locals of its own, so its files are read and woven afresh. `changes` are
/// those to the program's files.
PatchedProbes with_probes(const PreparedSubject& prepared, std::span<const FileChange> changes);

/// The same probes, in which only `changes` count as changed. Those lead to the patched files from
/// some other version of them.
PatchedProbes narrowed_to(PatchedProbes probes, std::span<const FileChange> changes);

/// Those of the program's files that have `changes`, as Clang reads them with those.
std::unique_ptr<ProgramRecord> read_changed(const BuildRunner& runner, const Overlay& changes,
                                            std::span<const FileChange> other_files);

}  // namespace aprkit::detail
