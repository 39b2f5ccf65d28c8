#include "place.hpp"

#include <algorithm>
#include <array>
#include <set>

#include <aprkit/nodes.hpp>

namespace aprkit::angelix {
namespace {

constexpr std::size_t most_variables = 12;
constexpr std::size_t most_atoms = 18;
constexpr std::size_t most_entries = 40;

bool is_whole(Node node) { return node.type().kind() == TypeKind::integer && node.type().scalar(); }
bool is_address(Node node) { return node.type().kind() == TypeKind::pointer; }

std::size_t distance(Node left, Node right) {
  const auto [first, last] = std::minmax({left.range().begin, right.range().begin});
  return last - first;
}

std::optional<DefectClass> class_of(Node node, Node parent) {
  if (node.role() == Role::condition && parent.kind() != NodeKind::switch_statement)
    return is_loop(parent) ? DefectClass::loop_condition : DefectClass::if_condition;
  // Of an expression with side effects, only the parts without can be changed.
  const bool is_pure_part =
      parent.kind() == NodeKind::binary && has_side_effects(parent) && !has_side_effects(node);
  if (is_pure_part && is_tested(node)) return DefectClass::if_condition;
  const bool is_first = parent.children().front() == node;
  if (parent.kind() == NodeKind::assignment && !is_first) {
    const bool fits =
        is_address(parent) && parent.name() == "=" ? is_address(node) : is_whole(node);
    return fits ? std::optional(DefectClass::assignment) : std::nullopt;
  }
  if (!is_whole(node) && !is_address(node)) return std::nullopt;
  if (parent.kind() == NodeKind::declaration) return DefectClass::assignment;
  const bool is_passed =
      !is_first && (parent.kind() == NodeKind::call || parent.kind() == NodeKind::subscript);
  if (is_whole(node) && (is_passed || is_pure_part || parent.kind() == NodeKind::return_statement))
    return DefectClass::operand;
  return std::nullopt;
}

/// Whether its parts stand in the file, and are integers or compared as pointers.
bool is_operation(Node node) {
  const std::vector<Node> children = node.children();
  const bool takes_pointers = is_comparison(node) || is_logical(node) || node.name() == "!" ||
                              node.kind() == NodeKind::parentheses;
  const auto fits = [&](Node child) {
    return child.spelling() == Spelling::direct && child.range() != node.range() &&
           (is_whole(child) || (is_address(child) && takes_pointers));
  };
  if (children.empty() || !std::ranges::all_of(children, fits) || is_element(node)) return false;
  if (node.kind() == NodeKind::binary) return node.operator_range().has_value();
  if (node.kind() == NodeKind::unary) return node.text().starts_with(node.name());
  return node.kind() == NodeKind::parentheses || (node.kind() == NodeKind::cast && is_whole(node) &&
                                                  node.type().scalar() != Scalar::boolean);
}

Scalar type_of(DefectClass kind, Node expression) {
  if (kind != DefectClass::assignment && kind != DefectClass::operand) return Scalar::boolean;
  return promoted(expression.type().scalar().value_or(Scalar::int32));
}

}  // namespace

std::string_view name_of(DefectClass kind) {
  constexpr std::array names{"if-conditions", "loop-conditions", "assignments", "guards",
                             "operands"};
  return names.at(static_cast<std::size_t>(kind));
}

Place::Place(DefectClass kind, Node statement, Node expression, std::uint32_t number,
             const Style& style)
    : kind(kind),
      statement(statement),
      expression(expression),
      style(style),
      terms(expression),
      opening{number, &terms, type_of(kind, expression), {}} {
  collect_atoms();
  if (kind == DefectClass::guard) {
    original = {{.kind = Part::Kind::number,
                 .type = Scalar::boolean,
                 .number = 1,
                 .term = terms.integer(1)}};
  } else if (!read(expression)) {
    opening.state.resize(atoms);
    type_names.resize(atoms);
    original = {{.kind = Part::Kind::entry,
                 .type = opening.type,
                 .number = std::ssize(opening.state),
                 .origin = expression}};
  }
}

std::optional<std::size_t> Place::add_entry(std::optional<Term> term, Type type) {
  if (!term || terms.type(*term) > Scalar::pointer) return std::nullopt;
  const std::string text = terms.phrase(*term).text;
  for (std::size_t i = 0; i < opening.state.size(); ++i) {
    if (terms.phrase(opening.state[i]).text == text) return i;
  }
  if (opening.state.size() == most_entries) return std::nullopt;
  opening.state.push_back(*term);
  type_names.push_back(type.name());
  return opening.state.size() - 1;
}

/// Variables and elements that the function uses, those nearest to the place first.
void Place::collect_atoms() {
  std::vector<Node> uses = statement.function().body().subtree();
  std::ranges::stable_sort(uses, {}, [&](Node use) { return distance(use, expression); });
  const auto start = child_with(statement, Role::initializer);
  const auto is_usable = [&](Node part) {
    const auto symbol = part.symbol();
    return !symbol || (symbol == expression.lookup(symbol->name()) &&
                       (is_set_before(*symbol, statement) ||
                        (start && !start->contains(expression) && surely_uses(*start, *symbol))));
  };
  for (const bool wants_variables : {true, false}) {
    for (const Node use : uses) {
      if (opening.state.size() >= (wants_variables ? most_variables : most_atoms)) break;
      if ((wants_variables ? use.symbol().has_value() : is_element(use)) &&
          (is_whole(use) || is_address(use)) && std::ranges::all_of(use.subtree(), is_usable))
        add_entry(terms.copy(use), use.type());
    }
  }
  // A parameter that is never used may be just what is missing.
  for (const Symbol symbol : expression.visible_symbols()) {
    if (symbol.kind() == SymbolKind::parameter && opening.state.size() < most_atoms)
      add_entry(terms.variable(symbol), symbol.type());
  }
  atoms = opening.state.size();
}

std::optional<PartId> Place::read(Node node) {
  const auto term = terms.copy(node);
  if (!term || terms.type(*term) > Scalar::pointer) return std::nullopt;
  Part part{.kind = Part::Kind::operation, .type = terms.type(*term), .origin = node, .term = term};
  const auto constant = is_whole(node) ? terms.constant(*term) : std::nullopt;
  if (constant && *constant <= INT64_MAX && node.kind() != NodeKind::binary) {
    part.kind = Part::Kind::number;
    part.number = static_cast<std::int64_t>(*constant);
  } else if (is_operation(node)) {
    part.name = node.kind() == NodeKind::cast ? "cast" : node.name();
    if (node.kind() == NodeKind::parentheses) part.name = "()";
    for (const Node child : node.children()) {
      const auto operand = read(child);
      if (!operand) return std::nullopt;
      part.operands.push_back(*operand);
    }
    if (part.name == "()") part.type = original.back().type;
    if (compares(part.name) || connects(part.name) || part.name == "!") part.type = Scalar::boolean;
  } else {
    const auto entry = add_entry(term, node.type());
    if (!entry) return std::nullopt;
    part.kind = Part::Kind::entry;
    part.number = static_cast<std::int64_t>(*entry);
  }
  original.push_back(std::move(part));
  return original.size() - 1;
}

Phrase Place::call() const { return opening.call(is_opaque() ? expression.text() : "0"); }

bool can_join(const Place& left, const Place& right) {
  if ((left.kind == DefectClass::guard) != (right.kind == DefectClass::guard)) return true;
  return !left.expression.contains(right.expression) && !right.expression.contains(left.expression);
}

std::vector<std::pair<DefectClass, Node>> defects_in(Node statement) {
  std::vector<std::pair<DefectClass, Node>> found;
  for (const Node node : own_expressions(statement)) {
    const auto parent = node.parent();
    if (!parent || node.spelling() != Spelling::direct || must_be_constant(node) ||
        is_discarded(node))
      continue;
    if (const auto kind = class_of(node, *parent)) found.emplace_back(*kind, node);
  }
  const auto parent = statement.parent();
  const bool is_guarded =
      parent && parent->kind() == NodeKind::if_statement && statement.role() == Role::body;
  if (!is_guarded && (statement.kind() == NodeKind::expression_statement ||
                      (is_jump(statement) && statement.children().empty())))
    found.emplace_back(DefectClass::guard, statement);
  return found;
}

Candidate edits_for(const Group& group, std::span<const std::optional<Phrase>> phrases) {
  Candidate edits;
  for (std::size_t i = 0; i < group.size(); ++i) {
    if (const auto& phrase = phrases[i]; phrase && group[i]->kind != DefectClass::guard)
      edits.push_back(replace_expression(group[i]->expression, *phrase));
  }
  std::ranges::sort(edits, std::greater(), [](const Edit& edit) { return edit.range().begin; });
  for (std::size_t i = 0; i < group.size(); ++i) {
    const auto& phrase = phrases[i];
    if (!phrase || group[i]->kind != DefectClass::guard) continue;
    const Node statement = group[i]->statement;
    std::string text(statement.text());
    const std::size_t absorbed = std::erase_if(edits, [&](const Edit& edit) {
      if (edit.file() != statement.file() || !statement.range().contains(edit.range()))
        return false;
      text.replace(edit.range().begin - statement.range().begin, edit.range().size(), edit.text());
      return true;
    });
    edits.push_back(Edit::replace(
        statement,
        group[i]->style.guarded(phrase->text, absorbed > 0 ? text : statement.unindented_text())));
  }
  return edits;
}

Candidate opened(const Group& group) {
  std::vector<std::optional<Phrase>> calls(group.size());
  std::ranges::transform(group, calls.begin(), &Place::call);
  return edits_for(group, calls);
}

}  // namespace aprkit::angelix
