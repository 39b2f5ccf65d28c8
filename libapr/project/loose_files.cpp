#include <algorithm>
#include <atomic>
#include <set>

#include <fmt/core.h>

#include <aprkit/error.hpp>

#include "process/launch.hpp"
#include "project/comparison.hpp"
#include "project/compiler.hpp"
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
    const fs::path file = fs::canonical(directory / given, error);
    if (error || !fs::is_regular_file(file)) {
      throw Error(fmt::format("cannot read {}: {}.\nName C files, or give a folder to --project.",
                              given.string(), error ? error.message() : "it is not a file"));
    }
    if (is_cplusplus_file(given)) {
      throw Error(
          fmt::format("{} is C++, and aprkit repairs only C.\n"
                      "A C library with C++ tests works under --project.",
                      given.string()));
    }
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
        "Give FILE.c... --tests DIR, or --project DIR with --build and --test.");
  }
  if (input.tests.empty()) {
    throw Error("no tests were given.\nAdd --tests DIR, a folder of NAME.in and NAME.out files.");
  }
  return sources;
}

/// The working folder, or its nearest ancestor that holds all the sources.
fs::path root_for(const std::vector<fs::path>& sources, fs::path folder) {
  while (!std::ranges::all_of(
      sources, [&](const fs::path& file) { return relative_within(file, folder).has_value(); })) {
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
        test_folder_(directory_ / input.tests),
        tests_(read_test_folder(test_folder_, input.tests)),
        compiler_(find_compiler()),
        sanitized_(input.cflags.find("-fsanitize") != std::string::npos),
        // A server's fork confuses sanitizers, and a comparing command needs the server's sandbox.
        can_fork_(!sanitized_ && comparison_.command.empty()) {
    for (const TestCase& test : tests_) {
      largest_output_ = std::max(largest_output_, test.expected_output.value_or("").size());
    }
  }

  [[nodiscard]] const fs::path& root() const override { return root_; }
  [[nodiscard]] std::int64_t free_steps() const override { return 200'000; }
  [[nodiscard]] SourceView sources() const override { return {root_, root_}; }

  [[nodiscard]] CrewPlan crew_plan() const override {
    CrewPlan plan{.mount_point = "/tmp/.aprkit-run", .visible = sources_};
    plan.visible.push_back(directory_);
    std::vector<std::string> words = split_words(comparison_.command, "--compare");
    words.insert(words.end(), flags_.begin(), flags_.end());
    for (const std::string& word : words) {
      plan.visible.push_back(directory_ / word);
      for (const fs::path& path : hidden_paths_in(word)) plan.visible.push_back(path);
    }
    return plan;
  }

  [[nodiscard]] std::vector<std::string> test_names() const override {
    std::vector<std::string> names(tests_.size());
    std::ranges::transform(tests_, names.begin(), &TestCase::name);
    return names;
  }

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
      originals.try_emplace(file.lexically_relative(root_), read_file(file));
    }
    copy_data_files(*read.program, worker.tree());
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
    const Command command = compile_command(worker, program);
    const RunOptions options{.time_limit = limit, .is_log = true};
    if (kind == BuildKind::plain || !can_fork_) return worker.run(command, options);

    Command with_server = command;
    with_server.arguments.insert(with_server.arguments.end(),
                                 {support_folder() / "fork_server.o", "-Wl,--wrap=main,-z,now"});
    RunResult result = worker.run(with_server, options);
    if (result.end.succeeded() || server_links_) {
      server_links_ = true;
      return result;
    }
    // Some flags and linkers rule the server out. The first woven build settles that.
    result = worker.run(command, options);
    if (result.end.succeeded()) can_fork_ = false;
    return result;
  }

  [[nodiscard]] TestRun run_test(Worker& worker, std::size_t index,
                                 const TestConditions& conditions) const override {
    const TestCase& test = tests_[index];
    Command command = test_command({program_file}, worker, conditions);
    command.arguments.insert(command.arguments.end(), test.arguments.begin(), test.arguments.end());
    const std::size_t spare_bytes = conditions.usual_output ? 64UL << 10U : 16UL << 20U;
    command.limits.file_bytes =
        spare_bytes + (4 * std::max(largest_output_, conditions.usual_output.value_or(0)));
    if (sanitized_) {
      command.environment.emplace_back("UBSAN_OPTIONS=halt_on_error=1");
    } else {
      command.limits.address_space_bytes = command.limits.memory_bytes;
    }
    RunResult result =
        worker.run(command, {.time_limit = conditions.time_limit,
                             .input = test.input,
                             .has_fork_server = conditions.build == BuildKind::woven && can_fork_});
    const bool is_right = result.end.kind == ProcessEnd::Kind::exited &&
                          result.end.code == test.expected_exit &&
                          output_matches(worker, test, result.output);
    return test_run(std::move(result), is_right);
  }

private:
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

  /// Tests run in an empty folder, so the files that they or the source name are put there.
  void copy_data_files(const ProgramRecord& program, const fs::path& tree) const {
    std::set<std::string> names;
    for (const TestCase& test : tests_) {
      for (const std::string& word : test.arguments) {
        names.insert({word, word.substr(word.find('=') + 1)});
      }
    }
    for (const auto& file : program.files) {
      for (const Token& token : file->tokens.list) {
        if (token.text.starts_with('"')) names.emplace(token.text.substr(1, token.text.size() - 2));
        if (token.kind != Token::Kind::directive || token.directive_name() != "define") continue;
        for (const Token& part : tokenize(token.text.substr(1)).list) {
          if (part.text.starts_with('"')) names.emplace(part.text.substr(1, part.text.size() - 2));
        }
      }
    }
    for (const std::string& name : names) {
      if (!relative_within(tree / name, tree)) continue;
      for (const fs::path& folder : {test_folder_, directory_}) {
        std::error_code ignored;
        if (!fs::is_regular_file(folder / name, ignored)) continue;
        fs::create_directories((tree / name).parent_path(), ignored);
        fs::copy_file(folder / name, tree / name, fs::copy_options::skip_existing, ignored);
      }
    }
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
      script = substitute(script, "{" + name + "}", (worker.tmp_inside() / name).string());
    }
    return worker.run({{"sh", "-c", script}, directory_}, {Seconds(10)}).end.succeeded();
  }

  fs::path directory_;
  std::vector<fs::path> sources_;
  fs::path root_;
  std::vector<std::string> flags_;
  Comparison comparison_;
  fs::path test_folder_;
  std::vector<TestCase> tests_;
  std::vector<std::string> compiler_;
  bool sanitized_;
  std::size_t largest_output_ = 0;
  mutable std::atomic<bool> can_fork_;
  mutable std::atomic<bool> server_links_ = false;
};

}  // namespace

std::unique_ptr<Target> make_target(const LooseFiles& input) {
  return std::make_unique<LooseTarget>(input);
}

}  // namespace aprkit::detail
