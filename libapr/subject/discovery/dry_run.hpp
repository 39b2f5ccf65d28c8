#pragma once

// Tells the commands that build from those that test, in what make says that it would run.

#include <string>
#include <string_view>
#include <vector>

#include <set>
#include "support/files.hpp"

namespace aprkit::detail {

/// The commands of one target, without those that only start another make.
struct Recipe {
  /// Counted from the project's folder.
  fs::path folder;
  std::string target;
  std::vector<std::string> commands = {};
};

/// From the output of `make -n -w --trace` in the C locale, for a project at `root`.
std::vector<Recipe> parse_dry_run(std::string_view output, const fs::path& root);

/// What a goal does, as shell commands for the project's folder.
struct GoalPlan {
  /// These build the programs, and run no test.
  std::vector<std::string> builds;
  /// Each runs one test on what they have built.
  std::vector<std::string> tests;
  /// The commands that compile or link.
  std::set<std::string> compilations = {};
  /// The targets whose recipes run the tests. Empty if one of those also compiles, or belongs to
  /// another folder's makefile.
  std::vector<std::string> test_targets = {};
};

/// `variables` are shell words for each make.
GoalPlan plan_goal(const std::vector<Recipe>& recipes, const std::string& variables);

}  // namespace aprkit::detail
