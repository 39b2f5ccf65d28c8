#include "recorded_inputs.hpp"

#include <algorithm>

namespace aprkit::witness {
namespace {

bool is_grave(const Difference& difference) {
  return difference.fault == Run::Fault::memory_error || difference.fault == Run::Fault::crash;
}

/// One that no real build has shown may be the doing of the test around the call.
std::optional<Judgement> judge_fault(const Difference& difference) {
  const bool is_confirmed = difference.is_reachable || !difference.test.empty();
  const bool is_doubt =
      difference.fault == Run::Fault::memory_error ||
      (is_confirmed && (difference.leaks || difference.fault > Run::Fault::undefined));
  if (!is_doubt) return std::nullopt;
  const bool refutes = difference.is_reachable && is_grave(difference);
  // `after` is a sentence that begins with "It".
  std::string reason = "On " + difference.input + " the patched program" +
                       difference.after.substr(2, difference.after.size() - 3) +
                       ", and the unpatched one does not.";
  if (!difference.is_reachable)
    reason +=
        " That input may not be allowed, or the fault may be an old one that the patch uncovers.";
  return Judgement{refutes ? Finding::refutes : Finding::doubts, reason, difference.replay};
}

}  // namespace

Judgement judge_recorded_inputs(const OracleContext& context) {
  const BehaviourChange& change = context.behaviour_change();
  std::optional<Judgement> worst;
  for (const Difference& difference : change.differences) {
    const auto judgement = judge_fault(difference);
    if (judgement && (!worst || judgement->finding > worst->finding)) worst = judgement;
  }
  if (worst) return *worst;
  if (!change.obstacle.empty())
    return {.finding = Finding::abstains,
            .reason = "It was not run on new inputs, since " + change.obstacle + ".",
            .next_step = "In a project, give --run and --inputs."};
  if (change.inputs.reached == 0)
    return {Finding::abstains, "No generated input runs the patched code."};
  std::string reason =
      change.has_sanitizers
          ? "It adds no crash, hang, memory error or leak on the generated inputs."
          : "Without sanitizers, it adds no crash or hang on the generated inputs.";
  if (std::ranges::any_of(change.differences, [](const Difference& each) {
        return each.fault != Run::Fault::none || each.leaks;
      }))
    reason =
        "It may add the fault that the first difference shows, but nothing confirms that this "
        "matters.";
  if (!change.runs_all_changed_code) reason += " Some of its statements were never run.";
  if (change.changed_otherwise > 0)
    reason += " For " + std::to_string(change.changed_otherwise) +
              " of them, the result changes along a path that the failing test does not take, so "
              "check those.";
  return {.finding = Finding::abstains,
          .reason = reason,
          .next_step =
              change.differences.empty() ? "" : "Check that each of its differences is meant."};
}

}  // namespace aprkit::witness
