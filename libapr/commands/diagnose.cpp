#include <algorithm>
#include <fstream>

#include <fmt/format.h>

#include <aprkit/aprkit.hpp>

#include "host/session.hpp"
#include "subject/build/compiler.hpp"
#include "support/text.hpp"

namespace aprkit {
namespace detail {
namespace {

using State = Diagnosis::State;

template <class Check>
Diagnosis attempt(std::string topic, Check check) {
  try {
    auto [state, detail] = check();
    return {std::move(topic), state, std::move(detail)};
  } catch (const std::exception& error) {
    return {std::move(topic), State::broken, error.what()};
  } catch (const Interrupted&) {
    return {std::move(topic), State::broken, "it did not finish in time"};
  }
}

using Result = std::pair<State, std::string>;

Result check_plugins(const Registry& registry) {
  const std::vector<ComponentInfo> components = registry.components();
  const auto count = [&](ComponentKind kind) {
    return static_cast<std::size_t>(std::ranges::count(components, kind, &ComponentInfo::kind));
  };
  if (count(ComponentKind::repairer) == 0 || count(ComponentKind::localizer) == 0) {
    return {State::broken, fmt::format("no repairer or no localizer in {}.\nInstall aprkit again.",
                                       (support_folder() / "plugins").string())};
  }
  return {State::ok, fmt::format("{}, {}, {}", counted(count(ComponentKind::repairer), "repairer"),
                                 counted(count(ComponentKind::localizer), "localizer"),
                                 counted(count(ComponentKind::oracle), "oracle"))};
}

/// What keeps this user from having namespaces, and how to lift it.
std::string remedy_for_namespaces(std::string_view warning) {
  if (warning.find("cannot run bwrap") != std::string_view::npos) return "Install bubblewrap.";
  struct Setting {
    const char* name;
    const char* forbidding;
    const char* allowing;
  };
  for (const auto& [name, forbidding, allowing] :
       {Setting{"user.max_user_namespaces", "0", "10000"},
        Setting{"kernel.unprivileged_userns_clone", "0", "1"},
        Setting{"kernel.apparmor_restrict_unprivileged_userns", "1", "0"}}) {
    std::string value;
    std::ifstream("/proc/sys/" + replace_all(name, ".", "/")) >> value;
    if (value == forbidding)
      return fmt::format("The setting {0} is {1}. To allow namespaces, run `sudo sysctl {0}={2}`.",
                         name, value, allowing);
  }
  return "No setting of the kernel forbids namespaces, so a container's profile probably does.";
}

Result check_sandbox() {
  const Request request;
  RunControl run_control(request, Seconds(30));
  const WorkerPool pool({.mount_point = "/tmp/.aprkit-run"}, run_control);
  if (pool.lead().isolation() == Isolation::namespaces)
    return {State::ok, "namespaces, by bubblewrap"};
  const std::string warning = run_control.warnings().at(0);
  return {State::degraded, warning + ".\n" + remedy_for_namespaces(warning)};
}

Result check_trial_run() {
  const Scratch scratch;
  write_file(
      scratch.path() / "trial.c",
      "#include <stddef.h>\n#include <stdio.h>\nint main(void) { puts(\"a\"); return 0; }\n");
  write_file(scratch.path() / "trial.out", "a\n");
  Request request;
  request.input = LooseFiles{.files = {"trial.c"}, .tests = ".", .working_folder = scratch.path()};
  Session session(request, false);
  const TestRecord& test = session.prepared().baseline.tests.front();
  const bool measured = std::ranges::count(test.reached_sites, true) == 3;
  if (test.passes() && !test.needs_rebuild && measured &&
      session.prepared().probed.unwoven.empty()) {
    return {State::ok,
            fmt::format("Clang {} read a program, and its probes work", clang_version())};
  }
  return {State::broken, "a trial program could not be instrumented and run.\n" +
                             list_of(session.run_control().warnings())};
}

Result check_solver() {
  const Scratch scratch;
  write_file(scratch.path() / "trial.c",
             "#include <assert.h>\nvoid trial(unsigned x) { assert(x * 7 != 4000001); }\n");
  Request request;
  request.input = LooseFiles{.files = {"trial.c"},
                             .working_folder = scratch.path(),
                             .specification = Specification{.entry = "trial"}};
  const VerifyReport report = verify(request);
  if (report.status == VerifyReport::Status::violated)
    return {State::ok, "Z3 found a counterexample, and it replays"};
  return {State::broken, "a trial assertion was not refuted.\n" + report.reason};
}

}  // namespace
}  // namespace detail

std::vector<Diagnosis> diagnose(const Registry& registry) {
  using namespace detail;
  return {attempt("plugins", [&] { return check_plugins(registry); }),
          attempt("C compiler", [] { return Result{State::ok, find_compiler().front()}; }),
          attempt("sandbox", check_sandbox), attempt("trial run", check_trial_run),
          attempt("solver", check_solver)};
}

}  // namespace aprkit
