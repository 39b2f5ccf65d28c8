#pragma once

#include <memory>
#include <string>
#include <vector>

#include "subject/invocation.hpp"
#include "subject/tests/test_suite.hpp"

namespace aprkit::detail {

/// Tests that are commands of a project, as a `TestAdapter` lists them. With `splits_tests`, those
/// that use a framework also have their cases listed.
std::unique_ptr<TestSuite> make_command_suite(SubjectComponent<TestAdapter> component,
                                              bool splits_tests);

/// The adapter of `--test`: one shell command, in which `{}` stands for each name in turn. Without
/// names, the command is the only test. Throws `Error` if the two do not go together.
SubjectComponent<TestAdapter> named_tests_adapter(const std::string& command,
                                                  const std::vector<std::string>& names);

}  // namespace aprkit::detail
