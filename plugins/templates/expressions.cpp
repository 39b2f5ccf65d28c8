#include <algorithm>
#include <map>

#include <aprkit/nodes.hpp>
#include "templates.hpp"

namespace aprkit::templates {
namespace {

/// Whether putting `text` for `node` gives `a == a` or `a && a`, which only hides a deletion.
bool doubles_a_side(Node node, std::string_view text) {
  Node side = node;
  for (auto parent = node.parent(); parent && !parent->is_statement(); parent = parent->parent()) {
    if ((is_logical(*parent) || is_comparison(*parent)) && side.range().contains(node.range())) {
      std::string changed(side.text());
      changed.replace(node.range().begin - side.range().begin, node.range().size(), text);
      const std::vector<Node> sides = parent->children();
      if (changed == (side == sides.front() ? sides.back() : sides.front()).text()) return true;
    }
    side = *parent;
  }
  return false;
}

/// Whether putting `text` for `node` gives `a - 0`, `a * 1`, `a - a` or `a = a`. Dropping the term
/// or the statement says the same plainly.
bool makes_idle(Node node, std::string_view text) {
  const auto parent = node.parent();
  if (!parent || !parent->operator_range() || parent->children().size() != 2) return false;
  const std::string& name = parent->name();
  const bool is_right = parent->children().back() == node;
  const bool adds = name == "+" || (is_right && (name == "-" || name == "+=" || name == "-="));
  const bool scales =
      name == "*" || (is_right && (name == "/" || name == "%" || name == "*=" || name == "/="));
  const Node other = is_right ? parent->children().front() : parent->children().back();
  return (text == "0" && (adds || scales)) || (text == "1" && scales) ||
         (text == other.text() && (name == "-" || name == "/" || name == "%" || name == "="));
}

class ExpressionTemplates {
public:
  ExpressionTemplates(const Place& place, CandidateQueue& queue)
      : place_(place), style_(place.source.style), queue_(queue) {}

  void propose(Node node) {
    if (const auto bytes = node.operator_range();
        bytes && (node.kind() != NodeKind::unary || is_step(node))) {
      propose_operators(node.file(), *bytes, node.text(), place_.weight, queue_);
    }
    replace_operand(node);
    if (is_written(node) || is_discarded(node)) return;
    drop_term(node);
    if (!is_number(node.type()) || is_tested(node) || is_comparison(node) || is_logical(node))
      return;
    if (node.kind() != NodeKind::parentheses && node.kind() != NodeKind::literal) add_term(node);
    if (node.kind() != NodeKind::parentheses && !must_be_constant(node)) rewrite(node);
    if (is_arithmetic(node)) {
      cast(node);
      regroup(node);
    }
  }

private:
  void offer(const Kind& kind, double weight, Node node, const Phrase& phrase) {
    if (phrase.text != node.text() && !doubles_a_side(node, phrase.text) &&
        !makes_idle(node, phrase.text))
      queue_.add_repeatable(kind, place_.weight * weight, replace_expression(node, phrase),
                            node.text());
  }

  /// Whether `node` is an argument, and another call of that function has `text` in its place.
  [[nodiscard]] bool is_usual_argument(Node node, std::string_view text) const {
    const auto call = node.parent();
    if (!call || call->kind() != NodeKind::call) return false;
    const std::vector<Node> parts = call->children();

    const auto position = static_cast<std::size_t>(std::ranges::find(parts, node) - parts.begin());
    const auto given = place_.source.arguments.find({parts.front().text(), position});
    return given != place_.source.arguments.end() && given->second.contains(text);
  }

  [[nodiscard]] double weight_as(Node node, const Value& value) const {
    return value.weight * (is_same(value.type, node.type()) ? 1 : 0.3) *
           (is_usual_argument(node, value.text) || is_named_as_parameter(node, value.text) ? 5 : 1);
  }

  /// Whether `node` is the argument for a parameter of that name.
  [[nodiscard]] bool is_named_as_parameter(Node node, std::string_view text) const {
    const auto call = node.parent();
    if (!call || call->kind() != NodeKind::call) return false;
    const std::vector<Node> parts = call->children();
    const auto callee = place_.source.ingredients.function(parts.front().text());
    const auto position = static_cast<std::size_t>(std::ranges::find(parts, node) - parts.begin());
    return callee && position > 0 && position <= callee->parameters().size() &&
           callee->parameters()[position - 1].name() == last_name_in(text);
  }

  /// Whether `node` is the size of a block that is allocated, where one has proved too small.
  [[nodiscard]] bool is_short_size(Node node) const {
    auto user = node.parent();
    while (user && (user->name() == "*" || user->kind() == NodeKind::parentheses))
      user = user->parent();
    return place_.source.overflows_heap && user && user->kind() == NodeKind::call &&
           user->children().front().text().find("alloc") != std::string_view::npos;
  }

  /// `a[i]` becomes `a[j]`, `b[i]` or `a[0]`; `i = 0` becomes `i = start`.
  void replace_operand(Node node) {
    const bool is_variable =
        node.kind() == NodeKind::reference && node.type().kind() != TypeKind::function;
    const bool is_constant =
        constant_value(node) && (node.children().empty() || !node.text().ends_with(')'));
    const bool is_sum = is_arithmetic(node);
    if ((!is_variable && !is_constant && !is_sum && !is_element(node)) || has_side_effects(node))
      return;
    for (const Value& value : place_.values) {
      if (!is_like(node.type(), value.type)) continue;
      // A flag is seldom mistaken for a number.
      const double weight =
          weight_as(node, value) *
          (is_tested(node) ? 1 - (0.8 * place_.source.ingredients.project_share()) : 1);
      if (is_variable && value.variable) {
        offer(kinds::variable, weight * (is_written(node) ? 0.4 : 1), node, atom(value.text));
      } else {
        offer(kinds::operand, weight * (is_sum ? 0.3 : 1), node, atom(value.text));
      }
    }
    if (is_constant || is_written(node) || !is_number(node.type())) return;
    for (const char* small : {"0", "1"}) offer(kinds::operand, 0.7, node, atom(small));
    for (const Choice& number : place_.source.numbers)
      offer(kinds::operand, 0.15 * number.weight, node, atom(number.text));
  }

  /// `a + b` becomes `a` or `b`, and `!a` becomes `a`; `a - b` also becomes `b - a`.
  void drop_term(Node node) {
    const std::vector<Node> parts = node.children();
    const auto is_written_out = [](Node part) { return part.spelling() != Spelling::macro_body; };
    if (!node.operator_range() || parts.empty() || !std::ranges::all_of(parts, is_written_out))
      return;
    if (node.kind() == NodeKind::unary &&
        (node.name() == "!" || node.name() == "-" || node.name() == "~")) {
      offer(kinds::drop_term, 0.7, node,
            phrase_of(without_parentheses(parts[0]).spelling() == Spelling::macro_body
                          ? parts[0]
                          : without_parentheses(parts[0])));
    }
    if (!is_arithmetic(node) && !is_logical(node)) return;
    if (!has_side_effects(parts[1])) offer(kinds::drop_term, 1, node, phrase_of(parts[0]));
    if (!has_side_effects(parts[0]))
      offer(kinds::drop_term, is_logical(node) ? 1 : 0.3, node, phrase_of(parts[1]));
    if (node.name() == "-" || node.name() == "/" || node.name() == "%") {
      offer(kinds::other_operator, 0.5, node,
            style_.binary(phrase_of(parts[1]), node.name(), phrase_of(parts[0])));
    }
  }

  /// `n` becomes `n + 1`, `n - k`, `n * 2` or `-n`.
  void add_term(Node node) {
    const Phrase own = phrase_of(node);
    // Within a sum, a term added to one operand is one added to the whole.
    const auto parent = node.parent();
    const bool is_in_sum =
        parent && is_arithmetic(*parent) && precedence_of(parent->name()) == precedence_of("+");
    if (!is_in_sum) {
      for (const char* sign : {"+", "-"})
        offer(kinds::offset, *sign == '+' && is_short_size(node) ? 20 : 1, node,
              style_.binary(own, sign, atom("1")));
    }
    offer(kinds::negate, 0.2, node, {"-" + own.at_least(Phrase::primary), Phrase::unary});

    std::vector<Choice> terms{{"2", 0.8}};
    for (const Value& value : place_.values) {
      if (is_number(value.type) && value.text != node.text())
        terms.push_back({value.text, value.weight});
    }
    for (const Choice& number : place_.source.numbers)
      terms.push_back({number.text, 0.3 * number.weight});
    const Choices choices = make_choices(std::move(terms));
    if (node.symbol()) offer(kinds::add_term, 0.5, node, style_.binary(own, "*", own));
    for (const auto& [name, weight] :
         std::vector<Choice>{{"+", 1}, {"-", 1}, {"*", 0.5}, {"/", 0.4}, {"%", 0.4}}) {
      if ((is_in_sum && weight == 1) || (name == "%" && node.type().kind() != TypeKind::integer))
        continue;
      queue_.add_family(
          kinds::add_term, place_.weight * weight, choices,
          [&style = style_, node, own, name](const std::string& term) {
            return Candidate{replace_expression(node, style.binary(own, name, atom(term)))};
          });
    }
  }

  /// `n` becomes `(a + b) / 2` or `n - a * k`.
  void rewrite(Node node) {
    const auto parent = node.parent();
    const bool is_part =
        parent && (is_arithmetic(*parent) || parent->kind() == NodeKind::parentheses);
    if (!has_side_effects(node)) {
      add_arithmetic(
          place_, queue_, kinds::new_value, place_.weight * (is_part ? 0.3 : 1), node.type(),
          [node](const Phrase& phrase) { return Candidate{replace_expression(node, phrase)}; },
          node);
    }
    // What is added to an atom is in the list above.
    if (is_part || !is_arithmetic(node)) return;
    for (const char* sign : {"+", "-"}) {
      add_arithmetic(
          place_, queue_, kinds::added_value, place_.weight, node.type(),
          [&style = style_, node, sign](const Phrase& phrase) {
            return Candidate{replace_expression(node, style.binary(phrase_of(node), sign, phrase))};
          });
    }
  }

  /// `a * b` becomes `(long long)a * b`, and `a / b` becomes `(double)a / b`.
  void cast(Node node) {
    const Node left = node.children().front();
    if (node.type().kind() != TypeKind::integer || left.spelling() == Spelling::macro_body ||
        is_arithmetic(left))
      return;
    const auto convert = [&](const std::string& type, double weight) {
      offer(kinds::cast, weight, left,
            {"(" + type + ")" + phrase_of(left).at_least(Phrase::unary), Phrase::unary});
    };
    if (!node.type().name().ends_with("long"))
      convert("long long", node.name() == "*" || node.name() == "<<" ? 1 : 0.2);
    if (node.name() == "/" || node.name() == "*") convert("double", node.name() == "/" ? 1 : 0.2);
  }

  /// `a + b % c` becomes `(a + b) % c`, and back.
  void regroup(Node node) {
    const std::vector<Node> parts = node.children();
    const SourceFile file = node.file();
    const auto enclose = [&](Node first, Node last) {
      if (first.spelling() == Spelling::macro_body || last.spelling() == Spelling::macro_body)
        return;
      const ByteRange range{first.range().begin, last.range().end};
      if (range.begin >= range.end || !node.range().contains(range)) return;
      queue_.add(
          kinds::regroup, place_.weight,
          {Edit::splice(file, range,
                        "(" + std::string(file.text().substr(range.begin, range.size())) + ")")});
    };
    if (is_arithmetic(parts[1])) enclose(parts[0], parts[1].children().front());
    if (is_arithmetic(parts[0]) && parts[0].name() != "+" &&
        (parts[0].name() != "*" || node.name() != "*")) {
      enclose(parts[0].children().back(), parts[1]);
    }
    for (const Node part : parts) {
      const Node inner = without_parentheses(part);
      if (inner != part && is_arithmetic(inner) && part.spelling() != Spelling::macro_body &&
          inner.spelling() != Spelling::macro_body) {
        queue_.add(kinds::regroup, place_.weight * 0.5,
                   {replace_bytes(file, part.range(), std::string(inner.text()))});
      }
    }
  }

  const Place& place_;
  const Style& style_;
  CandidateQueue& queue_;
};

}  // namespace

void propose_operators(SourceFile file, ByteRange bytes, std::string_view likeness, double weight,
                       CandidateQueue& queue) {
  static const std::map<std::string_view, std::string> boundaries{
      {"<", "<="}, {"<=", "<"}, {">", ">="}, {">=", ">"}};
  static const std::map<std::string_view, std::vector<Choice>> others{
      {"<", {{">", 0.6}, {">=", 0.3}, {"!=", 0.3}, {"==", 0.3}}},
      {"<=", {{">=", 0.6}, {">", 0.3}, {"==", 0.4}, {"!=", 0.2}}},
      {">", {{"<", 0.6}, {"<=", 0.3}, {"!=", 0.5}, {"==", 0.3}}},
      {">=", {{"<=", 0.6}, {"<", 0.3}, {"==", 0.4}, {"!=", 0.2}}},
      {"==", {{"!=", 0.6}, {">=", 1}, {"<=", 1}, {">", 0.4}, {"<", 0.4}}},
      {"!=", {{"==", 0.6}, {">", 0.8}, {"<", 0.8}, {">=", 0.3}, {"<=", 0.3}}},
      {"&&", {{"||", 1}}},
      {"||", {{"&&", 1}}},
      {"+", {{"-", 0.7}, {"*", 0.2}, {"/", 0.03}, {"%", 0.03}}},
      {"-", {{"+", 0.7}, {"/", 0.1}, {"*", 0.05}, {"%", 0.03}}},
      {"*", {{"+", 0.3}, {"/", 0.3}, {"-", 0.05}, {"%", 0.03}}},
      {"/", {{"%", 0.6}, {"*", 0.3}, {"-", 0.1}, {"+", 0.03}}},
      {"%", {{"/", 0.6}, {"-", 0.05}, {"+", 0.03}, {"*", 0.03}}},
      {"<<", {{">>", 0.5}}},
      {">>", {{"<<", 0.5}}},
      {"&", {{"|", 0.5}, {"&&", 0.5}, {"^", 0.2}}},
      {"|", {{"&", 0.5}, {"||", 0.5}, {"^", 0.3}}},
      {"^", {{"|", 0.4}, {"&", 0.3}}},
      {"++", {{"--", 0.3}}},
      {"--", {{"++", 0.3}}},
      {"=", {{"+=", 0.3}, {"-=", 0.05}, {"*=", 0.05}}},
      {"+=", {{"=", 0.6}, {"-=", 0.4}, {"*=", 0.2}}},
      {"-=", {{"+=", 0.5}, {"=", 0.3}, {"/=", 0.1}}},
      {"*=", {{"+=", 0.4}, {"=", 0.3}, {"/=", 0.2}}},
      {"/=", {{"%=", 0.4}, {"*=", 0.3}, {"-=", 0.2}}},
      {"%=", {{"/=", 0.5}}},
      {"|=", {{"=", 0.4}, {"&=", 0.4}, {"^=", 0.3}}},
      {"&=", {{"|=", 0.4}, {"=", 0.3}}}};
  const std::string_view name = file.text().substr(bytes.begin, bytes.size());
  if (const auto boundary = boundaries.find(name); boundary != boundaries.end()) {
    queue.add_repeatable(kinds::boundary, weight, Edit::splice(file, bytes, boundary->second),
                         name);
  }
  if (const auto found = others.find(name); found != others.end()) {
    for (const Choice& other : found->second) {
      queue.add_repeatable(kinds::other_operator, weight * other.weight,
                           replace_bytes(file, bytes, other.text), likeness);
    }
  }
}

void propose_expressions(const Place& place, CandidateQueue& queue) {
  ExpressionTemplates templates(place, queue);
  for (const Node node : place.expressions) templates.propose(node);
}

}  // namespace aprkit::templates
