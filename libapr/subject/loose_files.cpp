// Puts a subject together from C files and a folder of tests.

#include <algorithm>

#include <fmt/format.h>

#include "process/launch.hpp"
#include "subject/build/compiler_query.hpp"
#include "subject/build/loose_build.hpp"
#include "subject/drivers/program_driver.hpp"
#include "subject/subject.hpp"
#include "subject/tests/data_files.hpp"
#include "support/shell.hpp"

namespace aprkit::detail {
namespace {

std::vector<TestCase> tests_of(const LooseFiles& files, std::vector<TestCase> tests,
                               const std::vector<fs::path>& data_folders) {
  int answers = 0;
  for (const auto& [given, output] : files.more_tests)
    tests.push_back({fmt::format("answer-{}", ++answers), given.text, given.arguments, output});
  anchor_outside_paths(tests, data_folders);
  return tests;
}

/// Any word of a flag, an argument or the comparing command may be a path that runs need to see.
PoolPlan pool_plan_for(const LooseSources& sources, std::vector<std::string> words) {
  PoolPlan plan{.mount_point = "/tmp/.aprkit-run", .visible = sources.files};
  plan.visible.push_back(sources.directory);
  words.insert(words.end(), sources.flags.begin(), sources.flags.end());
  for (const auto& [file, own] : sources.own_compilers)
    words.insert(words.end(), own.begin(), own.end());
  for (const std::string& word : words) {
    plan.visible.push_back(sources.directory / word);
    std::ranges::copy(hidden_paths_in(word), std::back_inserter(plan.visible));
  }
  return plan;
}

}  // namespace

std::vector<CompileCommand> commands_with_dialects(const LooseSources& sources,
                                                   const Request& request,
                                                   RunControl& run_control) {
  PoolPlan plan = pool_plan_for(sources, {});
  plan.use_namespaces = request.use_namespaces;
  const WorkerPool pool(plan, run_control);
  std::vector<CompileCommand> commands = sources.real_commands();
  ask_for_dialects(commands, pool.lead());
  return commands;
}

Subject make_subject(const LooseFiles& files, Harness harness, std::vector<FileChange> undo) {
  LooseFiles flagged = files;
  flagged.cflags += harness.flags;
  LooseSources sources(flagged);
  const fs::path folder = sources.directory;
  Comparison comparison = parse_comparison(files.compare);
  const std::vector<fs::path> data_folders{folder / files.tests, folder};
  TestFolder test_folder{files.tests.empty() ? "" : data_folders.front(), files.tests,
                         sources.root};
  std::vector<TestCase> tests = tests_of(files, test_folder.read(undo), data_folders);
  std::ranges::move(std::exchange(harness.tests, {}), std::back_inserter(tests));

  const bool is_sanitized = flagged.cflags.find("-fsanitize") != std::string::npos;
  // A server confuses sanitizers, and a comparing command needs the server's sandbox.
  LooseBuildPlan build{std::move(sources),
                       std::move(harness),
                       {},
                       data_folders,
                       !is_sanitized && comparison.command.empty(),
                       undo};
  for (const TestCase& test : tests)
    std::ranges::copy(test.arguments, std::back_inserter(build.arguments));

  std::vector<std::string> words = split_words(comparison.command, "--compare");
  words.insert(words.end(), build.arguments.begin(), build.arguments.end());
  Subject::Parts parts{.driver = make_program_driver(is_sanitized, files.specification.has_value()),
                       .pool_plan = pool_plan_for(build.sources, std::move(words)),
                       .settings = flagged.cflags + '\0' + files.compare,
                       .free_steps = 100'000,
                       .test_folder = std::move(test_folder),
                       .undo = std::move(undo)};
  parts.build = make_loose_build(std::move(build));
  parts.outputs =
      std::make_unique<OutputSuite>(*parts.driver, std::move(tests), std::move(comparison), folder);
  return Subject(std::move(parts));
}

}  // namespace aprkit::detail
