#pragma once

// The host's end of runtime/trace.h. The program may have scribbled on the log, so every position
// and count in it is checked.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include <aprkit/trace.hpp>

struct aprkit_trace;

namespace aprkit::detail::trace {

using Bytes = std::span<const std::byte>;

/// An object as it was at a visit.
struct Copy {
  std::uint64_t address;
  /// Its start, if it is larger than this.
  Bytes bytes;
  std::uint64_t size;
  std::uint64_t tag;
};

struct RawVisit {
  std::size_t point = 0;
  std::size_t call = 0;
  /// Empty for one that is not there.
  std::vector<Bytes> roots = {};
  std::vector<Copy> copies = {};

  /// Null if no copy holds the address.
  [[nodiscard]] const Copy* copy_at(std::uint64_t address) const;
};

class RawLog {
public:
  /// Readies the shared memory for a run.
  static void clear(aprkit_trace& shared, std::size_t points, const Tracer::Options& options);

  RawLog() = default;
  explicit RawLog(const aprkit_trace& shared);

  [[nodiscard]] std::size_t size() const { return visits_.size(); }
  /// Empty if it is damaged. It points into this log.
  [[nodiscard]] std::optional<RawVisit> at(std::size_t index) const;

private:
  [[nodiscard]] std::optional<Copy> copy_from(std::uint64_t position) const;

  std::vector<unsigned> visits_;
  std::vector<std::uint64_t> words_;
};

}  // namespace aprkit::detail::trace
