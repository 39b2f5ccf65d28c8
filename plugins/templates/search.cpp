#include "search.hpp"

#include <algorithm>
#include <cmath>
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
/// A candidate that costs so many times what was thought waits for a new turn.
constexpr double costly = 4;
/// A patch of this likelihood is seldom beaten by one that has not been tried yet.
constexpr double likely_enough = 5e-4;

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
    if (policy_.is_slow() && context_.wants_rivals() && !shortlist_.empty())
      shortlist_.submit_rivals(context_);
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
    if (!has_patch_ && (waited_ < policy_.patience || policy_.is_slow()) && !has_waited_enough() &&
        context_.time_left() > *waits_until_) {
      if (policy_.is_slow() && catalogue_.widen(std::max(floor, catalogue_.queue().promise())))
        return true;
      if (const Batch batch =
              catalogue_.queue().take(policy_.is_slow() ? effort_for_verdict / 2 : effort_, floor);
          !batch.empty()) {
        waited_ += batch.cost;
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
      first_pass_at_.reset();
    }
    return true;
  }

  /// Goes on until as much has been tried as a verdict needs, but leaves time for that verdict.
  void seek_rivals() {
    const auto until = context_.time_left() * 2 / 3;
    while ((spent_ < effort_for_verdict || policy_.is_slow()) && context_.time_left() > until &&
           !has_waited_enough() && !context_.should_stop()) {
      // In a project, no verdict rests on rivals that are far less likely.
      const double floor = policy_.is_slow() ? shortlist_.best_likelihood() / 30 : 0;
      const Batch batch = catalogue_.queue().take(effort_for_verdict / 2, floor);
      if (batch.empty()) break;
      try_batch(batch);
    }
  }

  /// False if nothing is left.
  bool explore() {
    if (!put_off_.empty()) {
      try_edits(std::exchange(put_off_, {}));
      return true;
    }
    const double promise = catalogue_.queue().promise();
    if (catalogue_.widen(promise)) return true;
    if (composes_ && promise < promise_of_composing()) {
      composes_ = false;
      context_.take_turn(promise_of_composing());
      context_.set_activity("edits together");
      evaluator_.prepare({});
      const std::size_t count =
          catalogue_.project_share() > 0 ? 8 * composed_candidates : composed_candidates;
      for (Proposal& found :
           compose(context_, catalogue_.queue().likeliest(count), composed_candidates))
        shortlist_.add(std::move(found));
      return true;
    }
    const Batch batch = catalogue_.queue().take(effort_, 0);
    if (batch.empty()) return false;
    context_.take_turn(batch.promise);
    try_batch(batch);
    return true;
  }

  /// Several failing tests point to several faults, and so does an edit that only helps. A patch of
  /// one edit points to one.
  [[nodiscard]] double promise_of_composing() const {
    const double share = kinds::composed.share_at(catalogue_.project_share()) / 100 *
                         (failing_.size() > 1 || has_seen_progress_ ? 1 : 0.2) *
                         (has_patch_ ? 0.01 : 1);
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
    put_back_costly(proposals);
    std::vector<Candidate> candidates;
    candidates.reserve(proposals.size());
    for (const Proposal& proposal : proposals) candidates.push_back(proposal.edits);
    announce(candidates);
    for (std::size_t first = 0, end = 0; first < candidates.size() && !context_.should_stop();
         first = end) {
      end = first + std::min(policy_.round, candidates.size() - first);
      const auto before = context_.time_left();
      const auto evaluations = evaluator_.screen(std::span(candidates).subspan(first, end - first));
      // The first round has the build too.
      if (first > 0) policy_.note_runs((before - context_.time_left()) / (end - first));
      for (std::size_t i = first; i < end; ++i) {
        const Evaluation& evaluation = evaluations[i - first];
        if (evaluation.passes_all()) shortlist_.add(proposals[i]);
        has_seen_progress_ = has_seen_progress_ || evaluation.came_closer > 0;
      }
      if (end == candidates.size() || shortlist_.empty()) continue;
      if (!context_.wants_rivals() && shortlist_.best_likelihood() >= proposals[end].likelihood)
        submit_best();
      if (has_waited_enough()) {
        put_off_.insert(put_off_.end(), proposals.begin() + static_cast<std::ptrdiff_t>(end),
                        proposals.end());
        return;
      }
    }
  }

  [[nodiscard]] double cost_of(const Candidate& edits) const {
    // About so much code compiles in the time of a run.
    constexpr double bytes_a_run = 400;
    const auto bytes = evaluator_.woven_size(edits);
    if (bytes && !policy_.is_slow()) return 1;
    return bytes ? 1 + (static_cast<double>(*bytes) / bytes_a_run) : policy_.costs.build;
  }

  void put_back_costly(std::vector<Proposal>& proposals) {
    std::erase_if(proposals, [&](Proposal& each) {
      const double cost = cost_of(each.edits);
      if (cost <= costly * std::max(1.0, each.cost)) return false;
      catalogue_.queue().put_back(std::move(each), cost);
      return true;
    });
  }

  /// Where runs or builds are slow, a candidate that has passed waits for likelier ones and for its
  /// rivals only so long. The less likely it is, the longer that is worth.
  bool has_waited_enough() {
    if (!policy_.is_slow() || shortlist_.empty() || !context_.wants_rivals()) return false;
    const auto now = context_.time_left();
    if (!first_pass_at_) first_pass_at_ = now;
    const double doubt =
        std::clamp(std::log10(likely_enough / shortlist_.best_likelihood()), 0.0, 3.0);
    const auto wait = (0.2 + (doubt * doubt)) *
                      (evaluator_.build_duration() + ((time_at_start_ - *first_pass_at_) / 4));
    return *first_pass_at_ - now > std::min(wait, *first_pass_at_ / 3);
  }

  /// Where builds are slow, one build serves all rounds of a batch, and often the next batch too.
  void announce(std::span<const Candidate> batch) {
    std::vector<Candidate> candidates;
    if (policy_.is_slow()) candidates.assign(batch.begin(), batch.end());
    if (policy_.weaves_ahead) {
      for (Proposal& later :
           catalogue_.queue().coming_edits(static_cast<std::size_t>(policy_.greatest_effort))) {
        if (cost_of(later.edits) <= costly) candidates.push_back(std::move(later.edits));
      }
    }
    evaluator_.prepare(candidates);
    // Holes without choices cost nothing now, and join that build.
    if (policy_.weaves_ahead)
      (void)evaluator_.sift(catalogue_.queue().coming_holes(most_holes_ahead / 2));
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
  Shortlist shortlist_{context_.program()};
  bool composes_;
  bool has_patch_ = false;
  double spent_ = 0;
  std::size_t holes_ahead_ = 0;
  double effort_ = std::min(2 * static_cast<double>(policy_.first_batch), policy_.greatest_effort);
  /// In time left.
  std::optional<std::chrono::duration<double>> waits_until_;
  std::optional<std::chrono::duration<double>> first_pass_at_;
  std::chrono::duration<double> time_at_start_ = context_.time_left();
  /// The effort that has gone into waiting for a likelier candidate.
  double waited_ = 0;
  /// The rest of a batch that was cut short, once one of its candidates had passed.
  std::vector<Proposal> put_off_;
  bool has_seen_progress_ = false;
};

}  // namespace

SearchEnd search(const RepairContext& context) { return Search(context).run(); }

}  // namespace aprkit::templates
