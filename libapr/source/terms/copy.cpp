#include "source/terms/copy.hpp"

#include <algorithm>

#include "source/terms/builder.hpp"

namespace aprkit::detail {
namespace {

using Maybe = TermBuilder::Maybe;

/// The symbol that `original`'s name stands for at `place`, if it is of the same type.
const SymbolRecord* counterpart(Node place, const SymbolRecord& original) {
  const auto here = place.lookup(original.name);
  if (!here || here->kind() == SymbolKind::function || here->type().name() != original.type->name)
    return nullptr;
  // Within a declaration, a name may mean the old variable or the new one.
  const auto declares_it = [&](const NodeRecord* node) {
    return node->kind == NodeKind::declaration &&
           std::ranges::count(node->symbols, original.name, &SymbolRecord::name) > 0;
  };
  const NodeRecord& statement = place.record();
  const bool is_hidden =
      declares_it(&statement) || (statement.kind == NodeKind::for_loop &&
                                  std::ranges::any_of(statement.children, declares_it));
  return is_hidden ? nullptr : &here->record();
}

class Copier {
public:
  explicit Copier(TermsRecord& record) : place_(record.place), build_(record) {}

  Maybe value(const NodeRecord& node) {
    if (node.constant && node.type->scalar)
      return build_.constant(*node.type->scalar, *node.constant);
    if (node.type->kind == TypeKind::array)
      return build_.offset(address(node), 0, node.type->element);
    if (!node.type->scalar) return std::nullopt;
    const auto part = [&](std::size_t index) {
      return index < node.children.size() ? value(*node.children[index]) : std::nullopt;
    };
    switch (node.kind) {
      case NodeKind::reference: return variable(node);
      case NodeKind::parentheses: return part(0);
      case NodeKind::cast: return build_.cast(part(0), *node.type);
      case NodeKind::conditional: return build_.conditional(part(0), part(1), part(2));
      case NodeKind::binary: return build_.binary(part(0), node.name, part(1));
      case NodeKind::subscript: return build_.load(address(node), *node.type);
      case NodeKind::member:
        if (!node.field) return std::nullopt;
        return build_.load(address(node), *node.type, node.field->bit % 8, node.field->width);
      case NodeKind::unary:
        if (node.name == "*") return build_.load(address(node), *node.type);
        return node.name == "+" ? build_.cast(part(0), *node.type)
                                : build_.unary(node.name, part(0));
      default: return std::nullopt;
    }
  }

  Maybe member(const NodeRecord& whole, std::string_view name) {
    const bool is_record = whole.type->kind == TypeKind::record;
    const TypeRecord* holder = is_record ? whole.type : whole.type->element;
    if (holder == nullptr) return std::nullopt;
    if (name.empty()) return is_record ? std::nullopt : build_.load(value(whole), *holder);
    const auto found = std::ranges::find(holder->members, name, &Member::name);
    if (found == holder->members.end()) return std::nullopt;
    const Maybe place = build_.offset(is_record ? address(whole) : value(whole),
                                      static_cast<std::int64_t>(found->field.bit / 8), found->type);
    return build_.load(place, *found->type, found->field.bit % 8, found->field.width);
  }

private:
  Maybe variable(const NodeRecord& reference) {
    const SymbolRecord* symbol =
        reference.symbols.empty() ? nullptr : counterpart(place_, *reference.symbols.front());
    return symbol != nullptr ? build_.argument(*symbol) : std::nullopt;
  }

  /// Of an array or record, or of something that one of them or a pointer holds.
  Maybe address(const NodeRecord& node) {
    if (node.kind == NodeKind::reference) return variable(node);
    if (node.children.empty()) return std::nullopt;
    const NodeRecord& base = *node.children.front();
    if (node.kind == NodeKind::parentheses) return address(base);
    if (node.kind == NodeKind::unary && node.name == "*") return value(base);
    if (node.kind == NodeKind::member && node.field) {
      return build_.offset(base.type->kind == TypeKind::record ? address(base) : value(base),
                           static_cast<std::int64_t>(node.field->bit / 8), node.type);
    }
    if (node.kind != NodeKind::subscript || base.type->element == nullptr) return std::nullopt;
    Maybe index = value(*node.children.back());
    // An array of one element at a record's end stands for a longer one.
    if (const std::size_t each = node.type->size;
        base.type->kind == TypeKind::array && each != 0 && base.type->size > each) {
      index = build_.checked_index(index, base.type->size / each);
    }
    return build_.binary(value(base), "+", index);
  }

  Node place_;
  TermBuilder build_;
};

/// A macro's use binds as loosely as what it expands to.
int precedence_of_node(const NodeRecord& node) {
  switch (node.kind) {
    case NodeKind::binary: return precedence_of(node.name);
    case NodeKind::conditional: return Phrase::conditional;
    case NodeKind::unary:
    case NodeKind::cast:
    case NodeKind::other_expression: return Phrase::unary;
    default: return Phrase::primary;
  }
}

}  // namespace

std::optional<Term> copy_variable(TermsRecord& record, const SymbolRecord& symbol) {
  const SymbolRecord* here = counterpart(record.place, symbol);
  if (here == nullptr || here->type->kind == TypeKind::record) return std::nullopt;
  return TermBuilder(record).argument(*here);
}

std::optional<Term> copy_expression(TermsRecord& record, const NodeRecord& expression) {
  if (expression.spelling == Spelling::macro_body) return std::nullopt;
  return TermBuilder(record).spelled(
      Copier(record).value(expression),
      {std::string(Node(expression).text()), precedence_of_node(expression)});
}

std::optional<Term> copy_member(TermsRecord& record, const NodeRecord& whole,
                                std::string_view name) {
  if (whole.spelling == Spelling::macro_body) return std::nullopt;
  const Phrase own{std::string(Node(whole).text()), precedence_of_node(whole)};
  const char* joint = whole.type->kind == TypeKind::record ? "." : "->";
  return TermBuilder(record).spelled(
      Copier(record).member(whole, name),
      name.empty() ? Phrase{"*" + own.at_least(Phrase::unary), Phrase::unary}
                   : Phrase{own.at_least(Phrase::primary).append(joint).append(name)});
}

}  // namespace aprkit::detail
