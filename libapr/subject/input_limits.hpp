#pragma once

// What aprkit refuses at once, rather than keep a compiler busy with it. docs/reference.md lists
// the same numbers.

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "support/files.hpp"

namespace aprkit::detail {

inline constexpr std::size_t most_tests = 20'000;

/// Why this text is too deeply nested to read, if it is.
std::optional<std::string> excess_nesting(std::string_view source);

/// The same for a file, which may also be too large. One that cannot be read has no excess.
std::optional<std::string> excess_of_source(const fs::path& file);

/// Each throws `Error` past its limit.
void check_test_count(std::size_t count);
void check_examples(std::size_t count, std::uintmax_t bytes, const fs::path& shown);
void check_test_file(const fs::path& file, const fs::path& shown);

}  // namespace aprkit::detail
