#include "source/terms/builder.hpp"

#include <algorithm>
#include <array>
#include <ranges>

#include <aprkit/language.hpp>

#include "runtime/arithmetic.h"
#include "runtime/hole.h"

namespace aprkit::detail {
namespace {

static_assert(static_cast<int>(Scalar::int32) == aprkit_int32 &&
              static_cast<int>(Scalar::pointer) == aprkit_pointer &&
              static_cast<int>(Scalar::extended) == aprkit_extended);

/// Leaves room in a program for the conversion to a hole's type.
constexpr unsigned largest_term = aprkit_most_steps - 1;

/// By operation.
constexpr std::array<std::string_view, aprkit_bit_xor + 1> operator_names{
    "",   "",   "",   "",  "-", "~", "!", "&&", "||", "",   "",  "<", "<=", ">",
    ">=", "==", "!=", "+", "-", "*", "/", "%",  "<<", ">>", "&", "|", "^"};

bool is_integer(Scalar type) { return type < Scalar::pointer; }

bool is_comparing(int operation) {
  return operation >= aprkit_less && operation <= aprkit_not_equal;
}

/// Whether the place's file is compiled so that signed arithmetic wraps around.
bool wraps_around(Node place) {
  const std::vector<const CompileCommand*>& units = place.file().record().units;
  if (units.empty()) return false;
  for (const std::string& flag : units.front()->arguments | std::views::reverse) {
    if (flag == "-fwrapv" || flag == "-fno-strict-overflow") return true;
    if (flag == "-fno-wrapv" || flag == "-fstrict-overflow" || flag == "-ftrapv") return false;
  }
  return false;
}

std::string_view unqualified(std::string_view type) {
  return type.starts_with("const ") ? type.substr(6) : type;
}

}  // namespace

std::string_view operator_name(int operation) {
  return operator_names.at(static_cast<std::size_t>(operation));
}

bool keeps_bits(Scalar from, Scalar to) {
  if (from == to) return true;
  if (from > Scalar::pointer || to > Scalar::pointer)
    return from == Scalar::float32 && to == Scalar::float64;
  const auto source = static_cast<unsigned>(from);
  const auto target = static_cast<unsigned>(to);
  return to >= Scalar::int64 || from == Scalar::boolean ||
         (aprkit_bits(source) < aprkit_bits(target) &&
          aprkit_is_signed(source) <= aprkit_is_signed(target));
}

Term TermBuilder::append(TermRecord term) {
  record_.terms.push_back(term);
  return static_cast<Term>(record_.terms.size() - 1);
}

Term TermBuilder::duplicate(Term term) {
  const Term copy = append(record_.at(term));
  if (const TypeRecord* pointee = pointee_of(term)) record_.pointees[copy] = pointee;
  return copy;
}

const TypeRecord* TermBuilder::pointee_of(Term term) const {
  const auto found = record_.pointees.find(term);
  return found == record_.pointees.end() ? nullptr : found->second;
}

TermBuilder::Maybe TermBuilder::pointing_to(Maybe term, const TypeRecord* pointee) {
  if (term && pointee != nullptr) record_.pointees[*term] = pointee;
  return term;
}

TermBuilder::Maybe TermBuilder::add(int operation, Scalar type, Maybe a, Maybe b, Maybe c) {
  if (!a || !b || !c) return std::nullopt;
  TermRecord term{{static_cast<unsigned char>(operation), static_cast<unsigned char>(type),
                   static_cast<unsigned>(*a), static_cast<unsigned>(*b),
                   static_cast<unsigned>(*c)}};
  term.is_truth = is_comparing(operation) || (operation >= aprkit_not && operation <= aprkit_or);
  term.type = term.is_truth ? Scalar::int32 : type;
  term.is_truth = term.is_truth || type == Scalar::boolean;
  const std::array parts{*a, *b, *c};
  for (int i = 0; i < aprkit_arity(static_cast<unsigned>(operation)); ++i) {
    const TermRecord& part = record_.at(parts.at(static_cast<std::size_t>(i)));
    term.operands |= part.operands;
    term.size = static_cast<std::uint16_t>(term.size + part.size);
  }
  if (term.size > largest_term) return std::nullopt;
  return append(term);
}

Term TermBuilder::constant(Scalar type, long double value) {
  aprkit_set_number(&record_.constants.emplace_back(), static_cast<unsigned>(type), value);
  const auto number = static_cast<unsigned>(record_.constants.size() - 1);
  return append({{aprkit_constant, static_cast<unsigned char>(type), number, 0, 0}, 0, type});
}

/// One program reads all the operands, so together they must fit it.
TermBuilder::Maybe TermBuilder::add_operand(aprkit_step step, Scalar type, std::uint16_t size) {
  const std::tuple key(step.aprkit_operation, step.aprkit_type, step.aprkit_a, step.aprkit_b,
                       step.aprkit_c);
  if (const auto found = record_.known.find(key); found != record_.known.end())
    return found->second;
  unsigned total = size;
  for (const Term operand : record_.operands) total += record_.at(operand).size;
  if (record_.operands.size() == aprkit_most_operands || total > largest_term) return std::nullopt;
  const Term term = append({step, OperandSet{1} << record_.operands.size(), type,
                            step.aprkit_type == aprkit_boolean, size});
  record_.operands.push_back(term);
  record_.known.emplace(key, term);
  return term;
}

TermBuilder::Maybe TermBuilder::argument(const SymbolRecord& symbol) {
  const TypeRecord& type = *symbol.type;
  const bool is_record = type.kind == TypeKind::record;
  const bool is_address = is_record || type.kind == TypeKind::array;
  if (!is_address && (!type.scalar || type.is_volatile)) return std::nullopt;
  const std::string text = (is_record ? "&" : "") + symbol.name;
  const auto known = std::ranges::find(record_.arguments, text, &TermsRecord::Argument::text);
  if (known != record_.arguments.end()) return known->term;

  const Scalar scalar = is_address ? Scalar::pointer : *type.scalar;
  const auto number = static_cast<unsigned>(record_.arguments.size());
  const Maybe term =
      add_operand({aprkit_argument, static_cast<unsigned char>(scalar), number, 0, 0}, scalar, 1);
  if (!term) return term;
  record_.arguments.push_back({text, *term});
  record_.spellings[*term] = {text, is_record ? Phrase::unary : Phrase::primary};
  return pointing_to(term, is_record ? &type : type.element);
}

TermBuilder::Maybe TermBuilder::load(Maybe address, const TypeRecord& type, unsigned shift,
                                     unsigned width) {
  // Compilers disagree on the type of a wider bit-field.
  if (!address || !type.scalar || type.is_volatile || width > 32) return std::nullopt;
  Scalar seen_as = *type.scalar;
  if (width != 0) {
    const bool fits_int = width < 32 || aprkit_is_signed(static_cast<unsigned>(seen_as)) != 0;
    seen_as = fits_int ? Scalar::int32 : Scalar::uint32;
  }
  const aprkit_step step{aprkit_load, static_cast<unsigned char>(*type.scalar),
                         static_cast<unsigned>(*address), shift, width};
  const auto size = static_cast<std::uint16_t>(record_.at(*address).size + 1);
  return pointing_to(add_operand(step, seen_as, size), type.element);
}

TermBuilder::Maybe TermBuilder::offset(Maybe address, std::int64_t bytes,
                                       const TypeRecord* pointee) {
  if (!address) return address;
  if (bytes == 0) return pointing_to(duplicate(*address), pointee);
  const Term distance = constant(Scalar::int64, static_cast<long double>(bytes));
  return pointing_to(add(aprkit_add, Scalar::pointer, address, distance), pointee);
}

TermBuilder::Maybe TermBuilder::checked_index(Maybe index, std::size_t count) {
  return add(aprkit_index, Scalar::int64, index,
             constant(Scalar::uint64, static_cast<long double>(count)));
}

TermBuilder::Maybe TermBuilder::convert(Maybe term, Scalar type) {
  if (!term) return term;
  const Scalar from = type_of(*term);
  if (keeps_bits(from, type) && type != Scalar::boolean) return term;
  if (record_.at(*term).is_truth && is_integer(type)) return term;
  const std::tuple key(aprkit_convert, static_cast<int>(type), static_cast<unsigned>(*term), 0U,
                       0U);
  if (const auto found = record_.known.find(key); found != record_.known.end())
    return found->second;
  const Maybe converted = add(aprkit_convert, type, term, static_cast<Term>(from));
  if (converted) record_.known.emplace(key, *converted);
  return converted;
}

TermBuilder::Maybe TermBuilder::truth(Maybe term) { return convert(term, Scalar::boolean); }

TermBuilder::Maybe TermBuilder::cast(Maybe term, const TypeRecord& type) {
  term = type.scalar ? convert(term, *type.scalar) : std::nullopt;
  if (!term || !type.scalar) return std::nullopt;
  TermRecord result = record_.at(*term);
  result.type = *type.scalar;
  return pointing_to(append(result), type.element);
}

TermBuilder::Maybe TermBuilder::spelled(Maybe term, Phrase phrase) {
  if (!term) return term;
  const Term copy = duplicate(*term);
  record_.spellings[copy] = std::move(phrase);
  return copy;
}

TermBuilder::Maybe TermBuilder::arithmetic(int operation, Scalar type, Maybe left, Maybe right) {
  const bool may_overflow = (type == Scalar::int32 || type == Scalar::int64) &&
                            (operation == aprkit_negate || operation == aprkit_shift_left ||
                             (operation >= aprkit_add && operation <= aprkit_multiply));
  if (may_overflow && !record_.wraps_around) record_.wraps_around = wraps_around(record_.place);
  if (!may_overflow || !record_.wraps_around.value_or(false))
    return add(operation, type, left, right);
  // Unsigned arithmetic gives the same bits, and is always defined.
  const Scalar bits = type == Scalar::int32 ? Scalar::uint32 : Scalar::uint64;
  if (operation != aprkit_negate && operation != aprkit_shift_left) right = convert(right, bits);
  return add(aprkit_convert, type, add(operation, bits, convert(left, bits), right),
             static_cast<Term>(bits));
}

TermBuilder::Maybe TermBuilder::unary(std::string_view name, Maybe operand) {
  if (!operand) return operand;
  if (name == "!") return add(aprkit_not, Scalar::int32, truth(operand));
  const Scalar type = promoted(type_of(*operand));
  if (name == "-" && type != Scalar::pointer)
    return arithmetic(aprkit_negate, type, operand, Term{});
  if (name == "~" && is_integer(type)) return add(aprkit_complement, type, operand);
  return std::nullopt;
}

bool TermBuilder::are_comparable_pointers(Term left, Term right) const {
  const auto is_null = [&](Term term) {
    const aprkit_step& step = record_.at(term).step;
    return step.aprkit_operation == aprkit_constant && step.aprkit_type <= aprkit_pointer &&
           record_.constants[step.aprkit_a].aprkit_low == 0;
  };
  if (is_null(left) || is_null(right)) return true;
  const TypeRecord* one = pointee_of(left);
  const TypeRecord* other = pointee_of(right);
  return one != nullptr && other != nullptr &&
         (unqualified(one->name) == unqualified(other->name) || one->kind == TypeKind::none ||
          other->kind == TypeKind::none);
}

TermBuilder::Maybe TermBuilder::pointer_operation(Term left, int operation, Term right) {
  if (is_comparing(operation)) {
    if (!are_comparable_pointers(left, right)) return std::nullopt;
    return add(operation, Scalar::pointer, left, right);
  }
  if (operation != aprkit_add && operation != aprkit_subtract) return std::nullopt;
  const bool is_first = type_of(left) == Scalar::pointer;
  const Term other = is_first ? right : left;
  const TypeRecord* pointee = pointee_of(is_first ? left : right);
  if (pointee == nullptr || pointee->size == 0) return std::nullopt;
  const Term size = constant(Scalar::int64, static_cast<long double>(pointee->size));

  Maybe result;
  if (is_integer(type_of(other)) && (is_first || operation == aprkit_add)) {
    const Maybe bytes = add(aprkit_multiply, Scalar::int64, other, size);
    result = pointing_to(add(operation, Scalar::pointer, is_first ? left : right, bytes), pointee);
  } else if (operation == aprkit_subtract && is_first && pointee_of(right) != nullptr &&
             unqualified(pointee_of(right)->name) == unqualified(pointee->name)) {
    result = add(aprkit_divide, Scalar::int64, add(operation, Scalar::int64, left, right), size);
  }
  if (result) record_.written_as[*result] = {left, operation, right};
  return result;
}

TermBuilder::Maybe TermBuilder::binary(Maybe left, std::string_view name, Maybe right) {
  const auto* found = std::find(operator_names.begin() + aprkit_and, operator_names.end(), name);
  if (!left || !right || name.empty() || found == operator_names.end()) return std::nullopt;
  const auto operation = static_cast<int>(found - operator_names.begin());
  if (operation <= aprkit_or) return add(operation, Scalar::int32, truth(left), truth(right));
  if (type_of(*left) == Scalar::pointer || type_of(*right) == Scalar::pointer)
    return pointer_operation(*left, operation, *right);

  const Scalar type = common_type(type_of(*left), type_of(*right));
  if (operation >= aprkit_remainder && !is_integer(type)) return std::nullopt;
  if (operation == aprkit_shift_left || operation == aprkit_shift_right)
    return arithmetic(operation, promoted(type_of(*left)), left, right);
  return arithmetic(operation, type, convert(left, type), convert(right, type));
}

TermBuilder::Maybe TermBuilder::conditional(Maybe condition, Maybe if_true, Maybe if_false) {
  if (!if_true || !if_false) return std::nullopt;
  if (type_of(*if_true) != Scalar::pointer && type_of(*if_false) != Scalar::pointer) {
    const Scalar type = common_type(type_of(*if_true), type_of(*if_false));
    return add(aprkit_choose, type, truth(condition), convert(if_true, type),
               convert(if_false, type));
  }
  if (!are_comparable_pointers(*if_true, *if_false)) return std::nullopt;
  const TypeRecord* pointee = pointee_of(*if_true);
  if (pointee == nullptr || pointee->kind == TypeKind::none) pointee = pointee_of(*if_false);
  return pointing_to(add(aprkit_choose, Scalar::pointer, truth(condition), if_true, if_false),
                     pointee);
}

}  // namespace aprkit::detail
