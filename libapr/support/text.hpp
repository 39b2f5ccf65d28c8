#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace aprkit::detail {

inline constexpr std::string_view white_space = " \t\n\r\f\v";

std::string_view trim(std::string_view text);
std::string_view trim_end(std::string_view text);

std::string_view without_byte_order_mark(std::string_view text);

/// Whether its lines end in a carriage return alone, as on classic Mac OS.
bool has_carriage_return_line_ends(std::string_view text);

/// Each line keeps its `\n`; the last may have none.
std::vector<std::string_view> split_lines(std::string_view text);

/// The last `count` lines, each behind `margin`.
std::string tail(std::string_view text, std::size_t count, std::string_view margin);

/// "a, b, c", or "a, b and 7 more" past `limit`.
std::string list_of(std::span<const std::string> names, std::size_t limit = 5);

/// "1 test", "2 tests".
std::string counted(std::size_t count, std::string_view noun);

/// With the escapes that both C and the shell's printf read. `special` is escaped too.
std::string with_escapes(std::string_view text, char special);

std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

}  // namespace aprkit::detail
