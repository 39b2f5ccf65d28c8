#pragma once

// Runs tests with the driver, and makes seeds of what they do.

#include <span>
#include <string>
#include <vector>

#include "evidence/exploration/driven_builds.hpp"
#include "evidence/exploration/seed.hpp"

namespace aprkit::detail::exploration {

struct RecordedTest {
  const TestRecord* test = nullptr;
  /// It fails without the patch.
  bool is_mended = false;
  bool has_passed = false;
  Seconds time{0};
  /// One for each process that had woven code.
  std::vector<DriverLog> processes = {};
  /// What the sanitizers said.
  Run run = {};
  std::size_t leaked_bytes = 0;
};

/// The tests that are worth recording for a patch: those that it mends, those that run it, and else
/// those that run the functions that it changes.
std::vector<RecordedTest> tests_to_record(const PreparedSubject& prepared,
                                          const PatchedVersion& version, const Marks& marks,
                                          std::span<const std::string> mended);

/// Fills in the rest of each. Once `allowed` has passed, no more tests are begun, and those that
/// are left are removed.
void record(const BuildRunner& runner, const Snapshot& build, Seconds allowed,
            std::vector<RecordedTest>& tests);

/// The seeds of calls get their slots later, when they are first run.
SeedSet seeds_of(std::span<const RecordedTest> tests, const RecordingPlace& place);

}  // namespace aprkit::detail::exploration
