#include <aprkit/plugin.hpp>

#include "command.hpp"
#include "oracle.hpp"

namespace aprkit::invariants {
namespace {

Registration with_shared_options(Registration registration) {
  return registration.integer("degree", 7, 1, 10, "The highest degree of an equality")
      .integer("depth", 2, 0, 6, "The k of k-induction; 0 proves nothing")
      .integer("inputs", 200, 0, 100'000, "Generated inputs on which the program should finish")
      .integer("visits", 500, 4, 60'000, "Visits of a point in one test before any is left out")
      .flag("derive", true,
            "Relate lengths, sums, extremes, elements, prefixes and counts of calls")
      .flag("refine-types", true, "Look behind a void * whose type never varies")
      .flag("justify", true, "Leave out what may well be chance")
      .flag("modification-bits", true, "Count a sample only if its variables were assigned")
      .flag("suppress", true, "Leave out what follows from the rest")
      .flag("comparability", true, "Compare only values that interact");
}

void install(Registry& registry) {
  with_shared_options(
      registry.add_oracle<InvariantOracle>(
          "invariants",
          "Holds a patch to what was always true of passing runs, and proves what it can."))
      .briefly_by_default();
  with_shared_options(
      registry.add_analysis<Command>(
          "invariants", "Infers and proves what holds at entries, loops and exits, as assertions."))
      .makes_own_inputs()
      .text("function", "*", "Globs of the functions to trace, with commas between")
      .integer("top", 5, 0, 1000, "Invariants to print for each point; 0 for all")
      .choice("print", {"assertions", "trace"}, "What to print; a trace is in Daikon's format");
}

}  // namespace
}  // namespace aprkit::invariants

APRKIT_PLUGIN("invariants", APRKIT_VERSION, aprkit::invariants::install)
