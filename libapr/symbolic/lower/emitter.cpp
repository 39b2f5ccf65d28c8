#include "symbolic/lower/emitter.hpp"

#include <cmath>

namespace aprkit::detail::symbolic {

Operand Emitter::temporary(unsigned width) {
  return {routine_.temporaries++, Operand::Kind::temporary, static_cast<std::uint8_t>(width)};
}

Operand Emitter::act(Action action, unsigned width, std::vector<Operand> operands,
                     unsigned detail) {
  const Operand result = width != 0 ? temporary(width) : Operand();
  routine_.blocks.back().instructions.push_back(
      {action, Op::constant, static_cast<std::uint8_t>(width), detail,
       static_cast<std::uint32_t>(result.value), place, std::move(operands), "", scope});
  return result;
}

Operand Emitter::compute(Op op, unsigned width, std::vector<Operand> operands, unsigned detail) {
  const Operand result = act(Action::compute, width, std::move(operands), detail);
  last().op = op;
  return result;
}

void Emitter::hazard(Hazard kind, Operand condition, std::string cause) {
  act(Action::hazard, 0, {condition}, static_cast<unsigned>(kind));
  last().text = std::move(cause);
}

Operand Emitter::resize(Operand value, unsigned width, bool is_signed) {
  if (width == value.width) return value;
  if (width < value.width) return compute(Op::extract, width, {value});
  return is_signed ? compute(Op::sign_extend, width, {value})
                   : compute(Op::concat, width, {number(0, width - value.width), value});
}

Operand Emitter::insert(Operand whole, Operand part, unsigned from) {
  const unsigned end = from + part.width;
  if (from > 0) part = compute(Op::concat, end, {part, resize(whole, from)});
  if (end == whole.width) return part;
  return compute(Op::concat, whole.width,
                 {compute(Op::extract, whole.width - end, {whole}, end), part});
}

Operand Emitter::overflows(Op op, Operand left, Operand right, bool is_signed) {
  if (op == Op::add)
    return is_signed ? test(Op::add_overflows, left, right)
                     : test(Op::less, binary(op, left, right), left);
  if (op == Op::subtract) return test(is_signed ? Op::subtract_overflows : Op::less, left, right);
  if (is_signed) return test(Op::multiply_overflows, left, right);
  // Division by zero gives the largest number, which nothing exceeds.
  return test(Op::less, binary(Op::divide, number(~Bits{0}, left.width), left), right);
}

Operand Emitter::arithmetic(Op op, Operand left, Operand right, bool is_signed) {
  if (op >= Op::divide && op <= Op::signed_remainder)
    hazard(Hazard::division, test(Op::equal, right, 0), "division by zero");
  if (op == Op::signed_divide || op == Op::signed_remainder) {
    const Operand is_least = test(Op::equal, left, Bits{1} << (left.width - 1U));
    hazard(Hazard::division, binary(Op::bit_and, is_least, test(Op::equal, right, ~Bits{0})),
           "division of the least integer by -1");
  } else if (op >= Op::shift_left && op <= Op::signed_shift_right) {
    hazard(Hazard::wide_shift, negation(test(Op::less, right, left.width)),
           "a shift by a negative count, or by the width or more");
    // Processors use only the count's low bits.
    if (left.width == 32 || left.width == 64) right = binary(Op::bit_and, right, left.width - 1U);
  } else if (is_signed) {
    hazard(Hazard::overflow, overflows(op, left, right, true), "signed overflow");
  }
  return binary(op, left, right);
}

Operand Emitter::to_whole(Operand real, unsigned width, bool is_signed) {
  const double limit = std::ldexp(1.0, static_cast<int>(width) - (is_signed ? 1 : 0));
  const Operand whole =
      compute(Op::float_round, real.width, {real}, static_cast<unsigned>(smt::Rounding::to_zero));
  const Operand is_low =
      test(Op::float_less, whole, smt::from_real(is_signed ? -limit : 0, real.width));
  const Operand fits = binary(Op::bit_and, negation(is_low),
                              test(Op::float_less, real, smt::from_real(limit, real.width)));
  hazard(Hazard::lost_bits, negation(fits), "conversion of a number that does not fit");
  return compute(Op::ite, width,
                 {fits,
                  compute(is_signed ? Op::float_to_signed : Op::float_to_unsigned, width, {real}),
                  {0, Operand::Kind::undefined, static_cast<std::uint8_t>(width)}});
}

}  // namespace aprkit::detail::symbolic
