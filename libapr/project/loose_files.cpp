#include <algorithm>
#include <atomic>
#include <set>

#include <fmt/core.h>

#include <aprkit/error.hpp>

#include "process/launch.hpp"
#include "project/comparison.hpp"
#include "project/compiler.hpp"
#include "project/data_files.hpp"
#include "project/imports.hpp"
#include "project/input_limits.hpp"
#include "project/target.hpp"
#include "project/test_folder.hpp"
#include "support/shell.hpp"
#include "support/text.hpp"

namespace aprkit::detail {
namespace {

/// In a worker's tree, beside the files that tests read.
constexpr const char* sources_folder = ".aprkit-sources";
constexpr const char* program_file = "./program";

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
  if (input.tests.empty()) {
    throw Error("no tests were given.\nAdd --tests DIR, a folder of NAME.in and NAME.out files.");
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

class LooseTarget : public Target {
public:
  explicit LooseTarget(const LooseFiles& input)
      : directory_(fs::weakly_canonical(fs::current_path() / input.working_folder)),
        sources_(checked_sources(input, directory_)),
        root_(root_for(sources_, directory_)),
        flags_(split_words(input.cflags, "--cflags")),
        comparison_(parse_comparison(input.compare)),
        settings_(input.cflags + '\0' + input.compare),
        test_folder_(directory_ / input.tests),
        tests_(read_test_folder(test_folder_, input.tests)),
        compiler_(find_compiler()),
        sanitized_(input.cflags.find("-fsanitize") != std::string::npos),
        // A server confuses sanitizers, and a comparing command needs the server's sandbox.
        has_server_(!sanitized_ && comparison_.command.empty()) {
    int answers = 0;
    for (const auto& [given, output] : input.more_tests) {
      tests_.push_back({fmt::format("answer-{}", ++answers), given.text, given.arguments, output});
    }
    anchor_outside_paths(tests_, {test_folder_, directory_});
    for (const TestCase& test : tests_) {
      largest_output_ = std::max(largest_output_, test.expected_output.value_or("").size());
    }
  }

  [[nodiscard]] const fs::path& root() const override { return root_; }
  [[nodiscard]] std::int64_t free_steps() const override { return 100'000; }
  [[nodiscard]] SourceView sources() const override { return {root_, root_}; }

  [[nodiscard]] CrewPlan crew_plan() const override {
    CrewPlan plan{.mount_point = "/tmp/.aprkit-run", .visible = sources_};
    plan.visible.push_back(directory_);
    std::vector<std::string> words = split_words(comparison_.command, "--compare");
    words.insert(words.end(), flags_.begin(), flags_.end());
    for (const TestCase& test : tests_)
      std::ranges::copy(test.arguments, std::back_inserter(words));
    for (const std::string& word : words) {
      plan.visible.push_back(directory_ / word);
      for (const fs::path& path : hidden_paths_in(word)) plan.visible.push_back(path);
    }
    return plan;
  }

  [[nodiscard]] const std::vector<TestCase>& tests() const override { return tests_; }

  [[nodiscard]] std::string settings() const override { return settings_; }

  ReadProgram set_up(const Crew& crew, Snapshot& plain, Monitor& monitor) override {
    std::vector<CompileCommand> commands;
    commands.reserve(sources_.size());
    for (const fs::path& file : sources_) commands.push_back({directory_, file, flags_});
    ReadProgram read = read_program(
        std::move(commands), sources(), [](const auto&, auto) { return true; }, crew.size(),
        monitor);

    Worker& worker = crew.lead();
    Overlay originals;
    for (const auto& file : read.program->files) originals[file->path] = file->text;
    for (const fs::path& file : sources_) {
      originals.try_emplace(fs::canonical(file).lexically_relative(root_), read_file(file));
    }
    for (const auto& [spelled, own] : read.links) {
      const fs::path link = worker.tree() / sources_folder / spelled;
      fs::create_directories(link.parent_path());
      fs::create_symlink(fs::path(own).lexically_relative(fs::path(spelled).parent_path()), link);
    }
    const std::vector<std::string> out_of_reach =
        copy_data_files(*read.program, tests_, {test_folder_, directory_}, worker.tree());
    if (!out_of_reach.empty()) {
      monitor.log(LogLevel::warning, fmt::format("tests run in a folder of their own, where {} "
                                                 "will not be found; use an absolute path",
                                                 list_of(out_of_reach)));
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
      write_source(worker.tree() / sources_folder / path, text);
    Command command = compile_command(worker, program);
    if (kind == BuildKind::trapping)
      command.arguments.insert(command.arguments.end(),
                               {"-fsanitize=signed-integer-overflow,bounds,shift",
                                "-fsanitize-undefined-trap-on-error"});
    if (kind == BuildKind::sanitized)
      command.arguments.emplace_back("-fsanitize=address,undefined");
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

  [[nodiscard]] Startup quickest_startup(const Worker& worker) const override {
    if (!has_server_) return Startup::exec;
    return imports_are_resettable(worker.tree() / program_file) ? Startup::in_process
                                                                : Startup::fork;
  }

  [[nodiscard]] TestRun run_test(Worker& worker, std::size_t index,
                                 const TestConditions& conditions) const override {
    const TestCase& test = tests_[index];
    RunResult result = run_program(worker, test.input, test.arguments, conditions);
    const bool is_right = result.end.kind == ProcessEnd::Kind::exited &&
                          result.end.code == test.expected_exit &&
                          output_matches(worker, test, result.output);
    const ProcessEnd end = result.end;
    TestRun run = test_run(std::move(result), is_right);
    if (end.kind == ProcessEnd::Kind::exited && end.code != test.expected_exit)
      run.remark = fmt::format("exit status {}, not {}", end.code, test.expected_exit);
    return run;
  }

  [[nodiscard]] bool takes_inputs() const override { return true; }

  [[nodiscard]] RunResult run_input(Worker& worker, const Input& input,
                                    const TestConditions& conditions) const override {
    return run_program(worker, input.text, input.arguments, conditions);
  }

  [[nodiscard]] bool outputs_agree(std::string_view left, std::string_view right) const override {
    return comparison_.command.empty() ? comparison_.matches(left, right)
                                       : trim_end(left) == trim_end(right);
  }

private:
  RunResult run_program(Worker& worker, std::string_view input,
                        const std::vector<std::string>& arguments,
                        const TestConditions& conditions) const {
    Command command = test_command({program_file}, worker, conditions);
    command.arguments.insert(command.arguments.end(), arguments.begin(), arguments.end());
    const std::size_t spare_bytes = conditions.usual_output ? 64UL << 10U : 64UL << 20U;
    command.limits.file_bytes =
        spare_bytes + (4 * std::max(largest_output_, conditions.usual_output.value_or(0)));
    const bool reports_faults = conditions.build == BuildKind::sanitized;
    if (reports_faults) {
      command.environment.emplace_back(
          "ASAN_OPTIONS=detect_leaks=0:symbolize=0:allocator_may_return_null=1");
    } else if (sanitized_) {
      command.environment.emplace_back("UBSAN_OPTIONS=halt_on_error=1");
    } else {
      command.limits.address_space_bytes = command.limits.memory_bytes;
    }
    return worker.run(command, {.time_limit = conditions.time_limit,
                                .input = input,
                                .is_log = reports_faults,
                                .startup = conditions.startup});
  }

  static fs::path mirror_in(const Worker& worker) { return worker.tree_inside() / sources_folder; }

  [[nodiscard]] Command compile_command(const Worker& worker, const ProgramRecord& program) const {
    const fs::path mirror = mirror_in(worker);
    std::vector<std::string> words = compiler_;
    words.insert(words.end(), {"-pipe", "-fmacro-prefix-map=" + mirror.string() + "/=", "-o",
                               worker.tree_inside() / program_file});
    for (const fs::path& file : sources_) words.push_back(mirror / file.lexically_relative(root_));
    const std::vector<std::string> flags = flags_for_mirror(flags_, directory_, root_, mirror);
    words.insert(words.end(), flags.begin(), flags.end());
    // Headers outside the root have no copy, and are found from the originals' folders. These come
    // last of all, or an original would hide its patched copy.
    std::set<fs::path> folders;
    for (const auto& file : program.files) folders.insert((root_ / file->path).parent_path());
    for (const fs::path& folder : folders) words.push_back("-idirafter" + folder.string());
    words.emplace_back("-lm");
    return {std::move(words), directory_};
  }

  [[nodiscard]] bool output_matches(Worker& worker, const TestCase& test,
                                    std::string_view output) const {
    if (!test.expected_output) return true;
    if (comparison_.command.empty()) return comparison_.matches(*test.expected_output, output);

    std::string script = comparison_.command;
    if (script.find("{actual}") == std::string::npos) script += " {expected} {actual}";
    for (const auto& [name, text] : {std::pair<std::string, std::string_view>{"input", test.input},
                                     {"expected", *test.expected_output},
                                     {"actual", output}}) {
      // The program has just had this folder, and may have left a link under the name.
      remove_tree(worker.tmp() / name);
      write_file(worker.tmp() / name, text);
      script =
          substitute(script, fmt::format("{{{}}}", name), (worker.tmp_inside() / name).string());
    }
    const RunResult result =
        worker.run({{"sh", "-c", script}, directory_}, {.time_limit = Seconds(10), .is_log = true});
    // The shell's statuses for a command that it cannot start.
    if (result.end.kind == ProcessEnd::Kind::exited &&
        (result.end.code == 126 || result.end.code == 127)) {
      throw Error(
          fmt::format("the command of --compare does not run: {}\nCheck its path, which starts at "
                      "the working folder.",
                      tail(result.output, 1, "")));
    }
    return result.end.succeeded();
  }

  fs::path directory_;
  std::vector<fs::path> sources_;
  fs::path root_;
  std::vector<std::string> flags_;
  Comparison comparison_;
  std::string settings_;
  fs::path test_folder_;
  std::vector<TestCase> tests_;
  std::vector<std::string> compiler_;
  bool sanitized_;
  std::size_t largest_output_ = 0;
  mutable std::atomic<bool> has_server_;
  mutable std::atomic<bool> server_links_ = false;
};

}  // namespace

std::unique_ptr<Target> make_target(const LooseFiles& input) {
  return std::make_unique<LooseTarget>(input);
}

}  // namespace aprkit::detail
