#include "symbolic/reach/values.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include <aprkit/nodes.hpp>

#include "symbolic/reach/fixed_values.hpp"

namespace aprkit::detail::symbolic {
namespace {

using smt::Op;
using smt::Term;

struct IntegerType {
  unsigned bits = 64;
  bool is_signed = false;
};

/// Pointers and arrays count as addresses.
std::optional<IntegerType> integer_type_of(const TypeRecord* type) {
  if (type->kind == TypeKind::pointer || type->kind == TypeKind::array) return IntegerType();
  if (type->kind != TypeKind::integer || !type->scalar) return std::nullopt;
  if (type->scalar == Scalar::boolean) return IntegerType{1, false};
  return IntegerType{static_cast<unsigned>(8 * type->size),
                     static_cast<int>(*type->scalar) % 2 == 1};
}

/// By the usual arithmetic conversions.
IntegerType common_type_of(IntegerType left, IntegerType right) {
  for (IntegerType* each : {&left, &right}) {
    if (each->bits < 32) *each = {32, true};
  }
  if (left.bits != right.bits) return left.bits > right.bits ? left : right;
  return {left.bits, left.is_signed && right.is_signed};
}

Term wrapped(smt::TermGraph& graph, Term value, IntegerType type) {
  if (type.bits == 1) return graph.resize(graph.negation(graph.equals(value, 0)), 64);
  return graph.resize(graph.resize(value, type.bits), 64, type.is_signed);
}

Term constant_term(smt::TermGraph& graph, long double value) {
  return graph.constant(value < 0 ? static_cast<std::uint64_t>(static_cast<std::int64_t>(value))
                                  : static_cast<std::uint64_t>(value),
                        64);
}

const NodeRecord& bare(const NodeRecord& node) { return without_parentheses(Node(node)).record(); }

}  // namespace

AbstractValues::AbstractValues(const FunctionRecord& function, smt::TermGraph& graph)
    : function_(function), graph_(graph) {
  for (const NodeRecord& node : function.nodes) {
    if (node.kind == NodeKind::unary && node.name == "&" && !node.children.empty())
      address_taken_.insert(bare(*node.children.front()).symbols.begin(),
                            bare(*node.children.front()).symbols.end());
    // Assembly may write what it names.
    for (const Node part :
         node.kind == NodeKind::other_statement ? Node(node).subtree() : std::vector<Node>())
      address_taken_.insert(part.record().symbols.begin(), part.record().symbols.end());
  }
}

Term AbstractValues::any_value(const TypeRecord* type) {
  const IntegerType own = integer_type_of(type).value_or(IntegerType());
  return graph_.resize(graph_.symbol(symbols_++, own.bits), 64, own.is_signed);
}

Term AbstractValues::converted(Term value, const TypeRecord* from, const TypeRecord* to) {
  const auto target = integer_type_of(to);
  return target && integer_type_of(from) ? wrapped(graph_, value, *target) : any_value(to);
}

const SymbolRecord* AbstractValues::tracked_local(const NodeRecord& node) const {
  if (bare(node).kind != NodeKind::reference || bare(node).symbols.empty()) return nullptr;
  const SymbolRecord* symbol = bare(node).symbols.front();
  const bool is_local =
      (symbol->kind == SymbolKind::local || symbol->kind == SymbolKind::parameter) &&
      !symbol->is_static;
  return is_local && symbol->type->scalar && !address_taken_.contains(symbol) ? symbol : nullptr;
}

std::string AbstractValues::address_of(const NodeRecord& place, AbstractState& state) {
  const NodeRecord& node = bare(place);
  if (node.kind == NodeKind::reference && !node.symbols.empty())
    return fmt::format("{}", static_cast<const void*>(node.symbols.front()));
  if (!is_element(Node(node))) return fmt::format("={}", value_of(node, state));
  std::string address = fmt::format("{}{}(", node.name, node.type->name);
  for (const NodeRecord* part : node.children) {
    const bool is_object =
        part->type->kind == TypeKind::record || part->type->kind == TypeKind::array;
    address +=
        (is_object ? address_of(*part, state) : std::to_string(value_of(*part, state))) + ",";
  }
  return address + ")";
}

Term AbstractValues::read(const NodeRecord& place, AbstractState& state) {
  if (const SymbolRecord* local = tracked_local(place)) {
    if (!state.locals.contains(local)) state.locals[local] = any_value(local->type);
    return state.locals.at(local);
  }
  if (place.kind == NodeKind::reference && !place.symbols.empty() &&
      Symbol(*place.symbols.front()).is_static()) {
    if (const auto value = fixed_value_of(*place.symbols.front(), *function_.file))
      return converted(constant_term(graph_, *value), place.type, place.type);
  }
  const std::string address = address_of(place, state);
  if (place.type->is_volatile || !state.reads.contains(address))
    state.reads[address] = any_value(place.type);
  return state.reads.at(address);
}

Term AbstractValues::write(const NodeRecord& place, Term value, AbstractState& state) {
  if (const SymbolRecord* local = tracked_local(place)) return state.locals[local] = value;
  const std::string address = address_of(place, state);
  state.reads.clear();
  const std::optional<Field>& field = bare(place).field;
  if (field && field->width != 0) return any_value(place.type);
  if (!has_side_effects(Node(place))) state.reads[address] = value;
  return value;
}

void AbstractValues::declare(const NodeRecord& declaration, AbstractState& state) {
  for (const NodeRecord* part : declaration.children) {
    const Term value = value_of(*part, state);
    for (const SymbolRecord* symbol : declaration.symbols) {
      if (symbol->initializer == part)
        state.locals[symbol] = converted(value, part->type, symbol->type);
    }
  }
  for (const SymbolRecord* symbol : declaration.symbols) {
    if (symbol->initializer == nullptr) state.locals.erase(symbol);
  }
  state.reads.clear();
}

AbstractState AbstractValues::join(const AbstractState& left, const AbstractState& right) {
  if (left.guard == smt::never) return right;
  if (right.guard == smt::never) return left;
  AbstractState both{graph_.either(left.guard, right.guard)};
  for (const auto& [local, value] : left.locals) {
    if (const auto other = right.locals.find(local); other != right.locals.end())
      both.locals[local] = graph_.ite(left.guard, value, other->second);
  }
  std::ranges::set_intersection(left.reads, right.reads,
                                std::inserter(both.reads, both.reads.end()));
  return both;
}

void AbstractValues::forget_writes_of(const NodeRecord& node, AbstractState& state) {
  state.reads.clear();
  for (const Node part : Node(node).subtree()) {
    if (const SymbolRecord* local = tracked_local(part.record());
        local != nullptr && is_written(part))
      state.locals[local] = any_value(local->type);
  }
}

Term AbstractValues::unknown(const NodeRecord& node, AbstractState& state) {
  if (has_side_effects(Node(node))) forget_writes_of(node, state);
  return any_value(node.type);
}

Term AbstractValues::truth_of(const NodeRecord& node, AbstractState& state) {
  const Term value = value_of(node, state);
  return integer_type_of(node.type) ? graph_.negation(graph_.equals(value, 0)) : any_bit();
}

Term AbstractValues::compare(const std::string& name, const NodeRecord& left,
                             const NodeRecord& right, AbstractState& state) {
  Term first = value_of(left, state);
  Term second = value_of(right, state);
  const auto first_type = integer_type_of(left.type);
  const auto second_type = integer_type_of(right.type);
  // A narrow bit-field is promoted to `int`, whatever its declared type.
  const auto is_bit_field = [](const NodeRecord& node) {
    return bare(node).field.value_or(Field()).width != 0;
  };
  if (!first_type || !second_type ||
      (name != "==" && name != "!=" && (is_bit_field(left) || is_bit_field(right))))
    return any_bit();
  const IntegerType type = common_type_of(*first_type, *second_type);
  first = wrapped(graph_, first, type);
  second = wrapped(graph_, second, type);
  if (name == "==") return graph_.apply(Op::equal, first, second);
  if (name == "!=") return graph_.differ(first, second);
  if (name == ">" || name == "<=") std::swap(first, second);
  const Term is_less = graph_.apply(type.is_signed ? Op::signed_less : Op::less, first, second);
  return name.ends_with('=') ? graph_.negation(is_less) : is_less;
}

Term AbstractValues::arithmetic(const std::string& name, Term left, Term right,
                                const TypeRecord* type) {
  static const std::map<std::string, Op> exact{{"+", Op::add},
                                               {"-", Op::subtract},
                                               {"&", Op::bit_and},
                                               {"|", Op::bit_or},
                                               {"^", Op::bit_xor}};
  const auto own = type->kind == TypeKind::integer ? integer_type_of(type) : std::nullopt;
  if (!own) return any_value(type);
  if (const auto known = exact.find(name); known != exact.end())
    return wrapped(graph_, graph_.apply(known->second, left, right), *own);
  // The others would make the solver slow.
  if (name == "*" && (graph_.is_constant(left) || graph_.is_constant(right)))
    return wrapped(graph_, graph_.apply(Op::multiply, left, right), *own);
  if (name == "<<" && graph_.is_constant(right) && graph_.node(right).value < own->bits)
    return wrapped(graph_, graph_.apply(Op::shift_left, left, right), *own);
  return any_value(type);
}

Term AbstractValues::logical(const NodeRecord& node, AbstractState& state) {
  const bool is_choice = node.kind == NodeKind::conditional;
  const Term first = truth_of(*node.children[0], state);
  const Term takes_second = node.name == "||" ? graph_.negation(first) : first;
  AbstractState taken = state;
  taken.guard = graph_.both(state.guard, takes_second);
  state.guard = graph_.unless(state.guard, takes_second);
  const auto branch = [&](std::size_t index, AbstractState& own) {
    return converted(value_of(*node.children[index], own), node.children[index]->type, node.type);
  };
  const Term second = is_choice ? branch(1, taken) : as_value(truth_of(*node.children[1], taken));
  const Term other = is_choice ? branch(2, state) : as_value(first);
  const bool has_effects = has_side_effects(Node(node));
  if (has_effects) {
    state = join(taken, state);
  } else {
    taken.guard = graph_.either(taken.guard, state.guard);
    taken.locals.insert(state.locals.begin(), state.locals.end());
    state = std::move(taken);
  }
  return graph_.ite(takes_second, second, other);
}

Term AbstractValues::binary(const NodeRecord& node, AbstractState& state) {
  const NodeRecord& left = *node.children[0];
  const NodeRecord& right = *node.children[1];
  if (is_logical(Node(node))) return logical(node, state);
  if (is_comparison(Node(node))) return as_value(compare(node.name, left, right, state));
  const Term first = value_of(left, state);
  const Term second = value_of(right, state);
  if (node.name == ",") return second;
  const bool are_integers =
      left.type->kind == TypeKind::integer && right.type->kind == TypeKind::integer;
  return are_integers ? arithmetic(node.name, first, second, node.type) : any_value(node.type);
}

Term AbstractValues::assignment(const NodeRecord& node, AbstractState& state) {
  const NodeRecord& place = *node.children[0];
  const NodeRecord& source = *node.children[1];
  const Term value = value_of(source, state);
  if (node.name == "=") return write(place, converted(value, source.type, place.type), state);
  if (tracked_local(place) == nullptr || source.type->kind != TypeKind::integer) {
    const Term result = any_value(place.type);
    return write(place, result, state);
  }
  return write(
      place,
      arithmetic(node.name.substr(0, node.name.size() - 1), read(place, state), value, place.type),
      state);
}

Term AbstractValues::unary(const NodeRecord& node, AbstractState& state) {
  const NodeRecord& operand = *node.children[0];
  if (node.name == "*") return read(node, state);
  if (node.name == "!") return as_value(graph_.negation(truth_of(operand, state)));
  if (is_step(Node(node)) && tracked_local(operand) != nullptr) {
    const Term before = read(operand, state);
    const Term after =
        write(operand,
              arithmetic(node.name.substr(1), before, graph_.constant(1, 64), operand.type), state);
    if (!node.operator_range) return any_value(node.type);
    return node.operator_range->begin == node.range.begin ? after : before;
  }
  if (node.name != "-" && node.name != "~") return unknown(node, state);
  return arithmetic("-", constant_term(graph_, node.name == "-" ? 0 : -1), value_of(operand, state),
                    node.type);
}

Term AbstractValues::call(const NodeRecord& node, AbstractState& state) {
  constexpr std::array ending{"exit", "_exit", "_Exit", "abort", "quick_exit"};
  const NodeRecord& callee = bare(*node.children[0]);
  const bool is_direct = callee.kind == NodeKind::reference && !callee.symbols.empty() &&
                         callee.symbols.front()->kind == SymbolKind::function;
  const std::string name = is_direct ? callee.symbols.front()->name : "";
  if (Node(callee).text() == "__builtin_expect" && node.children.size() == 3)
    return converted(value_of(*node.children[1], state), node.children[1]->type, node.type);
  for (const NodeRecord* part : node.children) value_of(*part, state);
  if (const auto result = fixed_result_of(name, *function_.file))
    return converted(constant_term(graph_, *result), node.type, node.type);
  state.reads.clear();
  if (std::ranges::count(ending, name) > 0) state.guard = smt::never;
  return any_value(node.type);
}

Term AbstractValues::value_of(const NodeRecord& node, AbstractState& state) {
  if (node.constant && node.type->kind == TypeKind::integer)
    return constant_term(graph_, *node.constant);
  const std::size_t parts = node.children.size();
  switch (node.kind) {
    case NodeKind::reference:
      return node.symbols.empty() ? any_value(node.type) : read(node, state);
    case NodeKind::subscript:
    case NodeKind::member: return read(node, state);
    case NodeKind::parentheses:
    case NodeKind::cast:
      return parts == 1
                 ? converted(value_of(*node.children[0], state), node.children[0]->type, node.type)
                 : unknown(node, state);
    case NodeKind::unary: return parts == 1 ? unary(node, state) : unknown(node, state);
    case NodeKind::binary: return parts == 2 ? binary(node, state) : unknown(node, state);
    case NodeKind::assignment: return parts == 2 ? assignment(node, state) : unknown(node, state);
    case NodeKind::conditional: return parts == 3 ? logical(node, state) : unknown(node, state);
    case NodeKind::call: return parts > 0 ? call(node, state) : unknown(node, state);
    default: return unknown(node, state);
  }
}

}  // namespace aprkit::detail::symbolic
