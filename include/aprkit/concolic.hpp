#pragma once

// Concolic runs. A test runs natively, with the real C library, while the host chooses the values
// of some expressions. Integers that depend on those values carry terms, through registers, memory
// and calls. Where one becomes an address or a floating-point number, or goes to code that was not
// instrumented, it is held to the value that it has.

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <aprkit/context.hpp>
#include <aprkit/edit.hpp>
#include <aprkit/export.hpp>
#include <aprkit/terms.hpp>

namespace aprkit {

namespace detail::concolic {
class Path;
}

/// An expression whose value is left open: a fresh symbol at each evaluation.
struct APRKIT_API AngelicSite {
  /// Tells it from the others in a run.
  std::uint32_t number;
  /// Its variables must be in scope where the call stands.
  const Terms* terms;
  /// No floating type. Only integers carry terms: a truth value or pointer is simply chosen.
  Scalar type;
  /// Integers and pointers whose values are noted at each evaluation.
  std::vector<Term> state;

  /// The C to put in the expression's place. It first evaluates `given`, which may have effects.
  [[nodiscard]] Phrase call(std::string_view given = "0") const;
};

/// What the angelic sites of one run evaluate to.
struct AngelicPlan {
  static constexpr std::size_t most_openings = 8;
  static constexpr std::size_t most_values = 4096;

  struct Open {
    const AngelicSite* opening;
    /// Its value once `values` are used up; if unset, the one that its call was given.
    std::optional<Term> otherwise = {};
  };

  /// Has the call of each angelic site, and no other.
  Candidate edits;
  std::vector<Open> openings;
  /// For the first evaluations, of whichever angelic sites.
  std::vector<std::int64_t> values = {};
  /// The run counts as a hang after so many, or after far more than the test has steps.
  std::size_t most_evaluations = SIZE_MAX;
};

/// Their earlier names.
using Opening = AngelicSite;
using Course = AngelicPlan;

/// What one run did. Use it while its `Concolic` and angelic sites live.
class APRKIT_API Trace {
public:
  struct Evaluation {
    /// A position in `AngelicPlan::openings`.
    std::size_t opening;
    std::int64_t value;
    /// `AngelicSite::state`, and last what the call was given. Unset where C leaves it undefined.
    std::vector<std::optional<std::int64_t>> state;
  };

  /// A condition on earlier values that the run's path depends on.
  struct Branch {
    /// How many evaluations came before it.
    std::size_t after;
  };

  explicit Trace(std::unique_ptr<detail::concolic::Path> path);
  Trace(Trace&& other) noexcept;
  Trace& operator=(Trace&& other) noexcept;
  ~Trace();

  /// `not_run` if the edits cannot be woven, or time is up.
  [[nodiscard]] TestOutcome outcome() const;
  /// False if the run was too long to note all that follows.
  [[nodiscard]] bool is_complete() const;
  /// Whether an `otherwise` was undefined, and 0 stood in for it.
  [[nodiscard]] bool was_undefined() const;
  [[nodiscard]] const std::vector<Evaluation>& evaluations() const;
  [[nodiscard]] const std::vector<Branch>& branches() const;

  /// How much of the expected output this path can give, in bytes; 0 if none is known.
  [[nodiscard]] std::size_t agreement() const;
  /// How many evaluations came before the output went wrong. Later ones cannot set it right.
  [[nodiscard]] std::size_t evaluations_in_time() const;

  /// Values for `AngelicPlan::values` that keep the path up to a branch, and there go the other
  /// way.
  std::optional<std::vector<std::int64_t>> turn(std::size_t branch);
  /// Other values, which keep the whole path and give the expected output and exit status.
  std::optional<std::vector<std::int64_t>> fit();

  /// SMT-LIB that asserts that a run has this path and the expected output. Evaluation `n`, if it
  /// is of an integer, is the bit-vector `value_symbol(n)`. An entry of its state that depends on
  /// earlier values is `state_symbol(n, entry)`. Empty if that takes more than `most_terms`, or
  /// the run carried no terms.
  std::optional<std::string> constraint(std::size_t most_terms);
  static std::string value_symbol(std::size_t evaluation);
  static std::string state_symbol(std::size_t evaluation, std::size_t entry);

private:
  std::unique_ptr<detail::concolic::Path> path_;
};

/// Builds programs with angelic sites, and runs tests on them. The files that have the angelic
/// sites are compiled by Clang, for their terms; if that fails, or changes what a failing test
/// does, runs carry no terms. Use it during the call that passed the context, on that call's
/// thread.
class APRKIT_API Concolic {
public:
  explicit Concolic(const Context& context);
  Concolic(Concolic&& other) noexcept;
  Concolic& operator=(Concolic&& other) noexcept;
  ~Concolic();

  /// Announces the edits of coming plans, so that one build serves them all.
  void prepare(std::span<const Candidate> edits);

  /// Throws `std::invalid_argument` for a plan that is past its limits.
  Trace run(const AngelicPlan& plan, Test test);
  /// The same, but quicker, since it notes nothing. False also if a value was undefined.
  bool passes(const AngelicPlan& plan, Test test);

private:
  class Implementation;
  std::unique_ptr<Implementation> implementation_;
};

}  // namespace aprkit
