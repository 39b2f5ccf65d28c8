#include "subject/request_flags.hpp"

#include <fmt/format.h>

#include <aprkit/error.hpp>

namespace aprkit::detail {
namespace {

class FlagWriter {
public:
  RequestFlags write(const Request& request) {
    result_.folder = fs::current_path();
    std::visit([&](const auto& input) { add_input(input); }, request.input);
    add_components(request);
    add_limits(request);
    return std::move(result_);
  }

private:
  template <class Value>
  void add(std::string_view name, const Value& value, const Value& usual = {}) {
    if (value != usual) result_.flags.push_back(fmt::format("--{}={}", name, value));
  }

  void add_each(std::string_view name, const std::vector<std::string>& values) {
    for (const std::string& value : values) add(name, value);
  }

  void add_path(std::string_view name, const fs::path& path) {
    if (!path.empty()) add(name, (result_.folder / path).string());
  }

  void add_input(const LooseFiles& files) {
    if (!files.more_tests.empty())
      throw Error("a task cannot be given `more_tests`.\nWrite them to the folder of tests.");
    if (!files.compilers.empty())
      throw Error(
          "a task cannot be given `compilers`.\nPut the flags that all files share in `cflags`.");
    if (!files.working_folder.empty()) result_.folder = fs::absolute(files.working_folder);
    result_.sources.assign(files.files.begin(), files.files.end());
    add_path("tests", files.tests);
    add("cflags", files.cflags);
    add("compare", files.compare, LooseFiles().compare);
    if (!files.specification) return;
    const auto& [entry, unwind, reference, checks] = *files.specification;
    add("entry", entry);
    add("unwind", unwind, Specification().unwind);
    add_path("reference", reference);
    add("check",
        fmt::format("none{}{}{}{}", checks.bounds ? ",bounds" : "", checks.null ? ",null" : "",
                    checks.division ? ",division" : "", checks.overflow ? ",overflow" : ""));
  }

  void add_input(const Project& project) {
    add("project", project.folder.string());
    add("build", project.build_command);
    add("test", project.test_command);
    add("ctest", project.ctest.string());
    add_each("only", project.only);
    add("crash", project.crash_command);
    add("run", project.run_command);
    add("inputs", project.inputs.string());
    add("tests", project.tests.string());
    add("compare", project.compare, Project().compare);
    result_.test_names = project.test_names;
  }

  void add_components(const Request& request) {
    add_each("repairer", request.repairers);
    add("localizer", request.localizer);
    if (request.oracles)
      add_each("oracle",
               request.oracles->empty() ? std::vector<std::string>{"none"} : *request.oracles);
    add("driver", request.driver);
    add("test-adapter", request.test_adapter);
    for (const auto& [name, value] : request.options) add("set", fmt::format("{}={}", name, value));
  }

  void add_limits(const Request& request) {
    const Request usual;
    add_each("exclude", request.exclude);
    add("since", request.since);
    if (request.all) result_.flags.emplace_back("--all");
    add("max-patches", request.max_patches, usual.max_patches);
    add("max-edits", request.max_edits);
    if (request.engine == Engine::rebuild) result_.flags.emplace_back("--engine=rebuild");
    add("budget", request.budget.value_or(Seconds(0)).count());
    add("test-timeout", request.test_timeout.value_or(Seconds(0)).count());
    add("seed", request.seed);
    if (request.allow_network) result_.flags.emplace_back("--allow-network");
    if (!request.use_namespaces) result_.flags.emplace_back("--no-namespaces");
  }

  RequestFlags result_;
};

}  // namespace

RequestFlags flags_of(const Request& request) { return FlagWriter().write(request); }

}  // namespace aprkit::detail
