#include "source/syntax/read_program.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "source/syntax/clang_flags.hpp"
#include "source/syntax/configurations.hpp"
#include "source/syntax/sites.hpp"
#include "support/parallel.hpp"

namespace aprkit::detail {
namespace {

std::string describe_error(const ParsedUnit& unit, const CompileCommand& command) {
  const CompileError& error = unit.errors.front();
  if (!error.positions.empty()) {
    const auto& [path, offset] = error.positions.front();
    if (const auto file = unit.files.find(path); file != unit.files.end()) {
      const auto line = 1 + std::ranges::count(file->second.substr(0, offset), '\n');
      return fmt::format("{}:{}: {}", path, line, error.message);
    }
  }
  return fmt::format("{}: {}", command.file.filename().string(), error.message);
}

/// Keeps the file's functions ordered and apart: units may see one place in different ways. Returns
/// whether the file has gained or lost a statement in this reading.
bool adopt(FileRecord& file, std::unique_ptr<FunctionRecord> function) {
  function->file = &file;
  const ByteRange range = function->body().range;
  const auto next = std::ranges::upper_bound(
      file.functions, range.begin, {}, [](const auto& other) { return other->body().range.end; });
  if (next != file.functions.end() && (*next)->body().range.begin < range.end)
    return (*next)->body().range == range && add_configuration(**next, std::move(function));
  file.functions.insert(next, std::move(function));
  return true;
}

void adopt_from(const CompileCommand& command, FileRecord& file,
                std::unique_ptr<FunctionRecord> function) {
  if (adopt(file, std::move(function)) && file.configurations.back() != &command)
    file.configurations.push_back(&command);
}

/// Whether `command` may read its file otherwise than `first` did. It cannot if their flags differ
/// only in macros that the project never mentions, as between a static and a shared library.
bool may_differ(const CompileCommand& command, const CompileCommand& first,
                const ParsedUnit& read) {
  const auto flags_of = [](const CompileCommand& each) {
    const std::vector<std::string> flags = flags_for_parsing(each.arguments);
    return std::set(flags.begin(), flags.end());
  };
  std::vector<std::string> differences;
  std::ranges::set_symmetric_difference(flags_of(command), flags_of(first),
                                        std::back_inserter(differences));
  return std::ranges::any_of(differences, [&](const std::string& flag) {
    if (!flag.starts_with("-D")) return !flag.starts_with("-O") && flag != "-fPIC";
    const std::string name = flag.substr(2, flag.find_first_of("=(") - 2);
    return std::ranges::any_of(
        read.files, [&](const auto& file) { return file.second.find(name) != std::string::npos; });
  });
}

/// One for each command. It is empty for a command that would read nothing new.
std::vector<ParsedUnit> parse_units(const std::vector<CompileCommand>& commands,
                                    const SourceView& view, std::size_t threads,
                                    const RunControl& run_control) {
  std::map<fs::path, std::size_t> firsts;
  for (std::size_t i = 0; i < commands.size(); ++i) firsts.try_emplace(commands[i].file, i);
  std::vector<ParsedUnit> units(commands.size());
  for (const bool is_first_round : {true, false}) {
    parallel_for(threads, units.size(), [&](std::size_t /*thread*/, std::size_t index) {
      run_control.check();
      const std::size_t first = firsts.at(commands[index].file);
      if (is_first_round
              ? index == first
              : index != first && may_differ(commands[index], commands[first], units[first]))
        units[index] = parse_unit(commands[index], view);
    });
  }
  return units;
}

}  // namespace

ReadProgram read_program(std::vector<CompileCommand> commands, const SourceView& view,
                         const FileFilter& may_patch, std::size_t threads,
                         const RunControl& run_control) {
  ReadProgram result{std::make_unique<ProgramRecord>(), {}};
  ProgramRecord& program = *result.program;
  program.commands = std::move(commands);

  std::vector<ParsedUnit> units = parse_units(program.commands, view, threads, run_control);

  std::map<std::string, std::unique_ptr<FileRecord>> files;
  for (std::size_t index = 0; index < units.size(); ++index) {
    ParsedUnit unit = std::move(units[index]);
    result.links.merge(unit.links);
    result.outside_files.merge(unit.outside_files);
    if (!unit.errors.empty()) {
      result.problems.push_back(describe_error(unit, program.commands[index]));
      result.unread.insert(program.commands[index].file.lexically_relative(view.root));
    }
    for (auto& [path, text] : unit.files) {
      const auto [entry, is_new] = files.try_emplace(path);
      if (is_new) result.paths.push_back(path);
      if (is_new && may_patch(path, text)) {
        entry->second = std::make_unique<FileRecord>(path, std::move(text));
        entry->second->configurations.push_back(&program.commands[index]);
      }
      if (entry->second) entry->second->units.push_back(&program.commands[index]);
    }
    for (ParsedFunction& function : unit.functions) {
      if (const auto& file = files.at(function.path))
        adopt_from(program.commands[index], *file, std::move(function.record));
    }
  }

  for (auto& [path, file] : files) {
    if (!file) continue;
    for (const auto& function : file->functions) find_sites(*function, program.sites);
    program.files.push_back(std::move(file));
  }
  return result;
}

}  // namespace aprkit::detail
