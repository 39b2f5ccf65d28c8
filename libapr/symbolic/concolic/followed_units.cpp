#include "symbolic/concolic/followed_units.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <llvm/ADT/StringRef.h>

namespace aprkit::detail::concolic {
namespace {

constexpr std::size_t most_bytes = 400'000;
/// With no more files of test code than this, all are taken, whatever their names.
constexpr std::size_t few_test_files = 3;

bool contains(llvm::StringRef text, llvm::StringRef part) { return text.contains(part); }

bool is_named_by_failing_test(const std::string& stem, const Baseline& baseline) {
  return std::ranges::any_of(baseline.tests, [&](const TestRecord& test) {
    return !test.passes() &&
           (contains(test.name(), stem) || contains(test.source->command_line, stem) ||
            contains(test.output, stem + ".c"));
  });
}

/// Those files that may not be patched and have to do with a failing test.
std::vector<FollowedUnit> test_units(const PreparedSubject& prepared) {
  const Subject& subject = prepared.runner.subject();
  const ProgramRecord& program = prepared.runner.program();
  std::map<std::string, const CompileCommand*> others;
  for (const CompileCommand& command : program.commands) {
    if (const auto path = relative_within(command.file, subject.root()))
      others.try_emplace(path->string(), &command);
  }
  for (const auto& file : program.files) others.erase(file->path);

  std::vector<FollowedUnit> units;
  std::string their_text;
  const auto take = [&](auto is_wanted) {
    std::erase_if(others, [&](const auto& other) {
      const auto& [path, command] = other;
      if (!is_wanted(fs::path(path).stem().string())) return false;
      units.push_back({path, command, nullptr});
      their_text += read_file(subject.build().sources().on_disk(command->file));
      return true;
    });
  };
  const bool takes_all = others.size() <= few_test_files;
  take([&](const std::string& stem) {
    return takes_all || is_named_by_failing_test(stem, prepared.baseline);
  });
  take([&](const std::string& stem) { return contains(their_text, stem + ".h\""); });
  return units;
}

std::set<const FileRecord*> files_run_by_failing_tests(const PreparedSubject& prepared) {
  std::set<const FileRecord*> files;
  for (const TestRecord& test : prepared.baseline.tests) {
    for (std::size_t site = 0; site < test.reached_sites.size() && !test.passes(); ++site) {
      if (test.reached_sites[site])
        files.insert(prepared.runner.program().sites[site]->function->file);
    }
  }
  return files;
}

}  // namespace

std::vector<FollowedUnit> units_to_follow(const PreparedSubject& prepared) {
  const std::set<const FileRecord*> run = files_run_by_failing_tests(prepared);
  std::vector<FollowedUnit> own;
  for (const auto& file : prepared.runner.program().files) {
    const auto unit = std::ranges::find(file->units, prepared.runner.subject().root() / file->path,
                                        &CompileCommand::file);
    if (unit != file->units.end() && run.contains(file.get()))
      own.push_back({file->path, *unit, file.get()});
  }
  std::ranges::stable_sort(own, {},
                           [](const FollowedUnit& unit) { return unit.file->text.size(); });

  std::vector<FollowedUnit> units = test_units(prepared);
  std::size_t bytes = 0;
  for (FollowedUnit& unit : own) {
    bytes += unit.file->text.size();
    if (bytes <= most_bytes) units.push_back(std::move(unit));
  }
  return units;
}

}  // namespace aprkit::detail::concolic
