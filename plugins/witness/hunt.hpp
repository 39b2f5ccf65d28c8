#pragma once

#include <cstddef>
#include <optional>

#include <aprkit/oracle.hpp>

namespace aprkit::witness {

/// An input on which only the patched program has a fault.
struct Catch {
  Input input;
  /// Of the patched program.
  Run run;
  /// It is a test's own input, or keeps to all that those keep to.
  bool is_typical = false;
};

struct Hunt {
  /// The gravest, shrunk. But for a read of unset memory, real builds have shown it.
  std::optional<Catch> worst;
  /// How many inputs were tried, and how many of them ran the patched code.
  std::size_t tried = 0;
  std::size_t reaching = 0;
  bool had_sanitizers = true;
  /// Each statement that the patch adds was run by one of them.
  bool runs_all_added_code = true;
};

/// Looks for such an input among the samples, and then among variations of those that run the
/// patched code, following each that takes a new path.
Hunt hunt(const OracleContext& context, DifferentialTester tester);

}  // namespace aprkit::witness
