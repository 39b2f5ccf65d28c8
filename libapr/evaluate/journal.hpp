#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

#include "support/descriptor.hpp"
#include "support/digest.hpp"
#include "support/files.hpp"

namespace aprkit::detail {

/// Values by digest, in a file that only grows. Each line is `KEY VALUE CHECKSUM`, so one that a
/// kill cut short is known and dropped. Of two lines with one key, the later counts.
/// Safe to use from every worker.
class Journal {
public:
  /// Reads what is there. Throws `Error` if the file cannot be opened.
  explicit Journal(const fs::path& path);

  /// From before this object was made.
  [[nodiscard]] std::optional<std::string_view> find(const Digest& key) const;
  [[nodiscard]] std::size_t size() const { return earlier_.size(); }

  /// `value` has no line break. Throws `Error` if it cannot be written.
  void add(const Digest& key, std::string_view value);

private:
  fs::path path_;
  Descriptor file_;
  std::map<std::string, std::string> earlier_;
  std::mutex mutex_;
};

}  // namespace aprkit::detail
