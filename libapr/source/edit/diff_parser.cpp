#include "source/edit/diff_parser.hpp"

#include <algorithm>
#include <charconv>
#include <optional>

#include "support/text.hpp"

namespace aprkit::detail {
namespace {

/// Undoes git's quoting, or cuts off the date.
std::string name_in(std::string_view text) {
  if (!text.starts_with('"')) return std::string(trim_end(text.substr(0, text.find('\t'))));
  std::string name;
  for (std::size_t i = 1; i < text.size() && text[i] != '"'; ++i) {
    if (text[i] != '\\' || i + 1 == text.size()) {
      name += text[i];
      continue;
    }
    const std::string_view digits = text.substr(++i, 3);
    unsigned code = 0;
    const char* end = std::from_chars(digits.begin(), digits.end(), code, 8).ptr;
    const std::size_t letter = std::string_view("abtnvfr").find(text[i]);
    if (end != digits.begin()) {
      name += static_cast<char>(code);
      i += static_cast<std::size_t>(end - digits.begin()) - 1;
    } else {
      name += letter != std::string_view::npos ? static_cast<char>('\a' + letter) : text[i];
    }
  }
  return name;
}

/// `12` or `12,3`, which it takes off the text.
struct NumberPair {
  std::size_t first = 0;
  std::optional<std::size_t> second = {};

  static std::optional<NumberPair> take(std::string_view& text) {
    NumberPair pair;
    const auto read = [&](std::size_t& number) {
      const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
      text = {end, text.end()};
      return error == std::errc();
    };
    if (!read(pair.first)) return std::nullopt;
    if (!text.starts_with(',')) return pair;
    text.remove_prefix(1);
    return read(pair.second.emplace()) ? std::optional(pair) : std::nullopt;
  }
};

std::size_t before_line(std::size_t line) { return line - std::min<std::size_t>(line, 1); }

class DiffParser {
public:
  explicit DiffParser(std::string_view diff) : lines_(split_lines(diff)) {}

  std::vector<FileDiff> run() {
    while (at_ < lines_.size()) {
      if (!read_names() && !read_git_line() && !read_unified() && !read_context() && !read_normal())
        ++at_;
    }
    std::erase_if(files_, [](const FileDiff& file) {
      return file.hunks.empty() && !file.is_rename && !file.is_binary;
    });
    return std::move(files_);
  }

private:
  [[nodiscard]] std::string_view line(std::size_t ahead = 0) const {
    return at_ + ahead < lines_.size() ? lines_[at_ + ahead] : "";
  }
  FileDiff& file() { return files_.empty() ? files_.emplace_back() : files_.back(); }

  [[nodiscard]] bool is_at_names() const {
    return (line().starts_with("--- ") && line(1).starts_with("+++ ") &&
            line(2).starts_with("@@")) ||
           (line().starts_with("*** ") && line(1).starts_with("--- ") &&
            line(2).starts_with("********"));
  }

  bool read_names() {
    if (!is_at_names()) return false;
    if (!file().hunks.empty()) files_.emplace_back();
    if (!file().is_rename) file() = {name_in(line().substr(4)), name_in(line(1).substr(4))};
    at_ += 2;
    return true;
  }

  bool read_git_line() {
    const std::string_view text = trim_end(line());
    if (text.starts_with("diff ")) {
      // Only a normal diff has no better names to come.
      const std::string_view first = text.substr(0, text.find_last_of(' '));
      files_.push_back({name_in(first.substr(first.find_last_of(' ') + 1)),
                        name_in(text.substr(first.size() + 1))});
    } else if (text.starts_with("rename from ")) {
      file().old_name = name_in(text.substr(12));
    } else if (text.starts_with("rename to ")) {
      file().new_name = name_in(text.substr(10));
      file().is_rename = true;
    } else if (text == "GIT binary patch" ||
               (text.starts_with("Binary files ") && text.ends_with(" differ"))) {
      file().is_binary = true;
    } else {
      return false;
    }
    ++at_;
    return true;
  }

  /// The line without its mark, and without its end if the next says that it has none.
  std::string take_line(std::size_t mark_size) {
    std::string text(line().substr(trim_end(line()).empty() && !line().starts_with(' ')
                                       ? 0
                                       : std::min(mark_size, line().size() - 1)));
    if (!text.ends_with('\n')) text += '\n';
    ++at_;
    if (line().starts_with('\\')) {
      text.pop_back();
      ++at_;
    }
    return text;
  }

  bool read_unified() {
    if (!line().starts_with("@@")) return false;
    std::string_view header = line().substr(std::min(line().find('-'), line().size() - 1) + 1);
    const auto old_lines = NumberPair::take(header);
    header.remove_prefix(std::min<std::size_t>(header.size(), 2));
    const auto new_lines = NumberPair::take(header);
    const std::size_t old_count = old_lines ? old_lines->second.value_or(1) : 0;
    const std::size_t new_count = new_lines ? new_lines->second.value_or(1) : 0;
    Hunk hunk;
    if (old_lines) hunk.start = old_count == 0 ? old_lines->first : before_line(old_lines->first);
    for (++at_; at_ < lines_.size();) {
      const bool is_short = hunk.before.size() < old_count || hunk.after.size() < new_count;
      // Editors and mailers strip the space from an empty line of context.
      const bool is_empty = line() == "\n" || line() == "\r\n";
      const char mark = is_empty ? ' ' : line().front();
      const bool ends_mail = !is_short && trim_end(line()) == "--";
      if ((mark != ' ' && mark != '-' && mark != '+') || is_at_names() || ends_mail ||
          (is_empty && !is_short && old_lines))
        break;
      const std::string text = take_line(1);
      if (mark != '+') hunk.before.push_back(text);
      if (mark != '-') hunk.after.push_back(text);
      if (mark != ' ') ++hunk.changed_lines;
    }
    file().hunks.push_back(std::move(hunk));
    return true;
  }

  /// One side of a context hunk. Its lines of context also go to `context`.
  std::vector<std::string> take_side(std::string_view marks, std::vector<std::string>& context,
                                     Hunk& hunk) {
    std::vector<std::string> side;
    while (line().size() > 1 && line()[1] == ' ' &&
           marks.find(line().front()) != std::string_view::npos) {
      const bool is_context = line().front() == ' ';
      side.push_back(take_line(2));
      if (is_context) context.push_back(side.back());
      hunk.changed_lines += is_context ? 0 : 1;
    }
    return side;
  }

  bool read_context() {
    if (!line().starts_with("********") || !line(1).starts_with("*** ")) return false;
    std::string_view header = line(1).substr(4);
    Hunk hunk{before_line(NumberPair::take(header).value_or(NumberPair()).first), {}, {}};
    at_ += 2;
    std::vector<std::string> context;
    hunk.before = take_side(" -!", context, hunk);
    if (line().starts_with("--- ")) ++at_;
    hunk.after = take_side(" +!", context, hunk);
    // A side that would only repeat the other's context is left out.
    if (hunk.before.empty()) {
      hunk.before = std::move(context);
    } else if (hunk.after.empty()) {
      hunk.after = std::move(context);
    }
    file().hunks.push_back(std::move(hunk));
    return true;
  }

  bool read_normal() {
    std::string_view header = trim_end(line());
    const auto old_lines = NumberPair::take(header);
    if (!old_lines || header.find_first_of("acd") != 0 ||
        !(line(1).starts_with("< ") || line(1).starts_with("> ")))
      return false;
    Hunk hunk{header.starts_with('a') ? old_lines->first : before_line(old_lines->first), {}, {}};
    ++at_;
    std::vector<std::string> context;
    hunk.before = take_side("<", context, hunk);
    if (trim_end(line()) == "---") ++at_;
    hunk.after = take_side(">", context, hunk);
    file().hunks.push_back(std::move(hunk));
    return true;
  }

  std::vector<std::string_view> lines_;
  std::size_t at_ = 0;
  std::vector<FileDiff> files_;
};

}  // namespace

std::vector<FileDiff> parse_diff(std::string_view diff) { return DiffParser(diff).run(); }

}  // namespace aprkit::detail
