#pragma once

// The host's end of runtime/concolic.h.

#include <cstdint>
#include <vector>

#include <aprkit/concolic.hpp>

#include "runtime/concolic.h"

namespace aprkit::detail::concolic {

enum class Notes : std::uint8_t { none, values, values_and_output };

/// Sets up the next run.
void send(const Course& course, Notes notes, std::size_t most_evaluations, aprkit_concolic& shared);

/// What a run left. It is a copy, and a broken program may have put anything in it.
struct Log {
  std::vector<aprkit_event> events = {};
  bool is_complete = true;
  bool was_undefined = false;
};

Log receive(const aprkit_concolic& shared);

}  // namespace aprkit::detail::concolic
