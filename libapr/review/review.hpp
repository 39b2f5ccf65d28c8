#pragma once

// Reads a patch that passes the tests as a reviewer would: for what it does to the tests, for
// special cases and deleted behaviour, and for what the tests leave unchecked.

#include <deque>
#include <span>

#include "evaluate/confirmer.hpp"
#include "evaluate/unneeded_parts.hpp"
#include "review/changed_file.hpp"

namespace aprkit::detail {

struct PatchUnderReview {
  PatchUnderReview(const PreparedSubject& subject, const Patch& reviewed,
                   const PatchedVersion& seen);

  [[nodiscard]] std::vector<FileChange> changes_of(std::initializer_list<FileKind> kinds) const;
  /// The file must be one of the patch's.
  [[nodiscard]] const ChangedFile& file_at(const std::string& path) const;
  /// The first change to the program, or else to any file.
  [[nodiscard]] Place first_place() const;

  const PreparedSubject& prepared;
  const Patch& patch;
  const PatchedVersion& version;
  std::vector<ChangedFile> files;
  /// The tests that pass with it, and fail without its change to the program.
  std::vector<std::string> mended;
  /// Its tests do not build without that change, so any of them may be among those.
  bool may_mend_any = false;
  /// Each part of its change to the program has been seen to be needed.
  bool are_all_parts_needed = true;
  UnneededParts unneeded;
};

/// The checks that need no further build. They are made of every patch.
void review_code(const PatchUnderReview& patch, Findings& findings);

/// Those and the compiler's warnings, for a patch that a repairer has offered.
void review_found_patch(const PatchUnderReview& patch, Findings& findings);

/// All checks, for someone else's patch, straight after its confirmation. Throws `Interrupted` when
/// time is up; `findings` then has those that were made.
void review_outside_patch(PatchUnderReview& patch, Findings& findings);

/// Whether changes seem to single out one of the failing tests that have an input. It is quick.
bool singles_out_input(const PreparedSubject& prepared, std::span<const FileChange> changes);

/// The time that one optional check may take. It is a part of what the subject's own build and
/// tests take.
Seconds time_for_optional_check(const PreparedSubject& prepared);

}  // namespace aprkit::detail
