#include <algorithm>
#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FormatVariadic.h>

#include <aprkit/aprkit.hpp>

#include "commands/batch/executors.hpp"
#include "commands/batch/subjects.hpp"

namespace aprkit {
namespace detail {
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

BatchReport::Subject summary_of(const Task& task, const Object& report) {
  const Object* patch = best_patch_in(report);
  const std::string remark = text_at(patch, "verdict") + text_at(&report, "error");
  return {task.name, status_of(report), remark.substr(0, remark.find('\n')),
          patch != nullptr ? diff_in(*patch) : ""};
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
  // Without the mark, a spreadsheet may read UTF-8 in the local code page.
  return llvm::isASCII(text) ? text : "\xEF\xBB\xBF" + text;
}

void save_patches(const std::vector<Task>& tasks, const BatchReport& batch,
                  const fs::path& folder) {
  fs::create_directory(folder);
  for (std::size_t i = 0; i < tasks.size(); ++i) {
    if (batch.subjects[i].diff.empty()) continue;
    std::string name = tasks[i].name.substr(tasks[i].name.size() -
                                            std::min<std::size_t>(tasks[i].name.size(), 200));
    std::ranges::replace(name, '/', '_');
    if (fs::exists(folder / (name + ".diff"))) name += "-" + tasks[i].key;
    write_file(folder / (name + ".diff"), batch.subjects[i].diff);
  }
}

BatchReport run_batch(const Registry& registry, std::vector<Task> tasks, const TaskRun& run) {
  const TaskFolder folder(run);
  std::size_t ended = 0;
  run_tasks(tasks, folder, run, [&](const Task& task, const Object& report) {
    const auto [name, status, remark, diff] = summary_of(task, report);
    run.log.write(LogLevel::info, fmt::format("[{}/{}] {}: {}{}", ++ended, tasks.size(), name,
                                              status, remark.empty() ? "" : " (" + remark + ")"));
    return true;
  });

  BatchReport batch;
  std::vector<Object> reports;
  llvm::json::Array subjects;
  for (const Task& task : tasks) {
    Object& report =
        reports.emplace_back(folder.result_of(task).value_or(report_of_lost_task(run)));
    report["name"] = as_utf8(task.name);
    batch.subjects.push_back(summary_of(task, report));
    subjects.push_back(Object(report));
  }
  const bool is_done =
      std::ranges::count(batch.subjects, "not-run", &BatchReport::Subject::status) == 0;
  batch.json =
      llvm::formatv("{0:2}\n", llvm::json::Value(Object{{"format", 1},
                                                        {"command", "batch"},
                                                        {"status", is_done ? "done" : "cancelled"},
                                                        {"subjects", std::move(subjects)}}));
  batch.csv = csv_of(reports);
  if (const fs::path& out = run.request.out; !out.empty()) {
    save_patches(tasks, batch, out / "patches");
    write_file(out / "summary.csv", batch.csv);
    write_file(out / "summary.html", to_html(registry, batch.json, {}));
    if (is_done) write_file(out / "report.json", batch.json);
  }
  return batch;
}

}  // namespace
}  // namespace detail

BatchReport repair_batch(const Registry& registry, const Request& request,
                         std::span<const std::filesystem::path> subjects,
                         const TaskOptions& options) {
  using namespace detail;
  check_components(registry, request);
  return with_log(request, "batch", [&](const std::shared_ptr<Log>& log) {
    const TaskRun run{request, options, *log};
    return run_batch(registry, tasks_for_subjects(subjects, run), run);
  });
}

}  // namespace aprkit
