#include "real_fix.hpp"

#include <algorithm>
#include <map>

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>

namespace bench {
namespace {

using Lines = llvm::SmallVector<llvm::StringRef>;

/// The text with each comment blanked out, so that lines keep their numbers.
std::string without_comments(std::string_view text) {
  std::string code(text);
  for (std::size_t at = 0; at < code.size(); ++at) {
    const std::string_view rest = text.substr(at);
    if (rest.front() == '"' || rest.front() == '\'') {
      for (++at; at < code.size() && code[at] != rest.front() && code[at] != '\n'; ++at)
        at += code[at] == '\\' ? 1 : 0;
    } else if (rest.starts_with("/*") || rest.starts_with("//")) {
      const std::size_t last = rest[1] == '*' ? std::min(rest.find("*/", 2), rest.size() - 2) + 1
                                              : std::min(rest.find('\n'), rest.size()) - 1;
      for (const std::size_t end = at + last; at <= end; ++at)
        code[at] = code[at] == '\n' ? '\n' : ' ';
      --at;
    }
  }
  return code;
}

/// The first is empty, so that the others count from 1.
Lines numbered_lines(llvm::StringRef text) {
  Lines lines{""};
  text.split(lines, '\n');
  return lines;
}

bool is_code(llvm::StringRef line) {
  const llvm::StringRef rest = line.trim(" \t\r{}");
  return !rest.empty() && rest != "else" && !rest.starts_with("#") && !rest.ends_with(":");
}

std::size_t start_of_statement(const Lines& lines, std::size_t line) {
  const auto is_among = [](char character, std::string_view characters) {
    return characters.find(character) != std::string_view::npos;
  };
  while (line > 1 && is_code(lines[line]) && is_code(lines[line - 1]) &&
         (!is_among(lines[line - 1].rtrim().back(), ";{})") ||
          is_among(lines[line].ltrim().front(), "&|?:")))
    --line;
  return line;
}

/// Functions end with a brace at the start of a line.
bool is_in_one_function(const Lines& lines, std::size_t one, std::size_t other) {
  const auto [first, last] = std::minmax(one, other);
  return last < lines.size() && std::none_of(
                                    &lines[first], &lines[last],
                                    [](llvm::StringRef line) { return line.starts_with("}"); });
}

Figure mean_rank(const std::vector<double>& scores, Figure own) {
  if (!own) return std::nullopt;
  const auto higher = std::ranges::count_if(scores, [&](double score) { return score > *own; });
  return static_cast<double>(higher) +
         (static_cast<double>(std::ranges::count(scores, *own) + 1) / 2);
}

}  // namespace

std::set<std::size_t> faulty_lines(std::string_view before, std::string_view diff) {
  const std::string code = without_comments(before);
  const Lines lines = numbered_lines(code);
  const llvm::Regex heading("^@@ -([0-9]+)(,([0-9]+))? ");
  std::set<std::size_t> faulty;
  for (const llvm::StringRef line : numbered_lines(diff)) {
    Lines parts;
    if (!heading.match(line, &parts)) continue;
    const std::size_t first = std::stoul(parts[1].str());
    const std::size_t count = parts[3].empty() ? 1 : std::stoul(parts[3].str());
    bool changes_code = false;
    for (std::size_t each = first; each < std::min(first + count, lines.size()); ++each) {
      if (is_code(lines[each])) faulty.insert(start_of_statement(lines, each));
      changes_code = changes_code || is_code(lines[each]);
    }
    if (changes_code) continue;
    std::size_t above = std::min(first, lines.size() - 1);
    std::size_t below = above + 1;
    while (above > 0 && !is_code(lines[above])) --above;
    while (below < lines.size() && !is_code(lines[below])) ++below;
    for (const std::size_t neighbour : {above, below}) {
      if (neighbour > 0 &&
          is_in_one_function(lines, neighbour, first + (neighbour == above ? 1 : 0)))
        faulty.insert(start_of_statement(lines, neighbour));
    }
  }
  return faulty;
}

Ranks ranks_of(const std::vector<FixedFile>& fix, const llvm::json::Array& locations) {
  std::vector<double> line_scores;
  std::map<std::pair<std::string, std::string>, double> functions;
  Figure best_line;
  Figure best_function;
  std::map<std::string, Lines> sources;
  for (const FixedFile& file : fix) sources[file.path] = numbered_lines(file.before);
  for (const llvm::json::Value& item : locations) {
    const llvm::json::Object* location = item.getAsObject();
    if (location == nullptr) continue;
    const std::string path = location->getString("file").value_or("").str();
    const auto line = static_cast<std::size_t>(location->getInteger("line").value_or(0));
    const double score = location->getNumber("score").value_or(0);
    line_scores.push_back(score);
    // They come best first, so this keeps each function's best score.
    const double of_function =
        functions.try_emplace({path, location->getString("function").value_or("").str()}, score)
            .first->second;
    const auto file = std::ranges::find(fix, path, &FixedFile::path);
    if (file == fix.end()) continue;
    if (file->lines.contains(line)) best_line = std::max(best_line, Figure(score));
    if (std::ranges::any_of(file->lines, [&](std::size_t faulty) {
          return is_in_one_function(sources[path], line, faulty);
        }))
      best_function = std::max(best_function, Figure(of_function));
  }
  std::vector<double> function_scores;
  function_scores.reserve(functions.size());
  for (const auto& [name, score] : functions) function_scores.push_back(score);
  return {mean_rank(line_scores, best_line), mean_rank(function_scores, best_function)};
}

bool has_same_tokens(std::string_view left, std::string_view right) {
  const auto tokens_of = [](std::string_view text) {
    const std::string code = without_comments(text);
    const auto is_word = [](char character) {
      return llvm::isAlnum(character) || character == '_';
    };
    std::string tokens;
    char quote = 0;
    for (std::size_t at = 0; at < code.size(); ++at) {
      const char character = code[at];
      const bool parts_words = !tokens.empty() && is_word(tokens.back()) && at + 1 < code.size() &&
                               is_word(code[at + 1]);
      if (quote != 0 || !llvm::isSpace(character)) {
        tokens += character;
      } else if (parts_words) {
        tokens += ' ';
      }
      if (quote != 0 && character == '\\') tokens += code[++at];
      if (character == quote || character == '\n') {
        quote = 0;
      } else if (quote == 0 && (character == '"' || character == '\'')) {
        quote = character;
      }
    }
    return tokens;
  };
  return tokens_of(left) == tokens_of(right);
}

}  // namespace bench
