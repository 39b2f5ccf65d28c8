#include "plain_build.hpp"

#include <vector>

namespace bench {
namespace {

constexpr double test_seconds = 3;
constexpr std::size_t cost_tries = 5;

}  // namespace

Ending build_plainly(const fs::path& folder, bool pinned) {
  return run({.words = {"gcc", "-w", "-o", "program", "buggy.c", "-lm"},
              .folder = folder,
              .pinned = pinned});
}

Figure build_seconds(const fs::path& subject, bool pinned) {
  if (!has_makefile(subject)) return plain_cost(subject, pinned).build;
  std::vector<Figure> builds;
  for (std::size_t attempt = 0; attempt < cost_tries; ++attempt) {
    const TemporaryFolder folder;
    fs::copy(subject, folder.path(), fs::copy_options::recursive);
    const Ending build = run({.words = {"make"}, .folder = folder.path(), .pinned = pinned});
    builds.push_back(build.status == 0 ? Figure(build.seconds) : Figure());
  }
  return median(builds);
}

TestRun run_plainly(const fs::path& folder, const Test& test, bool pinned) {
  const TemporaryFolder place;
  Command command{.words = {folder / "program"},
                  .folder = place / "work",
                  .input = place / "input",
                  .output = place / "output",
                  .time_limit = test_seconds,
                  .pinned = pinned,
                  .capped = true};
  fs::create_directory(command.folder);
  fs::copy_file(test.input, command.input);
  for (const std::string& word : test.arguments) {
    command.words.push_back(word);
    const fs::path data = test.input.parent_path() / word;
    std::error_code not_a_name;
    if (word.find('/') == std::string::npos && fs::is_regular_file(data, not_a_name))
      write_file(command.folder / word, read_file(data));
  }
  const Ending ending = run(command);
  return {ending, fs::is_regular_file(command.output) ? read_file(command.output) : ""};
}

PlainCost plain_cost(const fs::path& subject, bool pinned) {
  const TemporaryFolder folder;
  write_file(folder / "buggy.c", read_file(subject / "buggy.c"));
  const std::vector<Test> tests = tests_in(subject / "tests");
  std::vector<Figure> builds;
  std::vector<Figure> totals;
  for (std::size_t attempt = 0; attempt < cost_tries; ++attempt) {
    const Ending build = build_plainly(folder.path(), pinned);
    if (build.status != 0) return {};
    builds.emplace_back(build.seconds);
    const Ending test = run_plainly(folder.path(), tests[attempt % tests.size()], pinned).ending;
    if (test.status) totals.emplace_back(build.seconds + test.seconds);
  }
  return {median(builds), median(totals)};
}

}  // namespace bench
