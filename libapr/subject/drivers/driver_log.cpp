#include "subject/drivers/driver_log.hpp"

#include <algorithm>
#include <bit>

#include <llvm/ADT/StringExtras.h>

#include "runtime/driver/protocol.h"

namespace aprkit::detail {
namespace {

/// Reads the words of one line in turn.
class LogLine {
public:
  explicit LogLine(llvm::StringRef rest) : rest_(rest) {}

  llvm::StringRef word(char end = ' ') {
    const auto [first, rest] = rest_.split(end);
    rest_ = rest;
    return first;
  }

  std::uint64_t number(char end = ' ') {
    std::uint64_t value = 0;
    is_whole_ = !word(end).getAsInteger(16, value) && is_whole_;
    return value;
  }

  std::string text() {
    std::string bytes;
    is_whole_ = llvm::tryGetFromHex(word(), bytes) && is_whole_;
    return bytes;
  }

  LoggedValue value() {
    LoggedValue value{number(), word().str()};
    const char kind = rest_.empty() ? '?' : rest_.front();
    is_whole_ = is_whole_ && llvm::StringRef("nwpifsb").contains(kind);
    rest_ = rest_.substr(1);
    value.kind = static_cast<LoggedValue::Kind>(kind);
    if (kind != 'n' && kind != 'w') value.number = number(':');
    if (value.has_text()) value.text = text();
    return value;
  }

  /// Keeps what was read of the line, unless something was wrong with it.
  template <class Items>
  void add(typename Items::value_type item, Items& items) const {
    if (is_whole_) items.insert(items.end(), std::move(item));
  }

private:
  llvm::StringRef rest_;
  bool is_whole_ = true;
};

void read_recorded(char tag, LogLine line, DriverLog& log) {
  switch (tag) {
    case 'P': log.program = line.text(); break;
    case 'D': log.folder = line.text(); break;
    case 'A': line.add(line.text(), log.arguments); break;
    case 'E': line.add(line.text(), log.environment); break;
    case 'G': line.add(line.text(), log.variables_read); break;
    case 'p': log.path = line.number(); break;
    case 'K': log.key = line.number(); break;
    case 'X': log.status = static_cast<int>(line.number()); break;
    case 'I': log.standard_input = line.text(); break;
    case 'F': line.add({line.text(), line.text()}, log.files_read); break;
    case 's':
      line.add({line.number(), line.number(), line.number(), line.number(), line.number()},
               log.points);
      break;
    default: break;
  }
}

void read_run(char tag, LogLine line, DriverLog& log) {
  LoggedCall unused;
  LoggedCall& call = log.calls.empty() ? unused : log.calls.back();
  switch (tag) {
    case 'c': line.add({line.number()}, log.calls); break;
    case 'a': line.add(line.value(), call.before); break;
    case 'r': line.add(line.value(), call.after); break;
    case 'e': call.has_returned = true; break;
    case 'o': log.varied = log.calls.size(); break;
    case 'm': line.add(line.number(), log.marks); break;
    case 'x':
      line.add({line.number(), std::bit_cast<double>(line.number()),
                std::bit_cast<double>(line.number())},
               log.comparisons);
      break;
    case 'h':
      log.heap_growth = static_cast<std::int64_t>(line.number());
      log.allocations = line.number();
      break;
    default: read_recorded(tag, line, log);
  }
}

}  // namespace

const LoggedValue* value_at(const std::vector<LoggedValue>& values, std::string_view path) {
  const auto found = std::ranges::find(values, path, &LoggedValue::path);
  return found != values.end() ? &*found : nullptr;
}

DriverLog parse_driver_log(std::string_view text) {
  DriverLog log;
  for (std::size_t end = 0; (end = text.find('\n')) != std::string_view::npos;
       text.remove_prefix(end + 1)) {
    read_run(text.front(), LogLine(llvm::StringRef(text).slice(2, end)), log);
  }
  return log;
}

}  // namespace aprkit::detail
