#pragma once

// Daikon's trace format, version 2.

#include <string>
#include <string_view>
#include <vector>

#include "recording.hpp"

namespace aprkit::invariants {

/// Declarations, and then samples. A loop's head is a point named `..f():::LOOP12`.
std::string write_dtrace(const Recording& recording);

/// Reads files of declarations, samples or both, one after another. Each call counts as a run.
class DtraceReader {
public:
  /// Throws `Error`, which names the line. Returns false if it left out a last record that is cut
  /// short.
  bool read(std::string_view text, const std::string& file);
  Recording finish() { return std::move(recording_); }

private:
  class Record;
  struct Declared {
    std::string name;
    std::string type;
    /// It is then left out of samples.
    std::optional<TracedValue> constant = {};

    friend bool operator==(const Declared& left, const Declared& right) {
      return left.name == right.name && left.type == right.type;
    }
  };

  void read_declaration(Record& record);
  void read_sample(Record& record);
  std::size_t call_for(const Point& point, const std::string& nonce);

  Recording recording_;
  bool ignores_groups_ = false;
  std::map<std::string, std::size_t> points_;
  /// By point.
  std::vector<std::vector<Declared>> declared_;
  /// By function and nonce, the calls that have not returned.
  std::map<std::pair<std::string, std::string>, std::vector<std::size_t>> open_calls_;
  std::size_t calls_ = 0;
};

}  // namespace aprkit::invariants
