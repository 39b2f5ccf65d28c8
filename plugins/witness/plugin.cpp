#include <algorithm>
#include <cmath>
#include <map>

#include <aprkit/plugin.hpp>

#include "clues.hpp"
#include "hunt.hpp"
#include "recorded_inputs.hpp"
#include "weights.hpp"

namespace aprkit::witness {
namespace {

using Fault = Run::Fault;

std::string describe(const Catch& found) {
  const std::string detail = found.run.detail.empty() ? "" : " (" + found.run.detail + ")";
  constexpr std::array faults{"",
                              "has undefined behaviour",
                              "depends on uninitialised memory",
                              "has a memory error",
                              "crashes",
                              "does not end"};
  return "On " + excerpt(found.input) + " the patched program " +
         faults.at(static_cast<std::size_t>(found.run.fault)) + detail +
         ", and the unpatched one does not." +
         (found.is_typical
              ? ""
              : " That input goes beyond what the tests have, and may not be allowed.");
}

/// Whether the clue is something that this patch does, and that a correct one seldom would. A trend
/// or symmetry that it breaks may be the bug itself, and one that it leaves is not its doing.
bool speaks_against_patch(Clue clue) {
  constexpr std::array clues{Clue::dead_code, Clue::new_faults, Clue::odd_outputs,
                             Clue::constant_for_variable};
  return std::ranges::count(clues, clue) > 0;
}

std::string first_two(const std::vector<std::string>& sentences) {
  return sentences.size() > 1 ? sentences[0] + " " + sentences[1] : sentences.at(0);
}

class Witness : public Oracle {
public:
  std::optional<double> estimate(const OracleContext& context) override {
    const auto tester = context.tester();
    if (!tester) return std::nullopt;
    const Clues& clues = clues_[context.diff()] = clues_of(context, *tester);
    double sum = 0;
    for (std::size_t i = 0; i < clue_count; ++i) sum += weights.at(i).value * clues.values().at(i);
    return sum;
  }

  Judgement judge(const OracleContext& context) override {
    const auto tester = context.tester();
    if (!tester) return judge_recorded_inputs(context);
    const Hunt found = hunt(context, *tester);
    const auto clues = clues_.find(context.diff());
    // What is less than grave is weighed with the other clues, where there are any.
    if (const auto& worst = found.worst;
        worst && (worst->run.fault >= Fault::memory_error || clues == clues_.end())) {
      const bool refutes = worst->is_typical && worst->run.fault >= Fault::memory_error;
      return {refutes ? Finding::refutes : Finding::doubts, describe(*worst), {}, worst->input};
    }
    if (clues != clues_.end()) return weigh(clues->second, found);
    if (found.reaching == 0) return {Finding::abstains, unreached};
    return {Finding::abstains,
            extent_of(found) + " That does not show that its outputs are right."};
  }

private:
  static constexpr const char* unreached = "No generated input runs the patched code.";

  static std::string extent_of(const Hunt& found) {
    return (found.had_sanitizers ? "It adds no crash, hang or memory error on "
                                 : "Without sanitizers, it adds no crash or hang on ") +
           std::to_string(found.tried) + " inputs that were made to find one. Of those, " +
           std::to_string(found.reaching) + " run the patched code." +
           (found.runs_all_added_code ? "" : " None of them takes a branch that it adds.");
  }

  /// The host's verdict has weighed the clues, so this only tells the heaviest.
  static Judgement weigh(const Clues& clues, const Hunt& found) {
    constexpr double notable = 0.4;
    std::multimap<double, std::size_t> by_weight;
    for (std::size_t i = 0; i < clue_count; ++i) {
      if (!clues.remarks().at(i).empty())
        by_weight.emplace(weights.at(i).value * clues.values().at(i), i);
    }
    std::vector<std::string> against;
    std::string praise;
    for (const auto& [weight, i] : by_weight) {
      if (weight < -notable && speaks_against_patch(static_cast<Clue>(i)))
        against.push_back(clues.remarks().at(i));
      if (weight > notable) praise = " " + clues.remarks().at(i);
    }
    // The estimate has the weight, so this only marks the finding as one against the patch.
    if (!against.empty())
      return {.finding = Finding::abstains, .reason = first_two(against), .log_odds = -0.001};
    if (found.reaching == 0) return {Finding::abstains, unreached};
    if (!found.runs_all_added_code) return {Finding::abstains, extent_of(found)};
    return {Finding::supports, extent_of(found) + praise};
  }

  /// By diff.
  std::map<std::string, Clues> clues_;
};

void install(Registry& registry) {
  registry
      .add_oracle<Witness>("witness",
                           "Runs the program before and after on generated inputs, under "
                           "sanitizers.")
      .by_default();
}

}  // namespace
}  // namespace aprkit::witness

APRKIT_PLUGIN("witness", APRKIT_VERSION, aprkit::witness::install)
