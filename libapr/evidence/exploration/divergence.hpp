#pragma once

// How the outcomes of one variant differ between two versions.

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "evidence/exploration/driven_run.hpp"
#include "instrument/drive/call_table.hpp"

namespace aprkit::detail::exploration {

struct Divergence {
  struct Part {
    /// A path of a call's values, or such as "exit status".
    std::string name;
    std::string before;
    std::string after;
    bool is_value_of_call = false;
  };

  /// The most telling first. With a fault there may be none.
  std::vector<Part> parts = {};
  /// For calls: the first that differs, counted from the one that was varied.
  std::size_t call = 0;
  /// What only the patched version has.
  Run::Fault fault = Run::Fault::none;
  /// The same for all divergences that a reader would take for one kind.
  std::string kind = {};
};

/// Whether an input says nothing of a patch, since the unpatched version faults on it.
bool is_dropped(const Outcome& before);

/// Empty if they agree in all but the parts that `noise` names. Both have started.
std::optional<Divergence> divergence_of(const Outcome& before, const CallTable& old_table,
                                        const Outcome& after, const CallTable& new_table,
                                        const std::set<std::string>& noise);

/// As C would have it, but with any address left out.
std::string shown_value(const LoggedValue& value, const CallTable& table);
std::string c_string(std::string_view bytes);

}  // namespace aprkit::detail::exploration
