#include "integers.hpp"

#include <algorithm>

namespace aprkit::invariants {
namespace {

bool is_signed(Scalar type) { return static_cast<int>(type) % 2 == 1; }

unsigned width_of(Scalar type) {
  return type == Scalar::boolean ? 1 : 8U << ((static_cast<unsigned>(type) - 1) / 2);
}

mpz_class two_to(unsigned long exponent) { return mpz_class(1) << exponent; }

mpz_class least_of(Scalar type) {
  return is_signed(type) ? mpz_class(-two_to(width_of(type) - 1)) : mpz_class(0);
}

mpz_class greatest_of(Scalar type) { return least_of(type) + two_to(width_of(type)) - 1; }

}  // namespace

std::vector<Claim> within(const Polynomial& value, Scalar type) {
  return {{not_positive(Polynomial::constant(least_of(type)) - value)},
          {not_positive(value - Polynomial::constant(greatest_of(type)))}};
}

std::optional<Scalar> integer_type(Type type) {
  return type.kind() == TypeKind::integer ? type.scalar() : std::nullopt;
}

bool State::assume(Atom atom) {
  if (const auto constant = atom.value.as_constant()) return atom.holds_for(*constant);
  guards.push_back({std::move(atom)});
  return true;
}

Polynomial Integers::any(Scalar type, State& state) {
  Polynomial value = Polynomial::of(fresh());
  std::ranges::move(within(value, type), std::back_inserter(state.guards));
  return value;
}

Polynomial Integers::wrap(const Polynomial& value, Scalar type, State& state) {
  const mpz_class period = two_to(width_of(type));
  if (const auto constant = value.as_constant()) {
    const mpz_class offset = (((constant->get_num() - least_of(type)) % period) + period) % period;
    return Polynomial::constant(mpz_class(offset + least_of(type)));
  }
  const Unknown carry = state.residues.emplace_back(fresh());
  Polynomial wrapped = value - Polynomial::term({carry}, period);
  std::ranges::move(within(wrapped, type), std::back_inserter(state.guards));
  return wrapped;
}

Value Integers::convert(const Value& value, Scalar from, Scalar to, State& state) {
  if (!value || (least_of(to) <= least_of(from) && greatest_of(from) <= greatest_of(to)))
    return value;
  return wrap(*value, to, state);
}

State::Division Integers::divide(const Polynomial& dividend, const Polynomial& divisor,
                                 bool rounds_down, State& state) {
  for (const State::Division& known : state.divisions) {
    if (known.dividend == dividend && known.divisor == divisor && known.rounds_down == rounds_down)
      return known;
  }
  const State::Division division{dividend, divisor, rounds_down, fresh(), fresh()};
  const Polynomial rest = Polynomial::of(division.remainder);
  state.guards.push_back({is_zero(dividend - divisor * Polynomial::of(division.quotient) - rest)});
  for (const Polynomial& size : {rest, -rest})
    state.guards.push_back({negative(size - divisor), negative(size + divisor)});
  if (rounds_down) {
    state.guards.push_back({not_positive(-rest)});
  } else {
    state.guards.push_back({negative(dividend), not_positive(-rest)});
    state.guards.push_back({negative(-dividend), not_positive(rest)});
  }
  state.residues.push_back(division.remainder);
  return state.divisions.emplace_back(division);
}

Value Integers::apply_to_bits(std::string_view name, const Polynomial& left, const mpz_class& right,
                              State& state) {
  if (name == "&" && right > 0 && (right & (right + 1)) == 0)
    return Polynomial::of(
        divide(left, Polynomial::constant(mpz_class(right + 1)), true, state).remainder);
  if (name == ">>" && right >= 0 && right < 64)
    return Polynomial::of(
        divide(left, Polynomial::constant(two_to(right.get_ui())), true, state).quotient);
  return std::nullopt;
}

Value Integers::apply(std::string_view name, const Value& left, const Value& right, Scalar type,
                      State& state) {
  constexpr std::size_t most_terms = 200;
  if (!left || !right || left->terms().size() * right->terms().size() > most_terms ||
      left->degree() + right->degree() > 12)
    return std::nullopt;
  const auto constant = right->as_constant();
  // Compilers let a bit be shifted into the sign, so that wraps whatever the type.
  if (name == "<<" && constant && *constant >= 0 && *constant < width_of(type))
    return wrap(*left * Polynomial::constant(two_to(constant->get_num().get_ui())), type, state);
  if (name == "/" || name == "%") {
    const State::Division division = divide(*left, *right, !is_signed(type), state);
    return Polynomial::of(name == "/" ? division.quotient : division.remainder);
  }
  Value result;
  if (name == "+") result = *left + *right;
  if (name == "-") result = *left - *right;
  if (name == "*") result = *left * *right;
  if (result) return is_signed(type) ? *result : wrap(*result, type, state);
  return constant ? apply_to_bits(name, *left, constant->get_num(), state) : std::nullopt;
}

}  // namespace aprkit::invariants
