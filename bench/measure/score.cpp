// How often the first patch is right, and what it costs to find.

#include <algorithm>
#include <cstdio>

#include <fmt/format.h>

#include "label.hpp"
#include "modes.hpp"
#include "plain_build.hpp"
#include "repair_run.hpp"
#include "score_log.hpp"

namespace bench {
namespace {

Score score_of(const fs::path& subject, const Options& options, const Comparison& agree) {
  const RepairRun result = repair(subject, options);
  Score score{.subject = subject.filename(),
              .verdict = {result.error.empty() ? Label::no_patch : Label::error, result.error},
              .first_patch_seconds = result.first_patch_seconds,
              .build_seconds = {},
              .peak_mib = result.peak_mib,
              .diff = result.patch.value_or("")};
  if (result.patch) {
    score.verdict = judge_patch(subject, score.diff, agree);
    score.build_seconds = plain_cost(subject, options.jobs == 1).build;
  }
  return score;
}

void print_summary(const std::vector<Score>& scores) {
  fmt::print("\n");
  for (const std::string_view name : label_names) {
    const auto count = std::ranges::count(
        scores, name, [](const Score& score) { return name_of(score.verdict.label); });
    fmt::print("{}: {} of {}\n", name, count, scores.size());
  }
  std::vector<Figure> times;
  std::vector<Figure> builds;
  std::vector<Figure> peaks;
  for (const Score& score : scores) {
    peaks.push_back(score.peak_mib);
    if (score.verdict.label == Label::invalid) continue;
    times.push_back(score.first_patch_seconds);
    builds.push_back(ratio(score.first_patch_seconds, score.build_seconds));
  }
  fmt::print("median time to the first patch: {} s, or {} gcc builds\n", shown(median(times)),
             shown(median(builds)));
  fmt::print("peak memory: median {} MiB, highest {} MiB\n", shown(median(peaks)),
             shown(std::ranges::max(peaks)));
}

}  // namespace

bool score_subjects(const Options& options) {
  const Comparison agree = comparison_for(options.compare);
  // A malformed subject is refused now, not hours into a run.
  for (const fs::path& subject : options.subjects)
    for (const char* part : {"tests", "heldout"}) tests_in(subject / part);

  ScoreLog log(options);
  std::vector<Score> scores;
  for (const fs::path& subject : options.subjects) {
    const Score* logged = log.find(subject.filename());
    const Score& score = logged != nullptr ? *logged : log.add(score_of(subject, options, agree));
    const Verdict& verdict = score.verdict;
    fmt::print("{:<9}{}{}{}\n", name_of(verdict.label), score.subject,
               verdict.reason.empty() ? "" : ": ", verdict.reason);
    std::fflush(stdout);
    scores.push_back(score);
  }
  print_summary(scores);
  return std::ranges::none_of(scores, [](const Score& score) {
    return score.verdict.label == Label::invalid || score.verdict.label == Label::error;
  });
}

}  // namespace bench
