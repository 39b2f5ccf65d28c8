#pragma once

// What the driver has written of a process, or of one run. runtime/driver/protocol.h has the
// format.

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "support/files.hpp"

namespace aprkit::detail {

struct LoggedValue {
  enum class Kind : char {
    null = 'n',
    unreadable = 'w',
    pointer = 'p',
    integer = 'i',
    real = 'f',
    string = 's',
    bytes = 'b',
  };

  std::size_t type = 0;
  /// Such as `item->child`, or `return[0]`.
  std::string path;
  Kind kind = Kind::null;
  /// Its bits, or its address.
  std::uint64_t number = 0;
  std::string text = {};

  [[nodiscard]] bool has_text() const { return kind == Kind::string || kind == Kind::bytes; }
  [[nodiscard]] bool has_address() const { return kind == Kind::pointer || has_text(); }
};

struct LoggedCall {
  std::size_t function = 0;
  std::vector<LoggedValue> before = {};
  std::vector<LoggedValue> after = {};
  bool has_returned = false;
};

/// Null if there is none.
const LoggedValue* value_at(const std::vector<LoggedValue>& values, std::string_view path);

/// A call from test code, at which runs can begin.
struct CallPoint {
  std::uint64_t key = 0;
  std::uint64_t occurrence = 0;
  std::uint64_t number = 0;
  std::uint64_t distance = 0;
  std::uint64_t path = 0;

  [[nodiscard]] bool leads_to_patch() const { return path % 2 == 1; }
};

struct LoggedComparison {
  std::size_t number = 0;
  double left = 0;
  double right = 0;
};

struct DriverLog {
  /// From a recording.
  std::string program;
  std::string folder;
  std::vector<std::string> arguments;
  std::vector<std::string> environment;
  std::set<std::string> variables_read;
  std::string standard_input;
  std::vector<std::pair<std::string, std::string>> files_read;
  std::vector<CallPoint> points;
  /// As in a point. Empty if the process did not exit by itself.
  std::optional<std::uint64_t> path;
  /// Only from a recording of starts. The status is empty if the process did not call `exit`.
  std::uint64_t key = 0;
  std::optional<int> status;

  /// From a run. The calls before the one that was varied are its history.
  std::vector<LoggedCall> calls;
  std::size_t varied = 0;
  std::set<std::size_t> marks;
  std::vector<LoggedComparison> comparisons;
  /// Empty if the run was cut short.
  std::optional<std::int64_t> heap_growth;
  std::uint64_t allocations = 0;
};

/// A line that is damaged or cut short is left out, since the program may have written over it.
DriverLog parse_driver_log(std::string_view text);

}  // namespace aprkit::detail
