#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include <aprkit/edit.hpp>
#include <aprkit/report.hpp>

#include "support/digest.hpp"
#include "support/files.hpp"

namespace aprkit::detail {

/// Whether the edits can all be made: none lies in what another removes or replaces.
bool edits_are_compatible(std::span<const Edit> edits);

/// As `Candidate` counts them.
std::size_t count_edits(std::span<const Edit> edits);

/// The files as the user would want them patched, ordered by path; unchanged ones are left out.
/// Empty if the edits are not compatible.
std::optional<std::vector<FileChange>> render(std::span<const Edit> edits);

/// The bytes `range` with compatible edits made that all lie there. It means the same as
/// `render`'s text, but is not laid out for reading and so touches nothing outside `range`.
std::string render_within(std::span<const Edit> edits, ByteRange range);

Overlay overlay_of(std::span<const FileChange> changes);
/// Of the paths, and of the files as they become.
Digest digest_of_changes(std::span<const FileChange> changes);

}  // namespace aprkit::detail
