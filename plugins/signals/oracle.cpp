#include "oracle.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include <aprkit/error.hpp>

#include "collectors.hpp"
#include "paired_runs.hpp"
#include "storage.hpp"

namespace aprkit::signals {
namespace {

/// One counter of one function, in one test.
struct Change {
  const Profile* before;
  const Profile* after;
  std::string function;
  Counter counter;
  double was;
  double is;

  /// Small counts move by chance. Among equals, branches say most of what the code does, and bits
  /// least.
  [[nodiscard]] double size() const {
    constexpr double damping = 8;
    const double ratio = std::abs(std::log((is + damping) / (was + damping)));
    if (counter == bits) return ratio / 100;
    return counter == branches ? 2 * ratio : ratio;
  }
};

FunctionProfile profile_of(const Profile& run, const std::string& function) {
  const auto found = run.functions.find(function);
  return found != run.functions.end() ? found->second : FunctionProfile();
}

std::vector<Change> changes_in(const Profile& before, const Profile& after) {
  auto functions = before.functions;
  functions.insert(after.functions.begin(), after.functions.end());
  std::vector<Change> changes;
  for (const auto& [name, ignored] : functions) {
    const Counters was = profile_of(before, name).counters;
    const Counters is = profile_of(after, name).counters;
    for (std::size_t i = 0; i < was.size(); ++i) {
      if (was.at(i) != is.at(i))
        changes.push_back({&before, &after, name, static_cast<Counter>(i),
                           static_cast<double>(was.at(i)), static_cast<double>(is.at(i))});
    }
  }
  return changes;
}

std::string describe(const Change& change) {
  constexpr std::array verbs{"runs",  "takes", "makes",   "makes",
                             "makes", "makes", "reaches", "sets"};
  const std::string_view noun =
      change.counter == depth ? "levels of calls" : counter_names.at(change.counter);
  std::string amount = fmt::format("{:.0f} {}, not {:.0f}", change.is, noun, change.was);
  if (change.was >= 20 && change.is < change.was * 0.95)
    amount =
        fmt::format("{:.0f}% fewer {}", std::floor(100 * (1 - (change.is / change.was))), noun);
  const std::string text = fmt::format("On passing test {}, `{}` now {} {}", change.before->test,
                                       change.function, verbs.at(change.counter), amount);
  const FunctionProfile after = profile_of(*change.after, change.function);
  for (const auto& [callee, count] : profile_of(*change.before, change.function).callees) {
    if (!after.callees.contains(callee))
      return text + fmt::format(" and never calls `{}`.", callee);
  }
  return text + ".";
}

std::int64_t unfreed_in(const Profile& run) {
  std::int64_t blocks = 0;
  for (const auto& [name, function] : run.functions) {
    for (const auto& [callee, count] : function.callees) {
      if (is_allocator(callee) && callee != "realloc") blocks += static_cast<std::int64_t>(count);
      if (callee == "free") blocks -= static_cast<std::int64_t>(count);
    }
  }
  return blocks;
}

/// A passing test that the model takes for a failing one only with the patch.
std::optional<std::string> find_anomaly(const std::string& path, const std::vector<Profile>& before,
                                        const std::vector<Profile>& after) {
  if (path.empty()) return std::nullopt;
  const Model model = read_model(path);
  if (model.collector != "source")
    throw Error(path + " was trained on Valgrind's counts.\nTrain it on those of the source.");
  for (std::size_t i = 0; i < before.size(); ++i) {
    if (before[i].passes && model.score(before[i]) <= model.threshold &&
        model.score(after[i]) > model.threshold)
      return fmt::format("To the model, test {} now looks like a failing run.", before[i].test);
  }
  return std::nullopt;
}

}  // namespace

Judgement SignalOracle::judge(const OracleContext& context) {
  const auto on_inputs = compare_paired_runs(context);
  // The paired runs have been made already, but the tests' counters cost two builds of everything.
  if (context.is_brief() && context.option<std::string>("model").empty())
    return on_inputs.value_or(Judgement());
  Judgement on_tests = compare_tests(context);
  if (!on_inputs || on_tests.finding == Finding::doubts) return on_tests;
  return *on_inputs;
}

Judgement SignalOracle::compare_tests(const OracleContext& context) {
  if (std::ranges::none_of(context.tests(), &Test::passes))
    return {Finding::abstains, "No test passed before, so there is no run to compare with."};
  std::vector<Profile> after;
  try {
    if (before_.empty()) before_ = collect_from_source(context);
    after = collect_from_source(context, context.edits());
  } catch (const Error&) {
    return {Finding::abstains, "The program does not build with counters."};
  }
  std::vector<Change> changes;
  std::string leak;
  std::size_t compared = 0;
  for (std::size_t i = 0; i < after.size(); ++i) {
    if (!before_[i].passes || !after[i].passes) continue;
    ++compared;
    std::ranges::move(changes_in(before_[i], after[i]), std::back_inserter(changes));
    if (leak.empty() && unfreed_in(before_[i]) == 0 && unfreed_in(after[i]) > 0)
      leak = fmt::format("Test {} freed all that it allocated, and no longer does.", after[i].test);
  }
  if (compared == 0)
    return {Finding::abstains, "No test passes both before and after with the counters."};
  if (changes.empty())
    return {Finding::supports, "Each test that passed has just the counts that it had."};

  const Change& largest = *std::ranges::max_element(changes, {}, &Change::size);
  const std::string sentence = describe(largest);
  if (!leak.empty()) return {Finding::doubts, sentence + " " + leak};
  if (const auto anomaly = find_anomaly(context.option<std::string>("model"), before_, after))
    return {Finding::doubts, sentence + " " + *anomaly};
  // Right patches change counts too, so only the loss of nearly all of a function's work is
  // doubted.
  const bool skips_work =
      largest.counter == branches && largest.was >= 50 && largest.is <= largest.was / 10;
  return {skips_work ? Finding::doubts : Finding::abstains, sentence};
}

}  // namespace aprkit::signals
