#pragma once

#include <aprkit/request.hpp>

namespace aprkit::driver {

/// Whether there is someone to ask.
bool has_terminal();

/// Puts a question on standard error, and reads the answer from standard input.
Answer ask_at_terminal(const Question& question);

}  // namespace aprkit::driver
