#include "symbolic/verify/bounded_check.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include <aprkit/error.hpp>

#include "support/text.hpp"
#include "symbolic/verify/counterexample.hpp"
#include "symbolic/verify/model_finder.hpp"

namespace aprkit::detail::symbolic {
namespace {

using Status = VerifyReport::Status;

std::vector<std::string> assumptions_of(const VerificationProblem& problem, const Runs& runs) {
  std::vector<std::string> list;
  if (!problem.specification.checks.overflow) list.emplace_back("signed arithmetic wraps around");
  const Execution& execution = runs.execution();
  if (std::ranges::count(execution.draws, Symbols::Role::cell, &Draw::row) > 0)
    list.emplace_back(
        "standard input has the tokens that are asked for, with one blank between them");
  if (std::ranges::any_of(problem.program.signature().arguments,
                          [](const Argument& each) { return each.type.ends_with(']'); }))
    list.emplace_back("each pointer parameter points to an array of its own");
  if (execution.allocates) list.emplace_back("allocation succeeds");
  return list;
}

/// The steps that decide one verification condition. Each gives the answer, or nothing if the next
/// is to go on.
class BoundedCheck {
public:
  explicit BoundedCheck(const CheckRequest& request)
      : problem_(request.problem),
        changes_(request.changes),
        condition_(request.condition),
        graph_(condition_.graph),
        subject_(*condition_.subject),
        finder_(condition_.graph, condition_.symbols, request.solver),
        replayer_(request.replayer),
        run_control_(request.run_control),
        deadline_(request.deadline) {}

  Verification run() {
    require_results();
    if (auto answer = seek_violation()) return std::move(*answer);
    if (auto answer = seek_obstacle()) return std::move(*answer);
    if (auto answer = seek_overrun()) return std::move(*answer);
    if (auto answer = seek_finished_run()) return std::move(*answer);
    return conclude();
  }

  std::optional<Verification> seek_violation() {
    constexpr int most_tries = 4;
    std::optional<Verification> unconfirmed;
    Term goal = condition_.is_violated;
    for (int i = 0; i < most_tries; ++i) {
      const smt::Solution found = finder_.find(goal, condition_.is_tidy, 0.9 * time_left());
      if (!found.exists())
        return unconfirmed || found.is_impossible() ? unconfirmed : out_of_time();
      smt::evaluate(graph_.nodes(), found.model, values_);
      const Event* failure =
          subject_.first([&](Hazard kind) { return subject_.is_failure(kind); }, values_);
      Verification result = replay(found.model, failure);
      if (result.report.status == Status::violated) return result;
      if (!unconfirmed) {
        unconfirmed = unknown(std::string(trim(explain_failed_replay(result.report))));
        unconfirmed->test = result.test;
      }
      Term is_alike = failure != nullptr ? failure->guard : smt::always;
      for (const Term part :
           std::span(condition_.difference.witnesses)
               .first(failure != nullptr ? 0 : condition_.difference.witnesses.size()))
        is_alike = graph_.both(is_alike, graph_.equals(part, values_[part]));
      goal = graph_.unless(goal, is_alike);
    }
    return unconfirmed;
  }

private:
  [[nodiscard]] Seconds time_left() const { return deadline_ - run_control_.elapsed(); }
  [[nodiscard]] const Runs& yardstick() const {
    return condition_.reference ? *condition_.reference : subject_;
  }

  /// Also keeps the terms' values under the solution.
  smt::Solution find(Term goal, Term preferred, double share) {
    smt::Solution found = preferred == smt::always
                              ? finder_.find(graph_.formula(goal), share * time_left())
                              : finder_.find(goal, preferred, share * time_left());
    if (found.exists()) smt::evaluate(graph_.nodes(), found.model, values_);
    return found;
  }

  /// Of the last solution.
  [[nodiscard]] std::string first_event(const Runs::Filter& filter) const {
    for (const auto* runs : {&condition_.reference, &condition_.subject, &condition_.original}) {
      if (const Event* event = *runs ? (*runs)->first(filter, values_) : nullptr)
        return (*runs)->describe(*event);
    }
    return "";
  }

  [[nodiscard]] static Verification out_of_time() {
    return unknown("The solver did not finish in time. Raise --budget, or lower --unwind.");
  }

  void require_results() const {
    if (!condition_.reference || problem_.specification.entry == "main") return;
    const auto is_silent = [&](const Runs& runs) {
      return runs.execution().output.empty() && runs.execution().assertions.empty() &&
             runs.is_cut() == smt::never;
    };
    if (is_silent(subject_) && is_silent(*condition_.reference)) {
      throw Error(fmt::format(
          "{} returns and prints nothing, so there is nothing to compare; globals are no results.\n"
          "Give --entry a function that returns or prints them.",
          problem_.specification.entry));
    }
  }

  /// Runs the last solution natively. The report is of a violation only if that shows one.
  Verification replay(const smt::Model& model, const Event* event) {
    const auto expected = event != nullptr ? std::optional(event->kind) : std::nullopt;
    const GivenInput given = input_of(condition_, model, values_);
    CounterexampleTrace counterexample;
    try {
      // A run that the engine lost sight of may never end.
      if (!expected || subject_.is_failure(*expected) || !given.values.empty())
        counterexample = trace_of(problem_.program, subject_.code(), given,
                                  expected.value_or(Hazard::exit), run_control_);
    } catch (const smt::TooLarge&) {
      counterexample.mirrored = given;
    }
    Verification result{{.reason = event != nullptr
                                       ? "A run meets " + subject_.describe(*event) + "."
                                       : "The results differ from the reference's.",
                         .counterexample = std::move(counterexample.inputs)}};
    if (std::ranges::count(subject_.execution().draws, Symbols::Role::cell, &Draw::row) > 0 ||
        !given.text.empty())
      result.report.standard_input = given.text;
    std::vector<Input> inputs{native_input(given)};
    if (counterexample.mirrored.values != given.values)
      inputs.push_back(native_input(counterexample.mirrored));
    for (const Input& input : inputs) {
      const auto test = replayer_.test_for(input);
      const Replay real = test ? replayer_.replay(changes_, *test, expected) : Replay();
      if (!result.test || !real.misbehaviour.empty()) result.test = test;
      if (real.misbehaviour.empty()) continue;
      result.report.status = Status::violated;
      result.report.trace = std::move(counterexample.trace);
      if (event != nullptr && event->place.line != 0)
        result.report.trace.push_back(
            {subject_.code().files[event->place.file], event->place.line, "fails"});
      result.report.replay = real.misbehaviour;
      result.report.needs_sanitizers = real.needs_sanitizers;
      break;
    }
    return result;
  }

  [[nodiscard]] std::string explain_failed_replay(const VerifyReport& report) const {
    const std::string cause = first_event([](Hazard kind) { return kind >= Hazard::overflow; });
    return fmt::format(
        "The solver found a counterexample that the real program does not reproduce: {}. {} {}",
        describe_input(report), report.reason,
        cause.empty() ? "" : "The compiler may treat this differently: " + cause + ".");
  }

  std::optional<Verification> seek_obstacle() {
    const auto blocks = [](Hazard kind) {
      return kind == Hazard::unsupported || kind == Hazard::unsequenced;
    };
    Term goal = subject_.meets(blocks);
    if (condition_.reference)
      goal =
          graph_.either(graph_.both(condition_.domain, goal), condition_.reference->meets(blocks));
    const smt::Solution found = find(goal, smt::always, 0.5);
    if (found.is_impossible()) return std::nullopt;
    if (!found.exists()) return out_of_time();
    return unknown("The engine cannot follow " + first_event(blocks) +
                   ". Write that another way, or keep it from the entry.");
  }

  /// Looks for an input on which the subject has to finish, and does not.
  std::optional<Verification> seek_overrun() {
    if (!condition_.reference && changes_.empty()) return std::nullopt;
    const auto counts = [&](Hazard kind) {
      return subject_.is_cut(kind) && (kind != Hazard::assumption || !changes_.empty());
    };
    const smt::Solution found =
        find(graph_.both(condition_.domain, subject_.meets(counts)), condition_.is_tidy, 0.5);
    if (found.is_impossible()) return std::nullopt;
    if (!found.exists()) return out_of_time();
    const Event* event = subject_.first(counts, values_);
    Verification result = replay(found.model, event);
    if (result.report.status == Status::violated) return result;
    if (changes_.empty() && event->kind != Hazard::malformed) return std::nullopt;
    return unknown(fmt::format(
        "On {}, the {} finishes within the bound, but the engine loses this one at {}.",
        describe_input(result.report), condition_.reference ? "reference" : "unpatched program",
        subject_.describe(*event)));
  }

  std::optional<Verification> seek_finished_run() {
    const smt::Solution found =
        find(graph_.unless(condition_.domain, subject_.is_cut()), smt::always, 0.5);
    if (found.exists()) return std::nullopt;
    if (!found.is_impossible()) return out_of_time();
    const auto ends = [&](Hazard kind) {
      return subject_.is_cut(kind) || subject_.is_failure(kind) || kind == Hazard::uninitialised;
    };
    if (!find(yardstick().meets(Hazard::bound), smt::always, 0.3).exists())
      smt::evaluate(graph_.nodes(), {}, values_);
    return unknown(fmt::format(
        "No run finishes within the bound of {}, so there is nothing to check. One meets {}. "
        "Raise --unwind, or check the assumptions.",
        problem_.specification.unwind, first_event(ends)));
  }

  /// Why the bound does not cover every run; empty if it does.
  std::string find_gap() {
    const auto is_gap = [&](Hazard kind) {
      return subject_.is_cut(kind) && kind != Hazard::assumption && kind != Hazard::malformed;
    };
    Term goal = subject_.meets(is_gap);
    if (condition_.reference)
      goal =
          graph_.either(graph_.both(condition_.domain, goal), condition_.reference->meets(is_gap));
    const smt::Solution found = find(goal, smt::always, 0.5);
    if (found.exists()) return "Other runs are not covered: one meets " + first_event(is_gap) + ".";
    if (!found.is_impossible()) return "There was no time to tell whether that covers every run.";
    return std::ranges::any_of(problem_.program.signature().arguments, &Argument::is_string)
               ? "Longer strings are not covered."
               : "";
  }

  /// Lines are not compared, since a patch may move them.
  std::string find_lost_assertion() {
    if (!condition_.original || condition_.reference) return "";
    const auto reached_lines = [&](const Runs& runs) {
      std::set<Place> reached;
      for (const Assertion& each : runs.execution().assertions) {
        if (!reached.contains(each.place) &&
            find(graph_.both(each.guard, runs.is_running(each.events)), smt::always, 0.1).exists())
          reached.insert(each.place);
      }
      return reached;
    };
    const std::set<Place> before = reached_lines(*condition_.original);
    const std::set<Place> after = reached_lines(subject_);
    if (after.size() >= before.size()) return "";
    return condition_.original->code().name_of(*std::ranges::mismatch(before, after).in1);
  }

  Verification conclude() {
    const Specification& specification = problem_.specification;
    std::string proved = subject_.execution().assertions.empty()
                             ? "no run reaches an assertion, or has a checked fault"
                             : "no assertion fails, and there is no checked fault";
    if (condition_.reference)
      proved = fmt::format("it agrees with {} wherever that finishes without a fault",
                           specification.reference.string());
    const std::string gap = find_gap();
    return {{.status = Status::holds,
             .reason = fmt::format("Proved within the bound of {}: {}. {}", specification.unwind,
                                   proved, gap.empty() ? "The bound covers every run." : gap),
             .complete = gap.empty(),
             .assumptions = assumptions_of(problem_, subject_)},
            {},
            find_lost_assertion()};
  }

  VerificationProblem& problem_;
  const Overlay& changes_;
  VerificationCondition& condition_;
  smt::TermGraph& graph_;
  const Runs& subject_;
  ModelFinder finder_;
  Replayer& replayer_;
  const RunControl& run_control_;
  Seconds deadline_;
  std::vector<Bits> values_;
};

}  // namespace

std::string describe_input(const VerifyReport& report) {
  std::vector<std::string> parts;
  parts.reserve(report.counterexample.size() + 1);
  if (report.standard_input) parts.push_back("the input " + excerpt(*report.standard_input));
  for (const auto& [name, number] : report.counterexample)
    parts.push_back(fmt::format("{} = {}", name, number));
  return parts.empty() ? "no input" : list_of(parts, 16);
}

Verification decide(const CheckRequest& request) { return BoundedCheck(request).run(); }

std::optional<Verification> find_violation(const CheckRequest& request) {
  auto found = BoundedCheck(request).seek_violation();
  return found && found->report.status == Status::violated ? found : std::nullopt;
}

}  // namespace aprkit::detail::symbolic
