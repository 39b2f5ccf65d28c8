#include "evaluate/patch_files.hpp"

#include <algorithm>

#include "source/edit/file_changes.hpp"
#include "source/edit/render.hpp"

namespace aprkit::detail {

PatchFiles::PatchFiles(const ProgramRecord& program, std::span<const FileChange> changes) {
  for (const FileChange& change : changes) {
    const bool is_edit = !creates(change) && !deletes(change) && change.new_mode != link_mode &&
                         change.before != change.after &&
                         std::ranges::any_of(program.files, [&](const auto& file) {
                           return file->path == change.path;
                         });
    (is_edit ? own : others).push_back(change);
  }
}

void OtherFiles::remember(const PatchFiles& patch) {
  if (!patch.own.empty()) by_edits_[digest_of_changes(patch.own)] = patch.others;
}

std::span<const FileChange> OtherFiles::beside(std::span<const FileChange> own) const {
  const auto found = by_edits_.find(digest_of_changes(own));
  return found != by_edits_.end() ? std::span(found->second) : std::span<const FileChange>();
}

}  // namespace aprkit::detail
