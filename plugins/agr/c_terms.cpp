#include "c_terms.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include <aprkit/error.hpp>
#include <aprkit/language.hpp>
#include <aprkit/nodes.hpp>

namespace aprkit::agr {
namespace {

bool has_sign(Scalar type) {
  return type == Scalar::int8 || type == Scalar::int16 || type == Scalar::int32 ||
         type == Scalar::int64;
}

int bits_in(Scalar type) {
  if (type <= Scalar::uint8) return type == Scalar::boolean ? 1 : 8;
  if (type <= Scalar::uint16) return 16;
  return type <= Scalar::uint32 ? 32 : 64;
}

bool always_fits(Scalar from, Scalar to) {
  return from == to || (bits_in(from) < bits_in(to) && (has_sign(to) || !has_sign(from)));
}

/// The value of that type which has the same low bits. `%` keeps the sign of its left side.
Term wrapped(Term term, Scalar type) {
  const auto with = [](const char* name, Term left, int exponent) {
    return Term{name, {std::move(left), parse_term(fmt::format("2^{}", exponent))}};
  };
  const int bits = bits_in(type);
  if (has_sign(type)) term = with("+", std::move(term), bits - 1);
  term = with("%", with("+", with("%", std::move(term), bits), bits), bits);
  return has_sign(type) ? with("-", std::move(term), bits - 1) : term;
}

Scalar scalar_at(Node node) { return scalar_of(node.type(), node); }

}  // namespace

std::string place_of(Node node) { return fmt::format("{}:{}", node.file().path(), node.line()); }

void refuse_code(Node node, std::string_view cause) {
  throw Error(fmt::format(
      "{}: `{}` {}.\nA component has integer variables, branches, loops and the calls of agr.h.",
      place_of(node), node.text().substr(0, std::min<std::size_t>(node.text().find('\n'), 60)),
      cause));
}

Scalar scalar_of(Type type, Node node) {
  const auto scalar = type.scalar();
  if (type.kind() != TypeKind::integer || !scalar || *scalar > Scalar::uint64)
    refuse_code(node, "is no integer");
  return *scalar;
}

Term TermReader::converted(Term term, Scalar from, Scalar to) const {
  if (term.is_condition() || always_fits(from, to)) return term;
  if (to == Scalar::boolean) return {"!=", {std::move(term), Term{"0"}}};
  // Every type holds the numbers of up to two digits, and from `int` on those of up to nine.
  const bool is_small = term.is_number() && term.head.size() <= (to >= Scalar::int32 ? 9U : 2U);
  if (is_small || (integers_ == Integers::unbounded && to >= Scalar::int32)) return term;
  return wrapped(std::move(term), to);
}

Term TermReader::computed(Term term, Scalar type) const {
  const bool may_wrap = term.head != "/" && term.head != "%" && !has_sign(type);
  return may_wrap && integers_ == Integers::wrapping ? wrapped(std::move(term), type) : term;
}

Term TermReader::read_as(Node node, Scalar type) const {
  return converted(read(node), scalar_at(node), type);
}

Term TermReader::read_update(Node node) const {
  const std::vector<Node> parts = node.children();
  const Scalar own = scalar_at(parts[0]);
  const Scalar common = common_type(own, parts.size() > 1 ? scalar_at(parts[1]) : own);
  const Term value{
      node.name().substr(0, 1),
      {read_as(parts[0], common), parts.size() > 1 ? read_as(parts[1], common) : Term{"1"}}};
  return converted(computed(value, common), common, own);
}

Term TermReader::read(Node node) const {
  node = without_parentheses(node);
  const Scalar type = scalar_at(node);
  if (const auto constant = node.constant()) return parse_term(fmt::format("{:.0f}", *constant));
  if (const auto symbol = node.symbol()) return {symbol->name()};
  const std::vector<Node> parts = node.children();
  if (node.kind() == NodeKind::cast) return read_as(parts.back(), type);
  if (node.kind() == NodeKind::conditional && parts.size() == 3)
    return {"?", {read(parts[0]), read_as(parts[1], type), read_as(parts[2], type)}};

  const std::string name = node.name();
  const auto is_among = [&](std::initializer_list<const char*> names) {
    return std::ranges::count(names, name) > 0;
  };
  Term term{name};
  if (is_among({"&&", "||", "!"})) {
    for (const Node part : parts) term.parts.push_back(read(part));
    return term;
  }
  if (is_among({"<", "<=", ">", ">=", "==", "!="})) {
    const Scalar common = common_type(scalar_at(parts[0]), scalar_at(parts[1]));
    return {name, {read_as(parts[0], common), read_as(parts[1], common)}};
  }
  if (name == "<<") {
    const Term count = read(parts[1]);
    if (!count.is_number() || count.head.size() > 3) refuse_code(node);
    return computed({"*", {read(parts[0]), parse_term("2^" + count.head)}}, type);
  }
  if (!is_among({"+", "-", "*", "/", "%"})) refuse_code(node);
  for (const Node part : parts) term.parts.push_back(read_as(part, type));
  return name == "+" && parts.size() == 1 ? term.parts[0] : computed(term, type);
}

}  // namespace aprkit::agr
