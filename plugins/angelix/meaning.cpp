#include "meaning.hpp"

#include <fmt/format.h>

namespace aprkit::angelix {
namespace {

z3::expr both(const z3::expr& left, const z3::expr& right) {
  if (left.is_true()) return right;
  return right.is_true() ? left : left && right;
}

z3::expr select(const z3::expr& condition, const z3::expr& then, const z3::expr& otherwise) {
  return z3::eq(then, otherwise) ? then : z3::ite(condition, then, otherwise);
}

z3::expr compare(const std::string& name, const z3::expr& left, const z3::expr& right,
                 bool has_sign) {
  if (name == "==" || name == "!=") return name == "==" ? left == right : !(left == right);
  // All six are written with the same two atoms, which the solver then shares.
  const z3::expr less = has_sign ? left < right : z3::ult(left, right);
  if (name == "<" || name == ">=") return name == "<" ? less : !less;
  return name == "<=" ? less || left == right : !less && !(left == right);
}

z3::expr calculate(const std::string& name, const z3::expr& left, const z3::expr& right,
                   bool has_sign) {
  switch (name.front()) {
    case '+': return left + right;
    case '-': return left - right;
    case '*': return left * right;
    case '/': return has_sign ? left / right : z3::udiv(left, right);
    case '%': return has_sign ? z3::srem(left, right) : z3::urem(left, right);
    case '<': return z3::shl(left, right);
    case '>': return has_sign ? z3::ashr(left, right) : z3::lshr(left, right);
    case '&': return left & right;
    case '|': return left | right;
    default: return left ^ right;
  }
}

Value apply_binary(const Part& part, const Value& left, const Value& right) {
  const std::string& name = part.name;
  if (connects(name)) {
    const z3::expr first = converted(left, Scalar::boolean);
    const z3::expr second = converted(right, Scalar::boolean);
    const z3::expr decides = name == "&&" ? !first : first;
    return {name == "&&" ? first && second : first || second, part.type,
            both(left.is_defined,
                 right.is_defined.is_true() ? right.is_defined : decides || right.is_defined)};
  }
  const Scalar type = compares(name) ? common_type(left.type, right.type) : part.type;
  const z3::expr first = converted(left, type);
  const z3::expr second = converted(right, type);
  const z3::expr is_defined = both(left.is_defined, right.is_defined);
  if (compares(name)) return {compare(name, first, second, is_signed(type)), part.type, is_defined};
  const z3::expr result = calculate(name, first, second, is_signed(type));
  if (name == "/" || name == "%") return {result, type, both(is_defined, second != 0)};
  if (name == "<<" || name == ">>")
    return {result, type, both(is_defined, z3::ult(second, static_cast<int>(width_of(type))))};
  if (!is_signed(type) || (name != "+" && name != "-")) return {result, type, is_defined};
  const z3::expr keeps_sign = (first < 0) == (result < 0);
  const z3::expr same_signs = (first < 0) == (second < 0);
  return {result, type, both(is_defined, keeps_sign || (name == "+" ? !same_signs : same_signs))};
}

Value operate(const Part& part, const std::vector<Value>& operands) {
  const Value& first = operands.front();
  if (operands.size() == 2) return apply_binary(part, first, operands[1]);
  if (operands.size() == 3) {
    const z3::expr holds = converted(first, Scalar::boolean);
    return {z3::ite(holds, converted(operands[1], part.type), converted(operands[2], part.type)),
            part.type,
            both(first.is_defined, select(holds, operands[1].is_defined, operands[2].is_defined))};
  }
  if (part.name == "()") return first;
  const z3::expr bits = converted(first, part.type);
  if (part.name == "-") return {-bits, part.type, first.is_defined};
  if (part.name == "~") return {~bits, part.type, first.is_defined};
  return {part.name == "!" ? !bits : bits, part.type, first.is_defined};
}

}  // namespace

z3::expr converted(const Value& value, Scalar type) {
  z3::context& context = value.bits.ctx();
  if (type == Scalar::boolean) return value.bits.is_bool() ? value.bits : value.bits != 0;
  const unsigned width = width_of(type);
  if (value.bits.is_bool())
    return z3::ite(value.bits, context.bv_val(1, width), context.bv_val(0, width));
  const unsigned own = value.bits.get_sort().bv_size();
  if (own >= width) return own == width ? value.bits : value.bits.extract(width - 1, 0);
  return is_signed(value.type) ? z3::sext(value.bits, width - own)
                               : z3::zext(value.bits, width - own);
}

Value known_value(z3::context& context, std::optional<std::int64_t> number, Scalar type) {
  return {type == Scalar::boolean ? context.bool_val(number != 0)
                                  : context.bv_val(number.value_or(0), width_of(type)),
          type, context.bool_val(number.has_value())};
}

Meaning::Meaning(z3::context& context, const Sketch& sketch, const std::string& prefix)
    : context_(context), parts_(sketch.parts), symbols_(parts_.size()) {
  for (PartId id = 0; id < parts_.size(); ++id) {
    const auto name = [&](std::size_t number) {
      return fmt::format("{}_{}_{}", prefix, id, number);
    };
    if (parts_[id].kind == Part::Kind::unknown)
      symbols_[id].push_back(context.bv_const(name(0).c_str(), width_of(parts_[id].type)));
    for (std::size_t i = 1; i < parts_[id].prices.size(); ++i)
      symbols_[id].push_back(context.bool_const(name(i).c_str()));
  }
}

Meaning::Meaning(z3::context& context, const Sketch& sketch, const Picks& picks)
    : context_(context), parts_(sketch.parts), symbols_(parts_.size()) {
  for (PartId id = 0; id < parts_.size(); ++id) {
    if (parts_[id].kind == Part::Kind::unknown)
      symbols_[id].push_back(context.bv_val(picks[id], width_of(parts_[id].type)));
    for (std::int64_t i = 1; i < std::ssize(parts_[id].prices); ++i)
      symbols_[id].push_back(context.bool_val(picks[id] == i));
  }
}

Value Meaning::in(const State& state) const {
  std::vector<std::optional<Value>> known(parts_.size());
  return value_of(parts_.size() - 1, state, known);
}

Value Meaning::value_of(PartId id, const State& state,
                        std::vector<std::optional<Value>>& known) const {
  std::optional<Value>& result = known[id];
  if (result) return *result;
  const Part& part = parts_[id];
  const auto operand = [&](std::size_t i) { return value_of(part.operands[i], state, known); };
  switch (part.kind) {
    case Part::Kind::entry: return result.emplace(state(part.number, part.type));
    case Part::Kind::number: return result.emplace(known_value(context_, part.number, part.type));
    case Part::Kind::unknown:
      return result.emplace(Value{symbols_[id][0], part.type, context_.bool_val(true)});
    case Part::Kind::operation: {
      std::vector<Value> operands;
      operands.reserve(part.operands.size());
      for (std::size_t i = 0; i < part.operands.size(); ++i) operands.push_back(operand(i));
      return result.emplace(operate(part, operands));
    }
    case Part::Kind::choice: break;
  }
  const std::vector<z3::expr>& wanted = symbols_[id];
  const auto certain = std::ranges::find_if(wanted, &z3::expr::is_true);
  const Value first = operand(certain == wanted.end() ? 0 : 1 + (certain - wanted.begin()));
  z3::expr bits = converted(first, part.type);
  z3::expr is_defined = first.is_defined;
  for (std::size_t i = 0; i < wanted.size(); ++i) {
    if (wanted[i].is_true() || wanted[i].is_false()) continue;
    const Value other = operand(1 + i);
    // Z3's move assignment leaks a reference, so these copy.
    const Value next{select(wanted[i], converted(other, part.type), bits), part.type,
                     select(wanted[i], other.is_defined, is_defined)};
    bits = next.bits;
    is_defined = next.is_defined;
  }
  return result.emplace(Value{bits, part.type, is_defined});
}

}  // namespace aprkit::angelix
