#pragma once

#include <deque>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <vector>

#include <aprkit/evaluator.hpp>
#include <aprkit/localizer.hpp>

#include "batch_policy.hpp"
#include "candidate_queue.hpp"
#include "place.hpp"
#include "source.hpp"

namespace aprkit::templates {

/// One suspect for each site, with a weight up to 1; the heaviest first.
std::vector<Suspect> weigh_sites(const Ranking& ranking, std::span<const Test> failing);

/// Every template's candidates for the most suspicious statements, and for more of them on demand.
class Catalogue {
public:
  /// As `Evaluator::observe`, on the failing tests.
  using Observer = std::function<std::vector<Observation>(std::span<const Hole>)>;

  /// `suspects` are as `weigh_sites` gives them.
  Catalogue(Program program, std::vector<Suspect> suspects, std::vector<Test> failing,
            Observer observer, Costs costs = {});
  Catalogue(const Catalogue&) = delete;
  Catalogue& operator=(const Catalogue&) = delete;

  CandidateQueue& queue() { return queue_; }
  [[nodiscard]] double project_share() const { return ingredients_.project_share(); }

  /// Takes in the next statements, if their best edits would promise more than `promise`.
  /// With a promise of 0, what was there is dropped first, which bounds memory.
  bool widen(double promise);

private:
  void add_places(bool includes_file_scope);
  void observe_places();
  [[nodiscard]] CandidateQueue new_agenda() const;

  Program program_;
  Ingredients ingredients_;
  std::vector<Suspect> suspects_;
  std::size_t next_suspect_ = 0;
  std::vector<Test> failing_;
  Observer observer_;
  Costs costs_;
  std::map<std::string, Source> sources_;
  std::deque<Place> places_;
  std::size_t observed_places_ = 0;
  /// The sums of the scores of the places that are held, and of those that were taken in first.
  double held_score_ = 0;
  double first_score_ = 0;
  CandidateQueue queue_;
};

}  // namespace aprkit::templates
