#include "oracle.hpp"

#include <algorithm>

#include <fmt/format.h>

#include <aprkit/instrument.hpp>

#include "finder.hpp"
#include "fix.hpp"
#include "trial.hpp"

namespace aprkit::grafter {
namespace {

bool is_changed(const Unit& unit, std::span<const TokenChange> changes) {
  const ByteRange range = unit.node.range();
  return std::ranges::any_of(changes, [&](const TokenChange& change) {
    return change.file == unit.node.file() && range.begin < change.range.begin &&
           change.range.end < range.end;
  });
}

/// The unit of the patched program that begins with the same lexeme.
const Unit* patched_unit(const Unit& unit, std::span<const Unit> units,
                         std::span<const TokenChange> changes) {
  const auto position_of = [](Node node) {
    return std::ranges::count_if(node.file().lexemes(), [&](const Lexeme& each) {
      return each.range.begin < node.range().begin;
    });
  };
  std::ptrdiff_t position = position_of(unit.node);
  for (const TokenChange& change : changes) {
    if (change.file == unit.node.file() && change.range.end <= unit.node.range().begin)
      position += std::ssize(change.added) - std::ssize(change.removed);
  }
  const auto found = std::ranges::find_if(units, [&](const Unit& each) {
    return each.node.file().path() == unit.node.file().path() &&
           each.node.function().name() == unit.node.function().name() &&
           position_of(each.node) == position;
  });
  return found != units.end() ? &*found : nullptr;
}

/// A clone of the patched code, with both in each other's place.
struct ClonePair {
  const Unit* before;
  const Unit* after;
  const Unit* clone;
  /// The clone in the place of the patched code, and the reverse; unpatched, and then patched.
  std::array<Differences, 2> as_donor = {};
  std::array<Differences, 2> as_host = {};
};

/// The first test with a difference in `some` and none in `others`.
std::optional<std::pair<std::string, std::string>> only_in(
    const std::map<std::string, std::string>& some,
    const std::map<std::string, std::string>& others) {
  for (const auto& each : some) {
    if (!others.contains(each.first)) return each;
  }
  return std::nullopt;
}

/// A finding must not rest on a guess.
bool has_run(const std::array<Differences, 2>& both) {
  return std::ranges::all_of(
      both, [](const Differences& each) { return each.problem.empty() && !each.has_guesses; });
}

/// A few generated inputs whose outcome the patch leaves alone follow the project's own tests.
std::vector<Test> with_generated_tests(Node node, const OracleContext& context) {
  std::vector<Test> tests = tests_for(node, context);
  // In a project they need builds of their own.
  if (context.is_brief() && !context.tester()) return tests;
  const std::size_t most =
      tests.size() + static_cast<std::size_t>(context.option<std::int64_t>("test-count"));
  for (const GeneratedTest& each : context.behaviour_change().tests) {
    if (tests.size() < most && each.test.passes() && each.test.executes(node))
      tests.push_back(each.test);
  }
  return tests;
}

bool is_own_test(const std::string& name, const Context& context) {
  return std::ranges::any_of(context.tests(), [&](Test test) { return test.name() == name; });
}

bool passed_before(const std::string& name, const Context& context) {
  return std::ranges::none_of(context.tests(),
                              [&](Test test) { return !test.passes() && test.name() == name; });
}

/// "test empty", or the generated input.
std::string run_named(const std::string& name, const Context& context) {
  return (is_own_test(name, context) ? "test " : "") + name;
}

/// It behaved as the unpatched code did in a failing test, and makes the patched program fail that.
std::optional<Judgement> find_same_bug(const ClonePair& clone, const Context& context) {
  const auto& [before, after] = clone.as_donor;
  const auto test = std::ranges::find_if(after.in_outcome, [&](const auto& each) {
    return !passed_before(each.first, context) && !before.in_outcome.contains(each.first) &&
           !before.in_state.contains(each.first);
  });
  if (!has_run(clone.as_donor) || test == after.in_outcome.end()) return std::nullopt;
  Judgement judgement{
      Finding::abstains,
      fmt::format("Its clone, {}, still has the bug: in its place, test {} fails again.",
                  clone.clone->describe(), test->first)};
  judgement.next_step = "Mend the clone too, and add a test for it.";
  const auto fix = port_fix(*clone.before, *clone.after, *clone.clone);
  if (!fix || compile_error(context, *fix)) return judgement;
  judgement.witness = unified_diff(*fix);
  judgement.reason +=
      " The same fix there, which compiles and is not tested:\n" + judgement.witness;
  judgement.reason.pop_back();
  return judgement;
}

/// The first own test, or the first generated one, that passes with only the unpatched code in the
/// clone's place.
std::optional<std::string> newly_failing(const ClonePair& clone, bool is_own,
                                         const Context& context) {
  if (!has_run(clone.as_host)) return std::nullopt;
  for (const auto& [name, outcome] : clone.as_host[1].in_outcome) {
    if (!clone.as_host[0].in_outcome.contains(name) && is_own_test(name, context) == is_own &&
        passed_before(name, context))
      return name;
  }
  return std::nullopt;
}

std::optional<Judgement> find_new_failure(const ClonePair& clone, const Context& context) {
  const auto test = newly_failing(clone, true, context);
  if (!test) return std::nullopt;
  return Judgement{
      Finding::doubts,
      fmt::format(
          "In the place of its clone, {}, the patched code fails test {}, and the unpatched "
          "code does not.",
          clone.clone->describe(), *test),
      "the test " + *test};
}

/// No one has said that the outcome on a generated input is right, so the clone may be at fault.
std::optional<Judgement> find_new_outcome(const ClonePair& clone, const Context& context) {
  const auto input = newly_failing(clone, false, context);
  if (!input) return std::nullopt;
  return Judgement{.reason = fmt::format("It makes the code differ from its clone, {}, on {}.",
                                         clone.clone->describe(), *input),
                   .next_step = "Check whether the clone needs the same change."};
}

std::optional<Judgement> find_new_agreement(const ClonePair& clone, const Context& context) {
  const auto& [before, after] = clone.as_donor;
  const auto test = only_in(before.in_outcome, after.in_outcome);
  if (!has_run(clone.as_donor) || !test || !is_own_test(test->first, context) ||
      !after.in_outcome.empty() || !after.in_state.empty())
    return std::nullopt;
  return Judgement{
      Finding::supports,
      fmt::format("It makes the code agree with its clone, {}, which already passed test {} "
                  "in its place.",
                  clone.clone->describe(), test->first)};
}

std::optional<Judgement> find_new_state(const ClonePair& clone, const Context& context) {
  for (const auto* both : {&clone.as_donor, &clone.as_host}) {
    const auto test = only_in((*both)[1].in_state, (*both)[0].in_state);
    if (!has_run(*both) || !test) continue;
    return Judgement{
        Finding::abstains,
        fmt::format("It makes the code differ from its clone, {}: in {}, {}.",
                    clone.clone->describe(), run_named(test->first, context), test->second)};
  }
  return std::nullopt;
}

Judgement weigh(std::span<const ClonePair> clones, const Context& context) {
  for (const auto find :
       {find_new_failure, find_same_bug, find_new_agreement, find_new_outcome, find_new_state}) {
    for (const ClonePair& clone : clones) {
      if (auto judgement = find(clone, context)) return *judgement;
    }
  }
  for (const ClonePair& clone : clones) {
    if (has_run(clone.as_donor) || has_run(clone.as_host))
      return {Finding::abstains,
              fmt::format("It makes no difference between the code and its clone, {}.",
                          clone.clone->describe())};
  }
  const auto& [before, after] = clones.front().as_donor;
  return {Finding::abstains,
          fmt::format("Its clone, {}, was not run: {}.", clones.front().clone->describe(),
                      before.problem.empty() ? after.problem : before.problem)};
}

}  // namespace

Judgement CloneOracle::judge(const OracleContext& context) {
  constexpr std::size_t most_clones = 3;
  const std::vector<TokenChange> changes = context.token_changes();
  const std::vector<Function> functions = InstrumentedBuild(context).functions();
  const std::vector<Unit> units = units_in(functions, context.option<std::int64_t>("tokens"));
  std::vector<Pair> pairs =
      find_clones(units, [&](const Unit& unit) { return is_changed(unit, changes); }, context);
  if (pairs.empty()) return {Finding::abstains, "Not applicable: the patched code has no clone."};
  std::erase_if(pairs, [&](const Pair& pair) { return is_changed(*pair.second, changes); });
  if (pairs.empty()) return {Finding::abstains, "It changes the code's clones too."};

  const InstrumentedBuild patched(context, context.edits());
  const std::vector<Function> new_functions = patched.functions();
  const std::vector<Unit> new_units = units_in(new_functions, 1);
  std::vector<ClonePair> clones;
  std::array<std::vector<Transplant>, 2> transplants;
  for (const auto& [own, other, similarity] : pairs) {
    const Unit* new_own = patched_unit(*own, new_units, changes);
    const Unit* new_other = patched_unit(*other, new_units, changes);
    if (new_own == nullptr || new_other == nullptr || clones.size() == most_clones) continue;
    clones.push_back({own, new_own, other});
    const std::vector<Test> own_tests = with_generated_tests(own->node, context);
    const std::vector<Test> other_tests = with_generated_tests(other->node, context);
    transplants[0].insert(transplants[0].end(),
                          {{other, own, own_tests}, {own, other, other_tests}});
    transplants[1].insert(transplants[1].end(),
                          {{new_other, new_own, own_tests}, {new_own, new_other, other_tests}});
  }
  if (clones.empty())
    return {Finding::abstains, "The patch leaves too little of the code that had a clone."};
  for (std::size_t version = 0; version < 2; ++version) {
    const std::vector<Differences> found =
        try_transplants(transplants.at(version), version == 0 ? functions : new_functions, context);
    for (std::size_t i = 0; i < clones.size(); ++i) {
      clones[i].as_donor.at(version) = found[2 * i];
      clones[i].as_host.at(version) = found[(2 * i) + 1];
    }
  }
  return weigh(clones, context);
}

}  // namespace aprkit::grafter
