#include "symbolic/smt/agent/translation.hpp"

#include <string>

namespace aprkit::detail::smt {
namespace {

z3::expr overflows(Op op, const z3::expr& left, const z3::expr& right) {
  const unsigned width = left.get_sort().bv_size();
  const unsigned more = op == Op::multiply_overflows ? width : 1;
  const z3::expr first = z3::sext(left, more);
  const z3::expr second = z3::sext(right, more);
  const z3::expr sum = op == Op::add_overflows ? first + second : first - second;
  const z3::expr exact = op == Op::multiply_overflows ? first * second : sum;
  return exact != z3::sext(exact.extract(width - 1, 0), more);
}

}  // namespace

Translation::Translation(z3::context& context, const Formula& formula) : context_(context) {
  terms_.reserve(formula.size());
  for (const Node& node : formula) terms_.push_back(translate(node));
}

z3::expr Translation::number(Bits value, unsigned width) const {
  if (width <= 64) return context_.bv_val(static_cast<std::uint64_t>(value), width);
  return z3::concat(number(value >> 64U, width - 64), number(value, 64)).simplify();
}

z3::sort Translation::real_sort(unsigned width) const {
  return width == 32 ? context_.fpa_sort(8, 24) : context_.fpa_sort(11, 53);
}

z3::expr Translation::truth(Term term) const {
  return terms_[term].is_bool() ? terms_[term] : terms_[term] == number(1, 1);
}

z3::expr Translation::bits(Term term) const {
  const z3::expr& own = terms_[term];
  if (own.is_bv()) return own;
  if (own.is_bool()) return z3::ite(own, number(1, 1), number(0, 1));
  const unsigned width = own.get_sort().fpa_ebits() + own.get_sort().fpa_sbits();
  const Bits not_a_number = Bits{width == 32 ? 0x7FC0U : 0x7FF8U} << (width - 16);
  return z3::ite(wrap(Z3_mk_fpa_is_nan(context_, own)), number(not_a_number, width),
                 wrap(Z3_mk_fpa_to_ieee_bv(context_, own)));
}

z3::expr Translation::real(Term term) {
  const z3::expr& own = terms_[term];
  if (own.is_fpa()) return own;
  return wrap(Z3_mk_fpa_to_fp_bv(context_, own, real_sort(own.get_sort().bv_size())));
}

std::optional<z3::expr> Translation::translate_logic(const Node& node) const {
  const auto& [first, second, third] = node.operands;
  if (node.width != 1) return std::nullopt;
  switch (node.op) {
    case Op::constant: return context_.bool_val(node.value != 0);
    case Op::bit_not: return !truth(first);
    case Op::bit_and: return truth(first) && truth(second);
    case Op::bit_or: return truth(first) || truth(second);
    case Op::ite: return z3::ite(truth(first), truth(second), truth(third));
    default: return std::nullopt;
  }
}

std::optional<z3::expr> Translation::translate_binary(const Node& node) const {
  if (arity(node.op) != 2) return std::nullopt;
  const z3::expr left = bits(node.operands[0]);
  const z3::expr right = bits(node.operands[1]);
  switch (node.op) {
    case Op::bit_and: return left & right;
    case Op::bit_or: return left | right;
    case Op::bit_xor: return left ^ right;
    case Op::add: return left + right;
    case Op::subtract: return left - right;
    case Op::multiply: return left * right;
    case Op::divide: return z3::udiv(left, right);
    case Op::signed_divide: return left / right;
    case Op::remainder: return z3::urem(left, right);
    case Op::signed_remainder: return z3::srem(left, right);
    case Op::shift_left: return z3::shl(left, right);
    case Op::shift_right: return z3::lshr(left, right);
    case Op::signed_shift_right: return z3::ashr(left, right);
    case Op::equal: return left == right;
    case Op::less: return z3::ult(left, right);
    case Op::signed_less: return left < right;
    case Op::concat: return z3::concat(left, right);
    case Op::add_overflows:
    case Op::subtract_overflows:
    case Op::multiply_overflows: return overflows(node.op, left, right);
    default: return std::nullopt;
  }
}

z3::expr Translation::translate_real(const Node& node) {
  has_reals_ = true;
  const z3::expr nearest = wrap(Z3_mk_fpa_rne(context_));
  const Term first = node.operands[0];
  const z3::sort sort = real_sort(node.width);
  if (node.op == Op::float_from_signed)
    return wrap(Z3_mk_fpa_to_fp_signed(context_, nearest, bits(first), sort));
  if (node.op == Op::float_from_unsigned)
    return wrap(Z3_mk_fpa_to_fp_unsigned(context_, nearest, bits(first), sort));

  const z3::expr left = real(first);
  const z3::expr right = arity(node.op) == 2 ? real(node.operands[1]) : left;
  const z3::expr to_zero = wrap(Z3_mk_fpa_rtz(context_));
  constexpr std::array roundings{Z3_mk_fpa_rtn, Z3_mk_fpa_rtp, Z3_mk_fpa_rtz, Z3_mk_fpa_rna,
                                 Z3_mk_fpa_rne};
  switch (node.op) {
    case Op::float_root: return wrap(Z3_mk_fpa_sqrt(context_, nearest, left));
    case Op::float_round:
      return wrap(
          Z3_mk_fpa_round_to_integral(context_, wrap(roundings.at(node.detail)(context_)), left));
    case Op::float_resize: return wrap(Z3_mk_fpa_to_fp_float(context_, nearest, left, sort));
    case Op::float_to_signed: return wrap(Z3_mk_fpa_to_sbv(context_, to_zero, left, node.width));
    case Op::float_to_unsigned: return wrap(Z3_mk_fpa_to_ubv(context_, to_zero, left, node.width));
    case Op::float_add: return wrap(Z3_mk_fpa_add(context_, nearest, left, right));
    case Op::float_subtract: return wrap(Z3_mk_fpa_sub(context_, nearest, left, right));
    case Op::float_multiply: return wrap(Z3_mk_fpa_mul(context_, nearest, left, right));
    case Op::float_divide: return wrap(Z3_mk_fpa_div(context_, nearest, left, right));
    case Op::float_equal: return wrap(Z3_mk_fpa_eq(context_, left, right));
    default: return wrap(Z3_mk_fpa_lt(context_, left, right));
  }
}

z3::expr Translation::translate(const Node& node) {
  if (auto term = translate_logic(node)) return *term;
  if (auto term = translate_binary(node)) return *term;
  const auto& [first, second, third] = node.operands;
  switch (node.op) {
    case Op::constant: return number(node.value, node.width);
    case Op::symbol: {
      const std::string name = "s" + std::to_string(node.symbol());
      return symbols_.emplace(node.symbol(), context_.bv_const(name.c_str(), node.width))
          .first->second;
    }
    case Op::bit_not: return ~bits(first);
    case Op::extract: return bits(first).extract(node.detail + node.width - 1, node.detail);
    case Op::sign_extend:
      return z3::sext(bits(first), node.width - bits(first).get_sort().bv_size());
    case Op::ite: return z3::ite(truth(first), bits(second), bits(third));
    default: return translate_real(node);
  }
}

}  // namespace aprkit::detail::smt
