#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace aprkit::detail {

namespace fs = std::filesystem;

/// New contents for some source files, by path relative to the project's root.
using Overlay = std::map<std::string, std::string>;

/// Both throw `Error` with the path and the system's reason.
std::string read_file(const fs::path& path);
void write_file(const fs::path& path, std::string_view contents);

/// `path` relative to `folder`, if it lies there. Compares the spelling only.
std::optional<fs::path> relative_within(const fs::path& path, const fs::path& folder);

/// Where `path` is in `copy`, if it lies under `root`; else `path` itself.
fs::path in_copy(const fs::path& path, const fs::path& root, const fs::path& copy);

/// A copy of a project keeps the build folders that lie outside the project under this name.
inline constexpr const char* outside_folder_name = ".aprkit-outside";

/// Where `copy` keeps the outside folder of this number.
fs::path outside_in_copy(const fs::path& copy, std::size_t number);

/// The absolute `path` without links, as seen where `copy` is mounted at `root`. Following a link
/// in the copy directly could lead into the original.
fs::path resolve_in_copy(const fs::path& path, const fs::path& root, const fs::path& copy);

/// Where `name` would be found on `PATH`.
std::optional<fs::path> find_program(std::string_view name);

/// The folder beside the library that holds the plugins, the agent and the runtime.
fs::path support_folder();

/// The system's words for `errno`.
std::string last_error();

}  // namespace aprkit::detail
