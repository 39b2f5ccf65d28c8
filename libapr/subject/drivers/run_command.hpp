#pragma once

#include <string>
#include <vector>

#include "subject/invocation.hpp"

namespace aprkit::detail {

struct ExampleFiles {
  std::vector<Input> inputs;
  /// The ending that most of their names have, such as ".json". Some programs go by it.
  std::string extension;
};

/// The files in `folder` and below it, in the order of their paths. Hidden files are left out, and
/// so are the expectations that stand beside a test's input. Throws `Error` if there is none, or
/// they are past a limit. `shown` is the folder's name in messages.
ExampleFiles read_example_files(const fs::path& folder, const fs::path& shown);

/// The driver of `--run`. The file that `{input}` names ends in `extension`.
SubjectComponent<InputDriver> run_command_driver(const std::string& command,
                                                 const std::string& extension);

}  // namespace aprkit::detail
