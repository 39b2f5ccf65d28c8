#include "support/files.hpp"

#include <dlfcn.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <deque>
#include <fstream>
#include <sstream>
#include <system_error>

#include <fmt/format.h>

#include <aprkit/error.hpp>

namespace aprkit::detail {

std::string last_error() { return std::generic_category().message(errno); }

std::string read_file(const fs::path& path) {
  std::ifstream stream(path, std::ios::binary);
  std::string contents;
  std::array<char, 16384> buffer{};
  while (stream.read(buffer.data(), buffer.size()) || stream.gcount() > 0) {
    contents.append(buffer.data(), static_cast<std::size_t>(stream.gcount()));
  }
  if (!stream.eof()) {
    throw Error(fmt::format("cannot read {}: {}.\nCheck the path and its permissions.",
                            path.string(), last_error()));
  }
  return contents;
}

void write_file(const fs::path& path, std::string_view contents) {
  std::ofstream stream(path, std::ios::binary);
  stream.write(contents.data(), static_cast<std::streamsize>(contents.size()));
  stream.close();
  if (!stream) {
    throw Error(fmt::format("cannot write {}: {}.\nCheck the folder, and that its disk has room.",
                            path.string(), last_error()));
  }
}

std::optional<fs::path> relative_within(const fs::path& path, const fs::path& folder) {
  fs::path relative = path.lexically_normal().lexically_relative(folder);
  if (relative.empty() || *relative.begin() == "..") return std::nullopt;
  return relative;
}

fs::path in_copy(const fs::path& path, const fs::path& root, const fs::path& copy) {
  const auto relative = relative_within(path, root);
  return relative ? copy / *relative : path;
}

fs::path outside_in_copy(const fs::path& copy, std::size_t number) {
  return copy / outside_folder_name / std::to_string(number);
}

fs::path resolve_in_copy(const fs::path& path, const fs::path& root, const fs::path& copy) {
  std::deque<fs::path> parts(path.begin(), path.end());
  fs::path result;
  for (int links_left = 40; !parts.empty();) {
    const fs::path part = std::move(parts.front());
    parts.pop_front();
    if (part == "..") result = result.parent_path();
    if (part == ".." || part == "." || part.empty()) continue;
    std::error_code no_link;
    const fs::path target = fs::read_symlink(in_copy(result / part, root, copy), no_link);
    if (no_link || --links_left < 0) {
      result /= part;
    } else {
      parts.insert(parts.begin(), target.begin(), target.end());
    }
  }
  return result;
}

std::optional<fs::path> find_program(std::string_view name) {
  const auto runnable = [](const fs::path& path) {
    std::error_code ignored;
    return ::access(path.c_str(), X_OK) == 0 && fs::is_regular_file(path, ignored);
  };
  if (name.find('/') != std::string_view::npos) {
    return runnable(name) ? std::optional(fs::absolute(name)) : std::nullopt;
  }
  const char* search_path = std::getenv("PATH");
  std::istringstream folders(search_path != nullptr ? search_path : "/usr/bin:/bin");
  for (std::string folder; std::getline(folders, folder, ':');) {
    fs::path path = fs::path(folder) / name;
    if (path.is_absolute() && runnable(path)) return path;
  }
  return std::nullopt;
}

fs::path support_folder() {
  static const char anchor = 0;
  Dl_info library{};
  ::dladdr(&anchor, &library);
  return fs::weakly_canonical(library.dli_fname).parent_path() / "aprkit";
}

}  // namespace aprkit::detail
