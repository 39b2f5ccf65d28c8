#pragma once

// The inputs that exploration starts from, and those that it makes of them.

#include <cstdint>
#include <deque>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include <aprkit/behaviour.hpp>
#include <aprkit/request.hpp>

#include "source/syntax/records.hpp"
#include "subject/drivers/recorded_process.hpp"

namespace aprkit::detail::exploration {

/// A program that serves runs. Paths are as its tests see them.
struct Launch {
  fs::path program;
  fs::path folder;
  std::vector<std::string> environment;
  /// With points, it is a test program that is started so, and runs begin at those calls.
  std::vector<CallPoint> points = {};
  std::vector<std::string> arguments = {};
  std::string standard_input = {};
  /// How long it may take to get past them all.
  Seconds start_limit{0};
  /// If it was made of a fuzz target: that source, relative to the root.
  fs::path fuzz_target = {};
  /// It serves whole runs of a program that only the tests have, which tell a reader less.
  bool is_test_program = false;

  [[nodiscard]] bool is_slow() const { return start_limit > Seconds(4); }
};

/// A part of an input that can be varied.
struct Slot {
  enum class Kind : std::uint8_t {
    string,
    buffer,           ///< With its length or its end in the parameter `extent`
    string_in_place,  ///< The function may write to it, so it cannot grow
    integer,
    capacity,  ///< It tells the size of something else, and so may only shrink
    real,
    arguments,  ///< Those of a process, each ended by a zero byte
    standard_input,
    file,
  };

  Kind kind;
  /// Of the parameter or the file.
  std::string name = {};
  std::size_t parameter = 0;
  std::size_t extent = 0;

  [[nodiscard]] bool is_number() const { return kind >= Kind::integer && kind <= Kind::real; }
};

struct SlotValue {
  std::string text = {};
  /// Its bits; those of a double for a real number.
  std::uint64_t number = 0;
  /// A null pointer, or a file that is not there.
  bool is_null = false;

  friend auto operator<=>(const SlotValue&, const SlotValue&) = default;
};

using SlotValues = std::vector<SlotValue>;

/// A process that a test starts, or a call that test code makes.
struct Seed {
  const Launch* launch = nullptr;
  std::string test;
  bool is_of_mended_test = false;
  /// For a call: its position among the launch's points.
  std::optional<std::uint32_t> point = {};
  std::vector<Slot> slots = {};
  SlotValues values = {};

  /// The rest is learned by running it.
  const FunctionRecord* function = nullptr;
  Difference::Near near = Difference::Near::passing;
  /// The function reads the zero byte that follows its buffer.
  bool needs_terminator = false;
  std::int64_t step_limit = 0;
  /// What differs between the versions even in runs that do not reach the patch.
  std::set<std::string> noise = {};
};

/// A seed with other values. With none at all, it is run as it was recorded.
struct Variant {
  Seed* seed = nullptr;
  SlotValues values = {};

  [[nodiscard]] std::size_t size() const;
  /// For a seed that is a process.
  [[nodiscard]] ProcessInput process_input() const;
};

/// Gives the seed of a process its slots and their values.
void take_slots(const ProcessInput& input, Seed& seed);
/// The same for a call of `function`, which had these values.
void take_slots(const FunctionRecord& function, const std::vector<LoggedValue>& values, Seed& seed);

std::vector<std::string> split_arguments(std::string_view text);
std::string join_arguments(std::span<const std::string> arguments);

/// Seeds point into `launches`.
struct SeedSet {
  std::deque<Launch> launches;
  std::deque<Seed> all;
};

}  // namespace aprkit::detail::exploration
