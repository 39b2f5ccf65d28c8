#include "subject/build/compiler_query.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "support/text.hpp"

namespace aprkit::detail {
namespace {

/// The compiler, with the flags that change what it predefines or where its own headers are.
std::vector<std::string> question_for(const CompileCommand& command) {
  constexpr std::array prefixes{
      "-std=",      "-ansi",     "-O",        "-f",      "-m",    "-pthread",
      "--sysroot=", "--target=", "-nostdinc", "-specs=", "--std="};
  std::vector<std::string> words = command.compiler;
  for (auto word = command.arguments.begin(); word != command.arguments.end(); ++word) {
    const bool is_passed_on = word != command.arguments.begin() && word[-1].starts_with("-X");
    if (!is_passed_on && *word != "-mllvm" &&
        std::ranges::any_of(prefixes,
                            [&](const char* prefix) { return word->starts_with(prefix); }))
      words.push_back(*word);
  }
  words.insert(words.end(), {"-dM", "-E", "-v", "-x", "c", "/dev/null"});
  return words;
}

}  // namespace

Dialect parse_dialect(std::string_view answer) {
  constexpr std::string_view definition = "#define ";
  Dialect dialect;
  bool in_search_list = false;
  for (const std::string_view whole : split_lines(answer)) {
    std::string_view line = trim(whole);
    if (line.starts_with(definition)) {
      line.remove_prefix(definition.size());
      const std::string_view name = line.substr(0, line.find(' '));
      if (name.find('(') == std::string_view::npos)
        dialect.macros.emplace(name, trim(line.substr(name.size())));
    } else if (in_search_list && whole.starts_with(" /")) {
      dialect.system_folders.emplace_back(line);
    } else {
      in_search_list =
          line.starts_with("#include <...>") || (in_search_list && whole.starts_with(' '));
    }
  }
  // The compiler's own headers, such as stddef.h, are written for it alone. Clang has its own, and
  // turns to these only for what it lacks.
  std::ranges::stable_partition(dialect.system_folders, [](const std::string& folder) {
    std::error_code ignored;
    return !fs::exists(fs::path(folder) / "stdarg.h", ignored);
  });
  return dialect;
}

void ask_for_dialects(std::span<CompileCommand> commands, Worker& worker) {
  std::map<std::vector<std::string>, std::shared_ptr<const Dialect>> known;
  for (CompileCommand& command : commands) {
    if (command.compiler.empty()) continue;
    const auto [entry, is_new] = known.try_emplace(question_for(command));
    if (is_new) {
      const RunResult answer = worker.run({entry->first, worker.tree_inside(), {"LC_ALL=C"}},
                                          {.time_limit = Seconds(20), .is_log = true});
      Dialect dialect = parse_dialect(answer.output);
      if (answer.end.succeeded() && dialect.macros.contains("__STDC__"))
        entry->second = std::make_shared<const Dialect>(std::move(dialect));
    }
    command.dialect = entry->second;
  }
}

}  // namespace aprkit::detail
