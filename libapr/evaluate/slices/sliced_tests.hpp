#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <vector>

#include "evaluate/build_runner.hpp"
#include "evaluate/slices/failures.hpp"

namespace aprkit::detail {

/// A failing test, as the slicer saw it.
struct SlicedFailingTest {
  std::vector<SliceFailure> failures;
  /// All that it ran, for when nothing shows where it went wrong.
  std::vector<Feature> features;
  /// For each of its processes, how many calls it made.
  std::vector<std::uint32_t> call_counts;
  Seconds time{0};
};

/// The coverage of a subject's test commands, cut into slices.
struct SlicedTests {
  SliceFeatures features;
  /// The hashes of the slices that are no part of a failure, or also ran apart from one.
  std::set<std::uint64_t> passing;
  /// By `TestRecord::subject_index`.
  std::map<std::size_t, SlicedFailingTest> failing;
};

/// Gathers those from the runs that measure coverage. Safe to use from every worker.
class SliceRecorder {
public:
  SliceRecorder(const BuildRunner& runner, const Snapshot& probed)
      : runner_(runner), probed_(probed) {}

  /// Runs the test with these sites armed. Empty if it is not to be sliced, or if the slicer
  /// changed its outcome; it must then be run without.
  std::optional<TestRun> record(Worker& worker, const TestRecord& test,
                                std::span<const Flag> sites);
  SlicedTests finish() { return std::move(tests_); }

private:
  void add(const TestRecord& test, const TestRun& run, SliceLog log);

  const BuildRunner& runner_;
  const Snapshot& probed_;
  std::mutex mutex_;
  SlicedTests tests_;
};

/// Predicate switching: runs the test again, with the branch `feature` turned around throughout one
/// call of the failure. Returns whether that failure is then gone, with no new one in its place.
bool is_mended_by_switch(const BuildRunner& runner, Worker& worker, const Snapshot& probed,
                         const TestRecord& test, const SlicedFailingTest& sliced,
                         const SliceFailure& failure, std::uint32_t call, Feature feature);

}  // namespace aprkit::detail
