#pragma once

// The host's end of runtime/concolic.h.

#include <cstdint>
#include <vector>

#include <aprkit/concolic.hpp>

#include "runtime/concolic.h"

namespace aprkit::detail::concolic {

enum class Notes : std::uint8_t { none, values, values_and_output };

/// Sets up the next run.
void send(const AngelicPlan& plan, Notes notes, std::size_t most_evaluations,
          aprkit_concolic& shared);

/// What a run left. It is a copy, and a broken program may have put anything in it.
struct Log {
  std::vector<aprkit_event> events = {};
  bool is_complete = true;
  bool was_undefined = false;
};

/// Of a run that hung or filled the log, only the start is kept: that is where it went astray.
Log receive(const aprkit_concolic& shared, bool hung);

}  // namespace aprkit::detail::concolic
