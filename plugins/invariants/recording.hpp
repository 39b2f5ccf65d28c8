#pragma once

// Samples in the order of their runs, whether they were traced here or imported.

#include <string>
#include <vector>

#include <aprkit/trace.hpp>

#include "polynomial.hpp"

namespace aprkit::invariants {

class Comparability;

enum class Sort : std::uint8_t { integer, boolean, real, pointer };

/// How a variable follows from others at its point.
struct Derivation {
  enum class Kind : std::uint8_t { none, size, sum, least, greatest, element, prefix };

  Kind kind = Kind::none;
  /// A sequence.
  std::size_t source = 0;
  /// With `offset`, the position of the element, or the length of the prefix.
  std::size_t index = 0;
  int offset = 0;
};

struct Variable {
  /// For a sequence, `a[..].x`.
  std::string name;
  Sort sort = Sort::integer;
  bool is_sequence = false;
  std::vector<std::size_t> inner_lengths = {};
  /// Of an integer.
  unsigned bits = 32;
  bool is_unsigned = false;
  /// Its name, or that of an element, is C.
  bool is_c = true;
  /// Variables are related only within a group. A negative one matches all.
  int group = -1;
  int index_group = -1;

  /// If it is a whole variable of the program.
  std::optional<Symbol> symbol = {};
  bool is_result = false;
  bool is_call_count = false;
  /// A parameter that the function never changes.
  bool is_steady = false;
  /// It was only found by the type behind a `void *`.
  bool is_refined = false;
  /// The value on entry: `orig(n)`.
  bool is_original = false;
  Derivation derivation = {};

  [[nodiscard]] bool is_number() const {
    return !is_sequence && (sort == Sort::integer || sort == Sort::real);
  }
  [[nodiscard]] bool is_derived() const { return derivation.kind != Derivation::Kind::none; }
  /// A sequence's name with `subscripts` for its `[..]`.
  [[nodiscard]] std::string at(const std::string& subscripts) const;
};

struct Point {
  TracePoint::Kind kind;
  std::string function;
  std::string file = {};
  std::size_t line = 0;
  /// Unless it was imported.
  std::optional<Node> node = {};
  std::vector<Variable> variables = {};
};

struct Observation {
  TracedValue value;
  /// The modification bit: it was assigned, or may have been, since the point's last visit.
  bool is_fresh = true;
};

struct Recording {
  struct Sample {
    std::size_t point;
    std::size_t run;
    /// The same for the samples of one call, and for no others.
    std::size_t call;
    /// By the point's variables.
    std::vector<Observation> values;
  };

  std::vector<Point> points;
  std::vector<Sample> samples;
};

/// Run `n` of the recording is `runs[n]`. Variables behind a `void *` whose type varied are left
/// out. Without `groups`, all variables are comparable.
Recording record(std::span<const TracePoint> points, std::span<const TracedRun> runs,
                 Comparability* groups);

}  // namespace aprkit::invariants
