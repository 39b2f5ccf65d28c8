// A plugin with an analysis, a driver, a test adapter, a section, and repairers that misbehave.

#include <algorithm>
#include <csignal>
#include <sstream>
#include <stdexcept>

#include <aprkit/plugin.hpp>

namespace {

using namespace aprkit;

class Census : public Analysis {
public:
  AnalysisResult run(const AnalysisContext& context) override {
    const std::string count = std::to_string(context.program().functions().size());
    const bool all_pass = std::ranges::all_of(context.tests(), &Test::passes);
    return {all_pass ? AnalysisResult::Conclusion::positive : AnalysisResult::Conclusion::negative,
            "counted", context.option<std::string>("label") + ": " + count + "\n",
            R"({"functions": )" + count + "}"};
  }
};

class Faulty : public Repairer {
public:
  SearchEnd search(const RepairContext& context) override {
    if (context.option<bool>("crash")) std::raise(SIGSEGV);
    throw std::logic_error("as planned");
  }
};

/// Gives the input to `./program` as a file, and asks a command for an example.
class FileDriver : public InputDriver {
public:
  std::vector<Input> examples(const SetUpContext& context) override {
    return {
        {context.output_of({{"sh", "-c", context.option<std::string>("example")}}).value_or("")}};
  }

  [[nodiscard]] Invocation invocation(const Input& input) const override {
    return {.arguments = {"sh", "-c", "./program <given"}, .files = {{"given", input.text}}};
  }
};

/// For a script that lists its tests, and always exits with 0.
class Verdicts : public TestAdapter {
public:
  std::vector<TestCommand> list(const SetUpContext& context) override {
    std::vector<TestCommand> tests;
    std::istringstream names(context.output_of({{"sh", "suite", "--list"}}).value_or(""));
    for (std::string name; names >> name;) tests.push_back({name, {{"sh", "suite", name}}});
    return tests;
  }

  [[nodiscard]] TestOutcome outcome(std::size_t /*test*/, int /*status*/,
                                    std::string_view log) const override {
    return log.ends_with("good\n") ? TestOutcome::passed : TestOutcome::failed;
  }
};

class Remark : public SectionWriter {
public:
  std::vector<PageSection> write(std::string_view command, std::string_view json) override {
    if (command != "localize" || json.find("\"locations\"") == std::string_view::npos) return {};
    return {
        {"A <remark>", "On the first line.", {{.file = "buggy.c", .line = 1, .text = "<b>here"}}}};
  }
};

void install(Registry& registry) {
  registry.add_driver<FileDriver>("file", "Passes a file.").text("example", "true", "");
  registry.add_test_adapter<Verdicts>("verdicts", "Reads the last word.");
  registry.add_section_writer<Remark>("remark", "Remarks on the first line.");
  registry.add_analysis<Census>("census", "Counts functions.").text("label", "functions", "");
  registry.add_repairer<Faulty>("faulty", "Fails.").flag("crash", false, "");
}

}  // namespace

APRKIT_PLUGIN("probe", "1", install)
