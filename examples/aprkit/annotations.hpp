#pragma once

#include <string>

#include <aprkit/report.hpp>

namespace aprkit::driver {

/// The findings as workflow commands of GitHub Actions, one a line, with paths that start at the
/// top of the repository.
std::string github_annotations(const AssessReport& report);

}  // namespace aprkit::driver
