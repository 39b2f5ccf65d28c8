#include "evidence/exploration/client_build.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Regex.h>

#include "source/syntax/clang_flags.hpp"
#include "subject/build/file_selection.hpp"
#include "support/shell.hpp"
#include "support/text.hpp"

namespace aprkit::detail::exploration {
namespace {

constexpr std::string_view run_path_flag = "-Wl,-rpath,";

void add_once(std::string word, std::vector<std::string>& words) {
  if (std::ranges::count(words, word) == 0) words.push_back(std::move(word));
}

/// Relative if it lies in the project or in a build folder beside it.
std::string from_root(const fs::path& path, const fs::path& root) {
  const fs::path normal = path.lexically_normal();
  return relative_within(normal, root.parent_path()) && root.parent_path() != root.root_path()
             ? normal.lexically_relative(root)
             : relative_within(normal, root).value_or(normal);
}

bool is_test_library(const std::string& word) {
  static const llvm::Regex name("test|unity|^(lib|-l)check|mock|criterion|subunit|san($|\\.)",
                                llvm::Regex::IgnoreCase);
  return name.match(fs::path(word).filename().native());
}

fs::path output_of_link(const ObservedProcess& link) {
  const auto flag = std::ranges::find(link.words, "-o");
  return flag + 1 < link.words.end() ? (link.directory / flag[1]).lexically_normal() : fs::path();
}

}  // namespace

std::vector<std::string> ClientBuild::flags_of(const FileRecord& file) const {
  const auto own = std::ranges::find(program_.files, file.path, &FileRecord::path);
  std::vector<std::string> flags{"-I."};
  if (own == program_.files.end() || (*own)->units.empty()) return flags;
  const CompileCommand& unit = *(*own)->units.front();
  const std::vector<std::string> words = flags_for_parsing(unit.arguments);
  for (std::size_t i = 0; i < words.size(); ++i) {
    for (const std::string flag : {"-I", "-D", "-isystem", "-iquote"}) {
      if (!words[i].starts_with(flag)) continue;
      const std::string value =
          words[i] == flag && i + 1 < words.size() ? words[i + 1] : words[i].substr(flag.size());
      // A replay's assertions must stay on, and it is no part of the library.
      if (flag != "-D") {
        add_once("-I" + from_root(unit.directory / value, root_), flags);
      } else if (value != "NDEBUG" && value.find_first_of("\" ") == std::string::npos &&
                 !value.ends_with("_EXPORTS")) {
        add_once(flag + value, flags);
      }
    }
  }
  return flags;
}

std::vector<std::string> ClientBuild::flags_of_all() const {
  std::vector<std::string> flags;
  for (const auto& file : program_.files) {
    add_once("-I" + from_root((root_ / file->path).parent_path(), root_), flags);
    for (std::string& flag : flags_of(*file)) {
      if (flag.starts_with("-I")) add_once(std::move(flag), flags);
    }
  }
  return flags;
}

/// An object's name may have a prefix, as in `libfoo_la-parse.o`, and the source's ending.
bool ClientBuild::is_programs_code(const fs::path& path,
                                   std::span<const std::string> left_out) const {
  const std::string name = path.filename();
  const std::string stem = name.substr(0, name.find('.'));
  return std::ranges::any_of(program_.files, [&](const auto& file) {
    const std::string own = fs::path(file->path).stem();
    const bool has_main = std::ranges::count(file->functions, "main", &FunctionRecord::name) > 0;
    const bool matches = stem == own || stem.ends_with("-" + own) ||
                         (path.extension() == ".o" && stem.starts_with(own + "_") && !has_main &&
                          !is_test_library(stem));
    return matches && file->path.ends_with(".c") && !has_main &&
           std::ranges::count(left_out, file->path) == 0;
  });
}

std::vector<std::string> ClientBuild::libraries_in(const ObservedProcess& link,
                                                   std::span<const std::string> left_out) const {
  std::vector<std::string> words;
  for (std::size_t i = 1; i < link.words.size(); ++i) {
    const std::string& word = link.words[i];
    const std::string path = from_root(link.directory / word, root_inside_);
    const fs::path ending = fs::path(word).extension();
    const bool is_shared = word.find(".so") != std::string::npos;
    if (word.starts_with("-L")) {
      const std::string folder = from_root(link.directory / word.substr(2), root_inside_);
      add_once("-L" + folder, words);
      add_once(std::string(run_path_flag) + folder, words);
    } else if ((word.starts_with("-l") && !is_test_library(word)) || word == "-pthread") {
      add_once(word, words);
    } else if (word.starts_with('-') || link.words[i - 1] == "-o" || looks_like_test_code(path)) {
      continue;
    } else if (ending == ".o" || ending == ".c"
                   ? is_programs_code(word, left_out)
                   : (ending == ".a" || is_shared) && !is_test_library(word)) {
      add_once(path, words);
      if (is_shared && !path.starts_with('/'))
        add_once(std::string(run_path_flag) + fs::path(path).parent_path().string(), words);
    }
  }
  add_once("-lm", words);
  return words;
}

std::vector<std::string> ClientBuild::libraries_of(const fs::path& test_program,
                                                   std::span<const std::string> left_out) const {
  std::vector<std::string> most{"-lm"};
  for (const ObservedProcess& link : links_) {
    std::vector<std::string> words = libraries_in(link, left_out);
    // Libtool links a program again when it is first run.
    const std::string name = output_of_link(link).filename();
    if (test_program.filename() == name || test_program.filename() == "lt-" + name) return words;
    if (words.size() > most.size()) most = std::move(words);
  }
  return most;
}

std::string ClientBuild::command(std::string_view compiler, std::span<const std::string> words) {
  std::string text(compiler);
  for (const std::string& word : words) {
    const bool needs_folder =
        word.starts_with(run_path_flag) && !word.substr(run_path_flag.size()).starts_with('/');
    const bool is_setting =
        word.starts_with("-") && shell_word(replace_all(word, "=", "")).starts_with('-');
    if (needs_folder) {
      text += fmt::format(" {}\"$PWD\"{}", run_path_flag,
                          shell_word("/" + word.substr(run_path_flag.size())));
    } else {
      text += " " + (is_setting ? word : shell_word(word));
    }
  }
  return text;
}

}  // namespace aprkit::detail::exploration
