#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include <aprkit/context.hpp>

#include "graft.hpp"

namespace aprkit::grafter {

/// One clone in the place of the other.
struct Transplant {
  const Unit* donor;
  const Unit* host;
  /// Those that run the host.
  std::vector<Test> tests;
  std::optional<Fault> fault = {};
  /// An earlier transplant to compare it with, and not with the host's own code.
  std::optional<std::size_t> baseline = {};
};

struct Differences {
  /// If it is not empty, it did not run, and this says why.
  std::string problem = {};
  std::string mapping = {};
  /// As in `Graft`. The differences may then be due to a guess.
  bool has_guesses = false;
  /// Each is by a test's name. "passes, and fails with the clone".
  std::map<std::string, std::string> in_outcome = {};
  /// The first in each test: "`sum` is 6, and 5 with the clone".
  std::map<std::string, std::string> in_state = {};
};

/// Builds all into one program, in which `functions` are those of the version that they come from,
/// and runs each one's tests. State is compared where the host ends. Later visits have other
/// inputs, so only the first difference counts.
std::vector<Differences> try_transplants(std::span<const Transplant> transplants,
                                         std::span<const Function> functions,
                                         const Context& context);

/// Up to the option `test-count` of those that run the node: the failing ones, and then the
/// quickest.
std::vector<Test> tests_for(Node node, const Context& context);

}  // namespace aprkit::grafter
