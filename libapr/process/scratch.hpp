#pragma once

#include "support/descriptor.hpp"
#include "support/files.hpp"

namespace aprkit::detail {

/// A private folder under `TMPDIR` for one run, removed with this object. Making one also removes
/// those that killed runs of the same user left behind.
class Scratch {
public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  [[nodiscard]] const fs::path& path() const { return path_; }

private:
  fs::path path_;
  Descriptor lock_;
};

}  // namespace aprkit::detail
