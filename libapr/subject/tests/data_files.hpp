#pragma once

#include <span>
#include <string>
#include <vector>

#include "source/syntax/records.hpp"
#include "subject/tests/test_folder.hpp"

namespace aprkit::detail {

/// Makes absolute each argument that leads, through `..`, to something outside `folders`.
void anchor_outside_paths(std::span<TestCase> tests, const std::vector<fs::path>& folders);

/// Tests of loose files run in an empty folder, `tree`. This copies there each file or folder that
/// a test's argument or a string in the program names by a relative path, from the first of
/// `folders` that has it. Returns the strings that lead out of the folder, and so cannot be served.
std::vector<std::string> copy_data_files(const ProgramRecord& program,
                                         std::span<const std::string> test_arguments,
                                         const std::vector<fs::path>& folders,
                                         const fs::path& tree);

}  // namespace aprkit::detail
