#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "instrument/weave/switches.hpp"
#include "source/edit/splice.hpp"
#include "source/syntax/records.hpp"

namespace aprkit::detail {

/// A position in the control block's flags. Those of the sites come first.
using Flag = std::uint32_t;

struct WovenSwitch {
  const Switch* what;
  /// This flag and the next are the switch's own.
  Flag flag;
  /// If set, `__LINE__` in the switch counts from here, which lets a compiler's log point at it.
  std::optional<std::size_t> first_line = {};
};

/// What the probes follow beside the sites, by runtime/calls.h. Each includes those before it.
enum class Following : std::uint8_t {
  nothing,
  calls,     ///< Each function's start and end
  slices,    ///< The slicer is told of each statement. There can be no switches
  branches,  ///< It sees, and can change, the condition of each `if`
};

struct MoreProbes {
  std::span<const Splice> insertions = {};
  /// What they call. It follows the usual runtime, and guards itself against a second inclusion.
  std::string_view runtime = {};
  Following following = Following::nothing;
  /// Adds runtime/driven.h, and the hooks through which the driver sees calls from test code.
  bool has_hooks = false;
};

struct WovenFile {
  std::string text;
  /// Where each switch's code stands in `text`, in the order given.
  std::vector<ByteRange> switch_ranges;
  /// Switches are tested in groups, so that a place with hundreds stays quick. A switch is on
  /// when its site's flag, this one and its own are armed.
  std::vector<Flag> group_flags;
};

/// Adds the runtime, a probe at each site, step counting, the filling of unset locals, and
/// `switches`, which must be in `file`. Those at one place run in the order given.
///
/// With every flag off the result behaves as the file does, down to `__LINE__`. It builds under
/// the project's own compiler and flags, and raises no warning.
WovenFile weave(const FileRecord& file, std::span<const WovenSwitch> switches,
                std::string_view control_path, const MoreProbes& more = {});

/// `statements` with a step counted in each loop and `goto`:
/// `while (more())`  becomes  `while (APRKIT_STEP, more())`.
std::string with_steps(std::string_view statements);

}  // namespace aprkit::detail
