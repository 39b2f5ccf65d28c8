#include "search.hpp"

#include <algorithm>
#include <optional>
#include <span>

#include "batch_policy.hpp"
#include "catalogue.hpp"
#include "composition.hpp"
#include "shortlist.hpp"

namespace aprkit::templates {
namespace {

constexpr std::size_t most_holes_ahead = 800;
/// This many of the likeliest candidates are also tried together.
constexpr std::size_t composed_candidates = 1200;
constexpr double effort_for_verdict = 1600;

std::vector<Test> failing_tests(const RepairContext& context) {
  std::vector<Test> tests = context.tests();
  std::erase_if(tests, [](Test test) { return test.passes(); });
  return tests;
}

/// Explores by likelihood over cost, but submits by likelihood alone.
class Search {
public:
  explicit Search(const RepairContext& context)
      : context_(context),
        evaluator_(context.evaluator()),
        failing_(failing_tests(context)),
        policy_(BatchPolicy::of(failing_, evaluator_.build_duration())),
        catalogue_(
            context.program(), weigh_sites(context.suspects(), failing_), failing_,
            [this](std::span<const Hole> holes) { return evaluator_.observe(holes, failing_); },
            policy_.costs),
        composes_(context.max_edits() > 1) {}

  SearchEnd run() {
    context_.take_turn(catalogue_.queue().promise());
    try_edits(catalogue_.queue().take_likeliest(policy_.first_batch));
    while (!context_.should_stop()) {
      if (!(shortlist_.empty() ? explore() : settle())) return SearchEnd::exhausted;
    }
    // What has passed is worth confirming even so.
    for (int tries = 0; tries < 3 && !has_patch_ && !shortlist_.empty(); ++tries) submit_best();
    return SearchEnd::stopped;
  }

private:
  void submit_best() { has_patch_ = shortlist_.submit_best(context_) || has_patch_; }

  /// Tries what is likelier than the best passing candidate, and then submits that.
  bool settle() {
    const double floor = shortlist_.best_likelihood();
    // Costs can be far above their estimates, as when candidates must really be built.
    if (!waits_until_) waits_until_ = context_.time_left() / 2;
    if (!has_patch_ && patience_ > 0 && context_.time_left() > *waits_until_) {
      if (const Batch batch = catalogue_.queue().take(effort_, floor); !batch.empty()) {
        patience_ -= batch.cost;
        try_batch(batch);
        return true;
      }
      context_.take_turn(floor);
    }
    if (!context_.wants_rivals()) {
      submit_best();
    } else if (shortlist_.reserve_best(context_)) {
      seek_rivals();
      has_patch_ = shortlist_.submit_rivals(context_) || has_patch_;
    }
    return true;
  }

  /// Goes on until as much has been tried as a verdict needs, but leaves time for that verdict.
  void seek_rivals() {
    const auto until = context_.time_left() * 2 / 3;
    while (spent_ < effort_for_verdict && context_.time_left() > until && !context_.should_stop()) {
      const Batch batch = catalogue_.queue().take(effort_for_verdict / 2, 0);
      if (batch.empty()) break;
      try_batch(batch);
    }
  }

  /// False if nothing is left.
  bool explore() {
    const double promise = catalogue_.queue().promise();
    if (catalogue_.widen(promise)) return true;
    if (composes_ && promise < promise_of_composing()) {
      composes_ = false;
      context_.take_turn(promise_of_composing());
      context_.set_activity("edits together");
      evaluator_.prepare({});
      for (Proposal& found : compose(context_, catalogue_.queue().likeliest(composed_candidates)))
        shortlist_.add(std::move(found));
      return true;
    }
    const Batch batch = catalogue_.queue().take(effort_, 0);
    if (batch.empty()) return false;
    context_.take_turn(batch.promise);
    try_batch(batch);
    return true;
  }

  /// Several failing tests point to several faults, and a patch of one edit to one.
  [[nodiscard]] double promise_of_composing() const {
    const double share =
        kinds::composed.share / 100 * (failing_.size() > 1 ? 1 : 0.2) * (has_patch_ ? 0.01 : 1);
    return share / (2 * composed_candidates);
  }

  void try_batch(const Batch& batch) {
    spent_ += batch.cost;
    policy_.adapt(evaluator_.build_duration());
    effort_ = std::min(2 * effort_, policy_.greatest_effort);
    if (batch.slices.empty()) {
      try_edits(batch.edits);
    } else {
      try_slices(batch.slices);
    }
  }

  void try_edits(std::vector<Proposal> proposals) {
    context_.set_activity("single edits");
    std::erase_if(proposals,
                  [&](const Proposal& each) { return each.edits.size() > context_.max_edits(); });
    std::vector<Candidate> candidates;
    candidates.reserve(proposals.size());
    for (const Proposal& proposal : proposals) candidates.push_back(proposal.edits);
    announce(candidates);
    for (std::size_t first = 0, end = 0; first < candidates.size() && !context_.should_stop();
         first = end) {
      end = first + std::min(policy_.round, candidates.size() - first);
      const auto evaluations = evaluator_.screen(std::span(candidates).subspan(first, end - first));
      for (std::size_t i = first; i < end; ++i) {
        if (evaluations[i - first].passes_all()) shortlist_.add(proposals[i]);
      }
      if (end < candidates.size() && !shortlist_.empty() &&
          shortlist_.best_likelihood() >= proposals[end].likelihood) {
        submit_best();
      }
    }
  }

  /// Where builds are slow, one build serves all rounds of a batch, and often the next batch too.
  void announce(std::span<const Candidate> batch) {
    std::vector<Candidate> candidates;
    if (policy_.is_slow()) {
      candidates.assign(batch.begin(), batch.end());
      for (Proposal& later :
           catalogue_.queue().coming_edits(static_cast<std::size_t>(policy_.greatest_effort)))
        candidates.push_back(std::move(later.edits));
    }
    evaluator_.prepare(candidates);
  }

  void try_slices(std::span<const Slice> slices) {
    context_.set_activity("new expressions");
    std::vector<Hole> holes;
    holes.reserve(slices.size());
    for (const Slice& slice : slices)
      holes.emplace_back(slice.hole()).most_runs = policy_.most_runs;
    // The longer the search has gone on, the likelier that it gets to those that come next.
    std::ranges::move(catalogue_.queue().coming_holes(holes_ahead_), std::back_inserter(holes));
    holes_ahead_ = std::min(most_holes_ahead, 200 + (4 * holes_ahead_));
    const std::vector<Sifting> siftings = evaluator_.sift(holes);
    for (std::size_t i = 0; i < slices.size(); ++i) {
      const auto& [family, positions] = slices[i];
      slices[i].learn(siftings[i], policy_.costs.run);
      if (!context_.wants_patch(1)) continue;
      for (std::vector<std::size_t> group : siftings[i].passing) {
        for (std::size_t& member : group) member = positions[member];
        shortlist_.add_alike(*family, std::move(group));
      }
    }
  }

  const RepairContext& context_;
  Evaluator evaluator_;
  std::vector<Test> failing_;
  BatchPolicy policy_;
  Catalogue catalogue_;
  Shortlist shortlist_;
  bool composes_;
  bool has_patch_ = false;
  double spent_ = 0;
  std::size_t holes_ahead_ = 0;
  double effort_ = std::min(2 * static_cast<double>(policy_.first_batch), policy_.greatest_effort);
  /// In time left.
  std::optional<std::chrono::duration<double>> waits_until_;
  double patience_ = policy_.patience;
};

}  // namespace

SearchEnd search(const RepairContext& context) { return Search(context).run(); }

}  // namespace aprkit::templates
