#pragma once

#include <map>
#include <optional>
#include <set>

#include "support/descriptor.hpp"
#include "support/files.hpp"

namespace aprkit::detail {

/// Learns cheaply what has changed in a folder.
class ChangeWatch {
public:
  /// Watches `folder` and the folders now below it, and forgets earlier changes.
  void watch(const fs::path& folder);
  /// The same at less cost, where only these entries of it can hold new folders.
  void renew(const std::set<fs::path>& entries);

  /// True also where the kernel has no watches left, so that nothing is known.
  [[nodiscard]] bool saw_change() const;
  /// The files and folders that were made, removed or changed, relative to the watched folder.
  /// Nothing if any may have been.
  std::optional<std::set<fs::path>> changes();

private:
  bool add(const fs::path& relative);
  void forget_changes();

  Descriptor events_;
  fs::path top_;
  std::map<int, fs::path> folders_;
  /// From the events that have been read.
  std::set<fs::path> changed_;
  bool complete_ = false;
};

}  // namespace aprkit::detail
