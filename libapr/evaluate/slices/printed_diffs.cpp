#include "evaluate/slices/printed_diffs.hpp"

#include <algorithm>
#include <optional>

#include <llvm/ADT/SmallVector.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>

#include "support/text.hpp"

namespace aprkit::detail {
namespace {

constexpr std::size_t most_printers = 3;

using LogLines = std::span<const std::string_view>;

/// How many lines a hunk has on its two sides.
struct HunkSize {
  std::size_t left;
  std::size_t right;
};

std::size_t number_or(llvm::StringRef digits, std::size_t otherwise) {
  std::size_t number = 0;
  return digits.getAsInteger(10, number) ? otherwise : number;
}

std::optional<HunkSize> size_in_header(std::string_view line) {
  static const llvm::Regex unified(R"(^@@ -[0-9]+(,([0-9]+))? \+[0-9]+(,([0-9]+))? @@)");
  static const llvm::Regex normal("^([0-9]+)(,([0-9]+))?([acd])([0-9]+)(,([0-9]+))?$");
  llvm::SmallVector<llvm::StringRef> parts;
  if (unified.match(line, &parts)) return HunkSize{number_or(parts[2], 1), number_or(parts[4], 1)};
  if (line.size() > 50 || !normal.match(trim_end(line), &parts)) return std::nullopt;
  const auto length = [&](std::size_t first) {
    const std::size_t start = number_or(parts[first], 0);
    return number_or(parts[first + 2], start) - start + 1;
  };
  return HunkSize{parts[4] == "a" ? 0 : length(1), parts[4] == "d" ? 0 : length(5)};
}

/// Without its mark, and without its line end if the next line says that the file has none.
std::string_view text_of_first(LogLines lines) {
  std::string_view text = lines.front();
  text.remove_prefix(std::min<std::size_t>(text[0] == '<' || text[0] == '>' ? 2 : 1, text.size()));
  if (lines.size() > 1 && lines[1].starts_with('\\') && text.ends_with('\n')) text.remove_suffix(1);
  return text;
}

/// `lines` follow the header. Empty if the hunk is cut short.
std::optional<PrintedHunk> read_hunk(LogLines lines, HunkSize size) {
  PrintedHunk hunk;
  for (std::size_t i = 0; i < lines.size() && (size.left > 0 || size.right > 0); ++i) {
    const char mark = lines[i].front();
    if (mark == '\\' || (lines[i] == "---\n" && i > 0 && size.left == 0)) continue;
    const bool is_left = mark == ' ' || mark == '-' || mark == '<';
    const bool is_right = mark == ' ' || mark == '+' || mark == '>';
    if ((!is_left && !is_right) || (is_left && size.left == 0) || (is_right && size.right == 0))
      return std::nullopt;
    const std::string_view text = text_of_first(lines.subspan(i));
    if (is_left) hunk.left += text;
    if (is_right) hunk.right += text;
    size = {size.left - static_cast<std::size_t>(is_left),
            size.right - static_cast<std::size_t>(is_right)};
  }
  return size.left == 0 && size.right == 0 ? std::optional(hunk) : std::nullopt;
}

/// An exact text matches only from the start of a line.
std::string comparable(std::string_view text, bool is_exact) {
  std::string result = "\n" + std::string(text);
  if (!is_exact) std::erase_if(result, [](char letter) { return !llvm::isAlnum(letter); });
  return result;
}

/// `outputs` are comparable already.
std::vector<WrongOutput> match_side(std::span<const PrintedHunk> hunks, bool is_right_printed,
                                    std::span<const std::string> outputs, bool is_exact) {
  std::vector<WrongOutput> all;
  for (const auto& [left, right] : hunks) {
    const std::string printed = comparable(is_right_printed ? right : left, is_exact);
    WrongOutput wrong{is_right_printed ? left : right, {}, is_exact};
    for (std::size_t i = 0; i < outputs.size(); ++i) {
      if (outputs[i].find(printed) != std::string::npos) wrong.printers.push_back(i);
    }
    if (printed == comparable("", is_exact) || wrong.printers.empty() ||
        wrong.printers.size() > most_printers)
      return {};
    all.push_back(std::move(wrong));
  }
  return all;
}

}  // namespace

std::vector<PrintedHunk> hunks_in_log(std::string_view log) {
  const std::vector<std::string_view> lines = split_lines(log);
  std::vector<PrintedHunk> hunks;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const auto size = size_in_header(lines[i]);
    if (auto hunk = size ? read_hunk(LogLines(lines).subspan(i + 1), *size) : std::nullopt)
      hunks.push_back(std::move(*hunk));
  }
  return hunks;
}

bool WrongOutput::is_mended_in(std::string_view output) const {
  return comparable(output, is_exact).find(comparable(expected, is_exact)) != std::string::npos;
}

std::vector<WrongOutput> find_wrong_outputs(std::span<const PrintedHunk> hunks,
                                            std::span<const std::string_view> outputs) {
  for (const bool is_exact : {true, false}) {
    std::vector<std::string> texts;
    texts.reserve(outputs.size());
    for (const std::string_view output : outputs) texts.push_back(comparable(output, is_exact));
    std::vector<WrongOutput> left = match_side(hunks, false, texts, is_exact);
    std::vector<WrongOutput> right = match_side(hunks, true, texts, is_exact);
    // Where both sides are printed, nothing tells which of them is expected.
    if (!left.empty() && !right.empty()) break;
    if (!left.empty()) return left;
    if (!right.empty()) return right;
  }
  return {};
}

}  // namespace aprkit::detail
