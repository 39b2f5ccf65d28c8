#include <regex>

#include <llvm/Support/FormatVariadic.h>

#include "helpers.hpp"
#include "report/fields.hpp"
#include "report/markup.hpp"
#include "source/edit/diff.hpp"

namespace aprkit::test {
namespace {

/// As SARIF defines it: without a column, a region stops before its last line's end.
std::size_t offset_in(std::string_view text, std::size_t line, bool at_end) {
  std::size_t offset = 0;
  for (; line > 1; --line) offset = text.find('\n', offset) + 1;
  return at_end ? std::min(text.find('\n', offset), text.size()) : offset;
}

std::string with_fix(const std::string& text, Fields change) {
  std::string result;
  std::size_t copied = 0;
  for (const Fields replacement : change["replacements"].items()) {
    const Fields region = replacement["deletedRegion"];
    result += text.substr(copied, offset_in(text, region["startLine"].whole(), false) - copied);
    result += replacement["insertedContent"]["text"].text();
    copied = offset_in(text, region["endLine"].whole(), !region["endColumn"]);
  }
  return result + text.substr(copied);
}

RepairReport sample_report() {
  RepairReport report;
  report.root = "/absent";
  report.patches.emplace_back().diff = "--- a/a.c\n+++ b/a.c\n@@ -1 +1 @@\n-a\n+b\n";
  report.patches.back().evidence.push_back({"oracle", {Finding::doubts, "Why.", "witness"}});
  report.locations = {{"a.c", 1, 0.5, "main", "a"}};
  report.timeline = {{0, 0, "building"}, {1.5, 20, "templates"}};
  report.tests.failing = {"one"};
  return report;
}

/// Replaces one value somewhere in it.
void damage(llvm::json::Value& value, Dice& dice) {
  std::vector<llvm::json::Value*> parts;
  if (llvm::json::Array* array = value.getAsArray()) {
    for (llvm::json::Value& item : *array) parts.push_back(&item);
  }
  for (const std::string& name : Fields(&value).names())
    parts.push_back(value.getAsObject()->get(name));
  if (!parts.empty() && dice.below(8) > 0) {
    damage(*dice.pick(parts), dice);
    return;
  }
  value = dice.pick(std::vector<llvm::json::Value>{nullptr, -1, 0, 1e300, "<script>", "@@ -9 +9 @@",
                                                   llvm::json::Array{1}, llvm::json::Object{}});
}

}  // namespace

TEST_CASE("a fix in SARIF makes the change that its diff makes", "[report]") {
  const std::vector<std::string> pieces{"a\n", "b\n", "c\r\n", "\n", "é\n", "1\n2\n3\n4\n5\n6\n7\n",
                                        "end"};
  Dice dice(3);
  for (int round = 0; round < 300; ++round) {
    const FileChange change{"a.c", "first\n" + dice.text(pieces, 12), dice.text(pieces, 12)};
    if (change.before == change.after) continue;
    RepairReport report;
    report.patches.emplace_back().diff = unified_diff({&change, 1});
    INFO(report.patches.front().diff);
    const llvm::json::Value log = llvm::cantFail(llvm::json::parse(to_sarif(to_json(report), {})));
    const Fields result = Fields(&log)["runs"].items().at(0)["results"].items().at(0);
    REQUIRE(with_fix(change.before, result["fixes"].items().at(0)["artifactChanges"].items().at(
                                        0)) == change.after);
  }
}

TEST_CASE("text in SARIF is no placeholder and no link", "[report]") {
  RepairReport report = sample_report();
  report.tests.failing = {"{0} [here](there)"};
  CHECK(contains(to_sarif(to_json(report), {}), "{{0}} [here] (there)"));
}

TEST_CASE("no text can end its element or its attribute", "[report]") {
  const std::regex whole(R"(<p title="[^"<>]*">[^"<>]*</p>)");
  Dice dice(4);
  for (int round = 0; round < 200; ++round) {
    const std::string text = dice.text({"<", ">", "\"", "&", "</p>", "\xC3", "\x1B", "é", "x"}, 9);
    const std::string html = element("p", {{"title", text}}, text).html();
    REQUIRE(std::regex_match(html, whole));
    REQUIRE(llvm::json::isUTF8(html));
  }
  CHECK(Markup("&lt;").html() == "&#38;lt;");
}

TEST_CASE("a damaged report is converted or refused", "[report]") {
  const llvm::json::Value intact = parse_report(to_json(sample_report()));
  Dice dice(6);
  int converted = 0;
  for (int round = 0; round < 300; ++round) {
    llvm::json::Value value = intact;
    for (int i = 0; i < 3; ++i) damage(value, dice);
    const std::string text = llvm::formatv("{0}", value);
    std::string page;
    std::string sarif;
    const std::string error = error_from([&] {
      page = to_html(text, {});
      sarif = to_sarif(text, {});
    });
    REQUIRE(!contains(page, "<script"));
    REQUIRE(contains(sarif, "2.1.0") == error.empty());
    converted += error.empty() ? 1 : 0;
  }
  CHECK(converted > 100);
}

TEST_CASE("what is no report is refused, with the cause", "[report]") {
  const auto refusal = [](const std::string& text) {
    return error_from([&] { parse_report(text); });
  };
  CHECK(contains(refusal(std::string(1'000'000, '[')), "nested"));
  CHECK(contains(refusal("{}"), "lacks"));
  CHECK(contains(refusal(R"({"format": 2})"), "newer"));
  CHECK(refusal(R"({"format": 1, "command": "\"", "status": ")" + std::string(500, '[') + "\"}")
            .empty());
}

}  // namespace aprkit::test
