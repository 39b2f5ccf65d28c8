#include <algorithm>
#include <array>
#include <span>

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FormatVariadic.h>

#include <aprkit/error.hpp>
#include <aprkit/report.hpp>
#include <aprkit/version.hpp>

#include "report/fields.hpp"
#include "source/edit/diff_parser.hpp"

namespace aprkit {
namespace detail {
namespace {

using llvm::json::Array;
using llvm::json::Object;

struct SarifRule {
  const char* id;
  const char* level;
  const char* description;
};
constexpr SarifRule repair_rule{"repairable-fault", "error",
                                "A test fails, and a patch makes it pass."};
constexpr SarifRule suspicion_rule{"suspicious-line", "note", "Failing tests point to this line."};
constexpr SarifRule violation_rule{"violation", "error", "An input violates the specification."};
constexpr std::array verdict_rules{
    SarifRule{"trusted-patch", "note", "The evidence speaks for this patch."},
    SarifRule{"uncertain-patch", "note", "This patch passes the tests; little more is known."},
    SarifRule{"suspect-patch", "warning", "The evidence speaks against this patch."},
    SarifRule{"refuted-patch", "error", "A test or a witness shows this patch to be wrong."}};
constexpr std::array finding_rules{
    SarifRule{"test-changes", "warning", "The change removes, weakens or alters a check."},
    SarifRule{"special-case", "warning", "New code seems to recognise a test."},
    SarifRule{"deletion", "warning", "The change takes behaviour away."},
    SarifRule{"senseless-code", "warning", "New code is of no use as it is written."},
    SarifRule{"warnings", "warning", "The change adds a compiler warning."},
    SarifRule{"coverage", "note", "Changed code was not run or not analysed."},
    SarifRule{"parts", "note", "No test needs this part of the change."},
    SarifRule{"equivalence", "note", "A solver compared a function with its older version."}};

/// In SARIF, braces make placeholders, and `[text](target)` is a link.
Object sarif_message(std::string_view text) {
  std::string literal;
  for (const char byte : text) {
    if (byte == '{' || byte == '}') literal += byte;
    if (byte == '(' && literal.ends_with(']')) literal += ' ';
    literal += byte;
  }
  return Object{{"text", as_utf8(literal)}};
}

std::string uri_of(std::string_view path) {
  std::string uri;
  for (const char byte : path) {
    const bool is_plain = llvm::isAlnum(byte) || llvm::StringRef("/-._~").contains(byte);
    uri +=
        is_plain ? std::string(1, byte) : fmt::format("%{:02X}", static_cast<unsigned char>(byte));
  }
  return uri;
}

Object artifact_at(std::string_view path) {
  if (path.starts_with('/')) return Object{{"uri", "file://" + uri_of(path)}};
  return Object{{"uri", uri_of(path)}, {"uriBaseId", "SRCROOT"}};
}

Object location_at(std::string_view path, std::size_t line) {
  return Object{{"physicalLocation",
                 Object{{"artifactLocation", artifact_at(path)},
                        {"region", Object{{"startLine", std::max<std::size_t>(line, 1)}}}}}};
}

/// The files of a patch that applies, with hunks that have no context at their ends.
std::vector<FileDiff> bare_hunks(Fields patch) {
  if (patch["defect"].text() == "does-not-apply") return {};
  std::vector<FileDiff> files = parse_diff(patch["diff"].text()).files;
  std::erase_if(files, [](const FileDiff& file) {
    return file.hunks.empty() || !file.old_name.starts_with("a/");
  });
  for (FileDiff& file : files) {
    file.old_name.erase(0, 2);
    for (Hunk& hunk : file.hunks) {
      auto& [before, after, changed_lines] = static_cast<HunkLines&>(hunk);
      const auto [old_line, new_line] = std::ranges::mismatch(before, after);
      hunk.start += old_line - before.begin();
      before.erase(before.begin(), old_line);
      after.erase(after.begin(), new_line);
      for (; !before.empty() && !after.empty() && before.back() == after.back(); after.pop_back())
        before.pop_back();
    }
  }
  return files;
}

Object replacement_for(const Hunk& hunk) {
  Object region{{"startLine", hunk.start + 1}, {"startColumn", 1}};
  // Without a column, a region stops at the end of its last line.
  const bool ends_file = !hunk.before.empty() && !hunk.before.back().ends_with('\n');
  region["endLine"] = hunk.start + hunk.before.size() + (ends_file ? 0 : 1);
  if (!ends_file) region["endColumn"] = 1;
  return Object{{"deletedRegion", std::move(region)},
                {"insertedContent", Object{{"text", llvm::join(hunk.after, "")}}}};
}

std::string account_of(Fields patch) {
  std::string text =
      fmt::format("The patch from {} is {}.", patch["repairer"].text(), patch["verdict"].text());
  for (const Fields item : patch["evidence"].items())
    text += fmt::format(" {}: {}", item["oracle"].text(), item["reason"].text());
  return text;
}

Object result_of(const SarifRule& rule, std::string_view text) {
  return Object{{"ruleId", rule.id}, {"level", rule.level}, {"message", sarif_message(text)}};
}

/// It stands at the first patch's first change.
Object result_with_patches(const SarifRule& rule, std::string_view text,
                           std::span<const Fields> patches) {
  Object result = result_of(rule, text);
  Array fixes;
  for (const Fields patch : patches) {
    Array changes;
    for (const FileDiff& file : bare_hunks(patch)) {
      result.try_emplace("locations",
                         Array{location_at(file.old_name, file.hunks.front().start + 1)});
      Array replacements;
      for (const Hunk& hunk : file.hunks) replacements.push_back(replacement_for(hunk));
      changes.push_back(Object{{"artifactLocation", artifact_at(file.old_name)},
                               {"replacements", std::move(replacements)}});
    }
    // Text that is not UTF-8 would come out changed.
    if (changes.empty() || patch["diff_base64"] || patch["verdict"].text() == "refuted") continue;
    fixes.push_back(Object{{"description", sarif_message(account_of(patch))},
                           {"artifactChanges", std::move(changes)}});
  }
  if (!fixes.empty()) result["fixes"] = std::move(fixes);
  return result;
}

Array suspicion_results(Fields report, std::size_t most) {
  Array results;
  for (const Fields each : report["locations"].items()) {
    if (results.size() == most) break;
    Object result = result_of(
        suspicion_rule, fmt::format("Failing tests point here, with a score of {:.3f} (rank {}).",
                                    each["score"].number(), results.size() + 1));
    result["locations"] = Array{location_at(each["file"].text(), each["line"].whole())};
    results.push_back(std::move(result));
  }
  return results;
}

Array repair_results(Fields report) {
  const std::vector<Fields> patches = report["patches"].items();
  if (patches.empty()) return suspicion_results(report, 5);
  const std::vector<Fields> failing = report["tests"]["failing"].items();
  return Array{result_with_patches(
      repair_rule,
      fmt::format("Test {} fails, and a change here makes all tests pass. {}",
                  failing.empty() ? "" : failing.front().text(), account_of(patches.front())),
      patches)};
}

/// If the diff names none, the diff's own name stands in.
std::string first_file_of(Fields patch) {
  for (const FileDiff& file : parse_diff(patch["diff"].text()).files) {
    if (file.new_name.starts_with("b/")) return file.new_name.substr(2);
  }
  return patch["repairer"].text();
}

Array assessment_results(Fields report) {
  Array results;
  for (const Fields patch : report["patches"].items()) {
    const std::vector<Fields> evidence = patch["evidence"].items();
    const auto* verdict =
        std::ranges::find(verdict_rules, patch["verdict"].text() + "-patch", &SarifRule::id);
    if (verdict == verdict_rules.end()) continue;
    Object result = result_with_patches(*verdict, account_of(patch), {&patch, 1});
    // GitHub refuses a file in which one result has no place.
    const bool has_place = !evidence.empty() && evidence.front()["line"].whole() > 0;
    result.try_emplace("locations", Array{has_place ? location_at(evidence.front()["file"].text(),
                                                                  evidence.front()["line"].whole())
                                                    : location_at(first_file_of(patch), 1)});
    results.push_back(std::move(result));
    for (const Fields item : evidence) {
      const auto* rule = std::ranges::find(finding_rules, item["oracle"].text(), &SarifRule::id);
      if (rule == finding_rules.end() || item["finding"].text() == "supports" ||
          item["line"].whole() == 0)
        continue;
      Object finding = result_of(*rule, item["reason"].text() + " " + item["next_step"].text());
      if (item["finding"].text() == "abstains") finding["level"] = "note";
      finding["locations"] = Array{location_at(item["file"].text(), item["line"].whole())};
      results.push_back(std::move(finding));
    }
  }
  return results;
}

Array verification_results(Fields report) {
  if (report["status"].text() != "violated") return {};
  Object result = result_of(violation_rule, report["reason"].text());
  Array steps;
  for (const Fields step : report["trace"].items()) {
    Object location = location_at(step["file"].text(), step["line"].whole());
    result["locations"] = Array{Object(location)};
    location["message"] = sarif_message(step["text"].text());
    steps.push_back(Object{{"location", std::move(location)}});
  }
  result.try_emplace("locations", Array{location_at(".", 1)});
  if (!steps.empty())
    result["codeFlows"] =
        Array{Object{{"threadFlows", Array{Object{{"locations", std::move(steps)}}}}}};
  return Array{std::move(result)};
}

Array results_of(Fields report) {
  const std::string command = report["command"].text();
  if (command == "repair") return repair_results(report);
  if (command == "assess") return assessment_results(report);
  if (command == "localize") return suspicion_results(report, 20);
  if (command == "verify") return verification_results(report);
  throw Error(fmt::format("a report of {} has no form in SARIF.\nUse --json or --html.", command));
}

/// GitHub counts each path from the top of the repository, whatever its base is said to be.
fs::path top_of_repository(const fs::path& root) {
  std::error_code ignored;
  for (fs::path folder = root; folder.has_relative_path(); folder = folder.parent_path()) {
    if (fs::exists(folder / ".git", ignored)) return folder;
  }
  return root;
}

void prefix_paths(llvm::json::Value& value, const std::string& prefix) {
  if (Array* items = value.getAsArray()) {
    for (llvm::json::Value& item : *items) prefix_paths(item, prefix);
  } else if (Object* object = value.getAsObject()) {
    if (object->get("uriBaseId") != nullptr)
      (*object)["uri"] = prefix + object->getString("uri").value_or("").str();
    for (auto& member : *object) prefix_paths(member.second, prefix);
  }
}

/// `top` is a folder that holds the report's root.
Array results_from(const fs::path& top, Fields report, const fs::path& folder) {
  llvm::json::Value results = results_of(report);
  const fs::path below = (root_of(report, folder) / "").lexically_relative(top);
  if (below != "." && below != "./") prefix_paths(results, uri_of((below / "").string()));
  return std::move(*results.getAsArray());
}

/// One run for the reports, which is told from other runs by `name`.
Object sarif_run(std::span<const Fields> reports, const std::string& name, const fs::path& folder) {
  fs::path top = top_of_repository(root_of(reports.front(), folder));
  for (const Fields report : reports) {
    while (top.has_relative_path() && !relative_within(root_of(report, folder), top))
      top = top.parent_path();
  }
  Array rules;
  const auto list = [&](const SarifRule& rule) {
    rules.push_back(Object{{"id", rule.id},
                           {"shortDescription", Object{{"text", rule.description}}},
                           {"fullDescription", Object{{"text", rule.description}}},
                           {"help", Object{{"text", rule.description}}}});
  };
  std::ranges::for_each(std::array{repair_rule, suspicion_rule, violation_rule}, list);
  std::ranges::for_each(verdict_rules, list);
  std::ranges::for_each(finding_rules, list);
  Array notifications;
  const auto notify = [&](const char* level, Fields text) {
    notifications.push_back(Object{{"level", level}, {"message", sarif_message(text.text())}});
  };
  Array results;
  for (const Fields report : reports) {
    for (const Fields warning : report["warnings"].items()) notify("warning", warning);
    if (report["error"]) notify("error", report["error"]);
    // No result must not read as "nothing is wrong".
    if (report["status"].text() == "unknown") notify("warning", report["reason"]);
    for (llvm::json::Value& result : results_from(top, report, folder))
      results.push_back(std::move(result));
  }
  const bool has_failed =
      std::ranges::any_of(reports, [](Fields each) { return static_cast<bool>(each["error"]); });
  Object run{
      {"tool", Object{{"driver", Object{{"name", "aprkit"},
                                        {"version", std::string(version())},
                                        {"rules", std::move(rules)}}}}},
      {"originalUriBaseIds", Object{{"SRCROOT", artifact_at((top / "").string())}}},
      {"invocations", Array{Object{{"executionSuccessful", !has_failed},
                                   {"toolExecutionNotifications", std::move(notifications)}}}},
      {"columnKind", "unicodeCodePoints"},
      {"results", std::move(results)}};
  if (!name.empty()) run["automationDetails"] = Object{{"id", as_utf8(name) + "/"}};
  return run;
}

}  // namespace
}  // namespace detail

std::string to_sarif(std::string_view json_report, const std::filesystem::path& folder) {
  using namespace detail;
  const llvm::json::Value parsed = parse_report(json_report);
  const Fields report(&parsed);
  Array runs;
  const bool is_batch = report["command"].text() == "batch";
  const std::vector<Fields> reports = is_batch ? report["subjects"].items() : std::vector{report};
  // GitHub takes no more.
  constexpr std::size_t most_runs = 20;
  if (reports.size() > most_runs) runs.push_back(sarif_run(reports, "", folder));
  for (const Fields& each : std::span(reports).first(runs.empty() ? reports.size() : 0))
    runs.push_back(sarif_run({&each, 1}, is_batch ? each["name"].text() : "", folder));
  const llvm::json::Value log = Object{{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
                                       {"version", "2.1.0"},
                                       {"runs", std::move(runs)}};
  return llvm::formatv("{0:2}\n", log);
}

}  // namespace aprkit
