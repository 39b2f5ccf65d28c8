#include "evaluate/caching_evaluator.hpp"

#include <algorithm>
#include <numeric>

#include "source/edit/diff.hpp"
#include "source/edit/render.hpp"
#include "support/parallel.hpp"

namespace aprkit {
namespace detail {

CachingEvaluator::CachingEvaluator(const PreparedSubject& prepared, Engine engine, Journal* journal)
    : prepared_(prepared),
      memory_(journal, prepared.baseline),
      edit_schemata_(make_schemata(prepared)),
      hole_schemata_(prepared.runner.builds_quickly() ? make_schemata(prepared)
                                                      : std::deque<MutantSchema>()),
      engine_(make_rebuild_engine(prepared)),
      unchanged_{{Evaluation::Status::ran, {}}, true},
      incompatible_{{Evaluation::Status::does_not_compile, {}}, true},
      order_(prepared.baseline),
      holes_(prepared, engine, *this, hole_schemata_.empty() ? edit_schemata_ : hole_schemata_,
             memory_) {
  if (engine == Engine::automatic)
    engine_ = make_woven_engine(prepared, edit_schemata_, std::move(engine_));
  for (const TestRecord& test : prepared.baseline.tests) {
    unchanged_.evaluation.outcomes.push_back(test.outcome);
    incompatible_.evaluation.outcomes.push_back(TestOutcome::not_run);
  }
}

std::vector<CachingEvaluator::Entry*> CachingEvaluator::entries_for(
    std::span<const Candidate> candidates) {
  constexpr std::size_t worth_a_thread = 64;
  std::vector<Entry*> entries(candidates.size());
  std::vector<Digest> digests(candidates.size());
  const std::size_t threads =
      std::min(prepared_.runner.pool().size(), 1 + (candidates.size() / worth_a_thread));
  parallel_for(threads, candidates.size(), [&](std::size_t /*thread*/, std::size_t i) {
    const auto changes = render(candidates[i]);
    if (!changes || changes->empty()) {
      entries[i] = changes ? &unchanged_ : &incompatible_;
      return;
    }
    digests[i] = digest_of_changes(*changes);
  });
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    if (entries[i] != nullptr) continue;
    const auto [entry, is_new] = entries_.try_emplace(digests[i]);
    entries[i] = &entry->second;
    if (!is_new) continue;
    const std::optional<Evaluation> earlier = memory_.recall(digests[i]);
    entry->second = {
        earlier.value_or(Evaluation{Evaluation::Status::ran, incompatible_.evaluation.outcomes}),
        false, digests[i]};
    if (earlier) learn_from(candidates[i], entry->second, prepared_.runner.run_control().recalled);
  }
  return entries;
}

std::vector<Evaluation> CachingEvaluator::evaluate(std::span<const Candidate> candidates,
                                                   const TestPlan& plan) {
  const std::vector<Entry*> entries = entries_for(candidates);
  std::map<Entry*, Trial> trials;
  std::vector<Trial*> queue;
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    Entry* entry = entries[i];
    if (!needs_runs(entry->evaluation, plan)) continue;
    const auto [trial, is_new] = trials.try_emplace(
        entry, Trial{&candidates[i], &entry->evaluation,
                     [this, entry] { memory_.keep(entry->text, entry->evaluation); }});
    if (is_new) queue.push_back(&trial->second);
  }
  try {
    if (!queue.empty()) {
      prepared_.runner.run_control().check();
      engine_->run(queue, plan);
    }
  } catch (const Interrupted&) {
    prepared_.runner.run_control().log(LogLevel::detail, "stopped with candidates undecided");
  }

  std::vector<Evaluation> results;
  for (std::size_t i = 0; i < entries.size(); ++i) {
    results.push_back(entries[i]->evaluation);
    const auto trial = trials.find(entries[i]);
    if (trial == trials.end()) continue;
    if (trial->second.decided) {
      learn_from(candidates[i], *entries[i], prepared_.runner.run_control().candidates);
    } else {
      results.back().status = Evaluation::Status::undecided;
    }
  }
  return results;
}

void CachingEvaluator::learn_from(const Candidate& candidate, Entry& entry,
                                  std::atomic<std::size_t>& counter) {
  const bool is_new = !std::exchange(entry.counted, true);
  if (is_new && entry.evaluation.status == Evaluation::Status::ran) ++counter;
  std::size_t passed = 0;
  bool fixes_any = false;
  for (const TestRecord& test : prepared_.baseline.tests) {
    const TestOutcome outcome = entry.evaluation.outcomes[test.index];
    if (is_new && outcome != TestOutcome::not_run) {
      const std::size_t passes = outcome == TestOutcome::passed ? 1 : 0;
      order_.record(test.index, 1 - passes, passes);
    }
    if (outcome != TestOutcome::passed) continue;
    ++passed;
    fixes_any = fixes_any || !test.passes();
  }
  const bool is_closer =
      passed > closest_passes_ || (passed == closest_passes_ && candidate.size() < closest_.size());
  if (fixes_any && is_closer && has_failure(entry.evaluation)) {
    closest_ = candidate;
    closest_passes_ = passed;
  }
}

std::vector<Evaluation> CachingEvaluator::screen(std::span<const Candidate> candidates) {
  const TestPlan plan{order_.best_first(), true};
  return evaluate(candidates, plan);
}

std::vector<Evaluation> CachingEvaluator::measure(std::span<const Candidate> candidates,
                                                  std::span<const Test> tests) {
  TestPlan plan{{}, false};
  for (const Test test : tests) plan.tests.push_back(test.index());
  return evaluate(candidates, plan);
}

std::optional<std::size_t> CachingEvaluator::woven_size(const Candidate& candidate) const {
  if (!edits_are_compatible(candidate)) return 0;
  const auto switches = plan_switches(candidate);
  if (!switches) return std::nullopt;
  std::size_t bytes = 0;
  for (const Switch& each : *switches) {
    if (prepared_.probed.unwoven.contains(each.site->function->file)) return std::nullopt;
    bytes += each.text.size();
  }
  return bytes;
}

std::optional<PartialResult> CachingEvaluator::best_partial() {
  const Candidate closest = closest_;
  const auto changes = render(closest);
  if (!changes || changes->empty()) return std::nullopt;
  const std::vector<Test> tests(prepared_.baseline.tests.begin(), prepared_.baseline.tests.end());
  const Evaluation evaluation = measure({&closest, 1}, tests).front();

  PartialResult result{unified_diff(*changes), {}, {}};
  for (const Test test : tests) {
    if (evaluation.outcomes[test.index()] != TestOutcome::not_run &&
        evaluation.passes(test) != test.passes()) {
      (test.passes() ? result.breaks : result.fixes).push_back(test.name());
    }
  }
  return result;
}

}  // namespace detail

void Evaluator::prepare(std::span<const Candidate> candidates) const {
  implementation_->prepare(candidates);
}

std::chrono::duration<double> Evaluator::build_duration() const {
  return implementation_->build_time();
}

std::optional<std::size_t> Evaluator::woven_size(const Candidate& candidate) const {
  return implementation_->woven_size(candidate);
}

std::vector<Sifting> Evaluator::sift(std::span<const Hole> holes) const {
  return implementation_->holes().sift(holes);
}

std::vector<Observation> Evaluator::observe(std::span<const Hole> holes,
                                            std::span<const Test> tests) const {
  return implementation_->holes().observe(holes, tests);
}

std::vector<Evaluation> Evaluator::screen(std::span<const Candidate> candidates) const {
  return implementation_->screen(candidates);
}

std::vector<Evaluation> Evaluator::measure(std::span<const Candidate> candidates,
                                           std::span<const Test> tests) const {
  return implementation_->measure(candidates, tests);
}

}  // namespace aprkit
