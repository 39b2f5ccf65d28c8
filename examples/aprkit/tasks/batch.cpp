#include "batch.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>
#include <llvm/Support/FormatVariadic.h>

#include <aprkit/aprkit.hpp>

#include "../commands.hpp"
#include "../console.hpp"
#include "../files.hpp"
#include "../reports.hpp"
#include "executors.hpp"
#include "subjects.hpp"

namespace aprkit::driver {
namespace {

using llvm::json::Object;

std::string text_at(const Object* fields, const char* name) {
  if (fields == nullptr) return "";
  if (const auto whole = fields->getInteger(name)) return std::to_string(*whole);
  if (const auto number = fields->getNumber(name)) return fmt::format("{:.2f}", *number);
  return fields->getString(name).value_or("").str();
}

const Object* best_patch_in(const Object& report) {
  const std::vector<const Object*> patches = patches_in(report);
  return patches.empty() ? nullptr : patches.front();
}

/// "repaired (uncertain)".
std::string outcome_in(const Object& report) {
  std::string remark = text_at(best_patch_in(report), "verdict") + text_at(&report, "error");
  remark.erase(std::min(remark.find('\n'), remark.size()));
  return remark.empty() ? status_of(report) : fmt::format("{} ({})", status_of(report), remark);
}

/// A spreadsheet would take some beginnings for a formula.
std::string csv_field(std::string_view text) {
  const bool is_formula = text.find_first_of("=+-@\t\r") == 0;
  if (!is_formula && text.find_first_of("\",;\r\n") == std::string_view::npos)
    return std::string(text);
  std::string field = is_formula ? "\"'" : "\"";
  for (const char byte : text) field.append(byte == '"' ? 2 : 1, byte);
  return field + '"';
}

std::string csv_of(const std::vector<Object>& reports) {
  std::string text =
      "name,status,verdict,confidence,repairer,edits,ended,candidates,seconds,error\n";
  for (const Object& report : reports) {
    const Object* patch = best_patch_in(report);
    const Object* stats = report.getObject("stats");
    Words fields{text_at(&report, "name"),   status_of(report),
                 text_at(patch, "verdict"),  text_at(patch, "confidence"),
                 text_at(patch, "repairer"), text_at(patch, "edits"),
                 text_at(&report, "ended"),  text_at(stats, "candidates"),
                 text_at(stats, "seconds"),  text_at(&report, "error")};
    std::ranges::transform(fields, fields.begin(), csv_field);
    text += fmt::format("{}\n", fmt::join(fields, ","));
  }
  return text;
}

void save_patches(const std::vector<Task>& tasks, const std::vector<Object>& reports,
                  const fs::path& folder) {
  fs::create_directory(folder);
  for (std::size_t i = 0; i < tasks.size(); ++i) {
    const Object* patch = best_patch_in(reports[i]);
    if (patch == nullptr) continue;
    std::string name = tasks[i].name.substr(tasks[i].name.size() -
                                            std::min<std::size_t>(tasks[i].name.size(), 200));
    std::ranges::replace(name, '/', '_');
    if (fs::exists(folder / (name + ".diff"))) name += "-" + tasks[i].key;
    write_file(folder / (name + ".diff"), diff_in(*patch));
  }
}

}  // namespace

int run_batch(const Options& options, const Registry& registry) {
  check_components(registry, options.request);
  std::vector<Task> tasks = tasks_for_subjects(options);
  const TaskFolder folder(options);
  std::size_t ended = 0;
  run_tasks(tasks, folder, options, [&](const Task& task, const Object& report) {
    say(options,
        fmt::format("[{}/{}] {}: {}\n", ++ended, tasks.size(), task.name, outcome_in(report)));
    return true;
  });

  std::vector<Object> reports;
  std::map<std::string, std::size_t> counts;
  for (const Task& task : tasks) {
    Object& report =
        reports.emplace_back(folder.result_of(task).value_or(report_of_lost_task(options)));
    report["name"] = as_utf8(task.name);
    ++counts[status_of(report)];
    print_listing(fmt::format("{}: {}\n", task.name, outcome_in(report)));
  }
  llvm::json::Array subjects;
  for (const Object& report : reports) subjects.push_back(Object(report));
  const bool is_done = !counts.contains("not-run");
  const std::string json =
      llvm::formatv("{0:2}\n", llvm::json::Value(Object{{"format", 1},
                                                        {"command", "batch"},
                                                        {"status", is_done ? "done" : "cancelled"},
                                                        {"subjects", std::move(subjects)}}));
  write_reports(options, json);
  if (!options.csv.empty()) write_file(options.csv, csv_of(reports));
  if (!options.out.empty()) {
    save_patches(tasks, reports, options.out / "patches");
    write_file(options.out / "summary.csv", csv_of(reports));
    write_file(options.out / "summary.html", to_html(json, {}));
    if (is_done) write_file(options.out / "report.json", json);
  }
  say(options, fmt::format("Subjects: {}; with a plausible patch: {}; without: {}; errors: {}.\n",
                           tasks.size(), counts["repaired"], counts["no-patch"], counts["error"]));
  if (!is_done)
    say(options, options.out.empty() ? "Cancelled.\n" : "Cancelled. Add --resume to go on.\n");
  return is_done ? exit_success : exit_negative;
}

}  // namespace aprkit::driver
