#include "evaluate/patched_tests.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "source/edit/file_changes.hpp"

namespace aprkit::detail {
namespace {

std::string whole_name_of(const TestRecord& test) {
  const bool is_part = test.source->tap_part || test.source->framework_case;
  return is_part ? test.name().substr(0, test.name().find("::")) : test.name();
}

bool has_test(const std::vector<TestRecord>& tests, const std::string& name) {
  return std::ranges::count(tests, name, &TestRecord::name) > 0;
}

class TestMatcher {
public:
  TestMatcher(const PreparedSubject& prepared, const Snapshot& build,
              std::span<const FileChange> changes)
      : runner_(prepared.runner), build_(build), changes_(changes), result_{prepared.baseline} {
    result_.are_relisted = true;
    result_.cases = std::make_shared<std::deque<TestCase>>();
    for (TestCase& test :
         runner_.subject().tests_after(changes, runner_.pool(), build, runner_.run_control())) {
      const TestCase& kept = result_.cases->emplace_back(std::move(test));
      by_name_[kept.name] = &kept;
      if (kept.whole) split_.insert(result_.cases->at(*kept.whole).name);
    }
  }

  PatchedTests run() {
    Baseline& baseline = result_.baseline;
    join_tap_parts();
    for (auto* tests : {&baseline.tests, &baseline.wholes, &baseline.excused}) follow(*tests);
    std::erase_if(baseline.wholes, [&](const TestRecord& whole) {
      if (!split_.contains(whole.name())) baseline.tests.push_back(whole);
      return !split_.contains(whole.name());
    });
    add_new_tests();
    try_doubtful_tests();
    for (std::size_t i = 0; i < baseline.tests.size(); ++i) baseline.tests[i].index = i;
    return std::move(result_);
  }

private:
  /// The points of a test that prints TAP may have other numbers now.
  void join_tap_parts() {
    Baseline& baseline = result_.baseline;
    std::map<std::string, TestRecord> failing;
    std::set<std::string> excused;
    for (auto* tests : {&baseline.tests, &baseline.excused}) {
      std::erase_if(*tests, [&](const TestRecord& part) {
        if (!part.source->tap_part) return false;
        failing.try_emplace(whole_name_of(part), part);
        if (tests == &baseline.excused) excused.insert(whole_name_of(part));
        return true;
      });
    }
    for (auto& [name, test] : failing) {
      test.outcome = TestOutcome::failed;
      test.source = &*std::ranges::find(runner_.subject().tests(), name, &TestCase::name);
      (excused.contains(name) ? baseline.excused : baseline.tests).push_back(std::move(test));
    }
  }

  void follow(std::vector<TestRecord>& tests) {
    std::erase_if(tests, [&](TestRecord& test) {
      if (const auto found = by_name_.find(test.name()); found != by_name_.end()) {
        test.source = found->second;
        // The test may have grown.
        test.usual_output.reset();
        test.may_end_early = !test.source->has_input();
        return false;
      }
      const std::string whole = whole_name_of(test);
      if (whole == test.name() || split_.contains(whole)) result_.removed.push_back(test.name());
      return true;
    });
  }

  void add_new_tests() {
    std::set<std::string> known;
    for (const TestCase& test : runner_.subject().tests()) known.insert(test.name);
    std::vector<TestRecord>& tests = result_.baseline.tests;
    for (const TestCase& test : *result_.cases) {
      if (known.contains(test.name) ||
          (test.whole && has_test(tests, result_.cases->at(*test.whole).name)))
        continue;
      TestRecord& record = tests.emplace_back();
      record.source = &test;
      record.outcome = TestOutcome::passed;
      record.is_new = true;
      record.may_end_early = true;
      record.time_limit = record.patient_limit = runner_.run_control().budget() / 5;
    }
  }

  /// A list of names that the user wrote does not follow the patch.
  [[nodiscard]] bool is_named_after_deleted_file(const TestRecord& test) const {
    return std::ranges::any_of(changes_, [&](const FileChange& change) {
      const std::string stem = fs::path(change.path).stem();
      return deletes(change) && !stem.empty() && test.name().find(stem) != std::string::npos &&
             runner_.subject().kind_of(change.path) == FileKind::test;
    });
  }

  /// Takes out those that can no longer start, and new cases that pass only within their program.
  void try_doubtful_tests() {
    std::vector<TestRecord>& tests = result_.baseline.tests;
    std::vector<std::atomic<bool>> is_dropped(tests.size());
    runner_.pool().for_each(tests.size(), [&](Worker& worker, std::size_t index) {
      const TestRecord& test = tests[index];
      const auto fails = [&](const TestCase& source) {
        TestRecord tried = test;
        tried.source = &source;
        return runner_.run_plain(worker, build_, tried, test.patient_limit, false).outcome !=
               TestOutcome::passed;
      };
      if (test.is_new) {
        is_dropped[index] = test.source->whole && fails(*test.source) &&
                            !fails(result_.cases->at(*test.source->whole));
      } else {
        is_dropped[index] =
            !test.source->has_input() && is_named_after_deleted_file(test) && fails(*test.source);
      }
    });
    std::size_t index = 0;
    std::erase_if(tests, [&](const TestRecord& test) {
      if (is_dropped[index] && !test.is_new) result_.removed.push_back(test.name());
      return is_dropped[index++].load();
    });
  }

  const BuildRunner& runner_;
  const Snapshot& build_;
  std::span<const FileChange> changes_;
  PatchedTests result_;
  std::map<std::string, const TestCase*> by_name_;
  /// The names of the tests that have cases now.
  std::set<std::string> split_;
};

}  // namespace

PatchedTests tests_after_patch(const PreparedSubject& prepared, const Snapshot& build,
                               std::span<const FileChange> changes) {
  const bool may_change_tests = std::ranges::any_of(changes, [&](const FileChange& change) {
    const FileKind kind = prepared.runner.subject().kind_of(change.path);
    return kind != FileKind::source && kind != FileKind::document;
  });
  return may_change_tests ? TestMatcher(prepared, build, changes).run()
                          : PatchedTests{prepared.baseline};
}

}  // namespace aprkit::detail
