#pragma once

#include <deque>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "symbolic/engine/execution.hpp"
#include "symbolic/engine/memory.hpp"
#include "symbolic/engine/paths.hpp"

namespace aprkit::detail::symbolic {

/// The runs that are at one point of the program.
struct State {
  Path path = {};
  Store store = {};
  /// How many input values they have taken.
  Term values_taken = 0;
  /// For the parameters of the next block, or the result of a routine.
  std::vector<Term> carried = {};
  bool has_ended = false;
};

/// Runs blocks in their routine's order, so that all paths to a block have merged before it runs.
/// control.cpp has that order, instructions.cpp the actions, and builtins.cpp the functions that
/// C cannot express.
class Executor {
public:
  Executor(const Code& code, const ExecutionPlan& plan, smt::TermGraph& graph, Symbols& symbols,
           const RunControl& run_control);

  Execution run();

private:
  using Arguments = std::span<const Term>;

  struct Frame {
    const Routine* routine;
    const Instruction* call;
    Path entered;
    /// Its activations on the stack that count against the bound.
    unsigned depth = 0;
    std::vector<Term> temporaries = {};
    std::vector<Term> extra_arguments = {};
    /// By block.
    std::vector<std::vector<State>> waiting = {};
    std::vector<State> returned = {};
    /// The block of the source that it is in.
    std::uint32_t scope = 0;
    /// The bytes of stack that it and its callers take, with its variable-length arrays and
    /// without.
    Term stack = 0;
    Term fixed_stack = 0;
  };

  /// How much had been done when a loop or recursion began.
  struct Effort {
    std::size_t steps = 0;
    std::size_t terms = 0;
  };

  // control.cpp
  State merge(std::vector<State>& states);
  /// Returns the runs where the condition holds, if there may be any, and leaves the others.
  std::optional<State> split_off(State& state, Term condition);
  void run_stops(Frame& frame, std::size_t begin, std::size_t end, const Path* last_round);
  void run_loop(Frame& frame, std::size_t head);
  void run_block(Frame& frame, const Block& block, State state);
  void leave_block(Frame& frame, const Block& block, State state);
  bool is_forced(const Path& path, const Path& since);
  [[nodiscard]] bool is_counterfactual(const Path& path) const;
  [[nodiscard]] bool can_afford(Effort since) const;
  [[nodiscard]] unsigned bound_of(const Routine& routine) const;
  Term call_routine(State& state, const Routine& routine, const Instruction& call,
                    Arguments arguments);
  void enter(State& state, Frame& frame, Arguments arguments);

  // instructions.cpp
  Term value_of(const Frame& frame, const Operand& operand);
  Term perform(State& state, const Frame& frame, const Instruction& instruction);
  void grow_stack(Frame& frame, Term size);
  Term allocate_local(State& state, const Instruction& instruction, Term size);
  [[nodiscard]] bool is_in_scope(const Object& local) const;
  Term call(State& state, const Frame& frame, const Instruction& instruction);
  Term call_object(State& state, ObjectId callee, const Instruction& call, Arguments arguments);
  /// Notes that the hazard comes over the current runs where `when` holds.
  void report(Hazard kind, Term when, std::string_view cause);
  /// The same for all of `state`, which goes no further.
  void stop(State& state, Hazard kind, std::string_view cause);
  void note_step(Step step);
  void note_store(Term pointer, Term value);

  // builtins.cpp
  std::optional<Term> call_builtin(State& state, std::string_view name, const Instruction& call,
                                   Arguments arguments);
  std::optional<Term> call_for_model(State& state, std::string_view name, Arguments arguments);
  std::optional<Term> call_on_memory(State& state, std::string_view name, Arguments arguments);
  std::optional<Term> call_for_harness(State& state, std::string_view name, Arguments arguments);
  std::optional<Term> call_mathematics(std::string_view name, Arguments arguments);
  [[nodiscard]] std::optional<Term> variable_argument(std::size_t number, bool wants_passing);
  Term take_value(State& state, std::string_view name, unsigned width);
  Term read_input(Symbols::Role row, Term position, unsigned width);
  void start_arguments(State& state, Term list);
  std::string text_at(State& state, Term pointer);

  const Code& code_;
  ExecutionPlan plan_;
  smt::TermGraph& graph_;
  Symbols& symbols_;
  const RunControl& run_control_;
  Paths paths_;
  Memory memory_;
  Execution execution_;
  std::deque<Frame> frames_;
  /// Whose instruction is being performed, and the last place in the user's code.
  State* current_ = nullptr;
  Place place_;
  std::size_t steps_ = 0;
  /// For `note_step`: the events that it has looked at, and whether the last step was an input.
  std::size_t seen_events_ = 0;
  bool is_naming_input_ = false;
  /// The steps have come to the plan's last hazard. The run may never end, and so is stopped.
  bool has_shown_failure_ = false;
};

}  // namespace aprkit::detail::symbolic
