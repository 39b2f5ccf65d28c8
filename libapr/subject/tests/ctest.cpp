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
std::optional<ProjectTest> read_ctest_entry(const llvm::json::Object& entry, std::size_t number,
                                            const fs::path& build_folder) {
  ProjectTest test{entry.getString("name").value_or("").str(), strings_in(entry.get("command")),
                   build_folder};
  bool needs_ctest = test.arguments.empty();
  const llvm::json::Array none;
  const llvm::json::Array* properties = entry.getArray("properties");
  for (const llvm::json::Value& item : properties != nullptr ? *properties : none) {
    const llvm::json::Object* property = item.getAsObject();
    const llvm::json::Value* value = property != nullptr ? property->get("value") : nullptr;
    if (value == nullptr) reject_list("a property has no value");
    const std::string name = property->getString("name").value_or("").str();
    if (name == "DISABLED" && value->getAsBoolean().value_or(false)) return std::nullopt;
    if (name == "WORKING_DIRECTORY") {
      test.directory = value->getAsString().value_or("").str();
    } else if (name == "ENVIRONMENT") {
      test.environment = strings_in(value);
    } else if (name == "SKIP_RETURN_CODE") {
      test.skip_status = static_cast<int>(value->getAsInteger().value_or(-1));
    } else if (std::ranges::count(scheduling_properties, name) == 0) {
      needs_ctest = true;
    }
  }
  if (!needs_ctest) return test;
  // By number, since a name would be read as a pattern. CTest adds the fixtures that it needs.
  return ProjectTest{.name = test.name,
                     .arguments = {"ctest", "--no-tests=error", "--output-on-failure", "-I",
                                   fmt::format("{0},{0}", number)},
                     .directory = build_folder,
                     .skip_text = fmt::format("{} - {} (Skipped)", number, test.name)};
}

}  // namespace

std::vector<ProjectTest> parse_ctest_list(std::string_view json, const fs::path& build_folder) {
  llvm::Expected<llvm::json::Value> parsed = parse_json(json);
  if (!parsed) reject_list(llvm::toString(parsed.takeError()));
  const llvm::json::Object* top = parsed->getAsObject();
  const llvm::json::Array* entries = top != nullptr ? top->getArray("tests") : nullptr;
  if (entries == nullptr) reject_list("it has no member 'tests'");
  std::vector<ProjectTest> tests;
  std::map<std::string, int> uses;
  for (std::size_t i = 0; i < entries->size(); ++i) {
    const llvm::json::Object* entry = (*entries)[i].getAsObject();
    if (entry == nullptr) reject_list("a test is not an object");
    auto test = read_ctest_entry(*entry, i + 1, build_folder);
    if (!test) continue;
    // Two folders may each have a test of one name.
    if (uses[test->name]++ > 0) test->name += fmt::format(" (#{})", i + 1);
    tests.push_back(std::move(*test));
  }
  return tests;
}

std::vector<ProjectTest> list_ctest_tests(Worker& worker, const fs::path& build_folder) {
  if (!fs::exists(worker.tree() / build_folder / "CTestTestfile.cmake")) {
    throw Error(fmt::format(
        "after the build, {} has no CTestTestfile.cmake.\nGive --ctest the build folder, "
        "counted from the project's, and configure it with the tests turned on.",
        build_folder.string()));
  }
  const RunResult listed =
      worker.run({{"ctest", "--show-only=json-v1"}, worker.tree_inside() / build_folder},
                 {.time_limit = Seconds(120)});
  if (!listed.end.succeeded())
    reject_list("`ctest --show-only=json-v1` fails, or ctest is not installed");
  std::vector<ProjectTest> tests = parse_ctest_list(listed.output, build_folder);
  if (tests.empty()) {
    throw Error(
        fmt::format("CTest has no tests in {}.\nConfigure the project with its tests turned on.",
                    build_folder.string()));
  }
  return tests;
}

}  // namespace aprkit::detail
