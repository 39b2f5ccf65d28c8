#pragma once

// The places that AllRepair mutates. Point `n` has the engine's choice `n`.

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <aprkit/plugin.hpp>

namespace aprkit::allrepair {

/// An integer constant as it is written.
struct Constant {
  std::int64_t value = 0;
  bool is_unsigned = false;
  bool is_long = false;
  /// It is a macro or an enumerator.
  bool is_named = false;
};

struct Point {
  /// In the order in which they are tried.
  enum class Kind : std::uint8_t {
    definition,  ///< A constant in a `#define`, or in an initialiser at file scope
    operation,
    truth,  ///< The `!= 0` that C implies in `if (x)`
    constant,
  };

  Kind kind;
  SourceFile file;
  /// Of the operator, or of the constant.
  ByteRange range;
  std::optional<Node> node = {};
  /// Choice `i + 1` selects entry `i` of one of these. A constant without any is solved for, and
  /// its choice is added to it.
  std::vector<std::string> operators = {};
  std::vector<std::int64_t> values = {};
  Constant constant = {};

  [[nodiscard]] std::size_t alternatives() const {
    return std::max<std::size_t>(1, operators.size() + values.size());
  }
  [[nodiscard]] bool is_solved_for() const {
    return values.empty() && (kind == Kind::constant || kind == Kind::definition);
  }
};

/// What `may_edit` is asked.
using Permission = std::function<bool(SourceFile, ByteRange)>;

struct Space {
  std::vector<Point> points;
  Variants variants;

  /// For the point that is added next.
  [[nodiscard]] std::string next_choice() const { return Variants::choice(points.size()); }
};

Space space_of(Program program, int level, const Permission& may_edit);

// In operators.cpp. Each adds a point if the node is one.
void add_operation(Node node, int level, Space& space);
void add_truth(Node node, Space& space);

// In constants.cpp.
/// Returns whether the node is a constant, so that nothing within it is a point.
bool add_constant(Node node, int level, Space& space);
void add_definitions(Program program, SourceFile file, const Permission& may_edit, Space& space);

/// The edits for these choices, with the parentheses that keep each expression's shape.
Candidate edits_for(const std::vector<Point>& points, std::span<const std::int64_t> choices);

}  // namespace aprkit::allrepair
