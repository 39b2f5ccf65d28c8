#include "source/syntax/read_program.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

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

/// Keeps the file's functions ordered and apart: units may see one place in different ways.
void adopt(FileRecord& file, std::unique_ptr<FunctionRecord> function) {
  const ByteRange range = function->body().range;
  const auto next = std::ranges::upper_bound(
      file.functions, range.begin, {}, [](const auto& other) { return other->body().range.end; });
  if (next != file.functions.end() && (*next)->body().range.begin < range.end) return;
  function->file = &file;
  file.functions.insert(next, std::move(function));
}

}  // namespace

ReadProgram read_program(std::vector<CompileCommand> commands, const SourceView& view,
                         const FileFilter& may_patch, std::size_t threads,
                         const RunControl& run_control) {
  ReadProgram result{std::make_unique<ProgramRecord>(), {}};
  ProgramRecord& program = *result.program;
  program.commands = std::move(commands);

  std::vector<ParsedUnit> units(program.commands.size());
  parallel_for(threads, units.size(), [&](std::size_t /*thread*/, std::size_t index) {
    run_control.check();
    units[index] = parse_unit(program.commands[index], view);
  });

  std::map<std::string, std::unique_ptr<FileRecord>> files;
  for (std::size_t index = 0; index < units.size(); ++index) {
    ParsedUnit unit = std::move(units[index]);
    result.links.merge(unit.links);
    if (!unit.errors.empty()) {
      result.problems.push_back(describe_error(unit, program.commands[index]));
    }
    for (auto& [path, text] : unit.files) {
      const auto [entry, is_new] = files.try_emplace(path);
      if (is_new) result.paths.push_back(path);
      if (is_new && may_patch(path, text)) {
        entry->second = std::make_unique<FileRecord>(path, std::move(text));
      }
      if (entry->second) entry->second->units.push_back(&program.commands[index]);
    }
    for (ParsedFunction& function : unit.functions) {
      if (const auto& file = files.at(function.path)) adopt(*file, std::move(function.record));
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
