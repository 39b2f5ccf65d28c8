#pragma once

// The parts of a project's subject that discovery tries out too.

#include <memory>
#include <string_view>

#include "subject/build/project_copy.hpp"
#include "subject/invocation.hpp"
#include "subject/tests/test_suite.hpp"

namespace aprkit::detail {

/// Null if the project has only tests that are inputs and outputs. Throws `Error` if it names its
/// tests in no way, or in two.
std::unique_ptr<TestSuite> command_suite_of(const Project& project, const SubjectPlugins& plugins);

/// For workers that build and run the project with these commands.
PoolPlan pool_plan_of(const ProjectFolders& folders, std::string_view commands);

}  // namespace aprkit::detail
