#include <algorithm>
#include <queue>
#include <tuple>

#include "searches.hpp"

namespace aprkit::genprog {
namespace {

/// Yields every gene once, by the product of its location's rank and its rank there. So the best
/// places are searched deeply while the rest get their likeliest edits, on any localizer's scale.
class BestFirst {
public:
  explicit BestFirst(Space& space) : space_(space) {
    const auto& locations = space.locations();
    for (std::size_t i = 0; i < locations.size(); ++i) {
      const auto ties = std::ranges::equal_range(locations, locations[i].weight, std::greater(),
                                                 &Space::Location::weight);
      // Twice the middle rank of those that tie.
      ranks_.push_back(static_cast<std::size_t>((ties.begin() - locations.begin()) +
                                                (ties.end() - locations.begin()) + 1));
      queue_.emplace(ranks_.back(), i, 0);
    }
  }

  [[nodiscard]] bool done() const { return queue_.empty(); }

  Gene next() {
    const auto [cost, location, position] = queue_.top();
    queue_.pop();
    const std::vector<Gene>& genes = space_.genes_at(location);
    if (position + 1 < genes.size())
      queue_.emplace(cost + ranks_[location], location, position + 1);
    return genes[position];
  }

private:
  using Entry = std::tuple<std::size_t, std::size_t, std::size_t>;

  Space& space_;
  std::vector<std::size_t> ranks_;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue_;
};

/// Alone, a mutation can only be a patch if every failing test runs it.
bool could_fix(const Mutation& mutation, std::span<const Test> failing) {
  return std::ranges::all_of(failing, [&](Test test) {
    return test.executes(mutation.site->node()) ||
           (mutation.kind == Mutation::Kind::swap && test.executes(mutation.donor->node()));
  });
}

}  // namespace

SearchEnd search_single_edits(const RepairContext& context, Space& space, Trials& trials,
                              std::chrono::duration<double> time_to_leave) {
  // Few real fixes are whole statements that a finer edit does not reach sooner.
  constexpr double share_of_fixes = 0.005;
  constexpr std::size_t round_size = 32;
  constexpr std::size_t largest_batch = 2048;
  const auto must_stop = [&] {
    return context.should_stop() || context.time_left() < time_to_leave;
  };
  std::vector<Test> failing = context.tests();
  std::erase_if(failing, [](Test test) { return test.passes(); });

  BestFirst order(space);
  // A batch is one build. The first are small, since the fix is often among the first few edits.
  std::size_t tried = 0;
  for (std::size_t size = 256; !order.done(); size = std::min(2 * size, largest_batch)) {
    tried += size;
    context.take_turn(share_of_fixes / static_cast<double>(tried));
    context.set_activity("single edits");
    std::vector<Gene> batch;
    while (batch.size() < size && !order.done()) {
      if (must_stop()) return SearchEnd::stopped;
      if (const Gene gene = order.next(); could_fix(space[gene], failing)) batch.push_back(gene);
    }
    trials.announce(batch);
    for (std::size_t first = 0; first < batch.size(); first += round_size) {
      std::vector<Genome> round;
      for (std::size_t i = first; i < std::min(first + round_size, batch.size()); ++i) {
        round.push_back({batch[i]});
      }
      if (must_stop() || !trials.submit_passing(round)) return SearchEnd::stopped;
    }
  }
  return SearchEnd::exhausted;
}

}  // namespace aprkit::genprog
