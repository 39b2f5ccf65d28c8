#pragma once

#include <filesystem>
#include <optional>
#include <stop_token>
#include <string>

#include "../values.hpp"

namespace aprkit::driver {

struct ChildEnd {
  /// Empty if a signal ended it.
  std::optional<int> status;
  bool timed_out = false;
  std::string output = {};
  std::string errors = {};
};

/// Runs a program in `folder`, with no input and no terminal. At the limit or on a stop, it is told
/// to end, and killed if it does not. If it cannot start, the status is 127 and `errors` says why.
ChildEnd run_child(const Words& words, const std::filesystem::path& folder, Seconds limit,
                   const std::stop_token& stop = {});

std::filesystem::path own_program();

}  // namespace aprkit::driver
