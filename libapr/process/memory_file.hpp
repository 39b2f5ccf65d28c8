#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "support/descriptor.hpp"

namespace aprkit::detail {

/// A file with no name, in memory, that serves as a process's input or output.
class MemoryFile {
public:
  MemoryFile();

  [[nodiscard]] int descriptor() const { return file_.get(); }
  /// Also moves the position, which the processes that were given the file share, to the start.
  void assign(std::string_view contents) const;
  /// The contents, or their last `most` bytes.
  [[nodiscard]] std::string read(std::size_t most = SIZE_MAX) const;

private:
  Descriptor file_;
};

}  // namespace aprkit::detail
