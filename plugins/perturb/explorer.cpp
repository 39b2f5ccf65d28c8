#include "explorer.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <numeric>
#include <random>

#include <fmt/format.h>

#include <aprkit/error.hpp>

#include "sharing.hpp"

namespace aprkit::perturb {
namespace {

using Clock = std::chrono::steady_clock;

// The first word is a point's number, from 1. Its evaluations count the second down, and at 0 its
// value is multiplied by the third and the fourth is added. In a census, the first is ~0, the
// second counts the events, the third is where they start, and each point has a counter after the
// fourth.
constexpr std::size_t header_words = 4;
constexpr std::string_view runtime = R"(
__attribute__((unused)) static unsigned long aprkit_meddle(unsigned long aprkit_point, unsigned long aprkit_value) {
  unsigned long* aprkit_words = APRKIT_WORDS;
  unsigned long aprkit_at;
  if (aprkit_words[0] == aprkit_point)
    return --aprkit_words[1] ? aprkit_value : aprkit_value * aprkit_words[2] + aprkit_words[3];
  ++aprkit_words[3 + aprkit_point];
  aprkit_at = aprkit_words[2] + 2 * aprkit_words[1]++;
  if (aprkit_at + 2 <= aprkit_words[3]) {
    aprkit_words[aprkit_at] = aprkit_point;
    aprkit_words[aprkit_at + 1] = aprkit_value;
  }
  return aprkit_value;
}
#define APRKIT_MEDDLE(point) __extension__({ aprkit_scalar_8 aprkit_value_##point = (aprkit_scalar_8)
#define APRKIT_MEDDLED(point) ; \
  aprkit_shared && (*(aprkit_scalar_8*)(aprkit_shared + 1) == point || !~*(aprkit_scalar_8*)(aprkit_shared + 1)) \
      ? aprkit_meddle(point, aprkit_value_##point) : aprkit_value_##point; })
)";

Wrapping wrapping_for(const Point& point, std::size_t number) {
  const bool is_truth = point.model == Model::pbool;
  const Scalar type = is_truth ? Scalar::int32 : point.node.type().scalar().value_or(Scalar::int32);
  return {point.node,
          fmt::format("((aprkit_scalar_{})APRKIT_MEDDLE({}){}(", static_cast<int>(type), number,
                      is_truth ? "!!" : ""),
          fmt::format(")APRKIT_MEDDLED({}))", number)};
}

void count(Tally& tally, TestOutcome outcome) {
  ++(outcome == TestOutcome::passed
         ? tally.successes
         : *(outcome == TestOutcome::failed ? &tally.wrong : &tally.exceptions));
}

class Explorer {
public:
  Explorer(const Context& context, InstrumentedBuild& instrumented, std::span<const Point> points,
           const Bounds& bounds)
      : context_(context),
        instrumented_(instrumented),
        points_(points),
        bounds_(bounds),
        random_(context.seed()) {
    const bool has_one_model = std::ranges::all_of(points, [&](const Point& point) {
      return point.model == points.front().model && point.model != Model::pbool;
    });
    if (bounds.is_fast && has_one_model) sharing_.emplace(points);
    result_.tallies.resize(points.size());
  }

  /// A program that relies on what C leaves undefined is explored without traps.
  void take_census(std::span<const Test> tests) {
    InstrumentedBuild::Plan plan{{}, std::string(runtime), true};
    for (const Point& point : points_)
      plan.wrappings.push_back(wrapping_for(point, plan.wrappings.size() + 1));
    const bool is_loose = std::ranges::any_of(tests, [](Test test) {
      return test.expected_output().has_value() || !test.input().empty();
    });
    for (const bool traps : {true, false}) {
      if (traps && !is_loose) continue;
      result_.traps = plan.traps = traps;
      instrumented_.build(plan);
      censuses_.clear();
      for (const Test test : tests) take_census(test);
      if (censuses_.size() == tests.size()) break;
    }
    result_.tests = censuses_.size();
  }

  Exploration explore() {
    const auto reserve = (1 - bounds_.share) * context_.time_left();
    const Clock::time_point start = Clock::now();
    start_cursors();
    for (std::size_t batch = 2; !cursors_.empty() && context_.time_left() > reserve;) {
      const Clock::time_point before = Clock::now();
      run_batch(batch);
      // A batch takes at most about a third of the reserve.
      const auto limit =
          std::min<std::chrono::duration<double>>(reserve / 6, std::chrono::milliseconds(300));
      batch = Clock::now() - before < limit ? 2 * batch : std::max<std::size_t>(batch / 2, 2);
      context_.set_activity(fmt::format("{} runs", result_.executions));
    }
    result_.time = Clock::now() - start;
    return std::move(result_);
  }

private:
  struct Census {
    Test test;
    /// By point.
    std::vector<std::uint64_t> counts;
    /// Empty if the run was too long to log.
    History history = {};
  };

  /// A stride that shares no factor with the space visits each evaluation once.
  struct Cursor {
    std::size_t point;
    std::size_t position;
    std::size_t stride;
    std::size_t left;
  };

  void take_census(Test test) {
    constexpr std::size_t most_events_kept = 20'000'000;
    const std::size_t first_event = header_words + points_.size();
    if (first_event > InstrumentedBuild::most_words)
      throw Error("there are too many points.\nName functions with --function.");
    const std::size_t end =
        sharing_ && events_kept_ < most_events_kept ? InstrumentedBuild::most_words : first_event;
    const InstrumentedBuild::Launch launch{test, {~0ULL, 0, first_event, end}, end};
    const auto [outcome, output_bytes, words] = std::move(instrumented_.run({&launch, 1}).front());
    if (outcome != TestOutcome::passed) return;
    const auto counts = std::span(words).subspan(header_words, points_.size());
    Census& census = censuses_.emplace_back(Census{test, {counts.begin(), counts.end()}});
    if (words[1] > (end - first_event) / 2) return;
    History history(points_.size());
    for (std::size_t at = first_event; at < first_event + (2 * words[1]); at += 2) {
      if (words[at] - 1 < history.size()) history[words[at] - 1].push_back(words[at + 1]);
    }
    events_kept_ += words[1];
    // Threads may have lost some.
    if (std::ranges::equal(history, counts, {}, &History::value_type::size))
      census.history = std::move(history);
  }

  void start_cursors() {
    for (std::size_t point = 0; point < points_.size(); ++point) {
      Tally& tally = result_.tallies[point];
      for (const Census& census : censuses_) tally.space += census.counts[point];
      if (bounds_.is_fast && is_unused(points_[point].node)) tally.successes = tally.space;
      if (tally.is_exhaustive()) continue;
      // Near the golden section, so that even its first steps are spread over all tests.
      auto stride = 1 + static_cast<std::size_t>(0.618 * static_cast<double>(tally.space));
      while (std::gcd(stride, tally.space) != 1) ++stride;
      cursors_.push_back(
          {point, random_() % tally.space, stride,
           bounds_.samples == 0 ? tally.space : std::min(tally.space, bounds_.samples)});
    }
  }

  /// What the runs of a batch decide.
  struct Batch {
    std::vector<InstrumentedBuild::Launch> launches;
    /// A point, and where its outcome will be.
    std::vector<std::pair<std::size_t, const TestOutcome*>> waiting;
    /// By launch.
    std::vector<TestOutcome*> outcomes;
    std::deque<TestOutcome> unshared;
  };

  void add_next(Cursor& cursor, Batch& batch) {
    --cursor.left;
    cursor.position = (cursor.position + cursor.stride) % result_.tallies[cursor.point].space;
    std::size_t evaluation = cursor.position;
    auto census = censuses_.begin();
    for (; evaluation >= census->counts[cursor.point]; ++census)
      evaluation -= census->counts[cursor.point];

    TestOutcome* outcome = nullptr;
    if (sharing_ && !census->history.empty()) {
      const auto effect = sharing_->effect_of(cursor.point, evaluation, census->history);
      if (!effect) {
        count(result_.tallies[cursor.point], TestOutcome::passed);
        return;
      }
      const auto [known, is_new] = known_.try_emplace({census->test.index(), *effect});
      outcome = &known->second;
      if (!is_new) {
        batch.waiting.emplace_back(cursor.point, outcome);
        return;
      }
    } else {
      outcome = &batch.unshared.emplace_back();
    }
    constexpr std::array<std::array<std::uint64_t, 2>, 4> changes{
        {{1, 1}, {1, ~0ULL}, {0, 0}, {~0ULL, 1}}};
    const auto [factor, addend] = changes.at(static_cast<std::size_t>(points_[cursor.point].model));
    batch.launches.push_back(
        {census->test, {cursor.point + 1, evaluation + 1, factor, addend}, 0, !bounds_.is_fast});
    batch.outcomes.push_back(outcome);
    batch.waiting.emplace_back(cursor.point, outcome);
  }

  void run_batch(std::size_t size) {
    Batch batch;
    while (batch.launches.size() < size && !cursors_.empty()) {
      Cursor cursor = cursors_.front();
      cursors_.pop_front();
      add_next(cursor, batch);
      if (cursor.left > 0) cursors_.push_back(cursor);
    }
    const std::vector<InstrumentedBuild::Result> results = instrumented_.run(batch.launches);
    result_.executions += results.size();
    for (std::size_t i = 0; i < results.size(); ++i) *batch.outcomes[i] = results[i].outcome;
    for (const auto& [point, outcome] : batch.waiting) count(result_.tallies[point], *outcome);
  }

  const Context& context_;
  InstrumentedBuild& instrumented_;
  std::span<const Point> points_;
  Bounds bounds_;
  std::mt19937_64 random_;
  std::optional<Sharing> sharing_;
  std::vector<Census> censuses_;
  std::size_t events_kept_ = 0;
  std::deque<Cursor> cursors_;
  /// By test and effect.
  std::map<std::pair<std::size_t, Effect>, TestOutcome> known_;
  Exploration result_;
};

}  // namespace

Exploration explore(const Context& context, InstrumentedBuild& instrumented,
                    std::span<const Point> points, std::span<const Test> tests,
                    const Bounds& bounds) {
  Explorer explorer(context, instrumented, points, bounds);
  explorer.take_census(tests);
  return explorer.explore();
}

}  // namespace aprkit::perturb
