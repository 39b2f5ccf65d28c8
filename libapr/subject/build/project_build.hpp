#pragma once

#include <memory>

#include <aprkit/request.hpp>

#include "subject/build/build.hpp"
#include "subject/build/project_copy.hpp"

namespace aprkit::detail {

/// A project's own build command, with each compiler that it starts observed. `cache` is as in
/// `Request`.
std::unique_ptr<Build> make_project_build(const Project& project, ProjectFolders folders,
                                          fs::path cache);

}  // namespace aprkit::detail
