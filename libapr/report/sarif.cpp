#include <algorithm>
#include <array>
#include <span>

#include <fmt/core.h>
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
  std::vector<FileDiff> files = parse_diff(patch["diff"].text());
  std::erase_if(files, [](const FileDiff& file) {
    return file.hunks.empty() || !file.old_name.starts_with("a/");
  });
  for (FileDiff& file : files) {
    file.old_name.erase(0, 2);
    for (auto& [start, before, after, changed_lines] : file.hunks) {
      const auto [old_line, new_line] = std::ranges::mismatch(before, after);
      start += old_line - before.begin();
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

Array assessment_results(Fields report) {
  Array results;
  for (const Fields patch : report["patches"].items()) {
    for (const SarifRule& rule : verdict_rules) {
      if (patch["verdict"].text() + "-patch" == rule.id)
        results.push_back(result_with_patches(rule, account_of(patch), {&patch, 1}));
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

Object sarif_run(Fields report, const fs::path& folder) {
  Array rules;
  const auto list = [&](const SarifRule& rule) {
    rules.push_back(
        Object{{"id", rule.id}, {"shortDescription", Object{{"text", rule.description}}}});
  };
  std::ranges::for_each(std::array{repair_rule, suspicion_rule, violation_rule}, list);
  std::ranges::for_each(verdict_rules, list);
  Array notifications;
  const auto notify = [&](const char* level, Fields text) {
    notifications.push_back(Object{{"level", level}, {"message", sarif_message(text.text())}});
  };
  for (const Fields warning : report["warnings"].items()) notify("warning", warning);
  if (report["error"]) notify("error", report["error"]);
  // No result must not read as "nothing is wrong".
  if (report["status"].text() == "unknown") notify("warning", report["reason"]);
  return Object{
      {"tool", Object{{"driver", Object{{"name", "aprkit"},
                                        {"version", std::string(version())},
                                        {"rules", std::move(rules)}}}}},
      {"originalUriBaseIds",
       Object{{"SRCROOT", artifact_at((root_of(report, folder) / "").string())}}},
      {"invocations", Array{Object{{"executionSuccessful", !report["error"]},
                                   {"toolExecutionNotifications", std::move(notifications)}}}},
      {"columnKind", "unicodeCodePoints"},
      {"results", results_of(report)}};
}

}  // namespace
}  // namespace detail

std::string to_sarif(std::string_view json_report, const std::filesystem::path& folder) {
  using namespace detail;
  const llvm::json::Value parsed = parse_report(json_report);
  const Fields report(&parsed);
  Array runs;
  for (const Fields each :
       report["command"].text() == "batch" ? report["subjects"].items() : std::vector{report})
    runs.push_back(sarif_run(each, folder));
  const llvm::json::Value log = Object{{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
                                       {"version", "2.1.0"},
                                       {"runs", std::move(runs)}};
  return llvm::formatv("{0:2}\n", log);
}

}  // namespace aprkit
