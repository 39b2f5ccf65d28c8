#include "symbolic/verify/replayer.hpp"

#include <cstring>
#include <set>

#include <fmt/format.h>

#include <aprkit/error.hpp>

#include "evaluate/build_runner.hpp"
#include "symbolic/verify/harness.hpp"

namespace aprkit::detail::symbolic {
namespace {

std::string death_by(int signal) {
  return fmt::format("is killed by SIG{}",
                     ::sigabbrev_np(signal) != nullptr ? ::sigabbrev_np(signal) : "RT");
}

}  // namespace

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

  /// All that the compiler left under `-save-temps=obj`.
  [[nodiscard]] std::string assembly() const {
    std::string text;
    const fs::path& folder = (changes_.empty() ? runner_.plain() : changed_).folder;
    for (const fs::path& file : std::set<fs::path>(fs::directory_iterator(folder), {})) {
      if (file.extension() == ".s") text += read_file(file);
    }
    return text;
  }

  RunResult run(const Input& input) {
    return runner_.run_input(
        runner_.pool().lead(), changes_.empty() ? runner_.plain() : changed_, input,
        {.time_limit = time_limit_, .usual_output = 1U << 20U, .fixed_addresses = false});
  }

private:
  static Subject subject_of(const HarnessedProgram& harnessed, const std::string& flags) {
    Harness harness = harnessed.harness();
    harness.flags += flags;
    return make_subject(harnessed.files(), std::move(harness), harnessed.undo());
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
  std::string flags =
      " -fsanitize=address,bounds,vla-bound,null,nonnull-attribute,integer-divide-by-zero";
  if (problem_.specification.checks.overflow)
    flags += ",signed-integer-overflow,shift,float-cast-overflow";
  return flags;
}

RunResult Replayer::run(Build& build, Input input) const {
  if (!heap_) return build.run(input);
  const std::vector<std::string> words = heap_->arguments();
  input.arguments.insert(input.arguments.begin(), words.begin(), words.end());
  RunResult result = build.run(input);
  result.output = heap_->with_effects(result.output);
  return result;
}

std::optional<TestCase> Replayer::test_for(const Input& input) {
  TestCase test{"", input.text, input.arguments, std::nullopt, TestCase::any_exit};
  if (!problem_.reference) return test;
  RunResult right = run(built(reference_, *problem_.reference), input);
  if (right.end.kind != ProcessEnd::Kind::exited) return std::nullopt;
  // What depends on addresses would differ between any two builds.
  if (heap_ && run(*reference_, input).output != right.output) return std::nullopt;
  test.expected_output = std::move(right.output);
  // The status of a `void main` is whatever a register held.
  if (problem_.specification.entry != "main" || problem_.reference->signature().result)
    test.expected_exit = right.end.code;
  return test;
}

std::string Replayer::misbehaviour(Build& build, const TestCase& test,
                                   std::optional<Hazard> expected) const {
  const auto [end, output, time, errors] = run(build, {test.input, test.arguments});
  if (end.kind == ProcessEnd::Kind::signalled && end.code == assumption_signal)
    return expected == Hazard::assumption ? "fails an assumption that held before" : "";
  if (end.kind == ProcessEnd::Kind::signalled) return death_by(end.code);
  if (end.kind != ProcessEnd::Kind::exited)
    return problem_.reference || expected == Hazard::bound
               ? fmt::format("has not ended after {:.1f} s", time.count())
               : "";
  if (heap_ && test.expected_output && *test.expected_output != output)
    return "gives " + contrast_effects(output, *test.expected_output);
  if (test.expected_output && !build.subject().comparison().agree(*test.expected_output, output))
    return fmt::format("gives {}, and the reference {}", excerpt(output),
                       excerpt(*test.expected_output));
  if (test.expected_exit != TestCase::any_exit && end.code != test.expected_exit)
    return fmt::format("exits with {}, and the reference with {}", end.code, test.expected_exit);
  return "";
}

Replayer::Build& Replayer::built(std::unique_ptr<Build>& build, const HarnessedProgram& program,
                                 const std::string& flags) {
  if (!build) build = std::make_unique<Build>(program, flags, request_, run_control_);
  return *build;
}

bool Replayer::can_build() {
  if (can_build_) return *can_build_;
  try {
    built(program_, problem_.program);
    if (problem_.reference) built(reference_, *problem_.reference);
    return can_build_.emplace(true);
  } catch (const Error& error) {
    run_control_.log(LogLevel::detail, error.what());
    return can_build_.emplace(false);
  }
}

std::string Replayer::steady_misbehaviour(Build& build, const Overlay& changes,
                                          const TestCase& test,
                                          std::optional<Hazard> expected) const {
  std::string seen = build.change(changes) ? misbehaviour(build, test, expected) : "";
  for (int again = 0; again < 4 && !seen.empty() && !seen.starts_with("has not ended"); ++again)
    seen = misbehaviour(build, test, expected);
  return seen;
}

bool Replayer::build_sanitized(std::unique_ptr<Build>& build, const HarnessedProgram& program) {
  try {
    if (has_sanitizers_) built(build, program, sanitizer_flags());
  } catch (const Error& error) {
    run_control_.log(LogLevel::detail, std::string("with sanitizers, ") + error.what());
    has_sanitizers_ = false;
  }
  return has_sanitizers_;
}

Replay Replayer::replay_old_fault(const Input& input) {
  const auto contrast = [&](Build& own, Build& old) -> std::string {
    int signal = 0;
    for (int again = 0; again < 3; ++again) {
      const ProcessEnd end = run(old, input).end;
      signal = end.code;
      if (end.kind != ProcessEnd::Kind::signalled || signal == assumption_signal ||
          run(own, input).end.kind != ProcessEnd::Kind::exited)
        return "";
    }
    return "finishes, and the reference " + death_by(signal);
  };
  if (!problem_.reference || !can_build()) return {};
  if (std::string seen = contrast(*program_, *reference_); !seen.empty()) return {std::move(seen)};
  if (!build_sanitized(sanitized_, problem_.program) ||
      !build_sanitized(sanitized_reference_, *problem_.reference))
    return {};
  return {contrast(*sanitized_, *sanitized_reference_), true};
}

Replay Replayer::replay(const Overlay& changes, const TestCase& test,
                        std::optional<Hazard> expected) {
  Replay result{steady_misbehaviour(built(program_, problem_.program), changes, test, expected)};
  const bool is_fault = expected >= Hazard::bounds && expected <= Hazard::wide_shift;
  if (!result.misbehaviour.empty() || !is_fault || !build_sanitized(sanitized_, problem_.program))
    return result;
  // That build is slower, and its C library gives other results where C allows several.
  const std::string seen = steady_misbehaviour(*sanitized_, changes, test, expected);
  return {seen.starts_with("is killed") ? seen : "", true};
}

Replay Replayer::try_out(const Overlay& changes, const TestCase& test) {
  return replay(changes, test, Hazard::bounds);
}

FoldedLines Replayer::folded_lines(const HarnessedProgram& program, const Overlay& changes) const {
  if (program.is_optimized() || !can_build_.value_or(false)) return {};
  const auto assembly = [&](const std::string& flags) {
    Build build(program, " -g1 -save-temps=obj" + flags, request_, run_control_);
    return build.change(changes) ? build.assembly() : "";
  };
  const std::string usual = assembly("");
  return {usual, assembly(" -fwrapv")};
}

}  // namespace aprkit::detail::symbolic
