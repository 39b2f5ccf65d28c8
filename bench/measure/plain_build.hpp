#pragma once

#include <string>

#include "process.hpp"
#include "subject.hpp"
#include "table.hpp"

namespace bench {

/// Builds the folder's buggy.c with gcc, as a user would.
Ending build_plainly(const fs::path& folder, bool pinned = false);

/// The median of a few clean builds of the subject, by its Makefile if it has one.
Figure build_seconds(const fs::path& subject, bool pinned);

struct TestRun {
  Ending ending;
  std::string output;
};

/// Runs the program built in `folder`, in an empty folder of its own and under limits on time,
/// memory and output. Files beside the test that its arguments name are copied there.
TestRun run_plainly(const fs::path& folder, const Test& test, bool pinned = false);

/// What a tool that compiles each candidate pays for one, in seconds.
struct PlainCost {
  Figure build;
  Figure build_and_test;
};

/// Medians of a few tries, each with another test. Tests that hang or crash are passed over, since
/// they would flatter every ratio. Empty if the subject does not build.
PlainCost plain_cost(const fs::path& subject, bool pinned);

}  // namespace bench
