#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace bench {

namespace fs = std::filesystem;

/// Both throw if the file cannot be used.
std::string read_file(const fs::path& file);
void write_file(const fs::path& file, std::string_view bytes);

/// A new, empty folder, removed with its contents when this object ends.
class TemporaryFolder {
public:
  TemporaryFolder();
  ~TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;

  const fs::path& path() const { return path_; }
  fs::path operator/(const fs::path& name) const { return path_ / name; }

private:
  fs::path path_;
};

}  // namespace bench
