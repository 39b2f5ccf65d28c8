#include "symbolic/verify/replayer.hpp"

#include <cstring>

#include <fmt/core.h>

#include "evaluate/build_runner.hpp"
#include "symbolic/verify/harness.hpp"

namespace aprkit::detail::symbolic {

/// A program in a sandbox of its own.
class Replayer::Build {
public:
  Build(const HarnessedProgram& harnessed, const std::string& flags, const Request& request,
        RunControl& run_control)
      : runner_(subject_of(harnessed, flags), {.jobs = 1, .use_namespaces = request.use_namespaces},
                run_control),
        changed_(runner_.pool().new_snapshot()),
        time_limit_(request.test_timeout.value_or(Seconds(1))) {}

  [[nodiscard]] const Subject& subject() const { return runner_.subject(); }

  /// Later runs are of the program with these changes. Returns false if it does not build.
  bool change(const Overlay& changes) {
    if (changes == changes_) return true;
    changes_.clear();
    if (!changes.empty() &&
        !runner_.build(runner_.pool().lead(), runner_.plain(), changes, BuildKind::plain, changed_))
      return false;
    changes_ = changes;
    return true;
  }

  RunResult run(const Input& input) {
    return runner_.run_input(
        runner_.pool().lead(), changes_.empty() ? runner_.plain() : changed_, input,
        {.time_limit = time_limit_, .usual_output = 1U << 20U, .fixed_addresses = false});
  }

private:
  static Subject subject_of(const HarnessedProgram& harnessed, const std::string& flags) {
    Harness harness = harnessed.harness();
    harness.flags = flags;
    return make_subject(harnessed.files(), std::move(harness));
  }

  BuildRunner runner_;
  Snapshot changed_;
  Seconds time_limit_;
  Overlay changes_;
};

Replayer::Replayer(const VerificationProblem& problem, const Request& request,
                   RunControl& run_control)
    : problem_(problem), request_(request), run_control_(run_control) {}

Replayer::~Replayer() = default;

std::string Replayer::sanitizer_flags() const {
  std::string flags = " -fsanitize=address,bounds,null,integer-divide-by-zero";
  if (problem_.specification.checks.overflow)
    flags += ",signed-integer-overflow,shift,float-cast-overflow";
  return flags;
}

std::optional<TestCase> Replayer::test_for(const Input& input) {
  TestCase test{"", input.text, input.arguments, std::nullopt, TestCase::any_exit};
  if (!problem_.reference) return test;
  if (!reference_)
    reference_ = std::make_unique<Build>(*problem_.reference, "", request_, run_control_);
  RunResult right = reference_->run(input);
  if (right.end.kind != ProcessEnd::Kind::exited) return std::nullopt;
  test.expected_output = std::move(right.output);
  // The status of a `void main` is whatever a register held.
  if (problem_.specification.entry != "main" ||
      (problem_.program.signature().result && problem_.reference->signature().result))
    test.expected_exit = right.end.code;
  return test;
}

std::string Replayer::misbehaviour(Build& build, const TestCase& test,
                                   std::optional<Hazard> expected) const {
  const auto [end, output, time, errors] = build.run({test.input, test.arguments});
  if (end.kind == ProcessEnd::Kind::signalled && end.code == assumption_signal)
    return expected == Hazard::assumption ? "fails an assumption that held before" : "";
  if (end.kind == ProcessEnd::Kind::signalled)
    return fmt::format("is killed by SIG{}",
                       ::sigabbrev_np(end.code) != nullptr ? ::sigabbrev_np(end.code) : "RT");
  if (end.kind != ProcessEnd::Kind::exited)
    return problem_.reference || expected == Hazard::bound
               ? fmt::format("has not ended after {:.1f} s", time.count())
               : "";
  if (test.expected_output && !build.subject().comparison().agree(*test.expected_output, output))
    return fmt::format("gives {}, and the reference {}", excerpt(output),
                       excerpt(*test.expected_output));
  if (test.expected_exit != TestCase::any_exit && end.code != test.expected_exit)
    return fmt::format("exits with {}, and the reference with {}", end.code, test.expected_exit);
  return "";
}

Replay Replayer::replay(const Overlay& changes, const TestCase& test,
                        std::optional<Hazard> expected) {
  const auto steady_misbehaviour = [&](std::unique_ptr<Build>& build, const std::string& flags) {
    if (!build) build = std::make_unique<Build>(problem_.program, flags, request_, run_control_);
    std::string seen = build->change(changes) ? misbehaviour(*build, test, expected) : "";
    for (int again = 0; again < 4 && !seen.empty() && !seen.starts_with("has not ended"); ++again)
      seen = misbehaviour(*build, test, expected);
    return seen;
  };
  Replay result{steady_misbehaviour(program_, "")};
  const bool is_fault = expected >= Hazard::bounds && expected <= Hazard::overflow;
  if (!result.misbehaviour.empty() || !is_fault) return result;
  return {steady_misbehaviour(sanitized_, sanitizer_flags()), true};
}

}  // namespace aprkit::detail::symbolic
