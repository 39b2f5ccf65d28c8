#include "evidence/exploration/variant_tests.hpp"

#include <algorithm>

#include "evidence/exploration/call_writer.hpp"
#include "evidence/exploration/replays.hpp"

namespace aprkit::detail::exploration {
namespace {

struct Expectation {
  std::shared_ptr<const SeedSet> seeds;
  Variant variant;
  Outcome outcome;
  std::shared_ptr<const CallTable> old_table;
  std::shared_ptr<const CallTable> new_table;
  std::vector<std::shared_ptr<const ProgramRecord>> records;

  TestOutcome operator()(Worker& worker) const {
    const Outcome actual = run_variant(worker, variant);
    if (!actual.has_started) return TestOutcome::not_run;
    if (actual.run.fault == Run::Fault::hang) return TestOutcome::timed_out;
    if (actual.run.fault > Run::Fault::undefined) return TestOutcome::crashed;
    const bool is_patched = read_file(worker.tree() / call_table_name) == new_table->bytes;
    return divergence_of(outcome, *new_table, actual, is_patched ? *new_table : *old_table,
                         variant.seed->noise)
               ? TestOutcome::failed
               : TestOutcome::passed;
  }
};

/// A program that is slow to start would be started for each build.
std::vector<Variant> chosen_variants(const Explored& explored) {
  constexpr std::size_t most_changed = 24;
  std::vector<Variant> variants;
  std::set<std::pair<Turns, Difference::Near>> kinds;
  for (const ChangedVariant& change : explored.changed) {
    if (variants.size() < most_changed &&
        kinds.emplace(change.turns, change.variant.seed->near).second)
      variants.push_back(change.variant);
  }
  variants.insert(variants.end(), explored.unchanged.begin(), explored.unchanged.end());
  std::erase_if(variants, [](const Variant& each) { return each.seed->launch->is_slow(); });
  std::ranges::stable_sort(variants, {}, [](const Variant& each) {
    return std::tie(each.seed->launch->program, each.seed->launch->environment,
                    each.seed->launch->arguments);
  });
  return variants;
}

}  // namespace

std::vector<GeneratedTest> tests_of_variants(const Explored& explored,
                                             const std::shared_ptr<const SeedSet>& seeds,
                                             const PairedRunner& runner, GeneratedTests& tests) {
  const std::vector<Variant> variants = chosen_variants(explored);
  const std::vector<PairedRun> runs = runner.run(variants);
  const DrivenPair& pair = runner.pair();
  std::vector<GeneratedTest> made;
  for (std::size_t i = 0; i < variants.size(); ++i) {
    const auto& [before, after] = runs[i];
    if (!runs[i].has_started() || before.run.fault != Run::Fault::none ||
        after.run.fault != Run::Fault::none)
      continue;
    const Seed& seed = *variants[i].seed;
    TestCase test{seed.point ? call_as_text(after.log.calls[after.log.varied], *pair.after.table,
                                            longest_shown_text)
                             : describe_input(seed.launch->program, variants[i].process_input()),
                  "",
                  {},
                  {}};
    test.on_driven_build = Expectation{
        seeds, variants[i], after, pair.before.table, pair.after.table, pair.after.records};
    made.push_back(tests.add(std::move(test), runner.divergence(variants[i], runs[i]).has_value(),
                             seed.near, before.run, after.run));
  }
  return made;
}

}  // namespace aprkit::detail::exploration
