#pragma once

#include "subject/invocation.hpp"

namespace aprkit::detail {

/// The adapter of `--meson`. It takes the tests' commands from Meson's introspection, and starts
/// them directly. `build_folder` is counted from the project's.
SubjectComponent<TestAdapter> meson_adapter(const fs::path& build_folder);

}  // namespace aprkit::detail
