#include <algorithm>
#include <set>

#include <fmt/core.h>

#include <aprkit/error.hpp>

#include "process/launch.hpp"
#include "subject/build/compile_database.hpp"
#include "subject/build/file_selection.hpp"
#include "subject/build/generated.hpp"
#include "subject/build/observed_build.hpp"
#include "subject/input_limits.hpp"
#include "subject/subject.hpp"
#include "subject/tests/ctest.hpp"
#include "support/shell.hpp"
#include "support/text.hpp"

namespace aprkit::detail {
namespace {

constexpr int skip_status = 77;

fs::path checked_root(const Project& input) {
  std::error_code error;
  fs::path root = fs::canonical(input.folder, error);
  if (error || !fs::is_directory(root)) {
    throw Error(fmt::format("cannot open the project {}: {}.\nGive --project its top folder.",
                            input.folder.string(), error ? error.message() : "it is not a folder"));
  }
  if (trim(input.build_command).empty()) {
    throw Error("a project needs its build command.\nAdd one, such as --build make.");
  }
  if (!input.ctest.empty()) {
    if (!input.test_command.empty() || !input.test_names.empty())
      throw Error("the tests are given twice.\nKeep either --ctest, or --test with --test-names.");
    return root;
  }
  if (trim(input.test_command).empty()) {
    throw Error(
        "a project needs its test command.\nAdd one, such as --test './run-test {}', or --ctest "
        "BUILD_DIR.");
  }
  const bool takes_name = input.test_command.find("{}") != std::string::npos;
  if (takes_name && input.test_names.empty()) {
    throw Error(
        "there are no tests: the test command has a {}, but no names were given for it.\n"
        "List them, one a line, in the file of --test-names.");
  }
  if (!takes_name && input.test_names.size() > 1) {
    throw Error(
        "the test command has no {}, so every test would be the same.\n"
        "Put {} where a test's name belongs.");
  }
  return root;
}

std::vector<ProjectTest> named_tests(const Project& input) {
  std::set<std::string> seen;
  std::vector<ProjectTest> tests;
  for (const std::string& name :
       input.test_names.empty() ? std::vector{input.test_command} : input.test_names) {
    if (seen.insert(name).second)
      tests.push_back(
          {name, {"sh", "-c", substitute(input.test_command, "{}", name)}, {}, {}, skip_status});
  }
  return tests;
}

/// Relative to the root, in which it must lie: only that is copied.
fs::path ctest_folder(const Project& input, const fs::path& root) {
  std::error_code ignored;
  for (const fs::path& base : {root, fs::current_path()}) {
    const auto folder = relative_within(fs::weakly_canonical(base / input.ctest, ignored), root);
    // A path from the working folder is as natural as one from the project's.
    if (folder && fs::is_directory(root / *folder, ignored)) return *folder;
  }
  if (const auto folder = relative_within((root / input.ctest).lexically_normal(), root))
    return *folder;
  throw Error(
      fmt::format("the build folder {} lies outside the project, and only the project is copied.\n"
                  "Build in a folder inside it, or give --project a folder that holds both.",
                  input.ctest.string()));
}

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

class ProjectSubject : public Subject {
public:
  explicit ProjectSubject(const Project& input)
      : input_(input), root_(checked_root(input)), selection_(input.only) {
    if (input.ctest.empty()) {
      adopt(named_tests(input));
    } else {
      input_.ctest = ctest_folder(input, root_);
    }
  }

  [[nodiscard]] const fs::path& root() const override { return root_; }
  [[nodiscard]] const std::vector<TestCase>& tests() const override { return tests_; }
  [[nodiscard]] std::int64_t free_steps() const override { return 2'000'000; }
  [[nodiscard]] SourceView sources() const override { return {root_, built_}; }

  [[nodiscard]] std::string settings() const override {
    return input_.build_command + '\0' + input_.test_command + '\0' + input_.ctest.string();
  }

  [[nodiscard]] PoolPlan pool_plan() const override {
    PoolPlan plan{.mount_point = root_,
                  .visible = hidden_paths_in(input_.build_command + " " + input_.test_command),
                  .builds_know_their_path = true};
    plan.visible.push_back(root_);
    return plan;
  }

  ReadProgram set_up(const WorkerPool& pool, Snapshot& plain, RunControl& run_control) override {
    Worker& worker = pool.lead();
    mirror(root_, worker.tree(), &run_control);
    const std::set<fs::path> too_large = check_sizes(worker.tree());
    if (worker.isolation() != Isolation::namespaces) refuse_absolute_paths(worker.tree());
    std::vector<CompileCommand> commands = build_and_learn(worker);
    std::erase_if(commands,
                  [&](const CompileCommand& command) { return too_large.contains(command.file); });
    worker.save(plain);
    if (!input_.ctest.empty()) adopt(list_ctest_tests(worker, input_.ctest));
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
                                  const Overlay& changes, BuildKind /*kind*/,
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
    return run_build(worker, {}, limit);
  }

  [[nodiscard]] Startup quickest_startup(const Worker& /*worker*/) const override {
    return Startup::exec;
  }

  [[nodiscard]] TestRun run_test(Worker& worker, std::size_t test,
                                 const TestConditions& conditions) const override {
    const ProjectTest& own = commands_[test];
    Command command = test_command(own.arguments, worker, conditions);
    if (!own.directory.empty()) command.directory /= own.directory;
    std::ranges::copy(own.environment, std::back_inserter(command.environment));
    command.limits.file_bytes = 1ULL << 30U;
    RunResult result = worker.run(command, {.time_limit = conditions.time_limit, .is_log = true});
    const ProcessEnd end = result.end;
    TestRun run = test_run(std::move(result), end.succeeded());
    const bool says_skipped = end.succeeded() && !own.skip_text.empty() &&
                              run.output.find(own.skip_text) != std::string::npos;
    if (says_skipped || (end.kind == ProcessEnd::Kind::exited && end.code == own.skip_status)) {
      run.outcome = TestOutcome::not_run;
    }
    return run;
  }

private:
  void adopt(std::vector<ProjectTest> tests) {
    check_test_count(tests.size());
    commands_ = std::move(tests);
    for (const ProjectTest& test : commands_) tests_.emplace_back().name = test.name;
  }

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
  std::vector<CompileCommand> build_and_learn(Worker& worker) const {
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
    std::vector<CompileCommand> commands = observed_commands(worker);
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
    check(input_.build_command + input_.test_command, "the build or test command");
    for_each_file(tree, [&](const fs::directory_entry& entry) {
      if (entry.path().filename() == "compile_commands.json") return;
      check(read_file(entry.path()), entry.path().lexically_relative(tree));
    });
  }

  Project input_;
  fs::path root_;
  /// The two are in step.
  std::vector<TestCase> tests_;
  std::vector<ProjectTest> commands_;
  FileSelection selection_;
  fs::path built_;
};

}  // namespace

std::unique_ptr<Subject> make_subject(const Project& input) {
  return std::make_unique<ProjectSubject>(input);
}

}  // namespace aprkit::detail
