#pragma once

// Just enough simplification to tell when two small expressions mean the same.

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace aprkit::templates {

/// A polynomial, known by its constant and by the value of the rest at one random point. So
/// `a + b` and `b + a` have one form, and so have `2 * a` and `a + a`.
struct Form {
  std::uint64_t unknown = 0;
  std::int64_t constant = 0;

  /// Of a variable, or of anything else that is known only by its text.
  static Form named(std::string_view text);
  /// `name` is an arithmetic operator. A quotient counts as a new variable.
  static Form of(Form left, std::string_view name, Form right);

  [[nodiscard]] std::uint64_t hash() const;
};

/// The values that a subject can have.
struct Span {
  std::int64_t least = INT64_MIN;
  std::int64_t most = INT64_MAX;
};

/// Where a condition on one subject holds: `a < b + 2` holds where `a - b` is below 2. So does
/// `b + 1 >= a`, if both are integers.
class Truth {
public:
  /// `range` is that of `left`, and counts only if `right` is a constant.
  static Truth of(Form left, std::string_view relation, Form right, bool is_real, Span range = {});
  /// Of two with one subject.
  static Truth joined(const Truth& left, bool is_conjunction, const Truth& right);

  [[nodiscard]] std::uint64_t subject() const { return subject_; }
  [[nodiscard]] bool is_trivial() const { return count_ == 0; }
  /// Whether it is `==`, or with `false`, `!=`.
  [[nodiscard]] bool singles_out(bool value) const;
  /// Whether one comparison says as much.
  [[nodiscard]] bool is_simple() const;
  [[nodiscard]] std::uint64_t hash() const;

private:
  [[nodiscard]] bool holds_at(std::int64_t point) const;

  std::uint64_t subject_ = 0;
  /// The points at which it changes, rising. A real subject's are doubled, and odd ones stand for
  /// what lies between two integers.
  std::array<std::int64_t, 4> changes_{};
  std::uint8_t count_ = 0;
  bool holds_at_first_ = false;
};

}  // namespace aprkit::templates
