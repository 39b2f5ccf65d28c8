#include "source/edit/changes.hpp"

#include <algorithm>
#include <utility>

#include "source/edit/matching.hpp"
#include "source/syntax/records.hpp"
#include "support/text.hpp"

namespace aprkit::detail {
namespace {

/// Above this many pieces, matching them would take too long to be worth it.
constexpr std::size_t most_pieces = 2000;

/// Where two lists of pieces differ, as positions in the lists.
std::vector<Replacement> differences(const Pieces& before, const Pieces& after) {
  std::vector<Replacement> result;
  std::size_t old_at = 0;
  std::size_t new_at = 0;
  bool is_open = false;
  for (const MatchedPiece& piece : match(before, after)) {
    if (!std::exchange(is_open, piece.mark != ' ') && is_open)
      result.push_back({{old_at, old_at}, {new_at, new_at}});
    old_at += piece.mark != '+' ? 1 : 0;
    new_at += piece.mark != '-' ? 1 : 0;
    if (is_open)
      result.back() = {{result.back().before.begin, old_at}, {result.back().after.begin, new_at}};
  }
  return result;
}

/// The bytes of `text` that some of its pieces take. They follow each other from `start`.
ByteRange bytes_of(std::string_view text, const Pieces& pieces, ByteRange some, std::size_t start) {
  const auto offset = [&](std::size_t index) {
    return index == 0 ? start : static_cast<std::size_t>(pieces[index - 1].end() - text.begin());
  };
  return {offset(some.begin), offset(some.end)};
}

/// The lexemes within `range`, and the gaps between them.
Pieces pieces_in(std::string_view text, std::span<const Lexeme> lexemes, ByteRange range) {
  Pieces pieces;
  std::size_t at = range.begin;
  const auto cut_at = [&](std::size_t end) {
    if (end > at) pieces.push_back(text.substr(at, end - at));
    at = std::max(at, end);
  };
  auto lexeme = std::ranges::lower_bound(lexemes, range.begin, {},
                                         [](const Lexeme& each) { return each.range.begin; });
  for (; lexeme != lexemes.end() && lexeme->range.end <= range.end; ++lexeme) {
    cut_at(lexeme->range.begin);
    cut_at(lexeme->range.end);
  }
  cut_at(range.end);
  return pieces;
}

Pieces texts_of(std::span<const Lexeme> lexemes, ByteRange range) {
  Pieces texts;
  for (const Lexeme& lexeme : lexemes) {
    if (range.contains(lexeme.range)) texts.push_back(lexeme.text);
  }
  return texts;
}

std::optional<SourceFile> file_named(Program program, const std::string& path) {
  const std::vector<SourceFile> files = program.files();
  const auto found = std::ranges::find(files, path, &SourceFile::path);
  return found != files.end() ? std::optional(*found) : std::nullopt;
}

}  // namespace

std::vector<Replacement> changed_lines(std::string_view before, std::string_view after) {
  const Pieces old_lines = split_lines(before);
  const Pieces new_lines = split_lines(after);
  std::vector<Replacement> result = differences(old_lines, new_lines);
  for (Replacement& each : result)
    each = {bytes_of(before, old_lines, each.before, 0), bytes_of(after, new_lines, each.after, 0)};
  return result;
}

LexemeDiff::LexemeDiff(std::string_view old_text, std::string_view new_text)
    : before(lexemes_of(old_text, tokenize(old_text))),
      after(lexemes_of(new_text, tokenize(new_text))) {
  const auto positions_in = [](std::span<const Lexeme> lexemes, ByteRange bytes) {
    const auto position_of = [&](std::size_t offset) {
      return static_cast<std::size_t>(
          std::ranges::lower_bound(lexemes, offset, {},
                                   [](const Lexeme& each) { return each.range.begin; }) -
          lexemes.begin());
    };
    return ByteRange{position_of(bytes.begin), position_of(bytes.end)};
  };
  for (const Replacement& lines : changed_lines(old_text, new_text)) {
    const Change change{lines,
                        {positions_in(before, lines.before), positions_in(after, lines.after)}};
    if (!std::ranges::equal(removed(change), added(change), {}, &Lexeme::text, &Lexeme::text))
      changes.push_back(change);
  }
}

std::vector<Replacement> changed_bytes(std::string_view before, std::string_view after) {
  const std::vector<Lexeme> old_lexemes = lexemes_of(before, tokenize(before));
  const std::vector<Lexeme> new_lexemes = lexemes_of(after, tokenize(after));
  std::vector<Replacement> result;
  for (const Replacement& lines : changed_lines(before, after)) {
    const Pieces old_pieces = pieces_in(before, old_lexemes, lines.before);
    const Pieces new_pieces = pieces_in(after, new_lexemes, lines.after);
    if (old_pieces.size() + new_pieces.size() > most_pieces) {
      result.push_back(lines);
      continue;
    }
    for (const Replacement& each : differences(old_pieces, new_pieces)) {
      result.push_back({bytes_of(before, old_pieces, each.before, lines.before.begin),
                        bytes_of(after, new_pieces, each.after, lines.after.begin)});
    }
  }
  return result;
}

Candidate as_edits(Program program, std::span<const FileChange> changes) {
  Candidate edits;
  for (const FileChange& change : changes) {
    const auto file = file_named(program, change.path);
    if (!file || change.new_mode == 0) continue;
    for (const auto& [before, after] : changed_bytes(file->text(), change.after))
      edits.push_back(Edit::splice(*file, before, change.after.substr(after.begin, after.size())));
  }
  return edits;
}

std::vector<TokenChange> changed_tokens(Program program, std::span<const FileChange> changes) {
  std::vector<TokenChange> result;
  for (const FileChange& change : changes) {
    const auto file = file_named(program, change.path);
    if (!file) continue;
    const std::vector<Lexeme> old_lexemes = file->lexemes();
    const std::vector<Lexeme> new_lexemes = lexemes_of(change.after, tokenize(change.after));
    for (const Replacement& lines : changed_lines(file->text(), change.after)) {
      const Pieces removed = texts_of(old_lexemes, lines.before);
      const Pieces added = texts_of(new_lexemes, lines.after);
      const auto offset = [&](std::string_view::const_iterator at) {
        return static_cast<std::size_t>(at - file->text().begin());
      };
      const bool is_large = removed.size() + added.size() > most_pieces;
      for (const auto& [before, after] :
           is_large ? std::vector<Replacement>{{{0, removed.size()}, {0, added.size()}}}
                    : differences(removed, added)) {
        const std::size_t end =
            before.end > 0 ? offset(removed[before.end - 1].end()) : lines.before.begin;
        const auto some = [](const Pieces& all, ByteRange range) {
          const auto part = std::span(all).subspan(range.begin, range.size());
          return std::vector<std::string>(part.begin(), part.end());
        };
        result.push_back({*file,
                          {before.size() > 0 ? offset(removed[before.begin].begin()) : end, end},
                          some(removed, before),
                          some(added, after)});
      }
    }
  }
  return result;
}

}  // namespace aprkit::detail
