#include "paired_runs.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

namespace aprkit::signals {
namespace {

using PairedRuns = std::vector<const GeneratedTest*>;

std::optional<Judgement> find_slowdown(const PairedRuns& runs) {
  constexpr std::int64_t least_ratio = 8;
  constexpr std::int64_t least_growth = 2000;
  const auto ratio = [](const GeneratedTest* each) {
    return each->after.steps / (each->before.steps + 1);
  };
  PairedRuns slower = runs;
  std::erase_if(slower, [&](const GeneratedTest* each) {
    return ratio(each) < least_ratio || each->after.steps - each->before.steps < least_growth;
  });
  if (slower.empty()) return std::nullopt;
  const GeneratedTest& worst = *std::ranges::max(slower, {}, ratio);
  return Judgement{.finding = Finding::doubts,
                   .reason = fmt::format(
                       "On {} the result is the same, but takes {} loop rounds and calls, not {}.",
                       worst.test.name(), worst.after.steps, worst.before.steps),
                   .next_step = "Check that the program needs to do that work."};
}

/// A call that makes no difference to a result may still free, lock, flush or check something.
std::optional<Judgement> find_lost_function(const PairedRuns& runs, const OracleContext& context) {
  constexpr std::ptrdiff_t least_runs = 3;
  const std::vector<Node> sites = context.program().sites();
  const std::vector<TokenChange> changes = context.token_changes();
  for (std::size_t site = 0; site < sites.size(); ++site) {
    const Node body = sites[site];
    const auto is_run = [&](const Run& run) {
      return site < run.reached.size() && run.reached[site];
    };
    if (body.parent() ||
        std::ranges::any_of(runs, [&](auto* each) { return is_run(each->after); }) ||
        std::ranges::any_of(changes, [&](const TokenChange& change) {
          return change.file == body.file() && change.range.begin <= body.range().end &&
                 body.range().begin <= change.range.end;
        }))
      continue;
    const auto ran_before = [&](const GeneratedTest* each) { return is_run(each->before); };
    if (const auto count = std::ranges::count_if(runs, ran_before); count >= least_runs) {
      return Judgement{
          .finding = Finding::abstains,
          .reason = fmt::format("On {} generated inputs, such as {}, the result is the same, but "
                                "`{}` is no longer called.",
                                count, (*std::ranges::find_if(runs, ran_before))->test.name(),
                                body.function().name()),
          .next_step = "Check that nothing depends on that call."};
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Judgement> compare_paired_runs(const OracleContext& context) {
  PairedRuns runs;
  for (const GeneratedTest& each : context.behaviour_change().tests) {
    if (each.test.passes()) runs.push_back(&each);
  }
  const auto slowdown = find_slowdown(runs);
  return slowdown ? slowdown : find_lost_function(runs, context);
}

}  // namespace aprkit::signals
