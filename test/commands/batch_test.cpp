#include <aprkit/aprkit.hpp>

#include "helpers.hpp"

namespace aprkit::test {
namespace {

constexpr const char* off_by_one = R"(#include <stdio.h>
int main(void) {
  int n = 0;
  if (scanf("%d", &n) == 1) printf("%d\n", n < 5);
  return 0;
}
)";

/// Tasks load the installed plugins, so this only has to know their ids.
Registry with_ids_alone() {
  Registry registry;
  registry.add_repairer("templates", "", nullptr);
  registry.add_localizer("ochiai", "", nullptr).by_default();
  return registry;
}

}  // namespace

TEST_CASE("a linking tool can run a batch, whose tasks follow its request", "[commands]") {
  const Folder folder({{"class/one.c", off_by_one},
                       {"class/two.c", "int main(void) {"},
                       {"tests/five.in", "5"},
                       {"tests/five.out", " 1 "},
                       {"tests/six.in", "6"},
                       {"tests/six.out", " 0 "}});
  const Request request{
      .input = LooseFiles{.tests = "tests", .compare = "tokens", .working_folder = folder.path()},
      .repairers = {"templates"},
      .oracles = std::vector<std::string>(),
      .budget = Seconds(100)};
  const std::vector<fs::path> subjects{"class/one.c", "class/two.c"};
  const BatchReport report = repair_batch(with_ids_alone(), request, subjects);

  REQUIRE(report.subjects.size() == 2);
  CHECK(report.subjects[0].status == "repaired");
  CHECK(contains(report.subjects[0].diff, "+++ b/class/one.c"));
  CHECK(report.subjects[1].status == "error");
  CHECK(contains(report.subjects[1].remark, "does not compile"));
  CHECK_FALSE(contains(report.json, "witness"));
  CHECK(contains(report.csv, "\none.c,repaired,"));
}

TEST_CASE("a linking tool can discover a project, and repair it in shards", "[commands]") {
  const Folder folder({{"main.c", off_by_one},
                       {"Makefile", "main: main.c\n"},
                       {"tests/five.sh", "[ $(echo 5 | ./main) = 1 ]"},
                       {"tests/six.sh", "[ $(echo 6 | ./main) = 0 ]"}});
  CHECK(folder.shell("chmod +x tests/*").empty());
  const Discovery found = discover(folder.path());
  CHECK(found.description == "a make project");
  CHECK(contains(error_from([&] { discover(folder.path() / "tests"); }), "there is no CMakeLists"));

  const RepairReport report =
      repair_in_shards(with_ids_alone(), {.input = found.input, .repairers = {"templates"}}, 2);
  CHECK(report.tests.failing == std::vector<std::string>{"tests/five.sh"});
  CHECK_FALSE(report.patches.empty());
}

}  // namespace aprkit::test
