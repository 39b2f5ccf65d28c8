#include <algorithm>
#include <deque>

#include <fmt/format.h>

#include "evaluate/engine.hpp"
#include "evaluate/mutant_schema.hpp"
#include "evaluate/shards.hpp"
#include "source/edit/render.hpp"
#include "support/text.hpp"

namespace aprkit::detail {
namespace {

using SwitchId = MutantSchema::SwitchId;

/// With fewer candidates, a build's fixed cost outweighs what sharing the work saves.
constexpr std::size_t least_shard = 64;

class WovenEngine : public CandidateEngine {
public:
  WovenEngine(const PreparedSubject& prepared, std::deque<MutantSchema>& schemata,
              std::unique_ptr<CandidateEngine> fallback)
      : prepared_(prepared), schemata_(schemata), fallback_(std::move(fallback)) {}

  void prepare(std::span<const Candidate> candidates) override {
    expected_.clear();
    for (const Candidate& edits : candidates) {
      if (auto switches = edits_are_compatible(edits) ? plan_switches(edits) : std::nullopt) {
        std::ranges::copy(schemata_.front().identify(std::move(*switches)),
                          std::back_inserter(expected_));
      }
    }
    schemata_.front().announce(MutantSchema::User::edits, expected_);
  }

  void run(std::span<Trial* const> trials, const TestPlan& plan) override {
    const WorkerPool& pool = prepared_.runner.pool();
    // What is announced must all be in one build, to be combined.
    const bool splits = expected_.empty();
    std::vector<std::vector<Variant>> shards(
        splits ? std::clamp<std::size_t>(trials.size() / least_shard, 1, schemata_.size()) : 1);
    const auto build = [&](Worker& worker, std::size_t index) {
      std::vector<Trial*> own;
      for (std::size_t i = index; i < trials.size(); i += shards.size()) own.push_back(trials[i]);
      shards[index] = weave(worker, own, plan, schemata_[index]);
      return shards[index].size();
    };
    for_each_in_shards(pool, shards.size(), build,
                       [&](Worker& worker, std::size_t shard, std::size_t i) {
                         const Variant& variant = shards[shard][i];
                         if (decide(worker, variant, plan)) variant.trial->finish();
                         prepared_.runner.run_control().tick();
                       });

    std::vector<Trial*> rest;
    std::ranges::copy_if(trials, std::back_inserter(rest),
                         [](const Trial* trial) { return !trial->decided; });
    if (!rest.empty()) {
      const Edit& edit = rest.front()->edits->front();
      prepared_.runner.run_control().log(
          LogLevel::detail, fmt::format("building {} one by one, the first for {}:{}",
                                        counted(rest.size(), "candidate"), edit.file().path(),
                                        edit.file().line_at(edit.range().begin)));
    }
    fallback_->run(rest, plan);
  }

private:
  struct Variant {
    Trial* trial;
    const MutantSchema* schema;
    std::vector<SwitchId> switches;
  };

  /// Leaves out the trials that cannot be woven, or need no woven run.
  std::vector<Variant> weave(Worker& worker, std::span<Trial* const> trials, const TestPlan& plan,
                             MutantSchema& schema) const {
    std::vector<Variant> variants;
    std::set<SwitchId> needed;
    for (Trial* trial : trials) {
      trial->decided = has_failure(*trial->evaluation) && !has_woven_test_left(*trial, plan);
      auto switches = trial->decided ? std::nullopt : plan_switches(*trial->edits);
      if (!switches) continue;
      variants.push_back({trial, &schema, schema.identify(std::move(*switches))});
      needed.insert(variants.back().switches.begin(), variants.back().switches.end());
    }
    schema.provide(worker, needed, {});
    return variants;
  }

  [[nodiscard]] const TestRecord& test_at(std::size_t index) const {
    return prepared_.baseline.tests[index];
  }

  [[nodiscard]] bool has_woven_test_left(const Trial& trial, const TestPlan& plan) const {
    return std::ranges::any_of(plan.tests, [&](std::size_t index) {
      return trial.evaluation->outcomes[index] == TestOutcome::not_run &&
             !test_at(index).needs_rebuild;
    });
  }

  [[nodiscard]] static bool has_switch_that(const Variant& variant, MutantSchema::State state) {
    return std::ranges::any_of(variant.switches,
                               [&](SwitchId id) { return variant.schema->state(id) == state; });
  }

  [[nodiscard]] static bool reaches(const TestRecord& test, const Variant& variant) {
    return std::ranges::any_of(variant.switches, [&](SwitchId id) {
      return test.reached_sites[variant.schema->at(id).gate()];
    });
  }

  /// The first outcome under these fills that is no pass.
  TestOutcome run_test(Worker& worker, const Variant& variant, const TestRecord& test,
                       std::span<const std::uint8_t> fills) const {
    if (!reaches(test, variant)) return test.outcome;
    const std::vector<Flag> flags = variant.schema->flags(variant.switches);
    for (const std::uint8_t fill : fills) {
      const TestRun run = prepared_.replays.run(worker, variant.schema->build(), test, flags,
                                                variant.schema->gates(variant.switches), fill);
      if (comes_closer(test, run)) ++variant.trial->evaluation->came_closer;
      if (run.outcome != TestOutcome::passed) return as_result(run.outcome);
    }
    return TestOutcome::passed;
  }

  /// False if the fallback has to finish the trial.
  bool decide(Worker& worker, const Variant& variant, const TestPlan& plan) const {
    Evaluation& evaluation = *variant.trial->evaluation;
    if (has_switch_that(variant, MutantSchema::State::needs_rebuild)) return false;
    if (has_switch_that(variant, MutantSchema::State::does_not_compile)) {
      evaluation.status = Evaluation::Status::does_not_compile;
      return true;
    }
    // Tests that do not reach the edits cost nothing, and one that fails settles a screening.
    for (const bool reached : {false, true}) {
      for (const std::size_t index : plan.tests) {
        const TestRecord& test = test_at(index);
        TestOutcome& outcome = evaluation.outcomes[index];
        if (outcome != TestOutcome::not_run || test.needs_rebuild ||
            reaches(test, variant) != reached) {
          continue;
        }
        const std::size_t fills = test.reads_unset_memory ? fill_bytes.size() : 1;
        outcome = run_test(worker, variant, test, std::span(fill_bytes).first(fills));
        if (outcome != TestOutcome::passed && plan.stops_at_failure) return true;
      }
    }
    if (prepared_.baseline.stays_quick() && !has_failure(evaluation))
      rule_out_luck(worker, variant, plan);
    return has_failure(evaluation) || !needs_runs(evaluation, plan);
  }

  /// Confirmation would catch a candidate that reads unset memory too, but at the cost of builds.
  void rule_out_luck(Worker& worker, const Variant& variant, const TestPlan& plan) const {
    for (const std::size_t index : plan.tests) {
      const TestRecord& test = test_at(index);
      if (test.needs_rebuild || test.reads_unset_memory) continue;
      TestOutcome& outcome = variant.trial->evaluation->outcomes[index];
      outcome = run_test(worker, variant, test, std::span(fill_bytes).subspan(1));
      if (outcome != TestOutcome::passed) return;
    }
  }

  const PreparedSubject& prepared_;
  std::deque<MutantSchema>& schemata_;
  std::unique_ptr<CandidateEngine> fallback_;
  std::vector<SwitchId> expected_;
};

}  // namespace

std::unique_ptr<CandidateEngine> make_woven_engine(const PreparedSubject& prepared,
                                                   std::deque<MutantSchema>& schemata,
                                                   std::unique_ptr<CandidateEngine> fallback) {
  return std::make_unique<WovenEngine>(prepared, schemata, std::move(fallback));
}

}  // namespace aprkit::detail
