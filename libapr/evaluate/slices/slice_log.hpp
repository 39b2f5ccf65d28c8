#pragma once

// The host's end of runtime/slice_log.h.

#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

#include "runtime/slice_log.h"
#include "support/files.hpp"

namespace aprkit::detail {

/// Three times a site, plus one of the events in runtime/slice_events.h.
using Feature = std::uint32_t;

/// Slices by their hashes, each with its features in the order in which it first had them.
using SliceFeatures = std::unordered_map<std::uint64_t, std::vector<Feature>>;

/// One process that ran woven code.
struct SlicedProcess {
  /// The last calls before each piece of output, and before its end. They are in order, with gaps.
  std::vector<aprkit_call> calls;
  /// For each slice, the number of the first call that had it.
  std::unordered_map<std::uint64_t, std::uint32_t> first_calls;
  std::uint32_t call_count = 0;

  /// What it printed, as far as that could be seen.
  std::string output;
  struct Moment {
    /// By this call, `output` had this size.
    std::uint32_t call;
    std::size_t output_size;
  };
  std::vector<Moment> moments;

  /// False if a signal, `_exit` or `exec` ended it.
  bool has_exited = false;
  int status = 0;
  /// The sites that were running at its end, the innermost first.
  std::vector<std::uint32_t> stack;
};

struct SliceLog {
  SliceFeatures slices;
  /// In the order in which they started.
  std::vector<SlicedProcess> processes;
};

/// Replaces `file` by an empty log with this header.
void create_slice_log(const fs::path& file, const aprkit_slice_header& header);

/// A test may have written anything there, so whatever makes no sense is left out. `features` is
/// what the header was given.
SliceLog read_slice_log(const fs::path& file, std::uint32_t features);

}  // namespace aprkit::detail
