#include "score_log.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <llvm/Support/JSON.h>
#include <llvm/Support/raw_ostream.h>

namespace bench {
namespace {

std::string as_utf8(const std::string& bytes) {
  return llvm::json::isUTF8(bytes) ? bytes : llvm::json::fixUTF8(bytes);
}

std::string settings_of(const Options& options) {
  std::string text = fmt::format("--seconds {} --compare {}", options.seconds, options.compare);
  if (options.jobs > 0) text += fmt::format(" --jobs {}", options.jobs);
  if (!options.repair_options.empty()) text += " --";
  for (const std::string& word : options.repair_options) text += " " + word;
  return as_utf8(text);
}

std::string line_of(const Score& score, const std::string& settings) {
  std::string line;
  llvm::raw_string_ostream stream(line);
  llvm::json::OStream json(stream);
  json.object([&] {
    json.attribute("format", JsonLines::format);
    json.attribute("subject", as_utf8(score.subject));
    json.attribute("label", std::string(name_of(score.verdict.label)));
    json.attribute("reason", as_utf8(score.verdict.reason));
    json.attribute("first_patch_seconds", score.first_patch_seconds);
    json.attribute("build_seconds", score.build_seconds);
    json.attribute("peak_mib", score.peak_mib);
    json.attribute("settings", settings);
    json.attribute("diff", as_utf8(score.diff));
  });
  return line;
}

}  // namespace

ScoreLog::ScoreLog(const Options& options)
    : lines_(options.log, fmt::format(R"({{"format":{},"subject":)", JsonLines::format)),
      settings_(settings_of(options)) {
  std::size_t number = 0;
  for (const llvm::json::Object& record : lines_.read()) {
    ++number;
    const auto text = [&](const char* key) { return record.getString(key).value_or("").str(); };
    const auto* name = std::ranges::find(label_names, text("label"));
    if (name == label_names.end() || text("subject").empty())
      lines_.refuse(number, "holds no score");
    if (text("settings") != settings_) lines_.refuse(number, "was scored with " + text("settings"));
    scores_[text("subject")] = {
        .subject = text("subject"),
        .verdict = {static_cast<Label>(name - label_names.begin()), text("reason")},
        .first_patch_seconds = record.getNumber("first_patch_seconds"),
        .build_seconds = record.getNumber("build_seconds"),
        .peak_mib = record.getNumber("peak_mib"),
        .diff = text("diff")};
  }
}

const Score* ScoreLog::find(const std::string& subject) const {
  const auto found = scores_.find(as_utf8(subject));
  return found == scores_.end() ? nullptr : &found->second;
}

const Score& ScoreLog::add(const Score& score) {
  lines_.append(line_of(score, settings_));
  return scores_[as_utf8(score.subject)] = score;
}

}  // namespace bench
