#include "subject/entry_sources.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <llvm/ADT/SmallVector.h>
#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Regex.h>

#include <aprkit/error.hpp>

#include "source/syntax/references.hpp"
#include "subject/build/compiler.hpp"
#include "subject/build/outside_folders.hpp"
#include "subject/build/project_build.hpp"
#include "subject/file_kinds.hpp"
#include "subject/project.hpp"
#include "subject/subject.hpp"
#include "support/parallel.hpp"
#include "support/shell.hpp"
#include "support/text.hpp"

namespace aprkit::detail {
namespace {

struct ProjectUnit {
  const CompileCommand* command;
  std::map<std::string, Definition> definitions = {};
};

/// The user's own C files, each with its first command. Those that are no test code come first.
std::vector<ProjectUnit> units_of(const ProgramRecord& program, const SourceView& view,
                                  std::size_t threads) {
  std::vector<ProjectUnit> units;
  std::set<fs::path> seen;
  for (const CompileCommand& command : program.commands) {
    if (fs::is_regular_file(command.file) && relative_within(command.file, view.root) &&
        seen.insert(command.file).second)
      units.push_back({&command});
  }
  std::ranges::stable_partition(units, [&](const ProjectUnit& unit) {
    return kind_by_name(unit.command->file.lexically_relative(view.root)) != FileKind::test;
  });
  parallel_for(threads, units.size(), [&](std::size_t /*thread*/, std::size_t index) {
    units[index].definitions = read_definitions(*units[index].command, view);
  });
  return units;
}

/// Finds the units that an entry reaches, function by function.
class EntryReach {
public:
  EntryReach(std::span<const ProjectUnit> units, const std::string& entry, const fs::path& root)
      : units_(units) {
    visit(unit_of_entry(entry, root), entry);
  }

  /// That of the entry comes first.
  std::vector<const ProjectUnit*> reached;

  /// What other units define, and those reached use only in functions that the entry cannot run.
  [[nodiscard]] std::set<std::string> names_left_out() const {
    std::set<std::string> names;
    for (const ProjectUnit* unit : reached) {
      for (const auto& [name, definition] : unit->definitions)
        names.insert(definition.uses.begin(), definition.uses.end());
    }
    std::erase_if(names, [&](const std::string& name) {
      return definer_of(name) == nullptr || std::ranges::any_of(reached, [&](const auto* unit) {
               return unit->definitions.contains(name);
             });
    });
    return names;
  }

private:
  [[nodiscard]] const ProjectUnit& unit_of_entry(const std::string& entry,
                                                 const fs::path& root) const {
    std::vector<const ProjectUnit*> found;
    std::vector<std::string> paths;
    for (const ProjectUnit& unit : units_) {
      const fs::path path = unit.command->file.lexically_relative(root);
      // Test code may include a source, and so have its functions too.
      if (!unit.definitions.contains(entry) ||
          (!paths.empty() && kind_by_name(path) != kind_by_name(paths.front())))
        continue;
      found.push_back(&unit);
      paths.push_back(path);
    }
    if (found.size() == 1) return *found.front();
    throw Error(found.empty()
                    ? fmt::format("the project's build compiles no function {}.\nGive --entry one "
                                  "that it does, or add its file to the build.",
                                  entry)
                    : fmt::format("{} is defined in {}.\nGive --entry a function that only one "
                                  "file has, or name the files and their --cflags.",
                                  entry, list_of(paths)));
  }

  [[nodiscard]] const ProjectUnit* definer_of(const std::string& name) const {
    const auto defines = [&](const ProjectUnit& unit) {
      const auto own = unit.definitions.find(name);
      return own != unit.definitions.end() && own->second.is_external;
    };
    for (const ProjectUnit* unit : reached) {
      if (defines(*unit)) return unit;
    }
    // A unit with a `main` belongs to another program, which may have its own `malloc`.
    const auto other = std::ranges::find_if(units_, [&](const ProjectUnit& unit) {
      return defines(unit) && !unit.definitions.contains("main");
    });
    return other != units_.end() ? &*other : nullptr;
  }

  void visit(const ProjectUnit& unit, const std::string& name) {
    if (!seen_.emplace(&unit, name).second) return;
    if (std::ranges::count(reached, &unit) == 0) reached.push_back(&unit);
    for (const std::string& used : unit.definitions.at(name).uses) {
      if (const ProjectUnit* owner = unit.definitions.contains(used) ? &unit : definer_of(used))
        visit(*owner, used);
    }
  }

  std::span<const ProjectUnit> units_;
  std::set<std::pair<const ProjectUnit*, std::string>> seen_;
};

/// The compiler with the flags that bear on the unit's meaning. A header is looked for in the
/// user's folders first, and then among what the build has made.
std::string compiler_for(const CompileCommand& command, const SourceView& view) {
  static const llvm::Regex takes_path("^-(I|iquote|isystem|idirafter|include$|imacros$)");
  static const llvm::Regex is_kept("^-([DUOfm]|-?std=|ansi|pthread|trigraphs|nostdinc|Wp,-[DU])");
  static const llvm::Regex needs_own_link("^-f(lto|sanitize|profile|test-coverage)");
  std::vector<std::string> words = command.compiler.empty() ? find_compiler() : command.compiler;
  std::vector<std::string> built{"-iquote" + view.on_disk(command.file.parent_path()).string()};
  const std::vector<std::string>& given = command.arguments;
  for (std::size_t i = 0; i < given.size(); ++i) {
    llvm::SmallVector<llvm::StringRef> parts;
    const bool has_path = takes_path.match(given[i], &parts);
    const std::string option = has_path ? parts[0].str() : given[i].substr(0, 2);
    std::string value = given[i].substr(option.size());
    if ((has_path || option == "-D" || option == "-U") && value.empty() && i + 1 < given.size())
      value = given[++i];
    const fs::path path = (command.directory / value).lexically_normal();
    if (!has_path) {
      if (is_kept.match(option + value) && !needs_own_link.match(option + value))
        words.push_back(option + value);
    } else if (option == "-include" || option == "-imacros") {
      words.insert(words.end(), {option, fs::exists(path) ? path : view.on_disk(path)});
    } else {
      words.push_back(option + path.string());
      built.push_back(option + view.on_disk(path).string());
    }
  }
  words.insert(words.end(), built.begin(), built.end());
  return shell_command(words);
}

LooseFiles files_for(const Specification& specification, const ProgramRecord& program,
                     const SourceView& view, std::size_t threads) {
  const std::vector<ProjectUnit> units = units_of(program, view, threads);
  const EntryReach reach(units, specification.entry, view.root);
  LooseFiles files{.working_folder = view.root, .specification = specification};
  for (const ProjectUnit* unit : reach.reached) {
    files.files.push_back(unit->command->file.lexically_relative(view.root));
    files.compilers[files.files.back()] = compiler_for(*unit->command, view);
  }
  if (!specification.reference.empty()) {
    files.specification->reference = fs::absolute(specification.reference);
    files.compilers[fs::absolute(specification.reference)] = files.compilers[files.files.front()];
  }
  // Any address will do for what no run uses.
  for (const std::string& name : reach.names_left_out())
    files.cflags += " " + shell_word("-Wl,--defsym=" + name + "=main");
  return files;
}

}  // namespace

EntrySources::EntrySources(const Request& request, RunControl& run_control) : given_(request) {
  const auto* project = std::get_if<Project>(&request.input);
  if (project == nullptr || !project->specification) return;
  const fs::path root = root_of_project(*project);
  const ProjectFolders folders{root, outside_build_folders(*project, root)};
  build_ = make_project_build(*project, folders, request.cache);
  PoolPlan plan = pool_plan_of(folders, project->build_command);
  plan.use_namespaces = request.use_namespaces;
  pool_ = std::make_unique<WorkerPool>(plan, run_control);
  Snapshot built = pool_->new_snapshot();
  run_control.set_activity("building");
  const ReadProgram read = build_->set_up(*pool_, built, run_control);
  Request& own = own_.emplace(request);
  own.input = files_for(*project->specification, *read.program, build_->sources(),
                        request.jobs != 0 ? request.jobs : usable_processors());
  own.driver.clear();
  own.test_adapter.clear();
  own.budget = std::max(run_control.time_left(), Seconds(0.001));
}

std::optional<LooseFiles> files_of_entry(const Request& request, const Specification& specification,
                                         const ProgramRecord& program, const SourceView& view) {
  if (!std::holds_alternative<Project>(request.input)) return std::nullopt;
  return files_for(specification, program, view,
                   request.jobs != 0 ? request.jobs : usable_processors());
}

std::optional<Request> tests_beside_specification(const Request& request) {
  Request tested = request;
  auto* project = std::get_if<Project>(&tested.input);
  if (project == nullptr || !std::exchange(project->specification, std::nullopt))
    return std::nullopt;
  const bool has_tests = !project->test_command.empty() || !project->ctest.empty() ||
                         !project->meson.empty() || !project->automake.empty() ||
                         !project->tests.empty() || !request.test_adapter.empty();
  return has_tests ? std::optional(std::move(tested)) : std::nullopt;
}

}  // namespace aprkit::detail
