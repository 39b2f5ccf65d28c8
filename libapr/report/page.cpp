#include "report/page.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include <fmt/format.h>

#include <aprkit/report.hpp>

#include "report/markup.hpp"
#include "report/page_style.hpp"
#include "report/patch_text.hpp"
#include "report/plot.hpp"
#include "report/source_view.hpp"
#include "support/text.hpp"

namespace aprkit::detail {
namespace {

Markup evidence_table(Fields patch) {
  Markup rows;
  for (const Fields item : patch["evidence"].items()) {
    Markup reason = item["reason"].text();
    if (item["witness"]) reason += element("pre", {{"class", "witness"}}, item["witness"].text());
    const std::string finding = item["finding"].text();
    if (item["next_step"] && (finding == "doubts" || finding == "refutes"))
      reason += element("p", "Next: " + item["next_step"].text());
    rows += row({item["oracle"].text(), badge(finding),
                 item["line"].whole() > 0 ? item["file"].text() + ":" + item["line"].text() : "",
                 reason});
  }
  return table({"Source", "Finding", "Place", "Reason, and a witness to replay"}, rows);
}

Markup difference_table(Fields patch) {
  const Fields inputs = patch["inputs"];
  if (inputs["generated"].whole() == 0 && patch["differences"].items().empty()) return {};
  Markup rows;
  for (const Fields each : patch["differences"].items()) {
    rows += row(
        {describe_origin(each["near"].text(), each["parts"].text()),
         element("code", each["input"].text()) +
             element("details", element("summary", "Replay") +
                                    element("pre", {{"class", "witness"}}, each["replay"].text())),
         element("pre", {{"class", "witness removed"}}, each["before"].text()),
         element("pre", {{"class", "witness added"}}, each["after"].text())});
  }
  return element("h3", "What it changes") +
         element("p", describe_inputs({inputs["generated"].whole(), inputs["reached"].whole(),
                                       inputs["changed"].whole()})) +
         table({"Found", "Input", "Before", "After"}, rows);
}

Markup patch_cards(Fields patches) {
  Markup cards;
  std::size_t number = 0;
  for (const Fields patch : patches.items()) {
    std::string facts = patch["defect"] ? replace_all(patch["defect"].text(), "-", " ")
                                        : counted(patch["edits"].whole(), "edit");
    facts += ", from " + patch["repairer"].text();
    for (const auto& [key, verb] : {std::pair("fixed", "fixes"), std::pair("broken", "breaks"),
                                    std::pair("still_failing", "still fails")}) {
      std::vector<std::string> names;
      for (const Fields name : patch["tests"][key].items()) names.push_back(name.text());
      if (!names.empty()) facts += fmt::format("; {} {}", verb, list_of(names));
    }
    cards += element("article", element("h3", fmt::format("Patch {} ", ++number) +
                                                  badge(patch["verdict"].text())) +
                                    element("p", facts + ".") + diff_view(patch["diff"].text()) +
                                    evidence_table(patch) + difference_table(patch));
  }
  return cards;
}

Markup question_tables(Fields questions) {
  Markup tables;
  for (const Fields question : questions.items()) {
    Markup rows;
    for (const Fields option : question["options"].items()) {
      Question::Option sources{
          .output = {}, .patches = {}, .is_unpatched = option["unpatched"].text() == "true"};
      for (const Fields index : option["patches"].items()) sources.patches.push_back(index.whole());
      rows += row({element("pre", option["output"].text()), sources_of(sources)});
    }
    const Markup arguments = outline(question["arguments"]);
    tables += element(
        "article", element("p", "Which output is right for this input?") +
                       (arguments.empty() ? arguments : element("p", "Arguments: " + arguments)) +
                       element("pre", question["input"].text()) + table({"Output", "From"}, rows));
  }
  return tables;
}

Markup search_facts(Fields report) {
  const Fields stats = report["stats"];
  return element(
      "p", fmt::format("{} in {:.1f} s, with {} and {}. Ended: {}.",
                       counted(stats["candidates"].whole(), "candidate"), stats["seconds"].number(),
                       counted(stats["test_runs"].whole(), "test run"),
                       counted(stats["compilations"].whole(), "build"), report["ended"].text()));
}

Markup patches_body(Fields report, const fs::path& root) {
  Markup patches = patch_cards(report["patches"]);
  const bool is_repair = report["command"].text() == "repair";
  if (is_repair) {
    patches =
        element("p", patches.empty()
                         ? "No patch was found."
                         : "In a real build, each passes every test. That alone makes a patch "
                           "plausible, not correct.") +
        patches;
  }
  const Fields partial = report["best_partial"];
  return section("Patches", patches) + section("Rejected", patch_cards(report["rejected"])) +
         section("The closest candidate",
                 partial ? diff_view(partial["diff"].text()) +
                               table({"Fixes", "Breaks"},
                                     row({outline(partial["fixes"]), outline(partial["breaks"])}))
                         : Markup()) +
         section("Tests that would help", question_tables(report["questions"])) +
         section("Suspicious lines", suspicion_view(report["locations"], root)) +
         section("The search", is_repair ? search_facts(report) + search_plot(report) : Markup());
}

Markup body_of(Fields report, const fs::path& folder, const SectionSource& source);

Markup batch_body(Fields report, const fs::path& folder, const SectionSource& source) {
  Markup rows;
  Markup details;
  std::map<std::string, std::size_t> counts;
  std::size_t number = 0;
  for (const Fields subject : report["subjects"].items()) {
    const std::string id = fmt::format("subject-{}", ++number);
    const std::string name = subject["name"].text();
    const std::string status = subject["status"].text();
    const std::vector<Fields> patches = subject["patches"].items();
    ++counts[status];
    rows +=
        row({element("a", {{"href", "#" + id}}, name), badge(status),
             patches.empty() ? Markup() : badge(patches.front()["verdict"].text()),
             subject["stats"] ? fmt::format("{:.1f}", subject["stats"]["seconds"].number()) : "",
             subject["stats"]["candidates"].text()});
    details +=
        element("details", element("summary", name + " " + badge(status)) +
                               element("div", {{"id", id}},
                                       subject["error"] ? element("pre", subject["error"].text())
                                                        : body_of(subject, folder, source)));
  }
  Markup totals;
  for (const auto& [status, count] : counts) totals += badge(status) + fmt::format(" {} ", count);
  return section("Summary",
                 element("p", totals) +
                     table({"Subject", "Status", "Verdict", "Seconds", "Candidates"}, rows)) +
         section("Subjects", details);
}

/// For a report that has no layout of its own, such as that of a plugin's analysis.
Markup plain_body(Fields report, const std::set<std::string>& shown) {
  Markup sections;
  for (const std::string& name : report.names()) {
    if (shown.contains(name)) continue;
    const Markup content = outline(report[name]);
    sections += section(replace_all(name, "_", " "), content);
  }
  return sections;
}

Markup body_of(Fields report, const fs::path& folder, const SectionSource& source) {
  const std::string command = report["command"].text();
  const fs::path root = root_of(report, folder);
  Markup warnings;
  for (const Fields warning : report["warnings"].items()) warnings += element("p", warning.text());
  warnings = section("Warnings", warnings);

  Markup added;
  std::set<std::string> shown{"format", "command", "status", "warnings"};
  for (const auto& [title, text, notes, fields] : source(command, report.json())) {
    added +=
        section(title, (text.empty() ? Markup() : element("p", text)) + notes_view(notes, root));
    shown.insert(fields.begin(), fields.end());
  }
  if (command == "batch") return warnings + batch_body(report, folder, source) + added;
  if (command != "repair" && command != "assess" && command != "localize")
    return warnings + added + plain_body(report, shown);
  return warnings + patches_body(report, root) + added +
         section("Tests, without a patch", outline(report["tests"]));
}

}  // namespace

std::string write_page(std::string_view json_report, const fs::path& folder,
                       const SectionSource& sections) {
  const llvm::json::Value parsed = parse_report(json_report);
  const Fields report(&parsed);
  const std::string title = "aprkit " + report["command"].text();
  const Markup body = element("h1", title + " " + badge(report["status"].text())) + "\n" +
                      body_of(report, folder, sections);
  return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
{}
<style>
{}</style>
{}
</html>
)",
                     element("title", title).html(), page_style, element("main", body).html());
}

}  // namespace aprkit::detail
