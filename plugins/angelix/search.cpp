#include "search.hpp"

#include <algorithm>
#include <array>
#include <deque>
#include <queue>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "attempt.hpp"
#include "groups.hpp"

namespace aprkit::angelix {
namespace {

/// Given the group, the chance that a repair needs just this level.
constexpr std::array level_shares{0.3, 0.2, 0.1, 0.06, 0.015};
/// Against the other repairers, a task is worth its weight times this: it costs as much as many
/// woven edits, and they find most of what it would.
constexpr double promise_of_a_task = 1e-6;
/// A patch waits for likelier ones while a task has this share of the weight of the one that found
/// it.
constexpr double patience = 0.25;

class Search {
public:
  explicit Search(const RepairContext& context)
      : context_(context), tools_(context), suspects_(context) {}

  SearchEnd run() {
    const auto largest =
        std::min<std::size_t>(context_.option<std::int64_t>("group"), context_.max_edits());
    for (std::size_t size = 1; size <= largest; ++size) {
      for (WeighedGroup& group : suspects_.groups(size)) {
        tasks_.push({group.weight * level_shares.front(), attempts_.size(), 0});
        attempts_.emplace_back(tools_, group.places);
        groups_.push_back(std::move(group));
      }
    }
    const auto levels = static_cast<std::size_t>(context_.option<std::int64_t>("level"));
    while (!tasks_.empty() && !context_.should_stop()) {
      const Task task = tasks_.top();
      if (!found_.empty() && (task.weight < waits_for_ || context_.time_left() < waits_until_)) {
        submit();
        continue;
      }
      tasks_.pop();
      if (found_.empty()) context_.take_turn(task.weight * promise_of_a_task);
      if (!context_.should_stop()) perform(task);
      if (task.level + 1 < levels && !attempts_[task.group].is_hopeless())
        tasks_.push({groups_[task.group].weight * level_shares.at(task.level + 1), task.group,
                     task.level + 1});
    }
    const bool is_cut_short = context_.should_stop();
    submit();
    report_limits();
    return is_cut_short || !tools_.limits.empty() ? SearchEnd::stopped : SearchEnd::exhausted;
  }

private:
  struct Task {
    double weight;
    std::size_t group;
    std::size_t level;

    bool operator<(const Task& other) const {
      return std::tie(weight, other.group) < std::tie(other.weight, group);
    }
  };

  /// One build serves all groups up to the size.
  void announce(std::size_t size) {
    if (size <= announced_) return;
    announced_ = size;
    std::vector<Candidate> edits;
    for (const WeighedGroup& group : groups_) {
      if (group.places.size() <= size) edits.push_back(opened(group.places));
    }
    tools_.concolic.prepare(edits);
  }

  void perform(const Task& task) {
    const auto& [places, weight] = groups_[task.group];
    const Node first = places.front()->expression;
    const std::string activity = fmt::format(
        "{}:{}{}, level {}", first.file().path(), first.line(),
        places.size() > 1 ? fmt::format(" and {} more", places.size() - 1) : "", task.level + 1);
    context_.set_activity(activity);
    announce(places.size());
    const auto before = context_.time_left();
    Attempt& attempt = attempts_[task.group];
    std::optional<Offer> offer = attempt.repair(static_cast<Level>(task.level));
    const char* failure = attempt.is_hopeless() ? "no angelic path" : "no expression";
    context_.log(LogLevel::detail,
                 fmt::format("{}: {} in {:.2f} s", activity, offer ? "a candidate" : failure,
                             (before - context_.time_left()).count()));
    if (!offer || std::ranges::count(offered_, offer->edits) > 0) return;
    offered_.push_back(offer->edits);
    offer->likelihood *= weight;
    context_.save_artefact(fmt::format("forest-{}.json", offered_.size()),
                           attempt.forest_as_json());
    if (found_.empty()) {
      if (context_.wants_rivals() && !context_.reserve(*offer)) return;
      waits_for_ = task.weight * patience;
      waits_until_ = context_.time_left() * 2 / 3;
    }
    found_.push_back(std::move(*offer));
  }

  void submit() {
    std::ranges::stable_sort(found_, std::greater(), &Offer::likelihood);
    if (!found_.empty()) has_patch_ = context_.submit(std::exchange(found_, {})) || has_patch_;
  }

  void report_limits() const {
    std::vector<std::string> options;
    options.reserve(tools_.limits.size());
    for (const Limit limit : tools_.limits)
      options.push_back(fmt::format("angelix.{}", name_of(limit)));
    if (!options.empty() && !has_patch_)
      context_.log(LogLevel::info,
                   fmt::format("it hit limits that --set can raise: {}", fmt::join(options, ", ")));
  }

  const RepairContext& context_;
  Tools tools_;
  Suspects suspects_;
  /// The two are in step.
  std::vector<WeighedGroup> groups_;
  std::deque<Attempt> attempts_;
  std::priority_queue<Task> tasks_;
  std::size_t announced_ = 0;

  std::vector<Candidate> offered_;
  /// Those that wait for likelier ones: while tasks weigh so much, and so much time is left.
  std::vector<Offer> found_;
  double waits_for_ = 0;
  std::chrono::duration<double> waits_until_{0};
  bool has_patch_ = false;
};

}  // namespace

SearchEnd search(const RepairContext& context) {
  // Even setting up is left until the others have tried what is likely.
  context.take_turn(promise_of_a_task);
  return context.should_stop() ? SearchEnd::stopped : Search(context).run();
}

}  // namespace aprkit::angelix
