#include "subject/build/project_build.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include <aprkit/error.hpp>

#include "subject/build/build_log.hpp"
#include "subject/build/compile_database.hpp"
#include "subject/build/file_selection.hpp"
#include "subject/build/generated.hpp"
#include "subject/build/observed_build.hpp"
#include "subject/input_limits.hpp"
#include "support/text.hpp"

namespace aprkit::detail {
namespace {

template <class Visit>
void for_each_file(const fs::path& tree, Visit visit) {
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(tree)) {
    if (!entry.is_symlink() && entry.is_regular_file()) visit(entry);
  }
}

void touch(const fs::path& file) {
  std::error_code ignored;
  fs::last_write_time(file, fs::file_time_type::clock::now(), ignored);
}

class ProjectBuild : public Build {
public:
  ProjectBuild(const Project& input, fs::path root)
      : input_(input), root_(std::move(root)), selection_(input.only) {}

  [[nodiscard]] const fs::path& root() const override { return root_; }
  [[nodiscard]] bool is_whole() const override { return false; }
  [[nodiscard]] SourceView sources() const override { return {root_, built_}; }

  ReadProgram set_up(const WorkerPool& pool, Snapshot& plain, RunControl& run_control) override {
    Worker& worker = pool.lead();
    mirror(root_, worker.tree(), &run_control);
    const std::set<fs::path> too_large = check_sizes(worker.tree());
    if (worker.isolation() != Isolation::namespaces) refuse_absolute_paths(worker.tree());
    std::vector<CompileCommand> commands = build_and_learn(worker);
    std::erase_if(commands,
                  [&](const CompileCommand& command) { return too_large.contains(command.file); });
    worker.save(plain);
    built_ = plain.folder;

    run_control.set_activity("reading the sources");
    const FileFilter may_patch = [&](const std::string& path, std::string_view text) {
      // What the build made or rewrote is not the user's to patch.
      return selection_.selects(path) && fs::is_regular_file(root_ / path) &&
             read_file(root_ / path) == text && !is_left_as_generated(path, text);
    };
    ReadProgram read =
        read_program(std::move(commands), sources(), may_patch, pool.size(), run_control);
    if (read.program->files.empty()) {
      throw Error(selection_.is_explicit()
                      ? "--only selects none of the C files that the build compiles.\n"
                        "Its globs start at the project's folder; C++ files cannot be repaired."
                      : "all the C files that the build compiles look like test code, or are "
                        "generated.\nName such a file with --only; what the build makes or copies "
                        "cannot be patched.");
    }
    return read;
  }

  [[nodiscard]] RunResult rebuild(Worker& worker, const ProgramRecord& program,
                                  const Overlay& changes, BuildKind kind,
                                  Seconds limit) const override {
    for (const auto& [path, text] : changes) write_source(worker.tree() / path, text);
    // Many makefiles do not know which sources include a header.
    for (const auto& file : program.files) {
      if (!changes.contains(file->path)) continue;
      for (const CompileCommand* unit : file->units) {
        const auto own = relative_within(resolve_in_copy(unit->file, root_, worker.tree()), root_);
        if (own) touch(worker.tree() / *own);
      }
    }
    const std::vector<std::string> flags = flags_for(kind);
    return run_build(worker, flags.empty() ? flags : start_observing(worker, flags), limit);
  }

  [[nodiscard]] std::optional<std::string> add_flags(Worker& worker, const ProgramRecord& program,
                                                     BuildKind kind, Seconds limit) const override {
    // C++ sources too, since a test program must be linked with the sanitizers' libraries.
    for_each_file(worker.tree(), [](const fs::directory_entry& entry) {
      if (entry.path().extension() == ".c" || is_cplusplus_file(entry.path())) touch(entry.path());
    });
    const RunResult built = rebuild(worker, program, {}, kind, limit);
    if (!built.end.succeeded()) return "the build then fails (" + first_error(built.output) + ")";

    std::set<fs::path> with_flags;
    for (const CompileCommand& command : relevant(observed_commands(worker), worker)) {
      if (std::ranges::count(command.arguments, flags_for(kind).front()) > 0)
        with_flags.insert(command.file);
    }
    if (with_flags.empty()) return "the build starts no compiler that aprkit can add flags to";
    for (const auto& file : program.files) {
      for (const CompileCommand* unit : file->units) {
        if (seen_compiled_.contains(unit->file) && !with_flags.contains(unit->file))
          return "the build does not compile " + file->path + " again";
      }
    }
    return std::nullopt;
  }

private:
  [[nodiscard]] bool is_left_as_generated(const std::string& path, std::string_view text) const {
    return !selection_.names(path) && looks_generated(root_, path, text);
  }

  /// Refuses a file to patch that is past a limit, and returns the others that are.
  [[nodiscard]] std::set<fs::path> check_sizes(const fs::path& tree) const {
    std::set<fs::path> too_large;
    for_each_file(tree, [&](const fs::directory_entry& entry) {
      const fs::path path = entry.path().lexically_relative(tree);
      const bool is_source = path.extension() == ".c" || path.extension() == ".h";
      const auto excess = is_source ? excess_of_source(entry.path()) : std::nullopt;
      if (!excess) return;
      if (selection_.selects(path) && !is_left_as_generated(path, read_file(entry.path()))) {
        throw Error(fmt::format(
            "{} is past a limit: {}.\nName the files to patch with --only, and leave it out.",
            path.string(), *excess));
      }
      too_large.insert(root_ / path);
    });
    return too_large;
  }

  RunResult run_build(Worker& worker, std::vector<std::string> environment, Seconds limit) const {
    return worker.run(
        {{"sh", "-c", input_.build_command}, worker.tree_inside(), std::move(environment)},
        {.time_limit = limit, .is_log = true});
  }

  /// Builds the copy, and returns how its C files are compiled.
  std::vector<CompileCommand> build_and_learn(Worker& worker) {
    if (from_database(worker).empty()) {
      // A tree that is already built would compile nothing.
      for_each_file(worker.tree(), [](const fs::directory_entry& entry) {
        if (entry.path().extension() == ".c") touch(entry.path());
      });
    }
    const RunResult built = run_build(worker, start_observing(worker), no_time_limit);
    if (!built.end.succeeded()) {
      fail_to_build("the project does not build", built.output,
                    "Check --build. It runs in a copy of the project, with no network, and can "
                    "write only there and in /tmp.");
    }
    // What was seen is the truth, and the database adds what did not need compiling.
    std::vector<CompileCommand> commands = relevant(observed_commands(worker), worker);
    for (const CompileCommand& command : commands) seen_compiled_.insert(command.file);
    std::ranges::move(from_database(worker), std::back_inserter(commands));
    commands = relevant(std::move(commands), worker);
    if (commands.empty()) {
      throw Error(
          "the build compiles no C file of the project, and aprkit repairs only C.\n"
          "Check that --build compiles the code under test; if it does, have it write "
          "compile_commands.json.");
    }
    return commands;
  }

  [[nodiscard]] std::vector<CompileCommand> from_database(const Worker& worker) const {
    const auto database = find_compile_database(worker.tree());
    if (!database) return {};
    const std::string name = database->lexically_relative(worker.tree());
    return relevant(parse_compile_database(read_file(*database), name), worker);
  }

  /// One command for each C file in the project, as if the build had run at the root. Even a file
  /// that is not selected may include one that is.
  [[nodiscard]] std::vector<CompileCommand> relevant(std::vector<CompileCommand> commands,
                                                     const Worker& worker) const {
    const std::string inside = worker.tree_inside();
    const auto move_to_root = [&](const std::string& text) {
      return replace_all(text, inside, root_.string());
    };
    std::vector<CompileCommand> kept;
    std::set<fs::path> seen;
    for (CompileCommand& command : commands) {
      command.directory = move_to_root(command.directory);
      command.file = move_to_root(command.file);
      for (std::string& argument : command.arguments) argument = move_to_root(argument);
      const auto path = relative_within(command.file, root_);
      if (!path || path->extension() != ".c" ||
          !fs::exists(
              in_copy(resolve_in_copy(command.file, root_, worker.tree()), root_, worker.tree())))
        continue;
      if (seen.insert(*path).second) kept.push_back(std::move(command));
    }
    std::ranges::sort(kept, {}, &CompileCommand::file);
    return kept;
  }

  /// Without namespaces the copy has another path, so such a build would work on the original.
  void refuse_absolute_paths(const fs::path& tree) const {
    const auto check = [&](std::string_view text, const std::string& place) {
      if (text.find('\0') != std::string_view::npos ||
          text.find(root_.string()) == std::string_view::npos) {
        return;
      }
      throw Error(
          fmt::format("{} holds the project's absolute path, and without namespaces a copy "
                      "cannot stand at that path.\nInstall bubblewrap and allow user "
                      "namespaces, or start from a clean tree and configure it in --build.",
                      place));
    };
    check(input_.build_command + input_.test_command + input_.run_command,
          "the build, test or run command");
    for_each_file(tree, [&](const fs::directory_entry& entry) {
      if (entry.path().filename() == "compile_commands.json") return;
      check(read_file(entry.path()), entry.path().lexically_relative(tree));
    });
  }

  Project input_;
  fs::path root_;
  FileSelection selection_;
  fs::path built_;
  /// The sources that the first build compiled. A database may list more than the command builds.
  std::set<fs::path> seen_compiled_;
};

}  // namespace

std::unique_ptr<Build> make_project_build(const Project& project, fs::path root) {
  return std::make_unique<ProjectBuild>(project, std::move(root));
}

}  // namespace aprkit::detail
