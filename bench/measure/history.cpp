// What aprkit would have done for the fixes in a repository's history.

#include <algorithm>
#include <cstdio>
#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <llvm/Support/FormatVariadic.h>

#include "history_trial.hpp"
#include "json_lines.hpp"
#include "modes.hpp"
#include "table.hpp"

namespace bench {
namespace {

using Record = llvm::json::Object;

std::string text_at(const Record& record, const char* key) {
  return record.getString(key).value_or("").str();
}

std::string history_settings(const Options& options) {
  return llvm::json::fixUTF8(fmt::format(
      "{} --jobs {} --configure-arg [{}] -- {}",
      options.only_localizes ? "--localize" : fmt::format("--seconds {}", options.seconds),
      options.jobs, fmt::join(options.configure_arguments, " "),
      fmt::join(options.repair_options, " ")));
}

void print_commit(const Record& record) {
  const std::string reason = text_at(record, "reason");
  std::string line =
      fmt::format("{:.10}  {}", text_at(record, "commit"), text_at(record, "outcome"));
  if (text_at(record, "outcome") != "valid") {
    line += ": " + reason.substr(0, reason.find('\n'));
  } else {
    line += fmt::format(": line {}, function {}", shown(record.getNumber("line_rank")),
                        shown(record.getNumber("function_rank")));
    if (record.get("patch") != nullptr) line += ", patch: " + text_at(record, "patch");
  }
  fmt::print("{}\n", line);
  std::fflush(stdout);
}

void print_totals(const std::vector<Record>& records) {
  std::map<std::string, int> outcomes;
  std::map<std::string, int> patches;
  std::vector<Figure> firsts;
  std::vector<Figure> seconds;
  for (const Record& record : records) {
    ++outcomes[text_at(record, "outcome")];
    if (text_at(record, "outcome") != "valid") continue;
    if (record.get("patch") != nullptr) ++patches[text_at(record, "patch")];
    const double usual = (2 * record.getNumber("build_seconds").value_or(0)) +
                         record.getNumber("suite_seconds").value_or(0);
    firsts.push_back(ratio(record.getNumber("first_seconds"), usual));
    seconds.push_back(ratio(record.getNumber("second_seconds"), usual));
  }
  fmt::print("\n");
  for (const auto& [outcome, count] : outcomes)
    fmt::print("{}: {} of {}\n", outcome, count, records.size());
  const auto within = [&](const std::string& key, double most) {
    return std::ranges::count_if(records, [&](const Record& record) {
      return record.getNumber(key).value_or(most + 1) <= most;
    });
  };
  fmt::print("a faulty line among the first 10: {} (Ochiai on whole tests: {})\n",
             within("line_rank", 10), within("ochiai_line_rank", 10));
  fmt::print("its function among the first 5: {} (Ochiai on whole tests: {})\n",
             within("function_rank", 5), within("ochiai_function_rank", 5));
  fmt::print(
      "median time against two builds and one suite: init and localize {}, localize again {}\n",
      shown(median(firsts)), shown(median(seconds)));
  if (!patches.empty())
    fmt::print("first patch: the same as the fix {}, another {}, none {}\n", patches["same"],
               patches["other"], patches["none"]);
}

}  // namespace

bool measure_history(const Options& options) {
  const std::string settings = history_settings(options);
  const JsonLines log(options.log, R"({"commit":)");
  // Commits of other repositories, and runs with other options, may share the file.
  std::map<std::string, Record> logged;
  for (Record& record : log.read()) {
    if (text_at(record, "settings") == settings)
      logged[text_at(record, "commit")] = std::move(record);
  }
  std::vector<Record> records;
  for (const std::string& commit : options.commits) {
    if (!logged.contains(commit)) {
      const TemporaryFolder scratch;
      const fs::path folder = options.keep.empty() ? scratch.path() : options.keep / commit;
      if (!options.keep.empty() && !fs::create_directories(folder))
        throw std::runtime_error(folder.string() +
                                 " exists already; remove it, or give --keep another folder");
      Record& record = logged[commit] = try_commit(commit, folder, options);
      record["settings"] = settings;
      // The commit and the format come first, so that a line which was cut short is known.
      log.append(llvm::formatv(
          R"({{"commit":{0},"format":{1},{2})", llvm::json::Value(commit), JsonLines::format,
          llvm::formatv("{0}", llvm::json::Value(Record(record))).str().substr(1)));
      record["commit"] = commit;
    }
    print_commit(records.emplace_back(logged[commit]));
  }
  print_totals(records);
  return std::ranges::none_of(
      records, [](const Record& record) { return text_at(record, "outcome") == "error"; });
}

}  // namespace bench
