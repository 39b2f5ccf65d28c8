#include "oracle.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <aprkit/error.hpp>
#include <aprkit/nodes.hpp>

#include "explorer.hpp"

namespace aprkit::perturb {
namespace {

/// The bytes of the lexemes that the patch adds to a file, as they stand in `patched`. Where it
/// only removes, the lexeme before counts.
std::vector<ByteRange> added_lexemes(SourceFile patched, std::span<const TokenChange> changes) {
  std::vector<ByteRange> ranges;
  const std::vector<Lexeme> after = patched.lexemes();
  std::ptrdiff_t shift = 0;
  for (const TokenChange& change : changes) {
    if (change.file.path() != patched.path()) continue;
    const auto earlier = std::ranges::count_if(change.file.lexemes(), [&](const Lexeme& lexeme) {
      return lexeme.range.begin < change.range.begin;
    });
    for (auto at = earlier + shift - (change.added.empty() ? 1 : 0);
         at < earlier + shift + std::ssize(change.added); ++at) {
      if (at >= 0 && at < std::ssize(after)) ranges.push_back(after[at].range);
    }
    shift += std::ssize(change.added) - std::ssize(change.removed);
  }
  return ranges;
}

/// For each added lexeme, the smallest expression around it that can be perturbed.
std::vector<Point> patched_points(const InstrumentedBuild& instrumented,
                                  std::span<const TokenChange> changes) {
  std::vector<Point> chosen;
  std::map<std::string, std::vector<ByteRange>> added;
  for (const Function function : instrumented.functions()) {
    const SourceFile file = function.body().file();
    const auto [ranges, is_new] = added.try_emplace(file.path());
    if (is_new) ranges->second = added_lexemes(file, changes);
    for (const ByteRange range : ranges->second) {
      if (!function.body().range().contains(range)) continue;
      std::vector<Point> around = points_in(function, Model::pbool);
      std::ranges::copy(points_in(function, Model::pone), std::back_inserter(around));
      std::erase_if(around, [&](const Point& point) {
        return !point.node.range().contains(range) || is_unused(point.node);
      });
      const auto smallest = std::ranges::min_element(
          around, {}, [](const Point& point) { return point.node.range().size(); });
      if (smallest == around.end() || std::ranges::count(chosen, smallest->node, &Point::node) > 0)
        continue;
      chosen.push_back(*smallest);
      if (smallest->model == Model::pone) chosen.push_back({smallest->node, Model::mone});
    }
  }
  return chosen;
}

Judgement examine(const OracleContext& context) {
  constexpr std::size_t samples = 60;
  InstrumentedBuild instrumented(context, context.edits());
  const std::vector<Point> points = patched_points(instrumented, context.token_changes());
  if (points.empty()) return {Finding::abstains, "It writes no integer or boolean expression."};
  const std::vector<Test> tests = context.covering_tests();
  if (tests.empty()) return {Finding::abstains, "No passing test runs the code that it changes."};
  // Where time is short, most of it is needed to get a fair sample.
  const double share = context.time_left() < std::chrono::seconds(20) ? 0.6 : 0.3;
  const Exploration found = explore(context, instrumented, points, tests, {samples, true, share});

  std::size_t runs = 0;
  std::size_t noticed = 0;
  std::vector<std::string> loose;
  Judgement judgement;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const Tally& tally = found.tallies[i];
    runs += tally.runs();
    noticed += tally.runs() - tally.successes;
    const Tally& other = points[i].model == Model::pone ? found.tallies[i + 1] : tally;
    if (points[i].model != Model::mone && loose.size() < 3 && tally.successes == tally.runs() &&
        other.successes == other.runs() && (tally.runs() > 0 || tally.space == 0)) {
      loose.push_back(excerpt(std::string(points[i].node.text())));
      if (loose.size() > 1) continue;
      judgement.file = points[i].node.file().path();
      judgement.line = points[i].node.line();
      judgement.next_step = "Add a test that fails if that value is wrong.";
    }
  }
  const bool is_reached = std::ranges::any_of(found.tallies, &Tally::space);
  if (found.tests == 0 || (is_reached && runs == 0))
    return {Finding::abstains, "No run with a perturbation could be made."};
  if (!is_reached) {
    judgement.reason = "No test evaluates an expression of the patch.";
  } else if (noticed == 0) {
    judgement.reason = fmt::format(
        "The tests do not constrain the new code: they pass in all {} runs with one value of {} "
        "changed.",
        runs, fmt::join(loose, " or "));
  } else {
    judgement.reason = fmt::format(
        "The tests notice {} of {} wrong values that aprkit gave to the patch's expressions.",
        noticed, runs);
    if (!loose.empty())
      judgement.reason += fmt::format(" They notice none in {}.", fmt::join(loose, " or "));
  }
  return judgement;
}

}  // namespace

Judgement ConstraintOracle::judge(const OracleContext& context) {
  try {
    return examine(context);
  } catch (const Error&) {
    return {Finding::abstains, "The patched program does not build with probes."};
  }
}

}  // namespace aprkit::perturb
