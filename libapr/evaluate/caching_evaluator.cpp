#include "evaluate/caching_evaluator.hpp"

#include <algorithm>
#include <numeric>

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/xxhash.h>

#include "edit/diff.hpp"
#include "edit/render.hpp"

namespace aprkit {
namespace detail {

CachingEvaluator::CachingEvaluator(const Subject& subject, Engine engine)
    : subject_(subject),
      engine_(make_rebuild_engine(subject)),
      unchanged_{{Evaluation::Status::ran, {}}, true},
      incompatible_{{Evaluation::Status::does_not_compile, {}}, true},
      failures_(subject.baseline.tests.size()),
      passes_(subject.baseline.tests.size()) {
  if (engine == Engine::automatic) engine_ = make_woven_engine(subject, std::move(engine_));
  for (const TestRecord& test : subject.baseline.tests) {
    unchanged_.evaluation.outcomes.push_back(test.outcome);
    incompatible_.evaluation.outcomes.push_back(TestOutcome::not_run);
  }
}

CachingEvaluator::Entry& CachingEvaluator::entry_for(const Candidate& candidate) {
  const auto changes = render(candidate);
  if (!changes) return incompatible_;
  if (changes->empty()) return unchanged_;
  std::string text;
  for (const FileChange& change : *changes)
    text.append(change.path).append(1, '\0').append(change.after);
  const llvm::XXH128_hash_t hash = llvm::xxh3_128bits(llvm::arrayRefFromStringRef(text));
  const auto [entry, is_new] = entries_.try_emplace({hash.high64, hash.low64});
  if (is_new)
    entry->second.evaluation = {Evaluation::Status::ran, incompatible_.evaluation.outcomes};
  return entry->second;
}

std::vector<Evaluation> CachingEvaluator::evaluate(std::span<const Candidate> candidates,
                                                   const TestPlan& plan) {
  std::vector<Entry*> entries;
  std::map<Entry*, Trial> trials;
  std::vector<Trial*> queue;
  for (const Candidate& candidate : candidates) {
    Entry* entry = entries.emplace_back(&entry_for(candidate));
    if (!needs_runs(entry->evaluation, plan)) continue;
    const auto [trial, is_new] = trials.try_emplace(entry, Trial{&candidate, &entry->evaluation});
    if (is_new) queue.push_back(&trial->second);
  }
  try {
    if (!queue.empty()) {
      subject_.workshop.monitor().check();
      engine_->run(queue, plan);
    }
  } catch (const Interrupted&) {
    subject_.workshop.monitor().log(LogLevel::detail, "stopped with candidates undecided");
  }

  std::vector<Evaluation> results;
  for (std::size_t i = 0; i < entries.size(); ++i) {
    results.push_back(entries[i]->evaluation);
    const auto trial = trials.find(entries[i]);
    if (trial == trials.end()) continue;
    if (trial->second.decided) {
      learn_from(candidates[i], *entries[i]);
    } else {
      results.back().status = Evaluation::Status::undecided;
    }
  }
  return results;
}

void CachingEvaluator::learn_from(const Candidate& candidate, Entry& entry) {
  const bool is_new = !std::exchange(entry.counted, true);
  if (is_new) ++subject_.workshop.monitor().candidates;
  std::size_t passed = 0;
  bool fixes_any = false;
  for (const TestRecord& test : subject_.baseline.tests) {
    const TestOutcome outcome = entry.evaluation.outcomes[test.index];
    if (is_new && outcome != TestOutcome::not_run) {
      ++(outcome == TestOutcome::passed ? passes_ : failures_)[test.index];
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
  TestPlan plan{std::vector<std::size_t>(failures_.size()), true};
  std::iota(plan.tests.begin(), plan.tests.end(), 0);
  // Failing tests first; within each kind, the most rejections for the time spent.
  std::ranges::stable_sort(plan.tests, {}, [&](std::size_t index) {
    const TestRecord& test = subject_.baseline.tests[index];
    const double kill_rate = static_cast<double>(failures_[index] + 1) /
                             static_cast<double>(failures_[index] + passes_[index] + 2);
    return std::pair(test.passes(), (test.time.count() + 0.005) / kill_rate);
  });
  return evaluate(candidates, plan);
}

std::vector<Evaluation> CachingEvaluator::measure(std::span<const Candidate> candidates,
                                                  std::span<const Test> tests) {
  TestPlan plan{{}, false};
  for (const Test test : tests) plan.tests.push_back(test.index());
  return evaluate(candidates, plan);
}

std::optional<PartialResult> CachingEvaluator::best_partial() {
  const Candidate closest = closest_;
  const auto changes = render(closest);
  if (!changes || changes->empty()) return std::nullopt;
  const std::vector<Test> tests(subject_.baseline.tests.begin(), subject_.baseline.tests.end());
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

std::vector<Evaluation> Evaluator::screen(std::span<const Candidate> candidates) const {
  return implementation_->screen(candidates);
}

std::vector<Evaluation> Evaluator::measure(std::span<const Candidate> candidates,
                                           std::span<const Test> tests) const {
  return implementation_->measure(candidates, tests);
}

}  // namespace aprkit
