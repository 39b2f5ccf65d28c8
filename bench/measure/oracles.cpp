// What each oracle adds to the verdict, on the patches that a score run stored.

#include <algorithm>
#include <cmath>
#include <fstream>
#include <map>
#include <sstream>

#include <fmt/format.h>
#include <llvm/Support/FormatVariadic.h>

#include "modes.hpp"
#include "repair_run.hpp"
#include "score_log.hpp"

namespace bench {
namespace {

namespace json = llvm::json;

/// One patch, under `witness` alone and under all oracles.
struct Hearing {
  bool is_correct = false;
  std::string usual_verdict;
  std::string full_verdict;
  /// Under `witness` alone.
  double confidence = 0.5;
  /// "grafter doubts".
  std::vector<std::string> findings;
};

json::Value assessed(const fs::path& subject, const Score& score, const Options& options,
                     std::vector<std::string> flags) {
  const TemporaryFolder folder;
  write_file(folder / "patch.diff", score.diff);
  flags.push_back("--patch=" + (folder / "patch.diff").string());
  const json::Value report = analyze("assess", subject, options, flags);
  const json::Object* fields = report.getAsObject();
  const json::Array* patches = fields != nullptr ? fields->getArray("patches") : nullptr;
  return patches != nullptr && !patches->empty() ? patches->front() : nullptr;
}

std::optional<Hearing> hearing_in(const json::Object& record, bool is_correct) {
  const json::Object* usual = record.getObject("usual");
  const json::Object* full = record.getObject("full");
  if (usual == nullptr || full == nullptr || full->getArray("evidence") == nullptr) return {};
  const auto text = [](const json::Object& fields, const char* name) {
    return fields.getString(name).value_or("").str();
  };
  Hearing hearing{is_correct,
                  text(*usual, "verdict"),
                  text(*full, "verdict"),
                  std::clamp(usual->getNumber("confidence").value_or(0.5), 0.01, 0.99),
                  {}};
  for (const json::Value& item : *full->getArray("evidence")) {
    const json::Object* fields = item.getAsObject();
    if (fields != nullptr && text(*fields, "finding") != "abstains")
      hearing.findings.push_back(text(*fields, "oracle") + " " + text(*fields, "finding"));
  }
  return hearing;
}

/// Assessments are kept beside the scores, so that a pass can resume.
std::map<std::string, json::Object> read_records(const fs::path& file) {
  std::map<std::string, json::Object> records;
  std::istringstream lines(fs::exists(file) ? read_file(file) : "");
  for (std::string line; std::getline(lines, line);) {
    const json::Value parsed = llvm::expectedToOptional(json::parse(line)).value_or(nullptr);
    const json::Object* record = parsed.getAsObject();
    if (record != nullptr && record->getInteger("format") == 1)
      records[record->getString("subject").value_or("").str()] = *record;
  }
  return records;
}

/// The likeliest shift in log-odds, beyond what `witness` gave, under a standard normal
/// prior; and its standard error.
std::pair<double, double> fit_shift(const std::vector<const Hearing*>& hearings) {
  double shift = 0;
  double curvature = 1;
  for (int round = 0; round < 100; ++round) {
    double slope = -shift;
    curvature = 1;
    for (const Hearing* each : hearings) {
      const double chance = 1 / (1 + (std::exp(-shift) * ((1 / each->confidence) - 1)));
      slope += (each->is_correct ? 1 : 0) - chance;
      curvature += chance * (1 - chance);
    }
    shift += slope / curvature / 2;
  }
  return {shift, 1 / std::sqrt(curvature)};
}

void print_findings(const std::vector<Hearing>& hearings) {
  std::map<std::string, std::vector<const Hearing*>> by_finding;
  for (const Hearing& each : hearings) {
    by_finding["any patch"].push_back(&each);
    for (const std::string& finding : each.findings) by_finding[finding].push_back(&each);
  }
  fmt::print("{:<22}{:>8}{:>11}{:>10}{:>7}\n", "finding", "correct", "overfitted", "log-odds",
             "error");
  for (const auto& [finding, some] : by_finding) {
    const auto correct = std::ranges::count(some, true, &Hearing::is_correct);
    const auto [shift, error] = fit_shift(some);
    fmt::print("{:<22}{:>8}{:>11}{:>+10.2f}{:>7.2f}\n", finding, correct,
               std::ssize(some) - correct, shift, error);
  }
}

void print_verdicts(const char* title, const std::vector<Hearing>& hearings,
                    std::string Hearing::* verdict) {
  fmt::print("\n{}\n", title);
  for (const char* name : {"trusted", "uncertain", "suspect", "refuted"}) {
    const auto count = [&](bool is_correct) {
      return std::ranges::count_if(hearings, [&](const Hearing& each) {
        return each.is_correct == is_correct && each.*verdict == name;
      });
    };
    fmt::print("  {}: {} correct, {} overfitted\n", name, count(true), count(false));
  }
}

}  // namespace

bool measure_oracles(const Options& options) {
  if (!fs::exists(options.log))
    throw std::runtime_error("oracles needs the patches of a score run; give its file with --log");
  const ScoreLog scores(options);
  const fs::path file = options.log.string() + ".oracles";
  std::map<std::string, json::Object> records = read_records(file);
  Options plain = options;
  plain.repair_options.clear();
  std::vector<Hearing> hearings;
  bool is_whole = true;
  for (const fs::path& subject : options.subjects) {
    const Score* score = scores.find(subject.filename());
    if (score == nullptr || score->verdict.label > Label::overfit) continue;
    const auto [record, is_new] = records.try_emplace(score->subject);
    if (is_new) {
      record->second = json::Object{
          {"format", 1},
          {"subject", score->subject},
          {"usual", assessed(subject, *score, plain, {"--oracle=witness"})},
          {"full", assessed(subject, *score, plain,
                            {"--oracle=witness", "--oracle=signals", "--oracle=perturb",
                             "--oracle=grafter", "--oracle=invariants"})}};
      std::ofstream(file, std::ios::app)
          << llvm::formatv("{0}\n", json::Value(json::Object(record->second))).str();
    }
    const auto hearing = hearing_in(record->second, score->verdict.label == Label::correct);
    if (hearing) hearings.push_back(*hearing);
    is_whole = is_whole && hearing;
  }
  print_findings(hearings);
  print_verdicts("With witness alone", hearings, &Hearing::usual_verdict);
  print_verdicts("With all oracles", hearings, &Hearing::full_verdict);
  return is_whole;
}

}  // namespace bench
