#include <future>
#include <stdexcept>

#include "scripted.hpp"

namespace aprkit::test {
namespace {

/// Refutes a patch that says "refute", with a witness unless it says "bare" too.
class Literal : public Oracle {
public:
  Judgement judge(const OracleContext& context) override {
    const std::string text = context.patched_text(context.program().files().front());
    if (!contains(text, "refute")) return {Finding::supports, "Fine."};
    return {Finding::refutes, "It says so.", contains(context.diff(), "bare") ? "" : "input"};
  }
};

Registry registry_with(const Search& search) {
  Registry registry;
  registry.add_localizer<Everywhere>("everywhere", "").by_default();
  registry.add_oracle<Literal>("literal", "").by_default();
  registry.add_repairer("scripted", "", [search] { return std::make_unique<Scripted>(search); })
      .by_default();
  return registry;
}

Overlay prints_one() {
  return {
      {"main.c", "#include <stdio.h>\nint main(void) {\n  int n = 1;\n  printf(\"%d\", n);\n}\n"},
      {"tests/two.out", "2"}};
}

/// Submits candidates that insert these statements.
Search submitting(const std::vector<std::vector<std::string>>& candidates) {
  return [candidates](const RepairContext& context) {
    for (const auto& statements : candidates) {
      if (context.should_stop()) return SearchEnd::stopped;
      Candidate edits;
      for (const auto& text : statements)
        edits.push_back(Edit::insert_before(site_at(context.program(), "printf"), text));
      context.submit(edits);
    }
    return SearchEnd::exhausted;
  };
}

}  // namespace

TEST_CASE("only confirmed patches are reported, and the search goes on past refuted ones",
          "[commands]") {
  const Folder folder(prints_one());
  const RepairReport report = repair(
      registry_with(submitting({{"n = 3;"}, {"n++; /* refute */"}, {"n = 2;"}, {"n *= 2;"}})),
      folder.request());
  REQUIRE(report.patches.size() == 1);
  CHECK(contains(report.patches[0].diff, "+  n = 2;"));
  CHECK(report.patches[0].verdict == Verdict::uncertain);
  CHECK(report.rejected.at(0).evidence.at(0).judgement.witness == "input");
  CHECK(report.stats.unconfirmed == 1);
  CHECK(report.ended == EndReason::found);
}

TEST_CASE("with all, the minimal patches are ranked and cut to the limit", "[commands]") {
  const Folder folder(prints_one());
  const Registry registry = registry_with(submitting({{"n = 2; /* bare refute */"},
                                                      {"n--;", "n += 2;"},
                                                      {"n += 0;", "n++;"},
                                                      {"n++;"},
                                                      {"n++;", "n -= 0;"}}));
  Request request = folder.request();
  request.all = true;
  RepairReport report = repair(registry, request);
  REQUIRE(report.patches.size() == 3);
  CHECK(contains(report.patches[0].diff, "+  n++;"));
  CHECK(report.patches[1].edits == 2);
  CHECK(report.patches[2].verdict == Verdict::suspect);
  CHECK(report.ended == EndReason::exhausted);
  CHECK_FALSE(report.stats.truncated);

  request.max_patches = 1;
  request.max_edits = 1;
  request.oracles.emplace();
  report = repair(registry, request);
  CHECK(report.patches.size() == 1);
  CHECK(report.patches[0].evidence.empty());
  CHECK(report.stats.truncated);
}

TEST_CASE("a cancelled run reports what it had found", "[commands]") {
  const Folder folder(prints_one());
  std::stop_source stop;
  Request request = folder.request();
  request.all = true;
  request.cancel = stop.get_token();
  const Registry registry = registry_with([&](const RepairContext& context) {
    submitting({{"n++;"}})(context);
    stop.request_stop();
    const Candidate next{Edit::remove(site_at(context.program(), "printf"))};
    CHECK(context.evaluator().screen({&next, 1}).front().status == Evaluation::Status::undecided);
    return SearchEnd::stopped;
  });
  const RepairReport report = repair(registry, request);
  CHECK(report.ended == EndReason::cancelled);
  CHECK(report.patches.size() == 1);
  CHECK(repair(registry, request).repairers.empty());
}

TEST_CASE("two repairs can run at once", "[commands]") {
  const Registry registry = registry_with(submitting({{"n = 2;"}, {"n = 3;"}}));
  const auto run = [&](const std::string& expected) {
    const Folder folder(prints_one());
    folder.write("tests/two.out", expected);
    return repair(registry, folder.request()).patches.at(0).diff;
  };
  auto other = std::async(std::launch::async, run, "3");
  CHECK(contains(run("2"), "n = 2"));
  CHECK(contains(other.get(), "n = 3"));
}

TEST_CASE("a component's fault is named, and is not the user's error", "[commands]") {
  const Folder folder(prints_one());
  const Registry registry = registry_with([](const RepairContext& context) {
    return context.option<bool>("absent") ? SearchEnd::stopped : SearchEnd::exhausted;
  });
  CHECK_THROWS_WITH(repair(registry, folder.request()),
                    "in the repairer 'scripted': no option 'absent' was registered");
}

TEST_CASE("locations are sorted, and those without suspicion dropped", "[commands]") {
  const Folder folder(prints_one());
  const LocalizeReport report = localize(registry_with(submitting({})), folder.request());
  REQUIRE(report.locations.size() == 2);
  CHECK(report.locations[0].line == 4);
  CHECK(report.locations[1].text == "int n = 1;");
}

}  // namespace aprkit::test
