// Fits plugins/witness/weights.hpp and libapr/evidence/verdict/calibration.hpp to subjects with
// held-out tests.
//
//     fit_verdict LOG COMPARE SECONDS SUBJECT...
//
// LOG gets a line for each subject as it ends, and a run resumes from it. Several may share it.

#include <algorithm>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <map>
#include <sstream>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <aprkit/error.hpp>

#include "evidence/verdict/calibration.hpp"
#include "verdict/model.hpp"
#include "witness/weights.hpp"

namespace aprkit::verdict {
namespace {

constexpr int log_format = 2;

std::map<std::string, Rivals> read_log(const std::string& path) {
  std::map<std::string, Rivals> subjects;
  std::ifstream log(path);
  for (std::string line; std::getline(log, line);) {
    std::istringstream fields(line);
    int format = 0;
    std::size_t features = 0;
    std::string name;
    if (!(fields >> format >> features >> std::quoted(name)) || format != log_format ||
        features != Features().size())
      throw Error(path + " is not a log of this program with these clues.\nName another file.");
    Rivals& rivals = subjects[name] = {};
    for (Rival each; fields >> each.is_correct >> each.group >> each.size;) {
      for (double& value : each.features) fields >> value;
      rivals.push_back(each);
    }
  }
  return subjects;
}

void append(const std::string& path, const std::string& name, const Rivals& rivals) {
  std::ostringstream line;
  line << log_format << ' ' << Features().size() << ' ' << std::quoted(name);
  for (const Rival& each : rivals)
    line << fmt::format(" {:d} {} {} {:.4g}", each.is_correct, each.group, each.size,
                        fmt::join(each.features, " "));
  std::ofstream(path, std::ios::app) << line.str() + '\n';
}

void print_thresholds(std::string_view title, std::span<const Pick> picks, const Line& line) {
  const auto count = [&](bool is_correct, auto holds) {
    return std::ranges::count_if(
        picks, [&](const Pick& pick) { return pick.is_correct == is_correct && holds(pick); });
  };
  const auto any = [](const Pick& /*pick*/) { return true; };
  fmt::print("\n{}: {} correct, {} overfitted\n", title, count(true, any), count(false, any));
  for (int percent = 15; percent < 95; percent += 5) {
    const auto beyond = [&](const Pick& pick) {
      const double confidence = 100 * line.confidence(pick);
      return percent < 50
                 ? confidence <= percent
                 : confidence >= percent && pick.rival_share < detail::calibration::equal_rival;
    };
    fmt::print("  {} {}%: {} and {}\n", percent < 50 ? "suspect to" : "trusted from", percent,
               count(true, beyond), count(false, beyond));
  }
}

/// The chance of a correct one, among those rivals that `is_drawn` admits.
template <class Test>
double chance_among(const Rivals& rivals, Test is_drawn) {
  const auto correct = std::ranges::count_if(
      rivals, [&](const Rival& each) { return each.is_correct && is_drawn(each); });
  return static_cast<double>(correct) /
         static_cast<double>(std::ranges::count_if(rivals, is_drawn));
}

/// Fits nothing, so it is a fair score on subjects that the built-in weights have not seen.
void print_baselines(const std::vector<Rivals>& subjects) {
  Features built_in{};
  std::ranges::transform(witness::weights, built_in.begin(), &witness::Weight::value);
  built_in.back() = detail::calibration::prior_weight;
  std::map<std::string_view, double> correct;
  for (const Rivals& rivals : subjects) {
    const std::size_t least = std::ranges::min(rivals, {}, &Rival::size).size;
    correct["at random"] += chance_among(rivals, [](const Rival& /*each*/) { return true; });
    correct["the smallest"] +=
        chance_among(rivals, [&](const Rival& each) { return each.size == least; });
    correct["the likeliest"] += likeliest_of(rivals, built_in).is_correct ? 1 : 0;
    correct["the built-in weights"] += best_of(rivals, built_in).is_correct ? 1 : 0;
    correct["a perfect choice"] += std::ranges::any_of(rivals, &Rival::is_correct) ? 1 : 0;
  }
  fmt::print("\ncorrect first patches, of {} subjects with rivals\n", subjects.size());
  for (const auto& [order, count] : correct) fmt::print("  {}: {:.0f}\n", order, count);
}

/// Each fifth of the subjects is scored by weights that were fitted to the rest. Subjects are in
/// order of name, so those that are named alike stay together, but for a few at the four borders.
void report(const std::vector<Rivals>& subjects) {
  constexpr std::size_t folds = 5;
  std::vector<Pick> best;
  std::vector<Pick> likeliest;
  for (std::size_t fold = 0; fold < folds; ++fold) {
    std::vector<Rivals> held;
    std::vector<Rivals> rest;
    for (std::size_t i = 0; i < subjects.size(); ++i)
      (i * folds / subjects.size() == fold ? held : rest).push_back(subjects[i]);
    const Features weights = fit_weights(rest);
    for (const Rivals& rivals : held) {
      best.push_back(best_of(rivals, weights));
      likeliest.push_back(likeliest_of(rivals, weights));
    }
  }
  const Features weights = fit_weights(subjects);
  for (std::size_t i = 0; i < witness::clue_count; ++i)
    fmt::print("    {{\"{}\", {:.2f}}},\n", witness::weights.at(i).clue, weights.at(i));
  const Line line = Line::fit(best);
  fmt::print("prior_weight = {:.2f}\nslope = {:.2f}\nintercept = {:.2f}\n", weights.back(),
             line.slope, line.intercept);
  print_thresholds("first patches, cross-validated", best, line);
  print_thresholds("the same without oracles", likeliest, line);
}

void run(const std::vector<std::string>& arguments) {
  if (arguments.size() < 4) throw Error("usage: fit_verdict LOG COMPARE SECONDS SUBJECT...");
  const std::map<std::string, Rivals> earlier = read_log(arguments[0]);
  for (const std::filesystem::path subject : std::span(arguments).subspan(3)) {
    const std::string name = std::filesystem::canonical(subject).filename();
    try {
      if (!earlier.contains(name))
        append(arguments[0], name,
               rivals_in(subject, arguments[1], Seconds(std::stod(arguments[2]))));
    } catch (const Error& error) {
      std::cerr << "left out " << name << ": " << error.what() << '\n';
    }
  }
  std::vector<Rivals> subjects;
  for (auto& [name, rivals] : read_log(arguments[0])) {
    if (!rivals.empty()) subjects.push_back(std::move(rivals));
  }
  report(subjects);
  print_baselines(subjects);
}

}  // namespace
}  // namespace aprkit::verdict

int main(int count, char** arguments) {
  try {
    aprkit::verdict::run({arguments + 1, arguments + count});
    return 0;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
}
