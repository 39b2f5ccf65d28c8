#pragma once

#include <cstddef>
#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace aprkit::detail {

/// The line numbers, in whatever file, at which gcc or Clang reports an error in `log`. For an
/// error inside a macro, the line that uses the macro is among them.
std::set<std::size_t> lines_with_errors(std::string_view log);

/// The files in which those errors are, without their folders.
std::set<std::string> files_with_errors(std::string_view log);

/// The line that best says what went wrong, from the file's own name on.
std::string first_error(std::string_view log);

/// An error or a warning of gcc or Clang.
struct CompilerMessage {
  /// As the compiler was given it.
  std::string file;
  std::size_t line = 0;
  bool is_error = false;
  std::string text = {};
};

std::vector<CompilerMessage> compiler_messages(std::string_view log);

/// What stopped a build, as far as its log tells.
enum class BuildTrouble : std::uint8_t { unknown, warning_as_error, needs_network, lacks_package };

BuildTrouble trouble_in(std::string_view log);

/// The names that the linker says are undefined.
std::set<std::string> undefined_names(std::string_view log);

}  // namespace aprkit::detail
