#pragma once

// The test cases of GoogleTest, Criterion, CMocka, Check and Unity. They are listed and picked
// through the environment, by runtime/cases.c, so that it works behind any script or test runner.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "process/worker.hpp"

namespace aprkit::detail {

struct FrameworkCase {
  enum class Framework : std::uint8_t { google_test, criterion, cmocka, check, unity };

  Framework framework;
  std::string name;

  /// Adds the variables that make a test run this case alone.
  void select_in(Command& command, const Worker& worker) const;
  /// What a framework's log says of this case.
  [[nodiscard]] bool is_skipped_in(std::string_view log) const;
  [[nodiscard]] bool passes_in(std::string_view log) const;
};

/// Whether a program in the built tree is linked with one of the frameworks.
bool has_framework_programs(const fs::path& tree);

/// Runs a test so that it lists its cases in the place of running them. Empty unless it starts
/// exactly one program that has a framework, and ends in time.
std::vector<FrameworkCase> list_cases(Command test, Worker& worker, Seconds limit);

/// The same from what runtime/cases.c wrote. Disabled cases are left out.
std::vector<FrameworkCase> parse_case_list(std::string_view list);

}  // namespace aprkit::detail
