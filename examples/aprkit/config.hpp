#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace aprkit::driver {

inline constexpr const char* config_name = "aprkit.toml";
inline constexpr int config_format = 1;

/// What one key says, in the words that its flag would take.
struct Setting {
  std::vector<std::string> words;
  /// It was written as an array.
  bool is_list = false;
  /// `aprkit.toml:7`
  std::string place;
};
/// By the flag's name; loose files are under `files`. A key that is `false` is left out.
using Settings = std::map<std::string, Setting>;

/// Throws `Error`, with the line, for text that is no TOML, a key that is unknown or not allowed in
/// a file, a value of the wrong sort, or a newer format. `origin` names the file in messages.
Settings parse_config(std::string_view text, const std::string& origin);

/// Empty if there is no such file.
Settings read_config(const std::filesystem::path& path);

/// `text` as a TOML string.
std::string quote_toml(std::string_view text);

}  // namespace aprkit::driver
