#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include <aprkit/export.hpp>

namespace aprkit {

/// What the program is started with.
struct Input {
  /// Any bytes: standard input, or the file that a project's run command names.
  std::string text;
  std::vector<std::string> arguments = {};

  friend auto operator<=>(const Input&, const Input&) = default;
};

/// A test that is held in memory. It expects exit status 0.
struct Example {
  Input input;
  std::string output;
};

/// An input on which plausible patches, or a patch and the unpatched program, differ.
struct Question {
  struct Option {
    std::string output;
    /// Positions among the report's patches. Rivals that were not reported have options too.
    std::vector<std::size_t> patches;
    bool is_unpatched = false;
  };

  Input input;
  /// The likeliest first.
  std::vector<Option> options;
};

struct Answer {
  enum class Kind : std::uint8_t { output, skip, stop };

  Kind kind = Kind::stop;
  /// The right one, which need not be among the options.
  std::string output = {};
};

/// "patch 1, patch 3", "no patch" or "another patch".
APRKIT_API std::string sources_of(const Question::Option& option);
/// A shell command that runs `./program` on exactly this input.
APRKIT_API std::string replay_command(const Input& input);
/// On one line, in quotes, with C's escapes, and cut short if it is long.
APRKIT_API std::string excerpt(const std::string& text);
APRKIT_API std::string excerpt(const Input& input);

}  // namespace aprkit
