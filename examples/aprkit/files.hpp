#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace aprkit::driver {

namespace fs = std::filesystem;

/// Throws `Error`, which ends with `next_step`, if it is unreadable or has more than `most` bytes.
std::string read_file(const fs::path& path, std::size_t most, std::string_view next_step);

/// Throws `Error` with the system's reason.
void write_file(const fs::path& path, std::string_view text);

}  // namespace aprkit::driver
