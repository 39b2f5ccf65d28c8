#include "command.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <llvm/Support/FormatVariadic.h>

#include <aprkit/analysis.hpp>
#include <aprkit/error.hpp>

#include "collectors.hpp"
#include "metrics.hpp"
#include "storage.hpp"

namespace aprkit::signals {
namespace {

namespace json = llvm::json;

AnalysisResult result_of(std::string status, std::string text, json::Object members) {
  return {AnalysisResult::Conclusion::positive, std::move(status), std::move(text),
          llvm::formatv("{0}", json::Value(std::move(members)))};
}

bool is_executable(const std::string& path) {
  std::string start(4, '\0');
  std::error_code ignored;
  if (std::filesystem::is_regular_file(path, ignored)) std::ifstream(path).read(start.data(), 4);
  return start == "\177ELF";
}

Version collect(const AnalysisContext& context) {
  const std::vector<std::string> files = context.files();
  Version version = files.size() == 1 && is_executable(files[0])
                        ? Version{"", "valgrind", collect_with_valgrind(context)}
                        : Version{"", "source", collect_from_source(context)};
  version.program = context.option<std::string>("program");
  return version;
}

AnalysisResult list_runs(const Version& version) {
  std::string text =
      fmt::format("{:<20} {:<6} {:>12}\n", "test", "", fmt::join(counter_names, " "));
  for (const Profile& run : version.runs) {
    text += fmt::format("{:<20} {:<6} {:>12}\n", run.test, run.passes ? "passes" : "fails",
                        fmt::join(run.totals(), " "));
  }
  return result_of("collected", text, json::Object{{"signals", to_json(version)}});
}

AnalysisResult classify(const std::vector<Version>& versions, const Context& context) {
  const auto path = context.option<std::string>("model");
  if (path.empty()) throw Error("there is no model to classify by.\nGive --model FILE.");
  const Model model = read_model(path);
  std::string text;
  json::Array runs;
  for (const auto& [version, run, group] : examples_of(versions)) {
    if (version->collector != model.collector) {
      throw Error(fmt::format(
          "the model was trained on counts by {}, and these are by {}.\nTrain one on these.",
          model.collector, version->collector));
    }
    const double score = model.score(*run);
    const char* guess = score > model.threshold ? "failing" : "passing";
    text += fmt::format("{:<20} looks {} ({:.2f}), and {}\n", run->test, guess, score,
                        run->passes ? "passes" : "fails");
    runs.push_back(json::Object{
        {"test", as_utf8(run->test)}, {"passes", run->passes}, {"score", score}, {"class", guess}});
  }
  text += fmt::format("A score above {:.2f} looks failing.\n", model.threshold);
  return result_of("classified", text,
                   json::Object{{"runs", std::move(runs)}, {"threshold", model.threshold}});
}

std::string scope_of(std::span<const Version> versions) {
  if (versions.size() == 1) return "test";
  return std::ranges::count(versions, versions[0].program, &Version::program) ==
                 std::ssize(versions)
             ? "version"
             : "program";
}

AnalysisResult evaluate(const std::vector<Version>& versions, const Training& training) {
  std::array<Confusion, 3> confusions;
  std::vector<Scored> scores;
  for_each_fold(examples_of(versions), [&](const auto& rest, const auto& held_out) {
    const Model model = Model::train(rest, training);
    for (const Example& example : held_out) {
      const auto [score, fails] =
          scores.emplace_back(Scored{model.score(*example.run), !example.run->passes});
      confusions[0].add(fails, score > model.threshold);
      confusions[1].add(fails, false);
      confusions[2].add(fails, true);
    }
  });
  const Curve curve = roc_of(scores);
  std::string text = fmt::format(
      "{} runs, of which {} fail, each judged by a model that saw no run of its {}.\n"
      "{:<12} precision  recall  F-measure  accuracy\n",
      scores.size(), confusions[2].caught, scope_of(versions), "");
  json::Array points;
  for (const auto& [alarms, catches] : curve) points.push_back(json::Array{alarms, catches});
  json::Object members{
      {"split", scope_of(versions)}, {"roc", std::move(points)}, {"auc", area_under(curve)}};
  constexpr std::array names{"trained", "always_pass", "always_fail"};
  for (std::size_t i = 0; i < names.size(); ++i) {
    const Confusion& own = confusions.at(i);
    text += fmt::format("{:<12} {:9.2f} {:7.2f} {:10.2f} {:9.2f}\n", names.at(i), own.precision(),
                        own.recall(), own.f_measure(), own.accuracy());
    members[names.at(i)] = json::Object{{"precision", own.precision()},
                                        {"recall", own.recall()},
                                        {"f_measure", own.f_measure()},
                                        {"accuracy", own.accuracy()}};
  }
  text += fmt::format("The area under the ROC curve is {:.2f}.\n", area_under(curve));
  return result_of("evaluated", text, std::move(members));
}

}  // namespace

AnalysisResult Command::run(const AnalysisContext& context) {
  const std::vector<std::string> words = context.files();
  const std::string action = words.empty() ? "" : words.front();
  if (action != "train" && action != "evaluate" && action != "classify") {
    const Version version = collect(context);
    return context.option<std::string>("model").empty() ? list_runs(version)
                                                        : classify({version}, context);
  }
  std::vector<Version> versions;
  std::transform(words.begin() + 1, words.end(), std::back_inserter(versions), read_version);
  if (examples_of(versions).empty()) {
    throw Error(fmt::format(
        "there are no runs to {}.\nName files that `aprkit signals INPUT --json FILE` wrote.",
        action));
  }
  if (action == "classify") return classify(versions, context);
  const Training training{context.option<std::string>("kind") == "supervised",
                          context.option<bool>("pair"), context.seed()};
  if (action == "evaluate") return evaluate(versions, training);
  const std::vector<Example> examples = examples_of(versions);
  return result_of("trained",
                   fmt::format("Trained on {} runs, and calibrated with each {} held out in turn. "
                               "The JSON report holds the model.\n",
                               examples.size(), scope_of(versions)),
                   json::Object{{"model", to_json(Model::train(examples, training))}});
}

}  // namespace aprkit::signals
