#pragma once

#include <string>
#include <vector>

#include "abduction.hpp"
#include "removal.hpp"

namespace aprkit::agr {

struct System {
  Automaton first;
  Automaton second;
  Automaton property;
};

struct Outcome {
  enum class Status : std::uint8_t { verified, repaired, vacuous, unknown };

  Status status = Status::unknown;
  /// Why it is unknown.
  std::string reason = {};
  /// The second component, with the repairs so far.
  Automaton component = {};
  /// Unless it is unknown: it includes the component, and keeps the property with the first.
  std::optional<Automaton> assumption = {};
  std::vector<Guard> guards = {};
  /// The first violation, and the second component's part in it, which is gone now.
  std::optional<std::vector<std::string>> counterexample = {};
  std::vector<std::string> removed = {};
  /// Whether the repairs add one; empty if that could not be decided.
  std::optional<bool> adds_deadlock = false;
  std::vector<std::string> deadlock = {};

  std::size_t repairs = 0;
  std::size_t guesses = 0;
  std::size_t queries = 0;
};

/// Learns an assumption under which the first component keeps the property, and which the second
/// meets. A violation that the second really has is repaired there, up to `most_repairs` times.
Outcome assume_guarantee_or_repair(const System& system, Method method, std::size_t most_repairs,
                                   Checker& checker);

}  // namespace aprkit::agr
