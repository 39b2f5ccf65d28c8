#include <aprkit/plugin.hpp>

#include "command.hpp"
#include "oracle.hpp"

namespace aprkit::grafter {
namespace {

Registration with_shared_options(Registration registration) {
  return registration.integer("tokens", 30, 10, 1500, "The least size of a clone")
      .real("similarity", 0.8, 0.5, 1, "The least share of tokens that correspond")
      .integer("test-count", 8, 1, 100'000, "Tests to run for one transplant");
}

void install(Registry& registry) {
  with_shared_options(
      registry.add_oracle<CloneOracle>(
          "grafter",
          "Runs the patched code and its clones in each other's place, before and after."))
      .briefly_by_default();
  with_shared_options(
      registry.add_analysis<Command>(
          "clones", "Runs clones in each other's place, and tells how they differ."))
      .text("function", "*", "Globs of the functions whose clones are wanted")
      .integer("pairs", 20, 0, 10'000, "Pairs to try, the most similar first")
      .integer("faults", 0, 0, 100,
               "Faults to seed in each clone, to see how much the comparison shows");
}

}  // namespace
}  // namespace aprkit::grafter

APRKIT_PLUGIN("grafter", APRKIT_VERSION, aprkit::grafter::install)
