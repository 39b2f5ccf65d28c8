#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <aprkit/edit.hpp>
#include <aprkit/export.hpp>
#include <aprkit/input.hpp>
#include <aprkit/tests.hpp>

namespace aprkit {

namespace detail {
class DifferentialRunner;
}

/// One of the inputs on which versions of the program are compared.
struct Sample {
  enum class Origin : std::uint8_t {
    test,       ///< The input of `test`
    near_test,  ///< That input, with a value or two changed
    fresh,      ///< Drawn anew
    explored,   ///< Kept because it takes the program along a new path
    /// A metamorphic follow-up: the sample `twin`, changed in a way that mostly has one known
    /// effect on the unpatched program's output.
    twin,
    example,  ///< One of a project's example inputs, whose right output is not known
  };
  /// That effect. Outputs are in the order of their numbers, or else of their text.
  enum class Relation : std::uint8_t { same, not_less, not_more };

  Input input;
  Origin origin = Origin::fresh;
  std::optional<Test> test = {};
  std::size_t twin = 0;
  /// For a twin: "when the list is reversed".
  std::string difference = {};
  Relation relation = Relation::same;
};

/// What one version of the program did on one input.
struct Run {
  /// The gravest that was seen, in rising order.
  enum class Fault : std::uint8_t {
    none,
    undefined,     ///< Such as an overflow; under quick checks, also an index out of bounds
    unset_memory,  ///< The outcome follows what uninitialised memory holds
    memory_error,
    crash,
    hang,
  };

  Fault fault = Fault::none;
  int status = 0;
  std::string output = {};
  /// For a crash, and for what a sanitizer found: "signal 11", "heap-buffer-overflow".
  std::string detail = {};
  /// Loop rounds, jumps and calls.
  std::int64_t steps = 0;
  /// In the order of `Program::sites()`. What a patch rewrites may count as run where it was
  /// before.
  /// The statements that it adds may follow.
  std::vector<bool> reached = {};

  [[nodiscard]] bool has_ended() const { return fault < Fault::crash; }
};

enum class Checks : std::uint8_t {
  /// Woven builds, with traps for undefined arithmetic and two fills of unset memory. A patched
  /// run hangs at 20 times the steps of the unpatched one.
  quick,
  /// The real text under the address and undefined-behaviour sanitizers, so a user can replay it.
  /// It costs a slow build, and gives no steps or coverage; `output` includes standard error.
  sanitizers,
};

/// Runs the program, patched or not, on inputs that no test has. They keep the tests' format: its
/// lines, counts, alphabets and roughly its ranges. Nothing says which output is right, or that the
/// program's contract allows the input. An empty `Candidate` is the unpatched program.
///
/// Call it from the thread that called the plugin. When time is up, its calls unwind to the host.
class APRKIT_API DifferentialTester {
public:
  explicit DifferentialTester(detail::DifferentialRunner& implementation)
      : implementation_(&implementation) {}

  /// The same throughout a run; the tests come first. The unpatched program ends on all the others,
  /// unless it fails a test by not ending.
  [[nodiscard]] std::span<const Sample> samples() const;
  /// False once it has turned out that the program cannot be built with the sanitizers. Then
  /// `Checks::sanitizers` shows only crashes and hangs, and the run has a warning that says why.
  [[nodiscard]] bool has_sanitizers() const;

  /// A quick run for each sample. It is remembered.
  [[nodiscard]] std::span<const Run> behaviour(const Candidate& edits) const;
  [[nodiscard]] std::vector<Run> run(const Candidate& edits, std::span<const Input> inputs,
                                     Checks checks) const;
  /// Whether a test that expected one's outcome would accept the other's.
  [[nodiscard]] bool agree(const Run& left, const Run& right) const;

  /// Whether in a behaviour the sample at `position`, which is a twin, has its relation.
  [[nodiscard]] bool keeps_relation(std::size_t position, std::span<const Run> behaviour) const;

  /// Up to `count` other inputs, each with a value or two changed. They follow the run's seed.
  [[nodiscard]] std::vector<Input> variations(const Input& input, std::size_t count) const;
  /// Simpler inputs of the same format, the boldest first.
  [[nodiscard]] std::vector<Input> reductions(const Input& input) const;
  /// Whether it keeps to every range, order and alphabet that the tests keep to, so that the
  /// program's contract very likely allows it.
  [[nodiscard]] bool is_typical(const Input& input) const;

private:
  detail::DifferentialRunner* implementation_;
};

/// Its earlier name.
using Lab = DifferentialTester;

}  // namespace aprkit
