#include "search.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "mutants.hpp"
#include "points.hpp"

namespace aprkit::allrepair {
namespace {

std::vector<std::size_t> alternatives_of(const Space& space) {
  std::vector<std::size_t> counts(space.points.size());
  std::ranges::transform(space.points, counts.begin(), &Point::alternatives);
  return counts;
}

class Search {
public:
  explicit Search(const RepairContext& context)
      : context_(context),
        prunes_(context.option<bool>("prune")),
        space_(space_of(
            context.program(), static_cast<int>(context.option<std::int64_t>("level")),
            [&](SourceFile file, ByteRange range) { return context.may_edit(file, range); })),
        encoding_(context, space_.variants),
        mutants_(alternatives_of(space_)),
        all_points_(space_.points.size()) {
    std::iota(all_points_.begin(), all_points_.end(), 0);
  }

  SearchEnd run() {
    const std::string& obstacle = encoding_.obstacle();
    if (!obstacle.empty()) context_.log(LogLevel::warning, "repairs may be missed: " + obstacle);
    if (!try_unchanged()) return SearchEnd::stopped;
    // Only one repair may be asked for, so the single ones come in an order that suits a reader.
    std::vector<std::size_t> order = all_points_;
    std::ranges::stable_sort(order, {},
                             [&](std::size_t point) { return space_.points[point].kind; });
    for (const std::size_t point : order) try_all(1, point);
    const std::size_t largest = std::min(context_.max_edits(), all_points_.size());
    for (std::size_t size = 2; size <= largest && next(SIZE_MAX); ++size) {
      if (!context_.wants_patch(size)) return SearchEnd::stopped;
      context_.set_activity(fmt::format("{} edits", size));
      try_all(size);
    }
    if (undecided_ > 0)
      context_.log(LogLevel::warning,
                   fmt::format("repairs may be missed: the solver left {} of the mutants undecided",
                               undecided_));
    return context_.should_stop() || undecided_ > 0 || !obstacle.empty() ? SearchEnd::stopped
                                                                         : SearchEnd::exhausted;
  }

private:
  using Outcome = Encoding::Check::Outcome;

  std::optional<Mutant> next(std::size_t size, std::optional<std::size_t> point = {}) {
    return context_.should_stop() ? std::nullopt : mutants_.next(size, point, context_.time_left());
  }

  /// Returns false if there is nothing to repair within the bound, or no telling.
  bool try_unchanged() {
    const Encoding::Check result =
        encoding_.check(std::vector<std::optional<std::int64_t>>(all_points_.size(), 0));
    mutants_.block(Mutant(all_points_.size()), prunes_ ? result.slice : all_points_);
    return result.outcome == Outcome::wrong;
  }

  void try_all(std::size_t size, std::optional<std::size_t> point = {}) {
    while (const auto mutant = next(size, point)) decide(*mutant);
  }

  void decide(const Mutant& mutant) {
    std::vector<std::optional<std::int64_t>> choices(mutant.begin(), mutant.end());
    std::vector<std::size_t> changed;
    for (const std::size_t point : all_points_) {
      if (mutant[point] == 0) continue;
      changed.push_back(point);
      if (space_.points[point].is_solved_for()) choices[point].reset();
    }
    const Encoding::Check result = encoding_.check(choices);
    if (result.outcome == Outcome::undecided) ++undecided_;
    if (result.outcome == Outcome::right &&
        context_.submit(edits_for(space_.points, result.choices))) {
      mutants_.block(mutant, changed);
    } else {
      mutants_.block(mutant,
                     result.outcome == Outcome::wrong && prunes_ ? result.slice : all_points_);
    }
  }

  const RepairContext& context_;
  bool prunes_;
  Space space_;
  Encoding encoding_;
  Mutants mutants_;
  std::vector<std::size_t> all_points_;
  std::size_t undecided_ = 0;
};

}  // namespace

SearchEnd search_mutants(const RepairContext& context) { return Search(context).run(); }

}  // namespace aprkit::allrepair
