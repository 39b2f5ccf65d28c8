#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace aprkit::signals {

/// `bits` counts the ones in the integers that are assigned or passed, so it follows the data.
enum Counter : std::uint8_t {
  instructions,
  branches,
  loads,
  stores,
  calls,
  allocations,
  depth,
  bits
};
inline constexpr std::array<std::string_view, 8> counter_names{
    "instructions", "branches", "loads", "stores", "calls", "allocations", "depth", "bits"};

using Counters = std::array<std::uint64_t, counter_names.size()>;

struct FunctionProfile {
  /// Of its own code. The depth is that of its deepest call.
  Counters counters = {};
  /// How often it called each function by name.
  std::map<std::string, std::uint64_t> callees = {};

  friend bool operator==(const FunctionProfile&, const FunctionProfile&) = default;
};

/// The signals of one run.
struct Profile {
  std::string test;
  /// The same for runs on the same input.
  std::string input_key;
  bool passes = false;
  std::uint64_t output_bytes = 0;
  /// Those that ran.
  std::map<std::string, FunctionProfile> functions = {};

  [[nodiscard]] Counters totals() const;
};

/// The runs of one version of a program, and so of one bug.
struct Version {
  std::string program;
  /// `source` or `valgrind`. Their counts cannot be mixed.
  std::string collector;
  std::vector<Profile> runs;
};

bool is_allocator(std::string_view function);
/// For `input_key`.
std::string key_of(std::string_view text);

}  // namespace aprkit::signals
