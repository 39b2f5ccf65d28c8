#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <llvm/Support/JSON.h>

#include <aprkit/analysis.hpp>

#include "support/files.hpp"

namespace aprkit::detail {

inline constexpr int report_format = 1;

/// Throws `Error` unless the text is a JSON report, of a known format, nested at most 100 deep.
llvm::json::Value parse_report(std::string_view text);

/// A view of part of a report. What is missing, or of another sort, reads as empty or 0.
class Fields {
public:
  explicit Fields(const llvm::json::Value* value) : value_(value) {}

  Fields operator[](std::string_view name) const;
  explicit operator bool() const { return value_ != nullptr && !value_->getAsNull(); }

  /// Also of a number, `true` and `false`.
  [[nodiscard]] std::string text() const;
  [[nodiscard]] double number() const;
  /// A line's number, or a count.
  [[nodiscard]] std::size_t whole() const;
  [[nodiscard]] std::vector<Fields> items() const;
  /// Of an object's members, in alphabetical order.
  [[nodiscard]] std::vector<std::string> names() const;
  [[nodiscard]] std::string json() const;

private:
  const llvm::json::Value* value_;
};

/// Where the report's paths start.
fs::path root_of(Fields report, const fs::path& otherwise);

}  // namespace aprkit::detail
