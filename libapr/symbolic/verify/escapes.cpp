#include "symbolic/verify/escapes.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

namespace aprkit::detail::symbolic {
namespace {

bool is_done_outside(const Outline& outline, const std::string& checker,
                     const std::function<bool(const FunctionOutline&)>& does) {
  return std::ranges::any_of(
      outline, [&](const auto& each) { return each.first != checker && does(each.second); });
}

/// What only `checker` set or called before, and now the code that it checks does too.
std::optional<Escape> find_intrusion(const Outline& before, const Outline& after,
                                     const std::string& checker) {
  const auto is_new = [&](const std::function<bool(const FunctionOutline&)>& does) {
    return is_done_outside(after, checker, does) && !is_done_outside(before, checker, does);
  };
  for (const std::string& global : before.at(checker).globals_written) {
    if (is_new([&](const FunctionOutline& each) { return each.globals_written.contains(global); }))
      return Escape{fmt::format("It writes {}, which {} sets as an input.", global, checker), true};
  }
  for (const std::string& callee : before.at(checker).callees) {
    if (before.contains(callee) &&
        is_new([&](const FunctionOutline& each) { return each.callees.contains(callee); }))
      return Escape{fmt::format("It calls {}, which before only {} did.", callee, checker), false};
  }
  return std::nullopt;
}

std::optional<Escape> find_changed_specification(const Outline& before, const Outline& after,
                                                 const std::string& entry) {
  std::optional<Escape> mild;
  for (const auto& [name, old] : before) {
    if (old.statements.empty()) continue;
    const FunctionOutline now = after.contains(name) ? after.at(name) : FunctionOutline();
    if (!std::ranges::includes(now.statements, old.statements))
      return Escape{"It changes or removes an assertion or assumption in " + name + ".", true};
    if (name != entry) continue;
    if (!std::ranges::includes(old.parameters_written, now.parameters_written))
      return Escape{"It overwrites an input of " + name + ".", true};
    mild = find_intrusion(before, after, name);
    if (mild && mild->is_grave) break;
    const bool checks_others = std::ranges::any_of(
        old.callees, [&](const std::string& callee) { return before.contains(callee); });
    if (name != "main" && checks_others && now.text != old.text)
      mild = Escape{"It changes " + name + ", which states what must hold.", false};
  }
  return mild;
}

}  // namespace

std::optional<Escape> find_escape(VerificationCondition& condition, const std::string& entry,
                                  const std::function<bool(Term)>& may_hold) {
  if (!condition.original || condition.reference) return std::nullopt;
  const Runs& before = *condition.original;
  const Runs& after = *condition.subject;
  smt::TermGraph& graph = condition.graph;
  auto changed = find_changed_specification(before.code().outline, after.code().outline, entry);
  if (changed && changed->is_grave) return changed;

  // The harness's own exit stands on no line.
  const auto exits = [](const Event& event) {
    return event.kind == Hazard::exit && event.place.line != 0;
  };
  if (may_hold(graph.both(condition.domain,
                          graph.unless(after.meets_event(exits), before.meets_event(exits)))))
    return Escape{"It exits where the unpatched program went on.", true};

  // Lines are not compared, since a patch may move them.
  std::map<std::string, Term> reached;
  for (const Assertion& each : after.execution().assertions)
    reached[each.text] =
        graph.either(reached[each.text], graph.both(each.guard, after.is_running(each.events)));
  std::map<std::string, Place> places;
  for (const Assertion& each : before.execution().assertions)
    places.try_emplace(each.text, each.place);
  for (const auto& [text, place] : places) {
    const Term fails = before.meets_event([&own = text](const Event& event) {
      return event.kind == Hazard::assertion && event.cause == own;
    });
    if (may_hold(graph.both(condition.domain, graph.unless(fails, reached[text]))))
      return Escape{fmt::format("Some runs that failed the assertion at {} no longer reach it.",
                                before.code().name_of(place)),
                    false};
  }
  return changed;
}

}  // namespace aprkit::detail::symbolic
