// Sets up a project that has a `configure` script, or the files that Autoconf makes one from.

#include <algorithm>

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>

#include "subject/discovery/build_systems.hpp"
#include "subject/tests/automake.hpp"
#include "support/shell.hpp"

namespace aprkit::detail {
namespace {

bool has_autoconf_input(const fs::path& root) {
  return has_entry(root / "configure.ac") || has_entry(root / "configure.in");
}

class AutotoolsSetUp {
public:
  explicit AutotoolsSetUp(SetUpTrial& trial) : trial_(trial) {}

  std::optional<Project> run(bool is_configured, bool is_last_resort) {
    trial_.start();
    if (is_configured) {
      folders_ = list_automake_folders(trial_.context(), ".");
    } else {
      configure();
    }
    if (!has_tests()) {
      // Automake's own rules hide what its tests are, so only a handwritten makefile is read by a
      // dry run.
      if (!has_entry(trial_.root() / "Makefile.am"))
        return set_up_with_make(trial_, configure_, "", is_last_resort);
      if (!is_last_resort) return std::nullopt;
    }
    Project project{.folder = trial_.root(), .build_command = configure_ + build()};
    trial_.finish_build(project.build_command);
    if (has_tests()) {
      project.automake = ".";
    } else if (trial_.try_test("make check").starts_program) {
      project.test_command = "make check";
    } else {
      find_test_programs(trial_, ".", project);
    }
    return project;
  }

private:
  [[nodiscard]] bool has_tests() const {
    return has_entry(trial_.root() / "Makefile.am") &&
           std::ranges::any_of(folders_,
                               [](const AutomakeFolder& each) { return !each.tests.empty(); });
  }

  /// Returns the command that made `configure`, with its `&&`.
  std::string bootstrap() {
    if (has_entry(trial_.root() / "configure")) return "";
    try {
      trial_.step("configuring", "autoreconf -fi");
      return "autoreconf -fi && ";
    } catch (const FailedStep&) {
      for (const char* script : {"autogen.sh", "bootstrap", "bootstrap.sh"}) {
        const std::string command = fmt::format("NOCONFIGURE=1 sh ./{}", script);
        if (has_entry(trial_.root() / script) && trial_.try_step("configuring", command))
          return command + " && ";
      }
      throw;
    }
  }

  void configure() {
    const std::string first = bootstrap();
    const auto configure_with = [&](const std::string& options) {
      // No file is made by every kind of `configure`, and by that alone.
      const std::string command =
          fmt::format("./configure{}{} && touch .aprkit-configured", options, trial_.arguments());
      trial_.step("configuring", command);
      configure_ = fmt::format("[ -f .aprkit-configured ] || {{ {}{}; }} && ", first, command);
      folders_ = list_automake_folders(trial_.context(), ".");
    };
    configure_with("");
    if (has_tests()) return;
    const std::string help = trial_.ask("./configure --help");
    llvm::SmallVector<llvm::StringRef> words;
    llvm::SplitString(help, words, " \t\n,[=");
    std::string options;
    for (const llvm::StringRef word : words) {
      if (word.starts_with("--enable-") && value_for_tests(word).value_or(false))
        options += " " + shell_word(word);
    }
    if (!options.empty()) configure_with(options);
  }

  /// Returns the command that built the programs and their tests.
  std::string build() {
    std::string make = std::string("make") + in_parallel;
    // Some makefiles lack a dependency, and work only in order.
    if (!trial_.try_step("building", make)) trial_.step("building", make = "make");
    if (std::ranges::all_of(folders_,
                            [](const AutomakeFolder& each) { return each.check_programs.empty(); }))
      return make;
    // With no tests named, this only builds their programs, also those that are added later.
    if (has_tests() && !runs_more_than_tests() &&
        trial_.try_step("building", make + " check TESTS="))
      return fmt::format("{0} && {0} check TESTS=", make);
    std::string command = make;
    for (const AutomakeFolder& folder : folders_) {
      if (folder.check_programs.empty()) continue;
      std::string programs =
          make + (folder.path == "." ? "" : " -C " + shell_word(folder.path.string()));
      for (const std::string& program : folder.check_programs)
        programs += " " + shell_word(program);
      trial_.step("building", programs);
      command += " && " + programs;
    }
    return command;
  }

  /// Whether `make check` has a rule of the project's own, which may run tests.
  bool runs_more_than_tests() {
    return std::ranges::any_of(folders_, [&](const AutomakeFolder& folder) {
      return !trial_
                  .ask(
                      fmt::format("make -s -n -C {} check-local", shell_word(folder.path.string())))
                  .empty();
    });
  }

  SetUpTrial& trial_;
  std::vector<AutomakeFolder> folders_;
  /// With its `&&`. Empty if the user has configured the project.
  std::string configure_;
};

}  // namespace

std::vector<SetUpWay> autotools_ways(const fs::path& root, bool has_arguments) {
  if (!has_autoconf_input(root) && !has_entry(root / "configure")) return {};
  const bool is_in_use = has_entry(root / "config.status") && has_entry(root / "Makefile");
  return {{"an autotools project",
           [is_configured = is_in_use && !has_arguments](SetUpTrial& trial, bool is_last_resort) {
             return AutotoolsSetUp(trial).run(is_configured, is_last_resort);
           },
           "CPPFLAGS=-w", "./configure --help", is_in_use}};
}

}  // namespace aprkit::detail
