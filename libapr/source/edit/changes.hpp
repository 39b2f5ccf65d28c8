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

/// The same by whole lines, for any text.
std::vector<Replacement> changed_lines(std::string_view before, std::string_view after);

/// The runs of changed lines in which two C texts have other lexemes. The texts must outlive it.
struct LexemeDiff {
  struct Change {
    Replacement bytes;
    /// Positions in `before` and `after`.
    Replacement lexemes;
  };

  LexemeDiff(std::string_view old_text, std::string_view new_text);

  [[nodiscard]] std::span<const Lexeme> removed(const Change& change) const {
    return std::span(before).subspan(change.lexemes.before.begin, change.lexemes.before.size());
  }
  [[nodiscard]] std::span<const Lexeme> added(const Change& change) const {
    return std::span(after).subspan(change.lexemes.after.begin, change.lexemes.after.size());
  }

  std::vector<Lexeme> before;
  std::vector<Lexeme> after;
  std::vector<Change> changes;
};

/// Splices that make those of the changes that are to the program's files.
Candidate as_edits(Program program, std::span<const FileChange> changes);

/// The tokens that the changes to the program's files remove and add.
std::vector<TokenChange> changed_tokens(Program program, std::span<const FileChange> changes);

}  // namespace aprkit::detail
