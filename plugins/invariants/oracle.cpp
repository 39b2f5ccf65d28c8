#include "oracle.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <aprkit/error.hpp>

#include "comparison.hpp"
#include "listing.hpp"
#include "proofs.hpp"

namespace aprkit::invariants {
namespace {

using FunctionName = std::pair<std::string, std::string>;
using Fates = std::vector<const Fate*>;

FunctionName name_of(Function function) { return {function.body().file().path(), function.name()}; }

std::set<FunctionName> changed_functions(const OracleContext& context) {
  std::set<FunctionName> names;
  const std::vector<Function> functions = context.program().functions();
  for (const TokenChange& change : context.token_changes()) {
    for (const Function function : functions) {
      const ByteRange body = function.body().range();
      if (function.body().file() == change.file && change.range.end >= body.begin &&
          change.range.begin <= body.end)
        names.insert(name_of(function));
    }
  }
  return names;
}

/// Inputs that keep to all that the tests keep to, so that the program is meant to take them.
std::vector<Input> typical_inputs(const DifferentialTester& tester, std::size_t most) {
  std::vector<Input> inputs;
  std::set<Input> seen;
  const auto add = [&](const Input& input) {
    if (inputs.size() < most && seen.insert(input).second && tester.is_typical(input))
      inputs.push_back(input);
  };
  for (const Sample& sample : tester.samples()) add(sample.input);
  for (const Sample& sample : tester.samples()) {
    if (inputs.size() < most) std::ranges::for_each(tester.variations(sample.input, 3), add);
  }
  return inputs;
}

/// Whether breaking it is grounds for doubt. Bounds and constants that are only likely are mostly
/// those of the tests.
bool is_firm(const Fate& fate) {
  const Invariant& invariant = *fate.invariant;
  constexpr std::size_t least_runs = 3;
  if (invariant.is_proved) return true;
  if (!invariant.is_justified || invariant.runs < least_runs) return false;
  // One that only the bug breaks is broken by some generated inputs too.
  return fate.broken_by_failing_test
             ? invariant.family <= Family::array_relation
             : invariant.family <= Family::ordering && !fate.is_broken_by_input;
}

/// If a patch breaks it to pass a failing test, it belongs to the bug, or to the passing tests. But
/// a curve that many runs follow is no accident, so where the bug leaves it, a patch should not.
bool is_excused(const Fate& fate) {
  constexpr std::size_t many_runs = 6;
  return fate.is_broken_by_fix &&
         (!fate.broken_by_failing_test || !is_nonlinear(fate.invariant->claim) ||
          fate.invariant->runs < many_runs);
}

bool is_restored(const Fate& fate) {
  return fate.broken_by_failing_test && !fate.broken_after &&
         fate.invariant->family != Family::few_values &&
         (fate.invariant->is_justified || fate.is_proved);
}

template <class Test>
Fates select(std::span<const Fate> all, Test test) {
  Fates chosen;
  for (const Fate& fate : all) {
    if (fate.is_checked && test(fate)) chosen.push_back(&fate);
  }
  std::ranges::stable_sort(chosen, {}, [](const Fate* fate) {
    const Invariant& invariant = *fate->invariant;
    return std::tuple(invariant.family, fate->point->kind,
                      -static_cast<std::ptrdiff_t>(invariant.runs));
  });
  return chosen;
}

/// "`a` and `b` at the loop at gcd.c:12, and 3 more".
std::string name_some(const Fates& fates) {
  constexpr std::size_t most_named = 3;
  std::vector<std::string> texts;
  for (const Fate* fate : fates) {
    if (texts.size() < most_named && fate->point == fates.front()->point)
      texts.push_back("`" + fate->invariant->text + "`");
  }
  const std::size_t rest = fates.size() - texts.size();
  return fmt::format("{} at {}{}", fmt::join(texts, ", "), describe(*fates.front()->point),
                     rest > 0 ? fmt::format(", and {} more", rest) : "");
}

std::string extent_of(const Fates& kept) {
  const auto proved = std::ranges::count(kept, true, &Fate::is_proved);
  const std::string count =
      fmt::format("It keeps {} {}", kept.size(), kept.size() == 1 ? "invariant" : "invariants");
  if (proved == 0) return count + ", in the runs that were traced.";
  return fmt::format("{}; {} proved, if {}.", count, proved, assumed_arithmetic);
}

void log_fates(std::span<const Fate> fates, const Context& context) {
  for (const Fate* fate :
       select(fates, [](const Fate& each) { return is_firm(each) || is_restored(each); })) {
    std::string_view after = fate->is_proved ? "proved" : "likely";
    if (fate->broken_after) after = is_excused(*fate) ? "broken with the bug" : "broken";
    std::string_view before = fate->invariant->is_proved ? "proved" : "likely";
    if (fate->broken_by_failing_test) before = "broken by the bug";
    context.log(LogLevel::detail,
                fmt::format("at {}, {}: {} before, {} after", describe(*fate->point),
                            fate->invariant->text, before, after));
  }
}

// In log-odds, from the `oracles` benchmark. It found no weight in a doubt, which gets a token one.
constexpr double restoration_weight = 0.45;
constexpr double doubt_weight = -0.1;

Judgement doubt(const Fates& broken, const Generator* generator) {
  const Fate& first = *broken.front();
  const Study::Origin origin = first.broken_after.value_or(Study::Origin());
  Judgement judgement{.finding = Finding::doubts, .reason = "", .log_odds = doubt_weight};
  if (origin.test)
    judgement.witness = (origin.is_generated ? "" : "the test ") + origin.test->name();
  if (origin.input && generator != nullptr)
    judgement.witness = "the entry with " + generator->describe(*origin.input);
  if (origin.input && generator == nullptr) judgement.input = origin.input;
  judgement.reason =
      fmt::format("It breaks {}. The first {}, and with the patch fails on {}.", name_some(broken),
                  first.invariant->is_proved ? "is proved of the unpatched program"
                                             : "held on every passing run",
                  judgement.input ? excerpt(*judgement.input) : judgement.witness);
  // The name of a generated test describes it, but is nothing to replay.
  if (origin.is_generated) judgement.witness.clear();
  return judgement;
}

Judgement weigh(std::span<const Fate> fates, bool has_bug, const Generator* generator) {
  const Fates broken = select(fates, [](const Fate& fate) {
    return is_firm(fate) && fate.broken_after && !is_excused(fate);
  });
  const Fates kept = select(fates, [](const Fate& fate) {
    return (is_firm(fate) || is_restored(fate)) && !fate.broken_after;
  });
  if (!broken.empty()) return doubt(broken, generator);
  if (const Fates restored = select(fates, is_restored); !restored.empty()) {
    return {.finding = Finding::supports,
            .reason = fmt::format("It restores what only failing runs broke: {}. {}",
                                  name_some(restored), extent_of(kept)),
            .log_odds = restoration_weight};
  }
  if (kept.empty())
    return {Finding::abstains, "The passing runs justify no invariant that it can be held to."};
  if (!has_bug) return {Finding::supports, extent_of(kept)};
  return {Finding::abstains,
          extent_of(kept) + " None of them tells failing runs from passing ones."};
}

/// Among a project's many variables, a few dozen runs keep many an ordering by chance. So only the
/// loss of a proved invariant is doubted, and that of a likely equation is merely told.
Judgement weigh_few_runs(std::vector<Fate> fates) {
  std::erase_if(fates, [](const Fate& fate) {
    return !fate.invariant->is_proved && fate.invariant->family != Family::equation;
  });
  std::vector<Fate> proved = fates;
  std::erase_if(proved, [](const Fate& fate) { return !fate.invariant->is_proved; });
  if (Judgement firm = weigh(proved, true, nullptr); firm.finding == Finding::doubts) return firm;
  Judgement judgement = weigh(fates, true, nullptr);
  if (judgement.finding != Finding::doubts) return judgement;
  return {.reason = judgement.reason, .next_step = "Check that no code relies on that."};
}

Judgement examine(const OracleContext& context, const std::set<FunctionName>& changed) {
  const auto wanted = [&](Function function) { return changed.contains(name_of(function)); };
  std::optional<Generator> generator;
  if (auto values = entry_inputs(context)) generator.emplace(std::move(*values), context.seed());
  // A project's generated inputs need a build of their own, and then its tests are spared.
  const bool runs_tests = !context.is_brief() || context.tester().has_value();
  if (!runs_tests && context.behaviour_change().tests.empty()) return {};
  Study old(context, wanted);
  if (runs_tests) old.run_tests();
  const auto count = static_cast<std::size_t>(context.option<std::int64_t>("inputs"));
  if (generator) old.run_generated(*generator);
  std::span<const GeneratedTest> generated;
  if (const auto tester = context.tester()) {
    old.run_inputs(typical_inputs(*tester, count));
  } else if (!generator && count > 0) {
    generated = context.behaviour_change().tests;
    old.run_generated_tests(generated);
  }

  // Where there is a bug, nothing says that the output for a generated input was right, unless the
  // patch leaves it alone.
  const bool has_bug = !std::ranges::all_of(context.tests(), &Test::passes);
  const auto is_evidence = [&](std::size_t run) {
    return old.has_passed(run) && (!has_bug || old.origins()[run].test.has_value());
  };
  Solver solver(context);
  Knowledge before = learn(old.recording(), is_evidence, context);
  prove_all(before, old.program(), context, solver);

  Study patched(context, wanted, context.edits());
  if (runs_tests) patched.run_tests();
  patched.run_generated_tests(generated);
  std::vector<Input> inputs;
  for (const Study::Origin& origin : old.origins()) {
    if (origin.input) inputs.push_back(*origin.input);
  }
  patched.run_inputs(inputs);
  Generator* source = generator ? &*generator : nullptr;
  const std::vector<Fate> fates = compare(before, old, patched, source, context, solver);
  log_fates(fates, context);
  if (context.should_stop()) return {Finding::abstains, "The run ended before it was done."};
  return runs_tests ? weigh(fates, has_bug, source) : weigh_few_runs(fates);
}

}  // namespace

Judgement InvariantOracle::judge(const OracleContext& context) {
  const std::set<FunctionName> changed = changed_functions(context);
  if (changed.empty()) return {Finding::abstains, "It changes the body of no function."};
  try {
    return examine(context, changed);
  } catch (const Error& error) {
    const std::string_view message = error.what();
    return {Finding::abstains,
            fmt::format("It cannot be traced: {}", message.substr(0, message.find('\n')))};
  }
}

}  // namespace aprkit::invariants
