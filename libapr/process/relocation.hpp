#pragma once

// Without namespaces each copy of a project has a path of its own, and builds write their path into
// what they make. This lets a build go on at another path.

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "support/files.hpp"

namespace aprkit::detail {

/// A folder of the user's, and where its copy is.
struct MovedFolder {
  std::string original;
  std::string copy;
};

/// Puts the copies in the place of the originals, wherever `text` has one as a path or as the start
/// of one. `/src` is moved in `-I/src/lib`, but not in `../src` or `/src2`.
std::string with_moved_folders(std::string_view text, std::span<const MovedFolder> folders);

/// From one worker's folder to another's. The two paths are of one length, so that they can be
/// exchanged in programs and libraries too.
class Relocation {
public:
  Relocation(std::string from, std::string to) : from_(std::move(from)), to_(std::move(to)) {}

  [[nodiscard]] std::string apply(std::string_view text) const;
  /// The same for the contents of a file.
  [[nodiscard]] std::string apply_to_file(const fs::path& name, std::string_view contents) const;
  [[nodiscard]] Relocation reversed() const;

  /// Ninja keeps a hash of each command, and builds again if that changes. This learns which hash
  /// takes the place of which, from its logs of one build at the two paths.
  void learn_from_ninja(std::string_view log_at_from, std::string_view log_at_to);

private:
  std::string from_;
  std::string to_;
  std::map<std::string, std::string, std::less<>> command_hashes_;
};

/// Relative to `tree`.
std::vector<fs::path> ninja_logs_in(const fs::path& tree);

}  // namespace aprkit::detail
