#include "score_log.hpp"

#include <algorithm>
#include <fstream>
#include <sstream>
#include <stdexcept>

#include <fmt/core.h>
#include <llvm/Support/JSON.h>
#include <llvm/Support/raw_ostream.h>

namespace bench {
namespace {

constexpr int log_format = 1;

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
    json.attribute("format", log_format);
    json.attribute("subject", as_utf8(score.subject));
    json.attribute("label", std::string(name_of(score.verdict.label)));
    json.attribute("reason", as_utf8(score.verdict.reason));
    json.attribute("first_patch_seconds", score.first_patch_seconds);
    json.attribute("build_seconds", score.build_seconds);
    json.attribute("peak_mib", score.peak_mib);
    json.attribute("settings", settings);
    json.attribute("diff", as_utf8(score.diff));
  });
  return line + "\n";
}

Score score_from(const std::string& line, const std::string& settings, const std::string& place) {
  const auto refusal = [&](const std::string& cause) {
    return std::runtime_error(fmt::format("{} {}; give --log another file", place, cause));
  };
  auto parsed = llvm::json::parse(line);
  if (!parsed) throw refusal("is not JSON: " + llvm::toString(parsed.takeError()));
  const llvm::json::Object* record = parsed->getAsObject();
  if (record == nullptr || record->getInteger("format") != log_format)
    throw refusal(fmt::format("is not in format {}", log_format));
  const auto text = [&](const char* key) { return record->getString(key).value_or("").str(); };
  const auto* name = std::ranges::find(label_names, text("label"));
  if (name == label_names.end() || text("subject").empty()) throw refusal("holds no score");
  if (text("settings") != settings) throw refusal("was scored with " + text("settings"));
  return {.subject = text("subject"),
          .verdict = {static_cast<Label>(name - label_names.begin()), text("reason")},
          .first_patch_seconds = record->getNumber("first_patch_seconds"),
          .build_seconds = record->getNumber("build_seconds"),
          .peak_mib = record->getNumber("peak_mib"),
          .diff = text("diff")};
}

/// Whether the text could be the start of a line that `line_of` wrote.
bool begins_a_record(const std::string& text) {
  const std::string opening = fmt::format(R"({{"format":{},"subject":)", log_format);
  return text.starts_with(opening) || opening.starts_with(text);
}

void append(const fs::path& file, const std::string& text) {
  std::ofstream stream(file, std::ios::app);
  if (!(stream << text << std::flush)) throw std::runtime_error("cannot write " + file.string());
}

}  // namespace

ScoreLog::ScoreLog(const Options& options) : file_(options.log), settings_(settings_of(options)) {
  if (file_.empty()) return;
  // A file that cannot be written is refused before any work is spent.
  append(file_, "");
  std::istringstream lines(read_file(file_));
  int number = 0;
  for (std::string line; std::getline(lines, line);) {
    if (lines.eof() && begins_a_record(line)) {
      fs::resize_file(file_, fs::file_size(file_) - line.size());
      break;
    }
    const Score score = score_from(line, settings_, fmt::format("{}:{}", file_.string(), ++number));
    scores_[score.subject] = score;
  }
}

const Score* ScoreLog::find(const std::string& subject) const {
  const auto found = scores_.find(as_utf8(subject));
  return found == scores_.end() ? nullptr : &found->second;
}

const Score& ScoreLog::add(const Score& score) {
  if (!file_.empty()) append(file_, line_of(score, settings_));
  return scores_[as_utf8(score.subject)] = score;
}

}  // namespace bench
