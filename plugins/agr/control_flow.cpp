#include "control_flow.hpp"

#include <algorithm>

#include <fmt/format.h>

#include <aprkit/nodes.hpp>

#include "c_terms.hpp"

namespace aprkit::agr {
namespace {

using Kind = Letter::Kind;

std::string called_by(Node node) {
  node = without_parentheses(node);
  const auto callee =
      node.kind() == NodeKind::call ? node.children().front().symbol() : std::nullopt;
  return callee ? callee->name() : "";
}

std::string channel_of(Node call) {
  const Node name = without_parentheses(call.children().at(1));
  const std::string_view text = name.text();
  try {
    if (text.size() > 2 && text.front() == '"') {
      const Letter letter = parse_letter(text.substr(1, text.size() - 2));
      if (letter.kind == Kind::signal) return letter.channel;
    }
  } catch (const std::invalid_argument&) {
    refuse_code(name, "is no name of a channel");
  }
  refuse_code(name, "is no channel's name in quotes");
}

class FlowReader {
public:
  explicit FlowReader(Integers integers) : terms_(integers) {}

  Draft read(Function function) {
    const std::size_t start = add_state(function.body());
    for (const Node node : function.body().subtree()) {
      for (const Symbol local : node.declared_symbols()) {
        if (local.is_static() || node.lookup(local.name()))
          refuse_code(node, "is static, or hides another name");
      }
    }
    std::size_t at = start;
    for (const Symbol parameter : function.parameters())
      at = receive(at, function.name() + "_" + parameter.name(), parameter.name(),
                   {parameter.type()}, function.body());
    run(function.body(), at);
    return std::move(draft_);
  }

private:
  std::size_t add_state(Node node) {
    draft_.states.push_back({fmt::format("line {}", node.line()), true});
    return draft_.states.size() - 1;
  }

  void link(std::size_t from, std::size_t to) {
    draft_.edges.push_back({from, to, std::nullopt, ""});
  }

  std::size_t step(std::size_t from, std::optional<Letter> letter, Node node) {
    const std::size_t to = add_state(node);
    auto site = std::optional(node);
    while (site && !site->is_site()) site = site->parent();
    const bool stands_alone = site && (site->kind() == NodeKind::expression_statement ||
                                       site->kind() == NodeKind::declaration);
    draft_.edges.push_back({from, to, std::move(letter), place_of(node),
                            stands_alone ? std::optional(site->range().begin) : std::nullopt});
    return to;
  }

  /// Where it holds, and where it does not.
  std::pair<std::size_t, std::size_t> branch(std::size_t from, std::optional<Node> condition,
                                             Node owner) {
    if (!condition) return {from, add_state(owner)};
    if (called_by(*condition) == "agr_choice")
      return {step(from, {}, owner), step(from, {}, owner)};
    const Term term = terms_.read(*condition);
    if (term.is_number())
      return term.head == "0" ? std::pair(add_state(owner), from)
                              : std::pair(from, add_state(owner));
    return {step(from, Letter{Kind::constraint, "", "", term}, *condition),
            step(from, Letter{Kind::constraint, "", "", negation_of(term)}, *condition)};
  }

  std::size_t assign(std::size_t from, const std::string& variable, Type type, Node value) {
    std::vector<Type> types{type};
    Node inner = value;
    for (; inner.kind() == NodeKind::cast || inner.kind() == NodeKind::parentheses;
         inner = inner.children().back()) {
      if (inner.kind() == NodeKind::cast) types.insert(types.begin(), inner.type());
    }
    if (called_by(inner) == "agr_receive")
      return receive(from, channel_of(inner), variable, types, inner);
    return step(
        from, Letter{Kind::assignment, "", variable, terms_.read_as(value, scalar_of(type, value))},
        inner);
  }

  /// The value goes through each of `types` in turn.
  std::size_t receive(std::size_t from, const std::string& channel, const std::string& variable,
                      const std::vector<Type>& types, Node node) {
    const std::size_t to = step(from, Letter{Kind::receive, channel, variable}, node);
    Term value{variable};
    Scalar held = Scalar::int64;
    for (const Type type : types) {
      value = terms_.converted(std::move(value), held, scalar_of(type, node));
      held = scalar_of(type, node);
    }
    return value.is_variable() ? to : step(to, Letter{Kind::assignment, "", variable, value}, node);
  }

  std::size_t perform(Node node, std::size_t from) {
    node = without_parentheses(node);
    const std::vector<Node> parts = node.children();
    const std::string callee = called_by(node);
    if (callee == "agr_send")
      return step(
          from,
          Letter{Kind::send, channel_of(node), "", terms_.read_as(parts.at(2), Scalar::int64)},
          node);
    if (callee == "agr_signal" || callee == "agr_receive")
      return step(from, Letter{Kind::signal, channel_of(node)}, node);
    if (callee == "agr_require")
      return step(
          from, Letter{Kind::constraint, "", "", terms_.read_as(parts.at(1), Scalar::int32)}, node);
    if (node.kind() == NodeKind::cast)
      return parts.back().symbol() ? from : perform(parts.back(), from);
    if (node.kind() != NodeKind::assignment && !is_step(node)) refuse_code(node);
    const Term target = terms_.read(parts[0]);
    if (node.name() == "=") return assign(from, target.head, parts[0].type(), parts[1]);
    const std::string name = node.name().substr(0, 1);
    if (std::string_view("+-*/%").find(name) == std::string_view::npos) refuse_code(node);
    return step(from, Letter{Kind::assignment, "", target.head, terms_.read_update(node)}, node);
  }

  std::size_t run_loop(Node loop, std::size_t from) {
    const auto run_part = [&](Role role, std::size_t at) {
      const auto part = child_with(loop, role);
      if (!part) return at;
      return part->is_statement() ? run(*part, at) : perform(*part, at);
    };
    const std::size_t head = step(run_part(Role::initializer, from), {}, loop);
    const auto condition = child_with(loop, Role::condition);
    const bool tests_first = loop.kind() != NodeKind::do_loop;
    const std::pair jumps(add_state(loop), add_state(loop));
    const auto& [broken, continued] = jumps;
    auto [yes, no] = tests_first ? branch(head, condition, loop) : std::pair(head, broken);
    jumps_.push_back(jumps);
    link(run_part(Role::body, yes), continued);
    jumps_.pop_back();
    std::size_t again = run_part(Role::increment, continued);
    if (!tests_first) std::tie(again, no) = branch(again, condition, loop);
    link(again, head);
    link(no, broken);
    return broken;
  }

  /// Returns the state after it, which nothing reaches if it jumps.
  std::size_t run(Node statement, std::size_t from) {
    const std::vector<Node> parts = statement.children();
    if (is_loop(statement)) return run_loop(statement, from);
    switch (statement.kind()) {
      case NodeKind::empty_statement:
      case NodeKind::block:
        for (const Node part : parts) from = run(part, from);
        return from;
      case NodeKind::declaration:
        for (const Symbol local : statement.declared_symbols()) {
          if (const auto value = local.initializer())
            from = assign(from, local.name(), local.type(), *value);
        }
        return from;
      case NodeKind::expression_statement: return perform(parts[0], from);
      case NodeKind::break_statement:
      case NodeKind::continue_statement:
        link(from, statement.kind() == NodeKind::break_statement ? jumps_.back().first
                                                                 : jumps_.back().second);
        return add_state(statement);
      case NodeKind::return_statement:
        if (!parts.empty()) static_cast<void>(terms_.read(parts[0]));
        return add_state(statement);
      case NodeKind::if_statement: break;
      default: refuse_code(statement);
    }
    const auto [yes, no] = branch(from, parts[0], statement);
    const std::size_t after = add_state(statement);
    link(run(parts[1], yes), after);
    link(parts.size() > 2 ? run(parts[2], no) : no, after);
    return after;
  }

  TermReader terms_;
  Draft draft_;
  /// Where `break` and `continue` go.
  std::vector<std::pair<std::size_t, std::size_t>> jumps_;
};

}  // namespace

Draft draft_of(Function function, Integers integers) { return FlowReader(integers).read(function); }

}  // namespace aprkit::agr
