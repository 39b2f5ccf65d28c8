#pragma once

// The values that variables have while the program runs.

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <aprkit/context.hpp>
#include <aprkit/edit.hpp>
#include <aprkit/export.hpp>
#include <aprkit/input.hpp>

namespace aprkit {

/// A number or pointer that can be reached from a point, or a sequence of them.
struct TracedVariable {
  enum class Root : std::uint8_t { variable, result, call_count };

  /// `n`, `list->size`, `return`, `calls(f)`. Element `i` of a sequence is `name[i]suffix`.
  std::string name;
  std::string suffix = {};
  Scalar type = Scalar::int32;
  bool is_sequence = false;
  /// An array of arrays is one sequence, and these are its inner lengths.
  std::vector<std::size_t> inner_lengths = {};
  /// False where the name is no C, as for the nodes of a list: `closure(head, next)`.
  bool is_c = true;
  /// It lies behind a `void *`, which in some run pointed to another type.
  bool varies_in_type = false;

  Root root = Root::variable;
  std::optional<Symbol> symbol = {};
  /// From the root: a member's name, or `*` for an element or what a pointer points to.
  std::vector<std::string> path = {};
};

struct TracePoint {
  /// A loop is visited before its condition; a `do` loop, before its body. All of a function's
  /// returns are one exit.
  enum class Kind : std::uint8_t { entry, loop, exit };

  Kind kind;
  /// The loop, or else the function's body.
  Node node;
  /// Those that the runs so far have come upon.
  std::vector<TracedVariable> variables = {};
};

/// What is unset, freed or out of range, or differs between two runs on one input, is missing.
struct TracedValue {
  /// NaN if it is missing.
  long double number = NAN;
  /// Null if they are missing. An array ends before its first missing element, and one of `char`
  /// before its first 0.
  std::shared_ptr<const std::vector<long double>> elements = {};
  /// False if the array goes on past the 4 KiB that are recorded.
  bool is_whole = true;
};

struct TracedRun {
  struct Visit {
    std::size_t point;
    /// The same for the visits of one call of the function. Its entry comes first.
    std::size_t call;
    /// By the point's variables; those at the end may be left out.
    std::vector<TracedValue> values;
  };

  /// An input passes if the program ends in time, with no crash, overflow, or failed assertion or
  /// assumption.
  TestOutcome outcome = TestOutcome::passed;
  std::vector<Visit> visits = {};
};

/// Builds a version of the program that records its variables, and runs it. Each run is made twice,
/// with unset memory filled differently. Use it during the call that passed the context; when time
/// is up, its calls unwind to the host.
class APRKIT_API Tracer {
public:
  /// Traces the functions that are `wanted`, of the program with `edits`.
  Tracer(const Context& context, const std::function<bool(Function)>& wanted,
         const Candidate& edits = {});
  Tracer(Tracer&& other) noexcept;
  Tracer& operator=(Tracer&& other) noexcept;
  ~Tracer();

  /// With edits, only the files that they change, read anew. It lives as long as the tracer.
  [[nodiscard]] Program program() const;
  [[nodiscard]] std::span<const TracePoint> points() const;

  struct Options {
    /// So many visits of each point are recorded, and ever fewer after that.
    std::size_t dense = 100;
    /// If there are any, only these are recorded. A function's other points need its entry.
    std::vector<std::size_t> points = {};
    /// What `int aprkit_choice(void)` returns, which the edits may declare and call, so that one
    /// build serves many variants. Unless it is 0, a run that takes far more steps than the test
    /// did is cut short.
    int choice = 0;
  };

  /// Both throw `Error` if the program does not build with the probes. A project takes inputs
  /// only if it has a driver.
  std::vector<TracedRun> run(std::span<const Test> tests, const Options& options);
  std::vector<TracedRun> run(std::span<const Input> inputs, const Options& options);

private:
  class Implementation;
  std::unique_ptr<Implementation> implementation_;
};

/// A number that a specification's entry gets.
struct EntryInput {
  /// `n`, `a[2].x`; empty for the result of a `nondet_*()` call.
  std::string name;
  Scalar type = Scalar::int32;
};

/// If the run has a specification that takes values: what an `Input`'s arguments stand for. Each is
/// a decimal number, which for a floating-point one is its bits.
APRKIT_API std::optional<std::vector<EntryInput>> entry_inputs(const Context& context);

}  // namespace aprkit
