#include "init.hpp"

#include <cstdio>
#include <memory>
#include <set>

#include <fmt/core.h>

#include <aprkit/discovery.hpp>
#include <aprkit/error.hpp>

#include "config.hpp"

namespace aprkit::driver {
namespace {

std::string list_text(const std::vector<std::string>& items) {
  std::set<std::string> seen;
  std::string text = "[\n";
  for (const std::string& item : items) {
    if (seen.insert(item).second) text += "  " + quote_toml(item) + ",\n";
  }
  return text + "]";
}

std::string describe(const LooseFiles& found) {
  return fmt::format(R"(
# The C files that make the program.
files = {}

# A folder of NAME.in (standard input) and NAME.out (expected output).
{}tests = {}

# More compiler flags, and how outputs are compared.
# cflags = "-fsanitize=address"
# compare = "tokens"
)",
                     list_text({found.files.begin(), found.files.end()}),
                     found.tests.empty() ? "# " : "",
                     quote_toml(found.tests.empty() ? "tests" : found.tests.string()));
}

std::string describe_tests(const Project& found) {
  if (!found.ctest.empty())
    return fmt::format("# The tests are CTest's, in this build folder.\nctest = {}\n",
                       quote_toml(found.ctest.string()));
  constexpr const char* one_by_one =
      "# Runs the test named {}. Exit status 0 passes and 77 skips.\n";
  constexpr const char* example =
      "# test = \"./run-test {}\"\n# test-names = [\"first\", \"second\"]\n";
  if (found.test_command.empty())
    return std::string("# No tests were found: fill these in.\n") + one_by_one + example;
  if (found.test_names.empty()) {
    return fmt::format(
        "# The whole suite counts as one test. The search is quicker and better aimed if you\n"
        "# can run the tests one by one, as below.\ntest = {}\n\n{}{}",
        quote_toml(found.test_command), one_by_one, example);
  }
  return fmt::format(
      "{}test = {}\n\n# A list, or the name of a file with one name a line.\ntest-names = {}\n",
      one_by_one, quote_toml(found.test_command), list_text(found.test_names));
}

std::string describe(const Project& found) {
  return fmt::format(R"(
# Runs many times in a private copy of this folder, so it should be incremental. It must also
# build the tests' programs.
build = {}

{}
# The files that may be patched. Without it: all but test code and generated files.
# only = ["src/*"]

# Favour the lines that have changed since this git revision.
# since = "HEAD~1"
)",
                     quote_toml(found.build_command), describe_tests(found));
}

/// Both are empty if there are none.
std::string tests_of(const LooseFiles& found) {
  return found.tests.empty() ? "" : "the tests in " + found.tests.string();
}

std::string tests_of(const Project& found) {
  if (const std::size_t count = found.test_names.size(); count > 0)
    return fmt::format("{} test{}", count, count == 1 ? "" : "s");
  if (!found.ctest.empty()) return "its tests from CTest";
  return found.test_command.empty() ? "" : "its suite as one test";
}

std::string next_step(const Discovery& found) {
  const std::string tests =
      std::visit([](const auto& each) { return tests_of(each); }, found.input);
  return tests.empty() ? "No tests were found. Name them there, then run `aprkit repair`."
                       : fmt::format("It takes {}. Check it, then run `aprkit repair`.", tests);
}

}  // namespace

std::string write_initial_config(const std::filesystem::path& folder) {
  const auto found = discover(folder);
  if (!found) {
    throw Error(
        "there is no CMakeLists.txt, meson.build, configure, makefile or C file here.\n"
        "Run `aprkit init` in the project's top folder.");
  }
  const std::string text = fmt::format(
      "# aprkit's settings for {}. A key is a flag without its dashes, and flags win.\nformat = "
      "{}\n{}\n"
      "# The time for a run, set-up included.\n# budget = \"{}\"\n",
      found->description, config_format,
      std::visit([](const auto& each) { return describe(each); }, found->input),
      std::holds_alternative<Project>(found->input) ? "10m" : "30s");

  const std::filesystem::path path = folder / config_name;
  // The `x` refuses a file that exists.
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "wx"),
                                                             &std::fclose);
  if (!file && errno == EEXIST)
    throw Error(
        fmt::format("{} exists already.\nEdit it, or remove it and run this again.", config_name));
  if (!file || std::fputs(text.c_str(), file.get()) < 0 || std::fflush(file.get()) != 0) {
    throw Error(fmt::format("cannot write {}: {}.\nCheck that this folder can be written to.",
                            config_name, std::generic_category().message(errno)));
  }
  return fmt::format("Wrote {} for {}. {}\n", config_name, found->description, next_step(*found));
}

}  // namespace aprkit::driver
