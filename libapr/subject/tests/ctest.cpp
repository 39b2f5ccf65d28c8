#include "subject/tests/ctest.hpp"

#include <algorithm>
#include <array>
#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/JSON.h>
#include <llvm/Support/Regex.h>

#include <aprkit/error.hpp>

#include "support/json.hpp"
#include "support/text.hpp"

namespace aprkit::detail {
namespace {

/// These do not change whether a test passes when it runs alone.
constexpr std::array<std::string_view, 9> scheduling_properties{
    "COST",          "FIXTURES_SETUP", "LABELS",  "PROCESSORS",        "PROCESSOR_AFFINITY",
    "RESOURCE_LOCK", "RUN_SERIAL",     "TIMEOUT", "_BACKTRACE_TRIPLES"};

[[noreturn]] void reject_list(std::string_view reason) {
  throw Error(
      fmt::format("CTest's list of tests cannot be read: {}.\n"
                  "It needs CMake 3.20 or later; or use --test and --test-names.",
                  reason));
}

/// A test as CTest lists it.
struct ListedTest {
  std::string name;
  std::vector<std::string> command;
  std::map<std::string, llvm::json::Value> properties = {};

  [[nodiscard]] const llvm::json::Value* find(const char* property) const {
    const auto found = properties.find(property);
    return found != properties.end() ? &found->second : nullptr;
  }
  [[nodiscard]] std::vector<std::string> list(const char* property) const {
    return strings_in(find(property));
  }
  [[nodiscard]] bool is_disabled() const {
    return find("DISABLED") != nullptr && find("DISABLED")->getAsBoolean().value_or(false);
  }
};

ListedTest read_listed_test(const llvm::json::Value& value) {
  const llvm::json::Object* entry = value.getAsObject();
  if (entry == nullptr) reject_list("a test is not an object");
  ListedTest test{entry->getString("name").value_or("").str(), strings_in(entry->get("command"))};
  const llvm::json::Array none;
  const llvm::json::Array* properties = entry->getArray("properties");
  for (const llvm::json::Value& item : properties != nullptr ? *properties : none) {
    const llvm::json::Object* property = item.getAsObject();
    const llvm::json::Value* setting = property != nullptr ? property->get("value") : nullptr;
    if (setting == nullptr) reject_list("a property has no value");
    test.properties.emplace(property->getString("name").value_or("").str(), *setting);
  }
  return test;
}

/// The tests that `DEPENDS` puts before one, directly or not, by number. CTest runs those that set
/// fixtures up by itself.
void add_predecessors(const std::vector<ListedTest>& all, const ListedTest& test,
                      std::set<std::size_t>& numbers) {
  for (const std::string& name : test.list("DEPENDS")) {
    const auto earlier = std::ranges::find(all, name, &ListedTest::name);
    if (earlier != all.end() && !earlier->is_disabled() &&
        (earlier->list("FIXTURES_SETUP").empty() || test.list("FIXTURES_REQUIRED").empty()) &&
        numbers.insert(static_cast<std::size_t>(earlier - all.begin()) + 1).second)
      add_predecessors(all, *earlier, numbers);
  }
}

/// `number` counts from 1, as CTest does.
CTestEntry entry_for(const std::vector<ListedTest>& all, std::size_t number,
                     const fs::path& build_folder, const std::vector<std::string>& ctest) {
  const ListedTest& test = all[number - 1];
  CTestEntry entry{.test = {test.name, {test.command, build_folder, test.list("ENVIRONMENT")}},
                   .skip_patterns = test.list("SKIP_REGULAR_EXPRESSION"),
                   .lacks_program = test.command.empty()};
  bool needs_ctest = entry.lacks_program ||
                     !std::ranges::all_of(entry.skip_patterns, [](const std::string& pattern) {
                       return llvm::Regex(pattern).isValid();
                     });
  for (const auto& [name, value] : test.properties) {
    if (name == "WORKING_DIRECTORY") {
      entry.test.invocation.folder = value.getAsString().value_or("").str();
    } else if (name == "SKIP_RETURN_CODE") {
      entry.skip_status = static_cast<int>(value.getAsInteger().value_or(-1));
    } else if (name != "ENVIRONMENT" && name != "SKIP_REGULAR_EXPRESSION" && name != "DISABLED") {
      needs_ctest = needs_ctest || std::ranges::count(scheduling_properties, name) == 0;
    }
  }
  if (!needs_ctest) return entry;
  add_predecessors(all, test, entry.predecessors);
  entry.predecessors.erase(number);
  // By number, since a name would be read as a pattern.
  std::string numbers = fmt::format("{0},{0}", number);
  if (!entry.predecessors.empty())
    numbers += fmt::format(",1,{}", fmt::join(entry.predecessors, ","));
  entry.test.invocation = {ctest, build_folder, {"CTEST_PARALLEL_LEVEL=1"}};
  std::vector<std::string>& words = entry.test.invocation.arguments;
  words.insert(words.end(), {"--no-tests=error", "--output-on-failure", "-I", numbers});
  entry.skip_status.reset();
  entry.skip_patterns = {"[[:space:]]" +
                         llvm::Regex::escape(fmt::format("{} - {} (Skipped)", number, test.name))};
  return entry;
}

/// Whether CTest's summary blames only tests among these.
bool blames_only(llvm::StringRef log, const std::set<std::size_t>& numbers) {
  const llvm::StringRef summary = log.rsplit("The following tests FAILED:").second;
  bool blames_any = false;
  for (llvm::StringRef line : llvm::split(summary, '\n')) {
    line = line.ltrim();
    std::size_t number = 0;
    if (line.consumeInteger(10, number) || !line.starts_with(" - ")) continue;
    if (!numbers.contains(number)) return false;
    blames_any = true;
  }
  return blames_any;
}

class CTestAdapter : public TestAdapter {
public:
  explicit CTestAdapter(fs::path build_folder) : build_folder_(std::move(build_folder)) {}

  std::vector<TestCommand> list(const SetUpContext& context) override {
    if (!context.output_of({{"test", "-f", build_folder_ / "CTestTestfile.cmake"}})) {
      throw Error(fmt::format(
          "after the build, {} has no CTestTestfile.cmake.\nGive --ctest the build folder, "
          "counted from the project's, and configure it with the tests turned on.",
          build_folder_.string()));
    }
    entries_ = list_ctest_entries(context, build_folder_);
    if (entries_.empty()) {
      throw Error(
          fmt::format("CTest has no tests in {}.\nConfigure the project with its tests turned on.",
                      build_folder_.string()));
    }
    std::vector<TestCommand> tests(entries_.size());
    std::ranges::transform(entries_, tests.begin(), &CTestEntry::test);
    return tests;
  }

  [[nodiscard]] TestOutcome outcome(std::size_t test, int status,
                                    std::string_view log) const override {
    const CTestEntry& entry = entries_[test];
    const bool says_skipped = std::ranges::any_of(
        entry.skip_patterns,
        [&](const std::string& pattern) { return llvm::Regex(pattern).match(log); });
    if (says_skipped || status == entry.skip_status) return TestOutcome::not_run;
    const bool passes =
        status == 0 || (!entry.predecessors.empty() && blames_only(log, entry.predecessors));
    return passes ? TestOutcome::passed : TestOutcome::failed;
  }

private:
  fs::path build_folder_;
  std::vector<CTestEntry> entries_;
};

}  // namespace

std::vector<CTestEntry> parse_ctest_list(std::string_view json, const fs::path& build_folder,
                                         const std::vector<std::string>& ctest) {
  llvm::Expected<llvm::json::Value> parsed = parse_json(json);
  if (!parsed) reject_list(llvm::toString(parsed.takeError()));
  const llvm::json::Object* top = parsed->getAsObject();
  const llvm::json::Array* entries = top != nullptr ? top->getArray("tests") : nullptr;
  if (entries == nullptr) reject_list("it has no member 'tests'");
  std::vector<ListedTest> all;
  std::ranges::transform(*entries, std::back_inserter(all), read_listed_test);
  std::vector<CTestEntry> tests;
  std::map<std::string, int> uses;
  for (std::size_t number = 1; number <= all.size(); ++number) {
    if (all[number - 1].is_disabled() || !all[number - 1].list("FIXTURES_CLEANUP").empty())
      continue;
    CTestEntry& entry = tests.emplace_back(entry_for(all, number, build_folder, ctest));
    // Two folders may each have a test of one name.
    if (uses[entry.test.name]++ > 0) entry.test.name += fmt::format(" (#{})", number);
  }
  return tests;
}

std::vector<CTestEntry> list_ctest_entries(const SetUpContext& context,
                                           const fs::path& build_folder) {
  const std::string setting =
      context
          .output_of({{"sed", "-n", "s/^CMAKE_CONFIGURATION_TYPES:[A-Z]*=//p", "CMakeCache.txt"},
                      build_folder})
          .value_or("");
  std::optional<std::vector<CTestEntry>> best;
  const auto built = [](const std::vector<CTestEntry>& entries) {
    return std::ranges::count(entries, false, &CTestEntry::lacks_program);
  };
  llvm::SmallVector<llvm::StringRef> configurations;
  llvm::StringRef(setting).trim().split(configurations, ';');
  for (const llvm::StringRef configuration : configurations) {
    std::vector<std::string> ctest{"ctest"};
    if (!configuration.empty()) ctest.insert(ctest.end(), {"-C", configuration.str()});
    Invocation question{ctest, build_folder};
    question.arguments.emplace_back("--show-only=json-v1");
    const auto answer = context.output_of(question);
    if (!answer) reject_list("`ctest --show-only=json-v1` fails, or ctest is not installed");
    std::vector<CTestEntry> entries = parse_ctest_list(*answer, build_folder, ctest);
    if (!best || built(entries) > built(*best)) best = std::move(entries);
  }
  return best.value_or(std::vector<CTestEntry>());
}

SubjectComponent<TestAdapter> ctest_adapter(const fs::path& build_folder) {
  return {"ctest", [build_folder] { return std::make_unique<CTestAdapter>(build_folder); }};
}

}  // namespace aprkit::detail
