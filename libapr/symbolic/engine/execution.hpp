#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "support/run_control.hpp"
#include "symbolic/engine/code.hpp"
#include "symbolic/engine/input_objects.hpp"
#include "symbolic/engine/symbols.hpp"

namespace aprkit::detail::symbolic {

// Each list below is in the order in which one run meets its entries. A `guard` says that the run
// comes there, unless an earlier event has ended it.

struct Event {
  Hazard kind;
  Term guard;
  Place place;
  std::string cause;
  /// For an exit, 8 bits.
  Term status = 0;
};

/// A character, or a number with its format.
struct Printed {
  enum Format : std::uint8_t { character, decimal, unsigned_decimal };

  Term guard;
  /// One of those, or any other code that stands for one way to print.
  std::uint64_t format;
  Term value;
  /// How many events came before it.
  std::size_t events;
};

/// A look at one place of the input.
struct Draw {
  Symbols::Role row;
  Term guard;
  Term position;
  /// The bits of a value that are used.
  unsigned width;
  std::size_t events;
};

/// Something that a run on given input does, for a person to follow.
struct Step {
  enum class Kind : std::uint8_t { assignment, call, input };

  Kind kind;
  Place place;
  /// Of what is assigned, or of the function.
  std::string name;
  std::string value = {};
};

/// The call of an input function, and the assignment that follows on its line, if one does.
struct InputStep {
  Step call;
  std::optional<Step> taker = {};
};

struct Assertion {
  Term guard;
  Place place;
  std::size_t events;
  /// Empty unless it is the macro's.
  std::string text;
};

/// Runs come to a place that the plan watches.
struct Visit {
  Term guard;
  Place place;
};

/// All runs of a program, within a bound.
struct Execution {
  std::vector<Event> events;
  std::vector<Printed> output;
  std::vector<Draw> draws;
  /// Where the user's code forks, the guard of each side.
  std::vector<Term> branches;
  /// The assertions that are reached, whether or not they can fail.
  std::vector<Assertion> assertions;
  bool allocates = false;
  std::vector<Visit> visits;
  /// Only with input objects.
  FinalState final_state;
  /// Both only if steps are asked for. Of the steps the last thousand or more are kept.
  std::vector<Step> steps;
  std::vector<InputStep> inputs;
};

struct ExecutionPlan {
  /// The rounds of a loop, and the depth of a recursion. Those that no input decides are free.
  unsigned bound = 1;
  /// The characters in a word or line of input.
  unsigned longest_word = 1;
  bool keeps_steps = false;
  /// The steps end where this first happens.
  Hazard last_hazard = Hazard::exit;
  /// Few rounds are free, so that a loop which never ends is soon given up.
  bool is_brief = false;
  /// How many calls of the program's functions may be under way below the entry; 0 for any number.
  unsigned deepest_call = 0;
  /// If set, the harness gets the first of them from `__aprkit_inputs`.
  InputObjects* inputs = nullptr;
  std::set<Place> watched = {};
};

/// Runs the code from `start_function`, down all paths at once. Throws `smt::TooLarge` and
/// `Interrupted`.
Execution execute(const Code& code, const ExecutionPlan& plan, smt::TermGraph& graph,
                  Symbols& symbols, const RunControl& run_control);

}  // namespace aprkit::detail::symbolic
