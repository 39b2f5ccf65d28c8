#pragma once

#include <span>
#include <string_view>
#include <vector>

#include <aprkit/edit.hpp>
#include <aprkit/report.hpp>

namespace aprkit::detail {

/// A stretch of one text, and what stands in its place in another. Either may be empty.
struct Replacement {
  ByteRange before;
  ByteRange after;
};

/// Where two C texts differ, in order: whole tokens, with the space and comments between them.
/// Changes to space and comments are among them.
std::vector<Replacement> changed_bytes(std::string_view before, std::string_view after);

/// Splices that make those of the changes that are to the program's files.
Candidate as_edits(Program program, std::span<const FileChange> changes);

/// The tokens that the changes to the program's files remove and add.
std::vector<TokenChange> changed_tokens(Program program, std::span<const FileChange> changes);

}  // namespace aprkit::detail
