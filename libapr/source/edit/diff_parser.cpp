#include "source/edit/diff_parser.hpp"

#include <algorithm>
#include <charconv>
#include <optional>

#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Regex.h>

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
std::size_t shortfall(std::size_t wanted, std::size_t got) {
  return wanted - std::min(wanted, got);
}

/// How many lines a range such as `3,7` has.
std::size_t length_of(NumberPair range) {
  return range.first == 0 ? 0 : shortfall(range.second.value_or(range.first) + 1, range.first);
}

/// `diff -N` gives a missing file the time 0, in the local zone.
std::string name_or_none(std::string_view text) {
  static const llvm::Regex epoch("\t(1970-01-01|1969-12-31) [0-9]+:[0-9]+:00(\\.0+)? [-+]");
  return epoch.match(text) ? std::string(no_file_name) : name_in(text);
}

std::size_t own_folders_of(llvm::StringRef name, llvm::StringRef other) {
  while (name.contains('/') && other.contains('/') &&
         name.rsplit('/').second == other.rsplit('/').second) {
    name = name.rsplit('/').first;
    other = other.rsplit('/').first;
    if (!name.contains('/') || !other.contains('/') ||
        name.rsplit('/').second != other.rsplit('/').second)
      return name == other ? 0 : name.count('/') + 1;
  }
  return 0;
}

/// The last two words. git quotes no spaces, but then it gives one name twice.
FileDiff names_in_command(llvm::StringRef line) {
  if (line.consume_front("diff --git ")) {
    const llvm::StringRef first = line.take_front(line.size() / 2);
    const llvm::StringRef second = line.drop_front(std::min(line.size(), first.size() + 1));
    if (first.split('/').second == second.split('/').second)
      return {name_in(first), name_in(second)};
  }
  const auto [rest, last] = line.rsplit(' ');
  return {name_in(rest.substr(rest.rfind(' ') + 1)), name_in(last)};
}

class DiffParser {
public:
  explicit DiffParser(std::string_view diff) : lines_(split_lines(diff)) {}

  ParsedDiff run() {
    while (at_ < lines_.size()) {
      if (!read_names() && !read_git_line() && !read_unified() && !read_context() && !read_normal())
        skip_line();
    }
    end_file();
    std::erase_if(result_.files, says_nothing);
    return std::move(result_);
  }

private:
  static bool says_nothing(const FileDiff& file) {
    return file.hunks.empty() && file.kind == FileDiff::Kind::change && !file.is_binary &&
           file.old_mode == file.new_mode;
  }

  [[nodiscard]] llvm::StringRef line(std::size_t ahead = 0) const {
    return at_ + ahead < lines_.size() ? lines_[at_ + ahead] : "";
  }
  FileDiff& file() {
    return result_.files.empty() ? result_.files.emplace_back() : result_.files.back();
  }

  void note_damage(std::size_t index) {
    if (result_.damaged_line == 0) result_.damaged_line = index + 1;
  }

  void end_file() {
    if (announced_at_ && file().hunks.empty() && !file().is_binary) note_damage(*announced_at_);
    announced_at_.reset();
  }

  /// After a hunk, and until the next commit's message, no text looks like a change.
  void skip_line() {
    static const llvm::Regex header("(^|[@ ])-[0-9]+(,[0-9]+)? \\+[0-9]+(,[0-9]+)? @");
    static const llvm::Regex omission("^(Only in .*: |Files .* and .* differ$)");
    const llvm::StringRef text = line();
    if (result_.omitted.empty() && omission.match(text.rtrim())) result_.omitted = text.rtrim();
    if (text.starts_with("From ") || text.starts_with("commit ") || text.rtrim() == "--")
      follows_hunk_ = false;
    const bool is_change = text.starts_with("+") || (text.starts_with("-") && text.size() > 2 &&
                                                     text[1] != ' ' && text[1] != '-');
    const bool is_last_name = text.starts_with("--- a/") && at_ + 2 >= lines_.size();
    if (follows_hunk_ && (is_change || is_last_name || header.match(text))) note_damage(at_);
    ++at_;
  }

  [[nodiscard]] bool is_at_names() const {
    return (line().starts_with("--- ") && line(1).starts_with("+++ ") &&
            line(2).starts_with("@@")) ||
           (line().starts_with("*** ") && line(1).starts_with("--- ") &&
            line(2).starts_with("********"));
  }

  bool read_names() {
    if (!is_at_names()) return false;
    if (!file().hunks.empty()) result_.files.emplace_back();
    if (file().kind == FileDiff::Kind::change) {
      file().old_name = name_or_none(line().substr(4));
      file().new_name = name_or_none(line(1).substr(4));
      file().own_folders = own_folders_of(name_in(line(1).substr(4)), name_in(line().substr(4)));
    }
    at_ += 2;
    return true;
  }

  bool read_mode(llvm::StringRef text) {
    const auto read = [&](std::optional<std::uint32_t>& mode) {
      if (std::uint32_t number = 0; !text.getAsInteger(8, number)) mode = number;
    };
    if (text.consume_front("old mode ")) {
      read(file().old_mode);
    } else if (text.consume_front("new mode ")) {
      read(file().new_mode);
    } else if (text.consume_front("new file mode ")) {
      read(file().new_mode);
      file().old_name = no_file_name;
    } else if (text.consume_front("deleted file mode ")) {
      read(file().old_mode);
      file().new_name = no_file_name;
    } else {
      return false;
    }
    return true;
  }

  /// A line of git's header that says more of a file.
  bool read_git_detail(llvm::StringRef text) {
    // git's names for an empty file, which has no hunk.
    static const llvm::Regex empty_blob(
        R"(^index (0+\.\.(e69de29|473a0f4)|(e69de29|473a0f4)[0-9a-f]*\.\.0+))");
    if (text.consume_front("rename from ") || text.consume_front("copy from ")) {
      file().old_name = name_in(text);
    } else if (text.consume_front("rename to ") || text.consume_front("copy to ")) {
      file().new_name = name_in(text);
      file().kind = line().starts_with("copy") ? FileDiff::Kind::copy : FileDiff::Kind::rename;
      announced_at_.reset();
    } else if (text.starts_with("index ")) {
      announced_at_ = empty_blob.match(text) ? std::nullopt : std::optional(at_);
    } else if (read_mode(text)) {
      announced_at_.reset();
    } else {
      return false;
    }
    return true;
  }

  bool read_git_line() {
    const llvm::StringRef text = line().rtrim();
    const bool is_in_header = !result_.files.empty() && file().hunks.empty();
    if (text.starts_with("diff ")) {
      end_file();
      // Only a normal diff, or a file with no hunk, has no better names to come.
      result_.files.push_back(names_in_command(text));
      if (text.starts_with("diff --git ")) announced_at_ = at_;
    } else if (text == "GIT binary patch" ||
               (text.starts_with("Binary files ") && text.ends_with(" differ"))) {
      file().is_binary = true;
    } else if (!is_in_header || !read_git_detail(text)) {
      return false;
    }
    ++at_;
    return true;
  }

  /// The line without its mark, and without its end if the next says that it has none.
  std::string take_line(std::size_t mark_size) {
    std::string text(line().substr(line().rtrim().empty() && !line().starts_with(" ")
                                       ? 0
                                       : std::min(mark_size, line().size() - 1)));
    if (!text.ends_with('\n')) text += '\n';
    ++at_;
    if (line().starts_with("\\")) {
      text.pop_back();
      ++at_;
    }
    return text;
  }

  /// Editors and mailers strip the space from an empty line of context.
  bool take_unified_line(HunkLines& lines, bool takes_empty_line) {
    const bool is_empty = line() == "\n" || line() == "\r\n";
    if (line().empty() || is_at_names() || (is_empty && !takes_empty_line)) return false;
    const char mark = is_empty ? ' ' : line().front();
    if (mark != ' ' && mark != '-' && mark != '+') return false;
    const std::string text = take_line(1);
    if (mark != '+') lines.before.push_back(text);
    if (mark != '-') lines.after.push_back(text);
    if (mark != ' ') ++lines.changed_lines;
    return true;
  }

  void add_hunk(Hunk hunk) {
    file().hunks.push_back(std::move(hunk));
    follows_hunk_ = true;
  }

  bool read_unified() {
    if (!line().starts_with("@@")) return false;
    std::string_view header = line().substr(std::min(line().find('-'), line().size() - 1) + 1);
    const auto old_lines = NumberPair::take(header);
    header.remove_prefix(std::min<std::size_t>(header.size(), 2));
    const auto new_lines = NumberPair::take(header);
    const auto count_of = [](const std::optional<NumberPair>& lines) {
      return lines ? lines->second.value_or(1) : 0;
    };
    const auto start_of = [&](const std::optional<NumberPair>& lines) {
      const std::size_t first = lines ? lines->first : 0;
      return count_of(lines) == 0 ? first : before_line(first);
    };
    Hunk hunk{{}, start_of(old_lines), start_of(new_lines)};
    ++at_;
    do {
      hunk.missing_before = shortfall(count_of(old_lines), hunk.before.size());
      hunk.missing_after = shortfall(count_of(new_lines), hunk.after.size());
    } while (hunk.missing_before + hunk.missing_after > 0 && take_unified_line(hunk, true));
    while (line().rtrim() != "--" &&
           take_unified_line(old_lines ? hunk.surplus : hunk, !old_lines)) {
    }
    add_hunk(std::move(hunk));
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

  NumberPair take_context_range() {
    std::string_view header = line().substr(4);
    ++at_;
    return NumberPair::take(header).value_or(NumberPair());
  }

  bool read_context() {
    if (!line().starts_with("********")) return false;
    if (!line(1).starts_with("*** ")) {
      if (follows_hunk_ && line(1).empty()) note_damage(at_);
      return false;
    }
    ++at_;
    const NumberPair old_lines = take_context_range();
    Hunk hunk{{}, before_line(old_lines.first)};
    std::vector<std::string> context;
    hunk.before = take_side(" -!", context, hunk);
    if (!line().starts_with("--- ")) note_damage(at_);
    const NumberPair new_lines = take_context_range();
    hunk.new_start = before_line(new_lines.first);
    hunk.after = take_side(" +!", context, hunk);
    // A side that would only repeat the other's context is left out.
    if (hunk.before.empty()) {
      hunk.before = std::move(context);
    } else if (hunk.after.empty()) {
      hunk.after = std::move(context);
    }
    // A single number may also be the line before an empty range.
    if (old_lines.second) hunk.missing_before = shortfall(length_of(old_lines), hunk.before.size());
    if (new_lines.second) hunk.missing_after = shortfall(length_of(new_lines), hunk.after.size());
    add_hunk(std::move(hunk));
    return true;
  }

  bool read_normal() {
    std::string_view header = line().rtrim();
    const auto old_lines = NumberPair::take(header);
    if (!old_lines || header.find_first_of("acd") != 0) return false;
    const char action = header.front();
    header.remove_prefix(1);
    const auto new_lines = NumberPair::take(header);
    if (!new_lines || !header.empty() ||
        !(line(1).starts_with("< ") || line(1).starts_with("> ") || follows_hunk_))
      return false;
    Hunk hunk{{},
              action == 'a' ? old_lines->first : before_line(old_lines->first),
              action == 'd' ? new_lines->first : before_line(new_lines->first)};
    ++at_;
    std::vector<std::string> context;
    hunk.before = take_side("<", context, hunk);
    if (line().rtrim() == "---") ++at_;
    hunk.after = take_side(">", context, hunk);
    if (action != 'a') hunk.missing_before = shortfall(length_of(*old_lines), hunk.before.size());
    if (action != 'd') hunk.missing_after = shortfall(length_of(*new_lines), hunk.after.size());
    add_hunk(std::move(hunk));
    return true;
  }

  std::vector<std::string_view> lines_;
  std::size_t at_ = 0;
  ParsedDiff result_;
  bool follows_hunk_ = false;
  /// The line which says that the last file has hunks.
  std::optional<std::size_t> announced_at_;
};

}  // namespace

ParsedDiff parse_diff(std::string_view diff) { return DiffParser(diff).run(); }

}  // namespace aprkit::detail
