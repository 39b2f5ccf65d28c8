#include "init.hpp"

#include <cstdio>
#include <memory>
#include <set>

#include <fmt/format.h>

#include <aprkit/discovery.hpp>
#include <aprkit/error.hpp>

#include "config.hpp"
#include "console.hpp"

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
  if (!found.meson.empty())
    return fmt::format("# The tests are Meson's, in this build folder.\nmeson = {}\n",
                       quote_toml(found.meson.string()));
  if (!found.automake.empty())
    return fmt::format("# The tests are Automake's, in this build folder.\nautomake = {}\n",
                       quote_toml(found.automake.string()));
  constexpr const char* one_by_one =
      "# Runs the test named {}. Exit status 0 passes and 77 skips.\n";
  constexpr const char* example =
      "# test = \"./run-test {}\"\n# test-names = [\"first\", \"second\"]\n";
  if (found.test_command.empty())
    return std::string("# No tests were found: fill these in.\n") + one_by_one + example;
  if (found.test_names.empty()) {
    return fmt::format(
        "# The whole suite counts as one test. The search is quicker if you can run\n"
        "# the tests one by one, as below.\ntest = {}\n\n{}{}",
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

bool has_tests(const Discovery& found) {
  const auto* loose = std::get_if<LooseFiles>(&found.input);
  return loose != nullptr ? !loose->tests.empty() : found.tests > 0;
}

/// "3 tests".
std::string tests_of(const Discovery& found) {
  if (const auto* loose = std::get_if<LooseFiles>(&found.input))
    return "the tests in " + loose->tests.string();
  return fmt::format("{} test{}", found.tests, found.tests == 1 ? "" : "s");
}

Discovery discover_with_progress(const Options& options, const std::filesystem::path& folder) {
  return with_progress(options, [&](const Request& request) {
    return discover(folder, options.configure_arguments, request);
  });
}

[[noreturn]] void refuse_existing_config() {
  throw Error(
      fmt::format("{} exists already.\nEdit it, or remove it and run this again.", config_name));
}

}  // namespace

Options with_discovered_subject(Options options) {
  const auto start = std::chrono::steady_clock::now();
  Project given = std::get<Project>(options.request.input);
  const Discovery found = discover_with_progress(options, given.folder);
  if (!has_tests(found) && given.tests.empty() && given.crash_command.empty() &&
      !given.specification) {
    throw Error(
        fmt::format("aprkit takes this for {}, and finds no tests.\nRun `aprkit init`, and name "
                    "them in the file that it writes; or give FILE.c... --tests DIR.",
                    found.description));
  }
  if (!given.crash_command.empty() && !std::holds_alternative<Project>(found.input))
    throw Error(
        "--crash needs a project, and this folder has no build file.\nAdd --project . and --build "
        "CMD.");
  say(options, fmt::format("Taking this for {}, with {}. `aprkit init` writes that down.\n",
                           found.description, tests_of(found)));
  options.request.input = found.input;
  std::visit([&](auto& input) { input.specification = given.specification; },
             options.request.input);
  if (auto* project = std::get_if<Project>(&options.request.input)) {
    project->only = std::move(given.only);
    project->run_command = std::move(given.run_command);
    project->inputs = std::move(given.inputs);
    project->tests = std::move(given.tests);
    project->compare = std::move(given.compare);
    project->splits_tests = given.splits_tests;
    project->crash_command = std::move(given.crash_command);
  }
  if (std::optional<Seconds>& budget = options.request.budget)
    budget =
        std::max<Seconds>(*budget - (std::chrono::steady_clock::now() - start), Seconds(0.001));
  return options;
}

std::string write_initial_config(const Options& options) {
  const std::filesystem::path path = config_name;
  if (std::filesystem::exists(std::filesystem::symlink_status(path))) refuse_existing_config();
  const Discovery found = discover_with_progress(options, std::filesystem::current_path());
  const std::string text = fmt::format(
      "# aprkit's settings for {}. A key is a flag without its dashes, and flags win.\nformat = "
      "{}\n{}\n"
      "# The time for a run, set-up included.\n# budget = \"{}\"\n",
      found.description, config_format,
      std::visit([](const auto& each) { return describe(each); }, found.input),
      std::holds_alternative<Project>(found.input) ? "10m" : "30s");

  // The `x` refuses a file that exists.
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "wx"),
                                                             &std::fclose);
  if (!file && errno == EEXIST) refuse_existing_config();
  if (!file || std::fputs(text.c_str(), file.get()) < 0 || std::fflush(file.get()) != 0) {
    throw Error(fmt::format("cannot write {}: {}.\nCheck that this folder can be written to.",
                            config_name, std::generic_category().message(errno)));
  }
  return fmt::format("Wrote {} for {}. {}\n", config_name, found.description,
                     has_tests(found)
                         ? fmt::format("It takes {}. Next, run `aprkit repair`.", tests_of(found))
                         : "No tests were found. Name them there, then run `aprkit repair`.");
}

}  // namespace aprkit::driver
