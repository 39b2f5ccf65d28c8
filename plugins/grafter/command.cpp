#include "command.hpp"

#include <algorithm>
#include <random>

#include <fmt/format.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/JSON.h>

#include <aprkit/analysis.hpp>
#include <aprkit/instrument.hpp>

#include "finder.hpp"
#include "trial.hpp"

namespace aprkit::grafter {
namespace {

namespace json = llvm::json;

json::Object to_json(const Unit& unit) {
  const Node node = unit.node;
  return json::Object{{"file", as_utf8(node.file().path())},
                      {"function", as_utf8(node.function().name())},
                      {"line", node.line()},
                      {"last_line", node.file().line_at(node.range().end - 1)},
                      {"whole_function", unit.is_function()}};
}

json::Array to_json(const std::map<std::string, std::string>& differences) {
  json::Array all;
  for (const auto& [test, text] : differences)
    all.push_back(json::Object{{"test", as_utf8(test)}, {"text", as_utf8(text)}});
  return all;
}

struct Catches {
  std::size_t seeded = 0;
  std::size_t by_test = 0;
  std::size_t by_state = 0;

  void add(const Differences& found) {
    if (!found.problem.empty()) return;
    ++seeded;
    by_test += found.in_outcome.empty() ? 0 : 1;
    by_state += found.in_state.empty() ? 0 : 1;
  }
};

std::string describe(const Differences& found, std::size_t tests) {
  if (!found.problem.empty()) return "  Not run: " + found.problem + ".\n";
  std::string text = found.mapping.empty() ? "" : "  With " + found.mapping + ".\n";
  if (found.in_outcome.empty() && found.in_state.empty())
    return text + fmt::format("  No difference in {} {}.\n", tests, tests == 1 ? "test" : "tests");
  if (const auto first = found.in_outcome.begin(); first != found.in_outcome.end())
    text += fmt::format("  Test {} {}.\n", first->first, first->second);
  if (const auto first = found.in_state.begin(); first != found.in_state.end())
    text += fmt::format("  In test {}, {}.\n", first->first, first->second);
  return text;
}

std::vector<Transplant> plan_transplants(std::span<const Pair> pairs, const Context& context) {
  std::mt19937_64 random(context.seed());
  std::vector<Transplant> transplants;
  for (const Pair& pair : pairs) {
    const std::size_t plain = transplants.size();
    const std::vector<Test> tests = tests_for(pair.first->node, context);
    transplants.push_back({pair.second, pair.first, tests});
    std::vector<Fault> faults = possible_faults(*pair.second);
    for (auto left = context.option<std::int64_t>("faults"); left > 0 && !faults.empty(); --left) {
      std::swap(faults[random() % faults.size()], faults.back());
      transplants.push_back({pair.second, pair.first, tests, faults.back(), plain});
      faults.pop_back();
    }
  }
  return transplants;
}

}  // namespace

AnalysisResult Command::run(const AnalysisContext& context) {
  const std::vector<Function> functions = InstrumentedBuild(context).functions();
  const std::vector<Function> chosen = context.functions(context.option<std::string>("function"));
  const std::vector<Test> tests = context.tests();
  const std::vector<Unit> units = units_in(functions, context.option<std::int64_t>("tokens"));
  const auto is_tested = [&](const Unit& unit) {
    return std::ranges::count(chosen, unit.node.function()) > 0 &&
           std::ranges::any_of(tests, [&](Test test) { return test.executes(unit.node); });
  };
  std::vector<Pair> pairs = find_clones(units, is_tested, context);
  const std::size_t found = pairs.size();
  pairs.resize(std::min<std::size_t>(found, context.option<std::int64_t>("pairs")));
  const std::vector<Transplant> transplants = plan_transplants(pairs, context);
  const std::vector<Differences> results = try_transplants(transplants, functions, context);

  std::string text;
  json::Array listed;
  Catches catches;
  std::size_t ran = 0;
  for (std::size_t i = 0; i < results.size(); ++i) {
    const Differences& own = results[i];
    if (transplants[i].baseline) {
      catches.add(own);
      continue;
    }
    const auto& [host, donor, similarity] = pairs[listed.size()];
    ran += own.problem.empty() ? 1 : 0;
    text +=
        fmt::format("{}, in the place of {} ({:.0f}% alike)\n{}", donor->describe(),
                    host->describe(), 100 * similarity, describe(own, transplants[i].tests.size()));
    listed.push_back(json::Object{{"host", to_json(*host)},
                                  {"donor", to_json(*donor)},
                                  {"similarity", similarity},
                                  {"ran", own.problem.empty()},
                                  {"problem", as_utf8(own.problem)},
                                  {"mapping", as_utf8(own.mapping)},
                                  {"guessed", own.has_guesses},
                                  {"test_differences", to_json(own.in_outcome)},
                                  {"state_differences", to_json(own.in_state)}});
  }
  text += found == 0 ? "Not applicable: no code that a test runs has a clone.\n"
                     : fmt::format("Pairs found: {}; tried: {}; transplanted and run: {}.\n", found,
                                   pairs.size(), ran);
  if (catches.seeded > 0) {
    text += fmt::format("Of {} faults seeded in them, outcomes show {}, and state shows {}.\n",
                        catches.seeded, catches.by_test, catches.by_state);
  }
  json::Object stats{{"found", found},
                     {"ran", ran},
                     {"faults", catches.seeded},
                     {"caught_by_test", catches.by_test},
                     {"caught_by_state", catches.by_state}};
  return {AnalysisResult::Conclusion::positive, found == 0 ? "not-applicable" : "compared", text,
          llvm::formatv("{0}", json::Value(json::Object{{"pairs", std::move(listed)},
                                                        {"stats", std::move(stats)}}))};
}

}  // namespace aprkit::grafter
