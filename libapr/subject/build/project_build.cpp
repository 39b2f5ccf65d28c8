#include "subject/build/project_build.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include <aprkit/error.hpp>

#include "source/edit/file_changes.hpp"
#include "source/syntax/clang_flags.hpp"
#include "subject/build/build_cache.hpp"
#include "subject/build/build_log.hpp"
#include "subject/build/compile_database.hpp"
#include "subject/build/compiler_query.hpp"
#include "subject/build/file_selection.hpp"
#include "subject/build/generated.hpp"
#include "subject/build/observed_build.hpp"
#include "subject/file_kinds.hpp"
#include "subject/input_limits.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"

namespace aprkit::detail {
namespace {

bool is_compiled_alone(const fs::path& path) {
  return path.extension() == ".c" ||
         (is_cplusplus_file(path) && !path.extension().native().starts_with(".h"));
}

class ProjectBuild : public Build {
public:
  ProjectBuild(const Project& input, ProjectFolders folders, fs::path cache)
      : input_(input),
        folders_(std::move(folders)),
        root_(folders_.root),
        cache_folder_(std::move(cache)),
        selection_(input.only) {}

  [[nodiscard]] const fs::path& root() const override { return root_; }
  [[nodiscard]] bool is_whole() const override { return false; }
  [[nodiscard]] SourceView sources() const override { return view_of(built_); }
  [[nodiscard]] std::optional<Seconds> first_build_time() const override { return first_time_; }
  [[nodiscard]] const BuildCache* cache() const override {
    return lasting_flags_.empty() ? cache_.get() : nullptr;
  }

  [[nodiscard]] bool has_added_sanitizer() const override { return !lasting_flags_.empty(); }

  ReadProgram set_up(const WorkerPool& pool, Snapshot& plain, RunControl& run_control) override {
    Worker& worker = pool.lead();
    const std::set<fs::path> too_large = check_sizes();
    std::vector<CompileCommand> commands = learn_commands(build_first(worker, run_control), worker);
    std::erase_if(commands,
                  [&](const CompileCommand& command) { return too_large.contains(command.file); });
    worker.save(plain);
    built_ = plain.folder;
    build_at_other_paths(pool, plain);

    run_control.set_activity("reading the sources");
    ask_for_dialects(commands, worker);
    const FileFilter may_patch = [&](const std::string& path, std::string_view text) {
      // What the build made or rewrote is not the user's to patch.
      if (!selection_.selects(path) || !is_users_text(path, text) ||
          is_left_as_generated(path, text))
        return false;
      if (!has_carriage_return_line_ends(text)) return true;
      run_control.log(
          LogLevel::warning,
          path + " is not patched, since its lines end in a carriage return (CR) alone");
      return false;
    };
    ReadProgram read =
        read_program(std::move(commands), sources(), may_patch, pool.size(), run_control);
    if (is_reused_ && cache_->drop_if_older_than(read.outside_files))
      return set_up(pool, plain, run_control);
    if (is_reused_)
      run_control.log(LogLevel::detail,
                      "reusing the build that " + cache_folder_.string() + " keeps");
    if (!input_.crash_command.empty()) add_sanitizer(worker, *read.program, plain, run_control);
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
    const std::vector<std::string> flags = all_flags(kind);
    std::vector<std::string> environment = flags.empty() ? flags : start_observing(worker, flags);
    // The commands that link the tests tell how to link the replay of a call.
    if (has_hooks(kind)) environment.emplace_back("APRKIT_RECORDS_ALL=1");
    return run_build(worker, std::move(environment), limit);
  }

  void change_other_files(Worker& worker, const ProgramRecord& program,
                          std::span<const FileChange> changes) const override {
    write_changes(worker.tree(), changes);
    // Many makefiles know neither which headers a source includes, nor when its flags change.
    bool touches_program = false;
    bool touches_others = false;
    for (const FileChange& change : changes) {
      const fs::path path = change.path;
      const bool is_header =
          is_c_or_cplusplus(path) && !is_compiled_alone(path) && !creates(change);
      touches_program = touches_program || is_read_by_make(path) ||
                        (is_header && kind_by_name(path) == FileKind::source);
      touches_others = touches_others || is_header || is_read_by_make(path);
    }
    if (!touches_others) return;
    std::set<fs::path> own;
    for (const auto& file : program.files) own.insert(worker.tree() / file->path);
    for_each_file(worker.tree(), [&](const fs::directory_entry& entry) {
      if (is_compiled_alone(entry.path()) && (touches_program || !own.contains(entry.path())))
        touch(entry.path());
    });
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
    for (const CompileCommand& command :
         relevant(parse_build_records(observer_records(worker)), worker)) {
      if (std::ranges::count(command.arguments, all_flags(kind).back()) > 0)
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
  [[nodiscard]] std::vector<std::string> all_flags(BuildKind kind) const {
    std::vector<std::string> flags = lasting_flags_;
    std::ranges::copy(flags_for(kind), std::back_inserter(flags));
    return flags;
  }

  /// Without a sanitizer, a patch could pass by turning a crash into silent damage.
  void add_sanitizer(Worker& worker, const ProgramRecord& program, Snapshot& plain,
                     RunControl& run_control) {
    if (std::ranges::any_of(program.commands, [](const CompileCommand& command) {
          return std::ranges::any_of(command.arguments, [](const std::string& flag) {
            return flag.starts_with("-fsanitize=");
          });
        }))
      return;
    run_control.set_activity("building with AddressSanitizer");
    lasting_flags_ = {"-g1", "-Wno-error", "-fno-omit-frame-pointer", "-fsanitize=address"};
    worker.load(plain);
    if (const auto problem = add_flags(worker, program, BuildKind::plain, no_time_limit)) {
      lasting_flags_.clear();
      run_control.log(
          LogLevel::warning,
          fmt::format(
              "the reproducer runs without a sanitizer, since {}; a patch may only hide the fault",
              *problem));
    } else {
      worker.save(plain);
    }
  }

  [[nodiscard]] SourceView view_of(const fs::path& copy) const {
    return {root_, copy, {}, folders_.outside};
  }

  [[nodiscard]] bool is_users_text(const std::string& path, std::string_view text) const {
    if (const FileChange* undo = change_to(folders_.undo, path)) return undo->after == text;
    return fs::is_regular_file(root_ / path) && read_file(root_ / path) == text;
  }

  [[nodiscard]] bool is_left_as_generated(const std::string& path, std::string_view text) const {
    return !selection_.names(path) && looks_generated(root_, path, text);
  }

  /// Refuses a file to patch that is past a limit, and returns the others that are.
  [[nodiscard]] std::set<fs::path> check_sizes() const {
    std::set<fs::path> too_large;
    for (const auto& [name, stamp] : stamps_of({root_})) {
      const fs::path path = name;
      const bool is_source = (path.extension() == ".c" || path.extension() == ".h") &&
                             fs::is_regular_file(fs::symlink_status(root_ / path));
      const auto excess = is_source ? excess_of_source(root_ / path) : std::nullopt;
      if (!excess) continue;
      if (selection_.selects(path) && !is_left_as_generated(path, read_file(root_ / path))) {
        throw Error(fmt::format(
            "{} is past a limit: {}.\nName the files to patch with --only, and leave it out.",
            path.string(), *excess));
      }
      too_large.insert(root_ / path);
    }
    return too_large;
  }

  RunResult run_build(Worker& worker, std::vector<std::string> environment, Seconds limit) const {
    return worker.run(
        {{"sh", "-c", input_.build_command}, worker.tree_inside(), std::move(environment)},
        {.time_limit = limit, .is_log = true});
  }

  /// Leaves the built copy in the worker's tree, and returns the observer's records.
  std::string build_first(Worker& worker, RunControl& run_control) {
    is_reused_ = false;
    if (!cache_)
      cache_ = std::make_unique<BuildCache>(cache_folder_, folders_, input_.build_command, worker);
    if (auto kept = cache_->restore(worker, run_control)) {
      first_time_ = kept->time;
      is_reused_ = run_build_step(input_.build_command, worker, *kept).end.succeeded();
      if (is_reused_) return std::move(kept->records);
    }
    FirstBuild build = start_first_build(folders_, worker, run_control);
    const RunResult built = run_build_step(input_.build_command, worker, build);
    if (!built.end.succeeded()) {
      fail_to_build(fmt::format("the project does not build: `{}` fails", input_.build_command),
                    built.output,
                    "Check --build. It runs in a copy of the project, with no network, and can "
                    "write only there and in /tmp. It must succeed even while a test fails.");
    }
    cache_->keep(worker, build);
    first_time_ = build.time;
    return std::move(build.records);
  }

  /// Ninja builds all again at a new path. That is done once here, and not for each candidate.
  void build_at_other_paths(const WorkerPool& pool, const Snapshot& plain) const {
    if (!pool.at(pool.size() - 1).relocates() || ninja_logs_in(plain.folder).empty()) return;
    parallel_for(pool.size() - 1, pool.size() - 1, [&](std::size_t, std::size_t index) {
      Worker& worker = pool.at(index + 1);
      worker.load(plain);
      run_build(worker, {}, no_time_limit);
      worker.learn_own_build(plain);
    });
  }

  /// How the project's C files are compiled. What was seen is the truth, and the database adds what
  /// did not need compiling.
  std::vector<CompileCommand> learn_commands(std::string_view records, const Worker& worker) {
    std::vector<CompileCommand> commands = relevant(parse_build_records(records), worker);
    for (const CompileCommand& command : commands) seen_compiled_.insert(command.file);
    for (CompileCommand& command : relevant(commands_in_database(view_of(worker.tree())), worker)) {
      if (!seen_compiled_.contains(command.file)) commands.push_back(std::move(command));
    }
    if (commands.empty()) {
      throw Error(
          "the build compiles no C file of the project, and aprkit repairs only C.\n"
          "Check that --build compiles the code under test; if it does, have it write "
          "compile_commands.json.");
    }
    std::ranges::stable_sort(commands, {}, &CompileCommand::file);
    return commands;
  }

  /// The commands for the C files in the project, as if the build had run at the root, and each
  /// only once. Even a file that is not selected may include one that is.
  [[nodiscard]] std::vector<CompileCommand> relevant(std::vector<CompileCommand> commands,
                                                     const Worker& worker) const {
    const SourceView view = view_of(worker.tree());
    const std::string inside = worker.tree_inside();
    const auto move_to_root = [&](const std::string& text) {
      return replace_all(text, inside, root_.string());
    };
    std::map<std::pair<fs::path, std::vector<std::string>>, CompileCommand> kept;
    for (CompileCommand& command : commands) {
      command.directory = move_to_root(command.directory);
      command.file = move_to_root(command.file);
      for (std::string& argument : command.arguments) argument = move_to_root(argument);
      expand_response_files(command, view);
      // A build system keeps the path by which it was started, which may pass through a link.
      if (!relative_within(command.file, root_)) {
        command.file = resolve_in_copy(command.file.parent_path(), root_, worker.tree()) /
                       command.file.filename();
      }
      const fs::path copy = view.on_disk(command.file);
      const bool is_own =
          relative_within(command.file, root_) || relative_within(copy, worker.tree());
      if (is_own && command.file.extension() == ".c" && fs::exists(copy))
        kept.try_emplace({command.file, flags_for_parsing(command.arguments)}, command);
    }
    commands.clear();
    for (auto& [key, command] : kept) commands.push_back(std::move(command));
    return commands;
  }

  Project input_;
  ProjectFolders folders_;
  fs::path root_;
  fs::path cache_folder_;
  std::unique_ptr<BuildCache> cache_;
  bool is_reused_ = false;
  Seconds first_time_{0};
  /// Every build gets these.
  std::vector<std::string> lasting_flags_;
  FileSelection selection_;
  fs::path built_;
  /// The sources that the first build compiled. A database may list more than the command builds.
  std::set<fs::path> seen_compiled_;
};

}  // namespace

std::unique_ptr<Build> make_project_build(const Project& project, ProjectFolders folders,
                                          fs::path cache) {
  return std::make_unique<ProjectBuild>(project, std::move(folders), std::move(cache));
}

}  // namespace aprkit::detail
