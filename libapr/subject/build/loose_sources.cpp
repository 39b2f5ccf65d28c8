#include "subject/build/loose_sources.hpp"

#include <algorithm>

#include <fmt/core.h>

#include <aprkit/error.hpp>

#include "subject/build/build.hpp"
#include "subject/build/compiler.hpp"
#include "subject/input_limits.hpp"
#include "support/shell.hpp"
#include "support/text.hpp"

namespace aprkit::detail {
namespace {

std::vector<fs::path> checked_sources(const LooseFiles& input, const fs::path& directory) {
  std::vector<fs::path> sources;
  for (const fs::path& given : input.files) {
    std::error_code error;
    // A link keeps its own name and folder, where the compiler looks for its headers.
    const fs::path file =
        fs::weakly_canonical((directory / given).parent_path(), error) / given.filename();
    if (!fs::is_regular_file(file, error)) {
      throw Error(fmt::format("cannot read {}: {}.\nName C files, or give a folder to --project.",
                              given.string(), error ? error.message() : "it is not a file"));
    }
    if (is_cplusplus_file(given)) {
      throw Error(
          fmt::format("{} is C++, and aprkit repairs only C.\n"
                      "A C library with C++ tests works under --project.",
                      given.string()));
    }
    if (const auto excess = excess_of_source(file))
      throw Error(
          fmt::format("{} is past a limit: {}.\nSplit or simplify it.", given.string(), *excess));
    if (has_carriage_return_line_ends(read_file(file))) {
      throw Error(fmt::format(
          "the lines of {} end in a carriage return (CR) alone, and a diff cannot address such "
          "lines.\nConvert its line ends, as with `tr '\\r' '\\n'`.",
          given.string()));
    }
    // Headers are found through the files that include them.
    if (given.extension() == ".h") continue;
    if (file.extension() != ".c") {
      throw Error(fmt::format("{} is not a .c file.\nPass objects and libraries in --cflags.",
                              given.string()));
    }
    if (std::ranges::find(sources, file) == sources.end()) sources.push_back(file);
  }
  if (sources.empty()) {
    throw Error(
        "there is no program to work on.\n"
        "Run `aprkit init`; or give FILE.c... --tests DIR, or --project DIR with --build and "
        "--test.");
  }
  if (input.tests.empty() && !input.specification) {
    throw Error(
        "no tests were given.\nAdd --tests DIR, a folder of NAME.in and NAME.out files; or a "
        "specification, with --entry or --reference.");
  }
  return sources;
}

/// The working folder, or its nearest ancestor that holds all the sources.
fs::path root_for(const std::vector<fs::path>& sources, fs::path folder) {
  while (!std::ranges::all_of(sources, [&](const fs::path& file) {
    return relative_within(file, folder) && relative_within(fs::canonical(file), folder);
  })) {
    folder = folder.parent_path();
  }
  return folder;
}

}  // namespace

LooseSources::LooseSources(const LooseFiles& input)
    : directory(fs::weakly_canonical(fs::current_path() / input.working_folder)),
      files(checked_sources(input, directory)),
      root(root_for(files, directory)),
      flags(split_words(input.cflags, "--cflags")) {
  for (const auto& [file, compiler] : input.compilers) {
    if (std::vector<std::string> words = split_words(compiler, "a compiler"); !words.empty())
      own_compilers[fs::weakly_canonical((directory / file).parent_path()) / file.filename()] =
          std::move(words);
  }
}

std::vector<std::string> LooseSources::compiler_of(const fs::path& file) const {
  const auto own = own_compilers.find(file);
  return own != own_compilers.end() ? own->second : find_compiler();
}

std::vector<CompileCommand> LooseSources::real_commands() const {
  std::vector<CompileCommand> all = commands();
  for (CompileCommand& command : all) {
    std::vector<std::string> words = compiler_of(command.file);
    const auto first_flag =
        std::ranges::find_if(words, [](const std::string& word) { return word.starts_with('-'); });
    command.arguments.insert(command.arguments.begin(), first_flag, words.end());
    // The question for the dialect takes only some of the arguments, and all of these.
    if (own_compilers.contains(command.file)) words.erase(first_flag, words.end());
    command.compiler = std::move(words);
  }
  return all;
}

std::vector<CompileCommand> LooseSources::commands() const {
  std::vector<CompileCommand> commands;
  commands.reserve(files.size());
  for (const fs::path& file : files) commands.push_back({directory, file, flags});
  return commands;
}

std::string LooseSources::path_of(const fs::path& file) const {
  return fs::canonical(file).lexically_relative(root);
}

}  // namespace aprkit::detail
