#pragma once

// Follows all paths of a function at once, in one pass over its tree. A loop ends the paths that
// come to its head, and starts a new one. statements.cpp and expressions.cpp hold the two halves.

#include <functional>
#include <map>
#include <span>
#include <vector>

#include "integers.hpp"

namespace aprkit::invariants {

class Walker {
public:
  /// Thrown for a construct whose effect cannot even be bounded.
  struct Obstacle {
    std::string what;
  };

  Walker(Function function, Program program);
  Transitions walk();

private:
  using States = std::vector<State>;
  struct Outcome {
    State state;
    Value value;
  };
  using Outcomes = std::vector<Outcome>;
  struct Fork {
    States yes;
    States no;
  };

  /// Where the jumps of one call go.
  struct Frame {
    Function function;
    Outcomes returned = {};
    States broken = {};
    States continued = {};
    /// By a label's name, or by a `case`.
    std::map<std::pair<std::string, const void*>, States> waiting = {};
  };

  // statements.cpp
  void add_slots();
  void end_paths(States states, std::size_t cut);
  States merged(States states);
  States run(Node statement, States states);
  States run_declaration(Node declaration, States states);
  States run_loop(Node loop, States states);
  States run_switch(Node statement, States states);
  States run_return(Node statement, States states);
  Outcomes run_call(Function callee, const std::vector<Node>& arguments, State state);
  /// An expression that is part of no other.
  Outcomes evaluate_whole(Node expression, States states);
  Fork test_whole(Node condition, States states);

  // expressions.cpp
  Outcomes evaluate(Node expression, State state);
  Outcomes evaluate_as(Node expression, Type type, State state);
  Outcomes evaluate_unary(Node node, State state);
  Outcomes evaluate_binary(Node node, State state);
  Outcomes evaluate_update(Node node, State state);
  Outcomes evaluate_call(Node call, State state);
  Outcomes evaluate_other(Node node, State state);
  Outcomes convert(Outcomes outcomes, std::optional<Scalar> from, std::optional<Scalar> to);
  Fork test(Node condition, State state);
  Fork compare(Node comparison, State state);
  /// For their effects alone.
  States evaluate_each(std::span<const Node> expressions, State state);

  [[nodiscard]] std::optional<std::size_t> slot_of(std::optional<Symbol> symbol) const;
  [[nodiscard]] Value read(Node reference, const State& state) const;
  void write(std::optional<Symbol> symbol, const Value& value, State& state);
  void store(Node place, const Value& value, State& state);
  void forget_exposed(State& state);
  /// Forgets all that the code may change.
  void forget_written(Node code, State& state);
  [[nodiscard]] bool makes_unknown_call(Node expression) const;
  /// Whether it is a call of a library function; the program may have its own of that name.
  [[nodiscard]] bool is_library_call(Node call) const;

  static void append(States& to, States more);
  static States states_of(Outcomes outcomes);
  static Outcomes outcomes_of(States states, const Value& value = {});

  Function function_;
  Program program_;
  Transitions result_;
  Integers integers_;
  /// After the function's own slots come those of the calls that are followed.
  std::vector<Transitions::Slot> slots_;
  std::vector<bool> is_exposed_;
  std::vector<Frame> frames_;
  /// How many expressions the statement is within. A path cannot end there.
  int nesting_ = 0;
  /// A call in this expression may run before or after any read of an exposed variable.
  bool is_blind_ = false;
  std::size_t work_left_ = 40'000;
};

}  // namespace aprkit::invariants
