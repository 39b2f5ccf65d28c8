#include <algorithm>
#include <cmath>
#include <map>

#include <aprkit/plugin.hpp>

#include "clues.hpp"
#include "hunt.hpp"
#include "patterns.hpp"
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

/// Signs that the patch only removes what the failing test showed up.
std::vector<std::string> signs_of_deletion(const OracleContext& context) {
  std::vector<std::string> signs = anti_patterns(context.token_changes());
  const std::vector<Test> tests = context.tests();
  for (const Node site : context.dead_sites()) {
    if (site.kind() == NodeKind::block || std::ranges::none_of(tests, [&](Test test) {
          return test.passes() && test.executes(site);
        }))
      continue;
    signs.push_back("Passing tests ran " + site.file().path() + ":" + std::to_string(site.line()) +
                    ", and with it no test does.");
    break;
  }
  return signs;
}

std::optional<std::string> singled_out_test(const OracleContext& context) {
  const std::vector<TokenChange> changes = context.token_changes();
  for (const Test test : context.tests()) {
    if (test.passes()) continue;
    if (auto remark = special_case(
            changes,
            std::string(test.input()).append("\n").append(test.expected_output().value_or(""))))
      return remark;
  }
  return std::nullopt;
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
    // Searches seldom write such a patch, so the weights know nothing of it.
    constexpr double cost_of_special_case = 8;
    double sum = singled_out_test(context) ? -cost_of_special_case : 0;
    for (std::size_t i = 0; i < clue_count; ++i) sum += weights.at(i).value * clues.values().at(i);
    return sum;
  }

  Judgement judge(const OracleContext& context) override {
    const auto tester = context.tester();
    const Hunt found = tester ? hunt(context, *tester) : Hunt();
    const auto clues = clues_.find(context.diff());
    // What is less than grave is weighed with the other clues, where there are any.
    if (const auto& worst = found.worst;
        worst && (worst->run.fault >= Fault::memory_error || clues == clues_.end())) {
      const bool refutes = worst->is_typical && worst->run.fault >= Fault::memory_error;
      return {refutes ? Finding::refutes : Finding::doubts, describe(*worst), {}, worst->input};
    }
    if (const auto remark = singled_out_test(context)) return {Finding::doubts, *remark};
    const std::vector<std::string> signs = signs_of_deletion(context);
    if (clues != clues_.end()) return weigh(clues->second, signs, found);
    if (!signs.empty()) return {Finding::doubts, first_two(signs)};
    if (!tester)
      return {Finding::abstains,
              "It deletes no functionality that can be seen. These tests give nothing to generate "
              "inputs from; in a project, --run and --inputs do."};
    if (found.reaching == 0) return {Finding::abstains, unreached};
    return {Finding::abstains,
            extent_of(found) + " That does not show that its outputs are right."};
  }

private:
  static constexpr const char* unreached = "No generated input runs the patched code.";

  static std::string extent_of(const Hunt& found) {
    return (found.had_sanitizers ? "It adds no crash, hang or memory error on "
                                 : "Without sanitizers, it adds no crash or hang on ") +
           std::to_string(found.tried) + " inputs, of which " + std::to_string(found.reaching) +
           " run the patched code.";
  }

  /// The host's verdict has weighed the clues, so this only tells the heaviest.
  static Judgement weigh(const Clues& clues, std::vector<std::string> against, const Hunt& found) {
    constexpr double notable = 0.4;
    std::multimap<double, std::string> remarks;
    for (std::size_t i = 0; i < clue_count; ++i) {
      const bool is_told = !against.empty() && i == static_cast<std::size_t>(Clue::only_deletes);
      if (!clues.remarks().at(i).empty() && !is_told)
        remarks.emplace(weights.at(i).value * clues.values().at(i), clues.remarks().at(i));
    }
    for (const auto& [weight, remark] : remarks) {
      if (weight < -notable) against.push_back(remark);
    }
    if (!against.empty()) return {Finding::abstains, first_two(against)};
    if (found.reaching == 0) return {Finding::abstains, unreached};
    const bool has_praise = !remarks.empty() && remarks.rbegin()->first > notable;
    return {Finding::supports,
            extent_of(found) + (has_praise ? " " + remarks.rbegin()->second : "")};
  }

  /// By diff.
  std::map<std::string, Clues> clues_;
};

void install(Registry& registry) {
  registry
      .add_oracle<Witness>("witness",
                           "Runs the program before and after on generated inputs, under "
                           "sanitizers, and looks for deleted functionality.")
      .by_default();
}

}  // namespace
}  // namespace aprkit::witness

APRKIT_PLUGIN("witness", APRKIT_VERSION, aprkit::witness::install)
