#include <algorithm>
#include <atomic>
#include <set>

#include <fmt/core.h>

#include <aprkit/error.hpp>

#include "process/launch.hpp"
#include "subject/build/compiler.hpp"
#include "subject/build/imports.hpp"
#include "subject/build/loose_sources.hpp"
#include "subject/subject.hpp"
#include "subject/tests/comparison.hpp"
#include "subject/tests/data_files.hpp"
#include "subject/tests/test_folder.hpp"
#include "support/shell.hpp"
#include "support/text.hpp"

namespace aprkit::detail {
namespace {

/// In a worker's tree, beside the files that tests read.
constexpr const char* sources_folder = ".aprkit-sources";
constexpr const char* program_file = "./program";
/// Among the sources.
constexpr const char* prelude_file = ".aprkit-prelude.h";
constexpr const char* support_file = ".aprkit-support.c";

class LooseSubject : public Subject {
public:
  LooseSubject(const LooseFiles& input, Harness harness)
      : sources_(input),
        harness_(std::move(harness)),
        comparison_(parse_comparison(input.compare)),
        settings_(input.cflags + '\0' + input.compare),
        test_folder_(sources_.directory / input.tests),
        tests_(input.tests.empty() ? std::vector<TestCase>()
                                   : read_test_folder(test_folder_, input.tests)),
        compiler_(find_compiler()),
        has_specification_(input.specification.has_value()),
        sanitized_(input.cflags.find("-fsanitize") != std::string::npos),
        // A server confuses sanitizers, and a comparing command needs the server's sandbox.
        has_server_(!sanitized_ && comparison_.command.empty()) {
    int answers = 0;
    for (const auto& [given, output] : input.more_tests) {
      tests_.push_back({fmt::format("answer-{}", ++answers), given.text, given.arguments, output});
    }
    anchor_outside_paths(tests_, {test_folder_, sources_.directory});
    tests_.insert(tests_.end(), harness_.tests.begin(), harness_.tests.end());
    for (const TestCase& test : tests_) {
      largest_output_ = std::max(largest_output_, test.expected_output.value_or("").size());
    }
  }

  [[nodiscard]] const fs::path& root() const override { return sources_.root; }
  [[nodiscard]] std::int64_t free_steps() const override { return 100'000; }
  [[nodiscard]] SourceView sources() const override { return {sources_.root, sources_.root}; }

  [[nodiscard]] PoolPlan pool_plan() const override {
    PoolPlan plan{.mount_point = "/tmp/.aprkit-run", .visible = sources_.files};
    plan.visible.push_back(sources_.directory);
    std::vector<std::string> words = split_words(comparison_.command, "--compare");
    words.insert(words.end(), sources_.flags.begin(), sources_.flags.end());
    for (const TestCase& test : tests_)
      std::ranges::copy(test.arguments, std::back_inserter(words));
    for (const std::string& word : words) {
      plan.visible.push_back(sources_.directory / word);
      for (const fs::path& path : hidden_paths_in(word)) plan.visible.push_back(path);
    }
    return plan;
  }

  [[nodiscard]] const std::vector<TestCase>& tests() const override { return tests_; }

  [[nodiscard]] std::string settings() const override { return settings_; }

  ReadProgram set_up(const WorkerPool& pool, Snapshot& plain, RunControl& run_control) override {
    ReadProgram read = read_program(
        sources_.commands(), sources(), [](const auto&, auto) { return true; }, pool.size(),
        run_control);

    Worker& worker = pool.lead();
    Overlay originals;
    for (const auto& file : read.program->files) originals[file->path] = file->text;
    for (const fs::path& file : sources_.files) {
      originals.try_emplace(sources_.path_of(file), read_file(file));
    }
    for (const auto& [spelled, own] : read.links) {
      const fs::path link = worker.tree() / sources_folder / spelled;
      fs::create_directories(link.parent_path());
      fs::create_symlink(fs::path(own).lexically_relative(fs::path(spelled).parent_path()), link);
    }
    const std::vector<std::string> out_of_reach =
        copy_data_files(*read.program, tests_, {test_folder_, sources_.directory}, worker.tree());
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
    const bool is_status_right =
        test.expected_exit == TestCase::any_exit || result.end.code == test.expected_exit;
    const bool is_right = result.end.kind == ProcessEnd::Kind::exited && is_status_right &&
                          output_matches(worker, test, result.output);
    const ProcessEnd end = result.end;
    TestRun run = test_run(std::move(result), is_right);
    if (end.kind == ProcessEnd::Kind::exited && !is_status_right)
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
      // The report is read from standard error, wherever the user's own options would send it.
      command.environment.insert(
          command.environment.end(),
          {"UBSAN_OPTIONS=log_path=stderr",
           "ASAN_OPTIONS=detect_leaks=0:symbolize=0:allocator_may_return_null=1"});
    } else if (sanitized_ && has_specification_) {
      // Such a test may allow any exit status, and a specification says nothing of leaks.
      command.environment = {"UBSAN_OPTIONS=halt_on_error=1:abort_on_error=1",
                             "ASAN_OPTIONS=abort_on_error=1:detect_leaks=0:symbolize=0:detect_"
                             "stack_use_after_return=1"};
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
    for (const fs::path& file : sources_.files)
      words.push_back(mirror / file.lexically_relative(sources_.root));
    const std::vector<std::string> flags =
        flags_for_mirror(sources_.flags, sources_.directory, sources_.root, mirror);
    words.insert(words.end(), flags.begin(), flags.end());
    if (!harness_.support.empty())
      words.insert(words.end(), {"-w", "-include", mirror / prelude_file, mirror / support_file});
    // Headers outside the root have no copy, and are found from the originals' folders. These come
    // last of all, or an original would hide its patched copy.
    std::set<fs::path> folders;
    for (const auto& file : program.files)
      folders.insert((sources_.root / file->path).parent_path());
    for (const fs::path& folder : folders) words.push_back("-idirafter" + folder.string());
    words.emplace_back("-lm");
    return {std::move(words), sources_.directory};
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
    const RunResult result = worker.run({{"sh", "-c", script}, sources_.directory},
                                        {.time_limit = Seconds(10), .is_log = true});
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

  LooseSources sources_;
  Harness harness_;
  Comparison comparison_;
  std::string settings_;
  fs::path test_folder_;
  std::vector<TestCase> tests_;
  std::vector<std::string> compiler_;
  bool has_specification_;
  bool sanitized_;
  std::size_t largest_output_ = 0;
  mutable std::atomic<bool> has_server_;
  mutable std::atomic<bool> server_links_ = false;
};

}  // namespace

std::unique_ptr<Subject> make_subject(const LooseFiles& input, Harness harness) {
  return std::make_unique<LooseSubject>(input, std::move(harness));
}

}  // namespace aprkit::detail
