// Edits that put one of the program's names for another, or beside it: a member, an enumerator, a
// macro, a flag or a `case`.

#include <algorithm>
#include <set>

#include <aprkit/nodes.hpp>
#include "templates.hpp"

namespace aprkit::templates {
namespace {

/// So that the same mistake in several statements of one function is also mended at once.
std::string likeness_in_function(Node node, std::string_view text) {
  return node.function().name() + " " + std::string(text);
}

/// `list->head` becomes `list->tail`.
void change_member(const Place& place, Node node, CandidateQueue& queue) {
  const std::vector<Node> parts = node.children();
  if (node.kind() != NodeKind::member || parts.empty() || !node.text().ends_with(node.name()))
    return;
  const Type whole = parts.front().type();
  const ByteRange bytes{node.range().end - node.name().size(), node.range().end};
  for (const auto& [name, type] : whole.element().value_or(whole).members()) {
    if (name == node.name() || !is_same(type, node.type())) continue;
    const double weight = 0.2 + likeness_of_names(name, node.name()) +
                          place.source.ingredients.association(name, {node.name()});
    queue.add_repeatable(kinds::member, place.weight * weight * (is_written(node) ? 0.5 : 1),
                         Edit::splice(node.file(), bytes, std::string(name)),
                         likeness_in_function(node, node.text()));
  }
}

bool is_flag(Node constant) {
  const auto parent = constant.parent();
  return parent && (parent->name() == "|" || parent->name() == "|=" || parent->name() == "&");
}

/// `c == A` becomes `c == A || c == B`, and `c != A` becomes `c != A && c != B`.
void add_alternative(const Place& place, Node constant, const Choices& others,
                     CandidateQueue& queue) {
  const auto comparison = constant.parent();
  if (!comparison || (comparison->name() != "==" && comparison->name() != "!=") ||
      !comparison->operator_range() || has_side_effects(*comparison) ||
      comparison->spelling() == Spelling::macro_body ||
      !comparison->range().contains(constant.range()))
    return;
  queue.add_family(
      kinds::alternative, place.weight, others,
      [&style = place.source.style, constant, own = *comparison](const std::string& other) {
        Phrase second = phrase_of(own);
        second.text.replace(constant.range().begin - own.range().begin, constant.range().size(),
                            other);
        return Candidate{replace_expression(
            own, style.binary(phrase_of(own), own.name() == "==" ? "||" : "&&", second))};
      });
}

void change_constant(const Place& place, Node node, CandidateQueue& queue) {
  if (!is_symbolic_constant(node)) return;
  std::vector<Choice> like = place.source.ingredients.constants_like(node);
  if (node.text().ends_with('\'')) {
    for (const Choice& other : place.source.characters) {
      if (other.text != node.text()) like.push_back({other.text, 0.2 * other.weight});
    }
  }
  const Choices others = make_choices(std::move(like));
  add_alternative(place, node, others, queue);
  if (!is_identifier(node.text())) return;
  for (const Choice& other : *others) {
    queue.add_repeatable(kinds::named_constant, place.weight * other.weight,
                         replace_expression(node, atom(other.text)), node.text());
    if (is_flag(node))
      queue.add(kinds::named_constant, place.weight * other.weight,
                {replace_expression(
                    node, place.source.style.binary(atom(other.text), "|", phrase_of(node)))});
  }
}

void change_macro(const Place& place, Node node, CandidateQueue& queue) {
  const std::string_view name = node.text().substr(0, node.text().find_first_of(" ("));
  if (!node.text().ends_with(')') || !is_identifier(name)) return;
  const ByteRange bytes{node.range().begin, node.range().begin + name.size()};
  for (const Choice& other : place.source.ingredients.macros_like(name))
    queue.add(kinds::call, place.weight * other.weight,
              {Edit::splice(node.file(), bytes, other.text)});
}

/// A value that the `switch` lacks joins one that it has.
void add_case(const Place& place, CandidateQueue& queue) {
  // Each candidate is woven as a copy of the whole statement.
  constexpr std::size_t longest_switch = 4000;
  const Node statement = place.statement;
  if (statement.kind() != NodeKind::switch_statement || statement.text().size() > longest_switch)
    return;
  std::vector<Node> labels = statement.subtree();
  std::erase_if(labels, [](Node node) {
    return node.kind() != NodeKind::case_label || node.spelling() != Spelling::direct ||
           node.children().size() != 2 || !node.text().starts_with("case");
  });
  std::set<std::string_view> present;
  for (const Node label : labels) present.insert(label.children().front().text());
  for (const Node label : labels) {
    const auto parent = label.parent();
    if (parent && parent->kind() == NodeKind::case_label) continue;
    std::vector<Choice> missing = place.source.ingredients.constants_like(label.children().front());
    std::erase_if(missing, [&](const Choice& each) { return present.contains(each.text); });
    const std::size_t begin = label.range().begin;
    const std::string_view before = label.file().text().substr(0, begin);
    // The line break before the label, and its indentation.
    std::string_view gap = before.substr(before.find_last_not_of(" \t\r\n") + 1);
    const std::size_t line = gap.rfind('\n');
    if (line != std::string_view::npos)
      gap.remove_prefix(line > 0 && gap[line - 1] == '\r' ? line - 1 : line);
    queue.add_family(kinds::missing_case, place.weight, make_choices(std::move(missing)),
                     [file = label.file(), begin, gap](const std::string& value) {
                       return Candidate{Edit::splice(file, {begin, begin},
                                                     "case " + value + ":" + std::string(gap))};
                     });
  }
}

/// A plain `char` is negative above 127, where it is an index or is compared with such a byte.
void make_unsigned(const Place& place, CandidateQueue& queue) {
  Candidate all;
  for (const Node node : place.expressions) {
    const auto parent = node.parent();
    if (!parent || node.type().scalar() != Scalar::int8 || is_written(node) ||
        parent->children().size() != 2)
      continue;
    const Node other = parent->children().back();
    const bool matters = parent->kind() == NodeKind::subscript || parent->kind() == NodeKind::call
                             ? other == node
                             : parent->kind() == NodeKind::binary && other != node &&
                                   (parent->name() == "<<" || parent->name() == ">>" ||
                                    (is_comparison(*parent) && constant_value(other) >= ' ' &&
                                     !other.text().ends_with('\'')));
    if (!matters) continue;
    all.push_back(replace_expression(
        node, {"(unsigned char)" + phrase_of(node).at_least(Phrase::unary), Phrase::unary}));
    queue.add(kinds::cast, place.weight, {all.back()});
  }
  if (all.size() > 1) queue.add(kinds::cast, place.weight, std::move(all));
}

}  // namespace

void propose_names(const Place& place, CandidateQueue& queue) {
  for (const Node node : place.expressions) {
    change_member(place, node, queue);
    change_constant(place, node, queue);
    change_macro(place, node, queue);
  }
  add_case(place, queue);
  make_unsigned(place, queue);
}

}  // namespace aprkit::templates
