#include "subject/tests/ctest.hpp"

#include <algorithm>
#include <array>
#include <map>

#include <fmt/core.h>
#include <llvm/Support/JSON.h>

#include <aprkit/error.hpp>

#include "support/json.hpp"
#include "support/text.hpp"

namespace aprkit::detail {
namespace {

/// These do not change whether a test passes when it runs alone.
constexpr std::array<std::string_view, 9> scheduling_properties{
    "COST",          "DEPENDS",    "LABELS",  "PROCESSORS",        "PROCESSOR_AFFINITY",
    "RESOURCE_LOCK", "RUN_SERIAL", "TIMEOUT", "_BACKTRACE_TRIPLES"};

[[noreturn]] void reject_list(std::string_view reason) {
  throw Error(
      fmt::format("CTest's list of tests cannot be read: {}.\n"
                  "It needs CMake 3.20 or later; or use --test and --test-names.",
                  reason));
}

std::vector<std::string> strings_in(const llvm::json::Value* value) {
  std::vector<std::string> strings;
  if (const llvm::json::Array* items = value != nullptr ? value->getAsArray() : nullptr) {
    for (const llvm::json::Value& item : *items)
      strings.push_back(item.getAsString().value_or("").str());
  }
  return strings;
}

/// `number` counts from 1, as CTest does. Empty for a disabled test.
std::optional<CTestEntry> read_ctest_entry(const llvm::json::Object& entry, std::size_t number,
                                           const fs::path& build_folder) {
  CTestEntry result{{entry.getString("name").value_or("").str(),
                     {strings_in(entry.get("command")), build_folder}}};
  Invocation& invocation = result.test.invocation;
  bool needs_ctest = invocation.arguments.empty();
  const llvm::json::Array none;
  const llvm::json::Array* properties = entry.getArray("properties");
  for (const llvm::json::Value& item : properties != nullptr ? *properties : none) {
    const llvm::json::Object* property = item.getAsObject();
    const llvm::json::Value* value = property != nullptr ? property->get("value") : nullptr;
    if (value == nullptr) reject_list("a property has no value");
    const std::string name = property->getString("name").value_or("").str();
    if (name == "DISABLED" && value->getAsBoolean().value_or(false)) return std::nullopt;
    if (name == "WORKING_DIRECTORY") {
      invocation.folder = value->getAsString().value_or("").str();
    } else if (name == "ENVIRONMENT") {
      invocation.environment = strings_in(value);
    } else if (name == "SKIP_RETURN_CODE") {
      result.skip_status = static_cast<int>(value->getAsInteger().value_or(-1));
    } else if (std::ranges::count(scheduling_properties, name) == 0) {
      needs_ctest = true;
    }
  }
  if (!needs_ctest) return result;
  // By number, since a name would be read as a pattern. CTest adds the fixtures that it needs.
  invocation = {
      {"ctest", "--no-tests=error", "--output-on-failure", "-I", fmt::format("{0},{0}", number)},
      build_folder};
  return CTestEntry{.test = result.test,
                    .skip_text = fmt::format("{} - {} (Skipped)", number, result.test.name)};
}

class CTestAdapter : public TestAdapter {
public:
  explicit CTestAdapter(fs::path build_folder) : build_folder_(std::move(build_folder)) {}

  std::vector<TestCommand> list(const SetUpContext& context) override {
    if (!fs::exists(context.built_copy() / build_folder_ / "CTestTestfile.cmake")) {
      throw Error(fmt::format(
          "after the build, {} has no CTestTestfile.cmake.\nGive --ctest the build folder, "
          "counted from the project's, and configure it with the tests turned on.",
          build_folder_.string()));
    }
    const auto listed = context.output_of({{"ctest", "--show-only=json-v1"}, build_folder_});
    if (!listed) reject_list("`ctest --show-only=json-v1` fails, or ctest is not installed");
    entries_ = parse_ctest_list(*listed, build_folder_);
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
    const bool says_skipped = status == 0 && !entry.skip_text.empty() &&
                              log.find(entry.skip_text) != std::string_view::npos;
    if (says_skipped || status == entry.skip_status) return TestOutcome::not_run;
    return status == 0 ? TestOutcome::passed : TestOutcome::failed;
  }

private:
  fs::path build_folder_;
  std::vector<CTestEntry> entries_;
};

}  // namespace

std::vector<CTestEntry> parse_ctest_list(std::string_view json, const fs::path& build_folder) {
  llvm::Expected<llvm::json::Value> parsed = parse_json(json);
  if (!parsed) reject_list(llvm::toString(parsed.takeError()));
  const llvm::json::Object* top = parsed->getAsObject();
  const llvm::json::Array* entries = top != nullptr ? top->getArray("tests") : nullptr;
  if (entries == nullptr) reject_list("it has no member 'tests'");
  std::vector<CTestEntry> tests;
  std::map<std::string, int> uses;
  for (std::size_t i = 0; i < entries->size(); ++i) {
    const llvm::json::Object* entry = (*entries)[i].getAsObject();
    if (entry == nullptr) reject_list("a test is not an object");
    auto test = read_ctest_entry(*entry, i + 1, build_folder);
    if (!test) continue;
    // Two folders may each have a test of one name.
    if (uses[test->test.name]++ > 0) test->test.name += fmt::format(" (#{})", i + 1);
    tests.push_back(std::move(*test));
  }
  return tests;
}

SubjectComponent<TestAdapter> ctest_adapter(const fs::path& build_folder) {
  return {"ctest", [build_folder] { return std::make_unique<CTestAdapter>(build_folder); }};
}

}  // namespace aprkit::detail
