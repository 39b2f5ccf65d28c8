#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace aprkit::detail {

/// Splits into words by a POSIX shell's quoting rules, and expands nothing.
/// Throws `Error`, naming `origin`, for a quote that is never closed.
std::vector<std::string> split_words(std::string_view text, std::string_view origin);

/// One shell word that means exactly `text`.
std::string quote_word(std::string_view text);

/// The same, without quotes if it needs none.
std::string shell_word(std::string_view text);

/// A shell command that has exactly these words.
std::string shell_command(std::span<const std::string> words);

/// A shell command, on one line and in ASCII, that prints exactly these bytes.
std::string printf_command(std::string_view bytes);

/// Puts `value` for each `placeholder` in a shell command so that it stays literal text, whether
/// the placeholder stands bare, inside quotes, or inside a command substitution.
std::string substitute(std::string_view command, std::string_view placeholder,
                       std::string_view value);

}  // namespace aprkit::detail
