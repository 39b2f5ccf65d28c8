#include "subject/build/compile_database.hpp"

#include <set>

#include <fmt/core.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/Support/JSON.h>
#include <llvm/Support/StringSaver.h>

#include <aprkit/error.hpp>

#include "support/json.hpp"
#include "support/shell.hpp"
#include "support/text.hpp"

namespace aprkit::detail {
namespace {

[[noreturn]] void reject(std::string_view origin, std::string_view reason) {
  throw Error(
      fmt::format("{} is not a compilation database: {}.\n"
                  "Generate it again, or delete it so that the build is observed instead.",
                  origin, reason));
}

CompileCommand read_entry(const llvm::json::Value& value, std::string_view origin) {
  const llvm::json::Object* entry = value.getAsObject();
  if (entry == nullptr) reject(origin, "an entry is not an object");
  const auto directory = entry->getString("directory");
  const auto file = entry->getString("file");
  if (!directory || !file) reject(origin, "an entry lacks its directory or file");

  CompileCommand command;
  command.directory = fs::path(directory->str()).lexically_normal();
  command.file = (command.directory / file->str()).lexically_normal();
  if (const llvm::json::Array* arguments = entry->getArray("arguments")) {
    for (const llvm::json::Value& argument : *arguments) {
      command.arguments.push_back(argument.getAsString().value_or("").str());
    }
  } else if (const auto line = entry->getString("command")) {
    command.arguments = split_words(*line, origin);
  }
  if (command.arguments.empty()) reject(origin, "an entry has neither command nor arguments");
  command.compiler = {command.arguments.front()};
  command.arguments.erase(command.arguments.begin());
  return command;
}

}  // namespace

std::vector<CompileCommand> parse_compile_database(std::string_view json, std::string_view origin) {
  llvm::Expected<llvm::json::Value> parsed = parse_json(json);
  if (!parsed) reject(origin, llvm::toString(parsed.takeError()));
  const llvm::json::Array* entries = parsed->getAsArray();
  if (entries == nullptr) reject(origin, "it is not a list");
  std::vector<CompileCommand> commands;
  for (const llvm::json::Value& entry : *entries) commands.push_back(read_entry(entry, origin));
  return commands;
}

std::vector<std::string> words_of_response_file(std::string_view text) {
  llvm::BumpPtrAllocator memory;
  llvm::StringSaver saver(memory);
  llvm::SmallVector<const char*> words;
  llvm::cl::TokenizeGNUCommandLine(text, saver, words);
  return {words.begin(), words.end()};
}

void expand_response_files(CompileCommand& command, const SourceView& view) {
  std::vector<std::string>& words = command.arguments;
  // One may name another, or itself.
  int files_left = 64;
  for (auto word = words.begin(); word != words.end() && files_left > 0;) {
    std::error_code ignored;
    const fs::path file =
        word->starts_with('@') ? view.on_disk(command.directory / word->substr(1)) : "";
    if (!fs::is_regular_file(file, ignored)) {
      ++word;
      continue;
    }
    const std::vector<std::string> inner = words_of_response_file(read_file(file));
    word = words.insert(words.erase(word), inner.begin(), inner.end());
    --files_left;
  }
}

std::optional<fs::path> find_compile_database(const fs::path& folder) {
  std::error_code ignored;
  // A folder sorts before all that it holds.
  std::set<fs::path> places{folder};
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
    places.insert(entry.path());
  }
  for (const fs::path& place : places) {
    fs::path database = place / "compile_commands.json";
    if (fs::is_regular_file(database, ignored)) return database;
  }
  return std::nullopt;
}

}  // namespace aprkit::detail
