#include "label.hpp"

#include <utility>

#include <fmt/format.h>

#include "plain_build.hpp"
#include "process.hpp"
#include "subject.hpp"

namespace bench {

Verdict judge_patch(const fs::path& subject, std::string_view diff, const Comparison& agree) {
  const TemporaryFolder folder;
  write_file(folder / "buggy.c", read_file(subject / "buggy.c"));
  write_file(folder / "change.diff", diff);
  const Ending patched =
      run({.words = {"patch", "-p1", "--fuzz=0", "--force", "--binary", "--input=change.diff"},
           .folder = folder.path()});
  if (patched.status != 0) return {Label::invalid, "does not apply"};
  if (build_plainly(folder.path()).status != 0) return {Label::invalid, "does not build"};

  for (const auto& [part, label] :
       {std::pair("tests", Label::invalid), std::pair("heldout", Label::overfit)}) {
    for (const Test& test : tests_in(subject / part)) {
      const TestRun result = run_plainly(folder.path(), test);
      if (result.ending.status != test.status || !agree(read_file(test.expected), result.output))
        return {label, fmt::format("fails {}/{}", part, test.input.stem().string())};
    }
  }
  return {Label::correct};
}

}  // namespace bench
