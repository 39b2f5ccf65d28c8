#include "subject/build/loose_build.hpp"

#include <algorithm>
#include <atomic>
#include <set>

#include <fmt/core.h>

#include "subject/build/compiler.hpp"
#include "subject/build/compiler_query.hpp"
#include "subject/build/imports.hpp"
#include "subject/tests/data_files.hpp"
#include "support/shell.hpp"
#include "support/text.hpp"

namespace aprkit::detail {
namespace {

/// In a worker's tree, beside the files that tests read.
constexpr const char* sources_folder = ".aprkit-sources";
/// Among the sources.
constexpr const char* prelude_file = ".aprkit-prelude.h";
constexpr const char* support_file = ".aprkit-support.c";

class LooseBuild : public Build {
public:
  explicit LooseBuild(LooseBuildPlan plan)
      : sources_(std::move(plan.sources)),
        harness_(std::move(plan.harness)),
        arguments_(std::move(plan.arguments)),
        data_folders_(std::move(plan.data_folders)),
        has_server_(plan.allows_server && sources_.own_compilers.empty()) {
    for (const FileChange& change : plan.undo) older_texts_[change.path] = change.after;
  }

  [[nodiscard]] const fs::path& root() const override { return sources_.root; }
  [[nodiscard]] bool is_whole() const override { return true; }
  [[nodiscard]] SourceView sources() const override {
    return {sources_.root, sources_.root, older_texts_};
  }

  ReadProgram set_up(const WorkerPool& pool, Snapshot& plain, RunControl& run_control) override {
    Worker& worker = pool.lead();
    std::vector<CompileCommand> commands = sources_.real_commands();
    ask_for_dialects(commands, worker);
    ReadProgram read = read_program(
        std::move(commands), sources(), [](const auto&, auto) { return true; }, pool.size(),
        run_control);

    Overlay originals;
    for (const auto& file : read.program->files) originals[file->path] = file->text;
    for (const fs::path& file : sources_.files) {
      const auto older = older_texts_.find(sources_.path_of(file));
      originals.try_emplace(sources_.path_of(file),
                            older != older_texts_.end() ? older->second : read_file(file));
    }
    for (const auto& [spelled, own] : read.links) {
      const fs::path link = worker.tree() / sources_folder / spelled;
      fs::create_directories(link.parent_path());
      fs::create_symlink(fs::path(own).lexically_relative(fs::path(spelled).parent_path()), link);
    }
    const std::vector<std::string> out_of_reach =
        copy_data_files(*read.program, arguments_, data_folders_, worker.tree());
    if (!out_of_reach.empty()) {
      run_control.log(LogLevel::warning, fmt::format("tests run in a folder of their own, where {} "
                                                     "will not be found; use an absolute path",
                                                     list_of(out_of_reach)));
    }
    if (!harness_.support.empty()) {
      originals[prelude_file] = harness_.prelude;
      originals[support_file] = harness_.support;
    }
    const RunResult built =
        rebuild(worker, *read.program, originals, BuildKind::plain, no_time_limit);
    if (!built.end.succeeded()) {
      fail_to_build("the program does not compile",
                    replace_all(built.output, mirror_in(worker).string() + "/", ""),
                    "Fix that first, or pass the flags it needs in --cflags.");
    }
    worker.save(plain);
    return read;
  }

  [[nodiscard]] RunResult rebuild(Worker& worker, const ProgramRecord& program,
                                  const Overlay& changes, BuildKind kind,
                                  Seconds limit) const override {
    for (const auto& [path, text] : changes)
      write_source(worker.tree() / sources_folder / path,
                   path == harness_.entry_file ? text + harness_.epilogue : text);
    const Command command = compile_command(worker, program, kind);
    const RunOptions options{.time_limit = limit, .is_log = true};
    if (!is_woven(kind) || !has_server_) return worker.run(command, options);

    Command with_server = command;
    with_server.arguments.insert(
        with_server.arguments.end(),
        {"-DAPRKIT_LINKS_INTERPRETER", support_folder() / "libserver.a", "-Wl,--wrap=main,-z,now"});
    RunResult result = worker.run(with_server, options);
    if (result.end.succeeded() || server_links_) {
      server_links_ = true;
      return result;
    }
    // Some flags and linkers rule the server out. The first woven build settles that.
    result = worker.run(command, options);
    if (result.end.succeeded()) has_server_ = false;
    return result;
  }

  void change_other_files(Worker& worker, const ProgramRecord& /*program*/,
                          std::span<const FileChange> changes) const override {
    write_changes(worker.tree() / sources_folder, changes);
  }

  [[nodiscard]] Startup quickest_startup(const Worker& worker) const override {
    if (!has_server_) return Startup::exec;
    return imports_are_resettable(worker.tree() / loose_program) ? Startup::in_process
                                                                 : Startup::fork;
  }

private:
  static fs::path mirror_in(const Worker& worker) { return worker.tree_inside() / sources_folder; }

  [[nodiscard]] std::vector<std::string> mirrored(const std::vector<std::string>& words,
                                                  const Worker& worker) const {
    return flags_for_mirror(words, sources_.directory, sources_.root, mirror_in(worker));
  }

  /// What follows the names of the sources.
  [[nodiscard]] std::vector<std::string> common_flags(const Worker& worker,
                                                      const ProgramRecord& program,
                                                      BuildKind kind) const {
    const fs::path mirror = mirror_in(worker);
    std::vector<std::string> words = mirrored(sources_.flags, worker);
    words.insert(words.end(), {"-pipe", "-fmacro-prefix-map=" + mirror.string() + "/="});
    // Functions that the entry does not reach may call what none of the files defines.
    if (!harness_.support.empty())
      words.insert(words.end(), {"-w", "-ffunction-sections", "-Wl,--gc-sections", "-include",
                                 mirror / prelude_file});
    // Headers outside the root have no copy, and are found from the originals' folders. These come
    // last of all, or an original would hide its patched copy.
    std::set<fs::path> folders;
    for (const auto& file : program.files)
      folders.insert((sources_.root / file->path).parent_path());
    for (const fs::path& folder : folders) words.push_back("-idirafter" + folder.string());
    std::ranges::copy(flags_for(kind), std::back_inserter(words));
    return words;
  }

  [[nodiscard]] Command compile_command(const Worker& worker, const ProgramRecord& program,
                                        BuildKind kind) const {
    const fs::path mirror = mirror_in(worker);
    const std::vector<std::string> flags = common_flags(worker, program, kind);
    std::vector<std::string> words = compiler_;
    words.insert(words.end(), {"-o", worker.tree_inside() / loose_program});
    std::string script;
    for (const fs::path& file : sources_.files) {
      words.push_back(mirror / file.lexically_relative(sources_.root));
      if (!sources_.own_compilers.contains(file)) continue;
      const std::string object = worker.tree_inside() / fmt::format(".aprkit-{}.o", words.size());
      std::vector<std::string> own = mirrored(sources_.compiler_of(file), worker);
      own.insert(own.end(), {"-c", std::exchange(words.back(), object), "-o", object});
      own.insert(own.end(), flags.begin(), flags.end());
      script += shell_command(own) + " && ";
    }
    if (!harness_.support.empty()) words.push_back(mirror / support_file);
    words.insert(words.end(), flags.begin(), flags.end());
    words.emplace_back("-lm");
    if (script.empty()) return {std::move(words), sources_.directory};
    write_file(worker.tmp() / "build.sh", script + shell_command(words));
    return {{"sh", worker.tmp_inside() / "build.sh"}, sources_.directory};
  }

  LooseSources sources_;
  Overlay older_texts_;
  Harness harness_;
  std::vector<std::string> arguments_;
  std::vector<fs::path> data_folders_;
  std::vector<std::string> compiler_ = find_compiler();
  mutable std::atomic<bool> has_server_;
  mutable std::atomic<bool> server_links_ = false;
};

}  // namespace

std::unique_ptr<Build> make_loose_build(LooseBuildPlan plan) {
  return std::make_unique<LooseBuild>(std::move(plan));
}

}  // namespace aprkit::detail
