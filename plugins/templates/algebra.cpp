#include "algebra.hpp"

#include <algorithm>
#include <compare>
#include <functional>
#include <span>

namespace aprkit::templates {
namespace {

std::uint64_t mixed(std::uint64_t left, std::uint64_t right) {
  std::uint64_t word = (left * 0x9e3779b97f4a7c15) + right;
  for (int round = 0; round < 2; ++round) word = (word ^ (word >> 31U)) * 0xd6e8feb86659fd93;
  return word ^ (word >> 32U);
}

bool relation_holds(std::string_view relation, std::strong_ordering order) {
  if (relation == "!=") return std::is_neq(order);
  return std::is_eq(order) ? relation.ends_with('=')
                           : relation.starts_with(std::is_lt(order) ? '<' : '>');
}

std::uint64_t bits(std::int64_t value) { return static_cast<std::uint64_t>(value); }

}  // namespace

Form Form::named(std::string_view text) {
  return {mixed(std::hash<std::string_view>{}(text), 1), 0};
}

Form Form::of(Form left, std::string_view name, Form right) {
  const auto form = [](std::uint64_t unknown, std::uint64_t constant) {
    return Form{unknown, static_cast<std::int64_t>(constant)};
  };
  if (name == "+")
    return form(left.unknown + right.unknown, bits(left.constant) + bits(right.constant));
  if (name == "-")
    return form(left.unknown - right.unknown, bits(left.constant) - bits(right.constant));
  if (name == "%") return of(left, "-", of(of(left, "/", right), "*", right));
  // Dividing by `b - a` negates what dividing by `a - b` gives.
  if (name == "/" && 0 - right.unknown < right.unknown)
    return of({}, "-", of(left, "/", of({}, "-", right)));
  if (name != "*") return {mixed(mixed(left.hash(), named(name).unknown), right.hash()), 0};
  const std::uint64_t constant = bits(left.constant) * bits(right.constant);
  return form(
      ((left.unknown + bits(left.constant)) * (right.unknown + bits(right.constant))) - constant,
      constant);
}

std::uint64_t Form::hash() const { return mixed(unknown, bits(constant)); }

Truth Truth::of(Form left, std::string_view relation, Form right, bool is_real, Span range) {
  const Form difference = Form::of(left, "-", right);
  Truth truth;
  if (difference.unknown == 0) return truth;
  if (right.unknown != 0 || left.constant != 0 || is_real) range = {};
  // Of a subject and its negation, the smaller stands for both.
  const bool is_mirrored = 0 - difference.unknown < difference.unknown;
  truth.subject_ = is_mirrored ? 0 - difference.unknown : difference.unknown;
  const auto bound = static_cast<std::int64_t>(
      (is_mirrored ? bits(difference.constant) : 0 - bits(difference.constant))
      << (is_real ? 1U : 0U));
  if (is_mirrored) range = {-range.most, range.least == INT64_MIN ? INT64_MAX : -range.least};

  const auto holds_at = [&](std::int64_t point) {
    return relation_holds(relation, is_mirrored ? bound <=> point : point <=> bound);
  };
  truth.holds_at_first_ = holds_at(range.least);
  for (const std::int64_t point : {bound, static_cast<std::int64_t>(bits(bound) + 1)}) {
    if (point > range.least && point <= range.most && holds_at(point) != holds_at(point - 1))
      truth.changes_.at(truth.count_++) = point;
  }
  return truth;
}

bool Truth::holds_at(std::int64_t point) const {
  const auto passed = std::ranges::count_if(std::span(changes_).first(count_),
                                            [&](std::int64_t change) { return change <= point; });
  return holds_at_first_ != (passed % 2 == 1);
}

Truth Truth::joined(const Truth& left, bool is_conjunction, const Truth& right) {
  const auto both = [&](bool one, bool other) {
    return is_conjunction ? one && other : one || other;
  };
  Truth truth;
  truth.subject_ = left.subject_;
  truth.holds_at_first_ = both(left.holds_at_first_, right.holds_at_first_);
  std::array<std::int64_t, 8> points{};
  auto* const end =
      std::ranges::merge(std::span(left.changes_).first(left.count_),
                         std::span(right.changes_).first(right.count_), points.begin())
          .out;
  for (const std::int64_t point : std::span(points.begin(), end)) {
    if (both(left.holds_at(point), right.holds_at(point)) != truth.holds_at(point))
      truth.changes_.at(truth.count_++) = point;
  }
  return truth;
}

bool Truth::singles_out(bool value) const {
  return count_ == 2 && changes_[0] == changes_[1] - 1 && holds_at_first_ != value;
}

bool Truth::is_simple() const { return count_ < 2 || singles_out(true) || singles_out(false); }

std::uint64_t Truth::hash() const {
  std::uint64_t result = mixed(subject_, holds_at_first_ ? 1 : 0);
  for (const std::int64_t change : std::span(changes_).first(count_))
    result = mixed(result, bits(change));
  return result;
}

}  // namespace aprkit::templates
