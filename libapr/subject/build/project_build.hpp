#pragma once

#include <memory>

#include <aprkit/request.hpp>

#include "subject/build/build.hpp"

namespace aprkit::detail {

/// The project's own build command, in a copy of `root`.
std::unique_ptr<Build> make_project_build(const Project& project, fs::path root);

}  // namespace aprkit::detail
