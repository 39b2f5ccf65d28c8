#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace aprkit::detail {

/// By the names of the file and its folders. A patch to a test can pass it by weakening it.
bool looks_like_test_code(const std::filesystem::path& path);

/// Which of a project's files may be patched, by their paths relative to its root.
class FileSelection {
public:
  /// With no globs, everything but test code. A glob's `*` also matches `/`; one without a `/`
  /// may match the file's name alone; and one that matches a folder selects all in it.
  explicit FileSelection(std::vector<std::string> globs) : globs_(std::move(globs)) {}

  [[nodiscard]] bool selects(const std::string& path) const;
  /// Whether a glob spells out this very file, with no wildcard.
  [[nodiscard]] bool names(const std::string& path) const;
  [[nodiscard]] bool is_explicit() const { return !globs_.empty(); }

private:
  std::vector<std::string> globs_;
};

}  // namespace aprkit::detail
