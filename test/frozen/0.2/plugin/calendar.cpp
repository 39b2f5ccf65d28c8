// A plugin with each kind of component that release 0.2 added, and a localizer that reads slices.

#include <sstream>

#include <aprkit/plugin.hpp>

namespace {

using namespace aprkit;

class Cases : public TestAdapter {
public:
  std::vector<TestCommand> list(const SetUpContext& context) override {
    std::vector<TestCommand> tests;
    std::istringstream lines(context.output_of({{"cat", "cases"}}).value_or(""));
    for (std::string month, year, days; lines >> month >> year >> days;)
      tests.push_back({month + "/" + year, {{"./test_days", month, year, days}}});
    return tests;
  }

  TestOutcome outcome(std::size_t test, int status, std::string_view log) const override {
    return TestAdapter::outcome(test, status, log);
  }
};

class Tool : public InputDriver {
public:
  std::vector<Input> examples(const SetUpContext&) override { return {{"2 2020\n"}}; }

  Invocation invocation(const Input& input) const override {
    return {.arguments = {"./tool"}, .standard_input = input.text};
  }
};

class LastSlice : public FaultLocalizer {
public:
  Ranking rank(const LocalizeContext& context) override {
    Ranking ranking;
    for (const Failure& failure : context.failures()) {
      for (const Node statement : failure.slices.front().statements)
        ranking.push_back({statement, 1.0 / static_cast<double>(1 + context.passing_slices().size())});
    }
    return ranking;
  }
};

class Remark : public SectionWriter {
public:
  std::vector<PageSection> write(std::string_view command, std::string_view) override {
    return {{.title = "The calendar's remark on " + std::string(command),
             .notes = {{.file = "days.c", .line = 12, .heat = 1, .label = "leap"}}}};
  }
};

void install(Registry& registry) {
  registry.add_test_adapter<Cases>("cases", "Reads the tests from a file.");
  registry.add_driver<Tool>("tool", "Runs the tool on standard input.");
  registry.add_localizer<LastSlice>("last-slice", "Suspects what ran last before a failure.");
  registry.add_section_writer<Remark>("remark", "Adds a remark to each page.");
}

}  // namespace

APRKIT_PLUGIN("calendar", "1.0", install)
