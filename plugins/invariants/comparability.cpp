#include "comparability.hpp"

#include <aprkit/nodes.hpp>

namespace aprkit::invariants {
namespace {

bool is_address(Node node) {
  return node.type().kind() == TypeKind::pointer || node.type().kind() == TypeKind::array;
}

}  // namespace

Comparability::Comparability(Program program) {
  const std::vector<Function> functions = program.functions();
  for (const Function function : functions) functions_.emplace(function.name(), function);
  // The second pass has the joins of functions that come after their callers.
  for (int pass = 0; pass < 2; ++pass) {
    for (const Function function : functions) visit(function.body());
  }
}

Comparability::Group Comparability::fresh() {
  entries_.push_back({entries_.size()});
  return entries_.size() - 1;
}

Comparability::Group Comparability::find(Group group) {
  while (entries_[group].parent != group)
    group = entries_[group].parent = entries_[entries_[group].parent].parent;
  return group;
}

Comparability::Flow Comparability::join(Flow left, Flow right) {
  if (!left || !right) return left ? left : right;
  const Group kept = find(*left);
  const Group gone = find(*right);
  if (kept == gone) return kept;
  entries_[gone].parent = kept;
  for (const auto which : {&Entry::target, &Entry::index}) {
    const Flow joined = join(entries_[find(kept)].*which, entries_[gone].*which);
    entries_[find(kept)].*which = joined;
  }
  return kept;
}

Comparability::Group Comparability::part(Flow pointer, Flow Entry::* which) {
  const Flow known = pointer ? entries_[find(*pointer)].*which : std::nullopt;
  if (known) return *known;
  const Group made = fresh();
  if (pointer) entries_[find(*pointer)].*which = made;
  return made;
}

Comparability::Group Comparability::named(const void* owner, const std::string& member) {
  const auto [entry, is_new] = names_.try_emplace({owner, member});
  if (is_new) entry->second = fresh();
  return entry->second;
}

Comparability::Flow Comparability::visit_operator(Node node, Flow left, Flow right) {
  const std::vector<Node> operands = node.children();
  std::string name = node.name();
  if (name == "=") return join(left, right);
  if (node.kind() == NodeKind::assignment) name.pop_back();
  if (name == ",") return right;
  if (name == "&&" || name == "||") return std::nullopt;
  if (name == "*" || name == "/" || name == "<<" || name == ">>") {
    if (node.kind() == NodeKind::assignment || !right) return left;
    return left ? fresh() : right;
  }
  if (name == "+" || name == "-") {
    if (is_address(operands[0]) && is_address(operands[1]))
      return part(join(left, right), &Entry::index);
    if (is_address(operands[1])) std::swap(left, right);
    if (is_address(operands[0]) || is_address(operands[1])) {
      join(part(left, &Entry::index), right);
      return left;
    }
  }
  const Flow both = join(left, right);
  return name.size() == 2 || name == "<" || name == ">" ? std::nullopt : both;
}

Comparability::Flow Comparability::visit_call(Node call, const std::vector<Flow>& parts) {
  const auto symbol = call.children().front().symbol();
  const auto callee = symbol ? functions_.find(symbol->name()) : functions_.end();
  const Group result = fresh();
  if (callee == functions_.end()) return result;

  // By each group inside the function, what it stands for in this call.
  std::map<Group, Flow> instance;
  const auto bind = [&](Group inner, Flow outer) {
    for (int depth = 0; depth < 2; ++depth) {
      instance[find(inner)] = join(instance[find(inner)], outer);
      const Entry entry = entries_[find(inner)];
      if (entry.index) {
        const Group index = part(outer, &Entry::index);
        instance[find(*entry.index)] = join(instance[find(*entry.index)], index);
      }
      if (!entry.target) break;
      inner = *entry.target;
      outer = part(outer, &Entry::target);
    }
  };
  const std::vector<Symbol> parameters = callee->second.parameters();
  for (std::size_t i = 0; i < parameters.size() && i + 1 < parts.size(); ++i)
    bind(named(&parameters[i].record()), parts[i + 1]);
  bind(named(&callee->second.record()), result);
  return result;
}

Comparability::Flow Comparability::visit(Node node) {
  std::vector<Flow> parts;
  for (const Node child : node.children()) {
    parts.push_back(visit(child));
    for (const Symbol symbol : node.declared_symbols()) {
      if (symbol.initializer() == child) join(named(&symbol.record()), parts.back());
    }
  }
  if (const auto symbol = node.symbol()) return named(&symbol->record());
  if (parts.empty() || node.constant()) return std::nullopt;
  switch (node.kind()) {
    case NodeKind::return_statement: return join(named(&node.function().record()), parts[0]);
    case NodeKind::member: return named(nullptr, node.name());
    case NodeKind::cast:
    case NodeKind::parentheses: return parts.back();
    case NodeKind::conditional: return join(parts.at(1), parts.back());
    case NodeKind::call: return visit_call(node, parts);
    case NodeKind::binary:
    case NodeKind::assignment: return visit_operator(node, parts[0], parts.back());
    case NodeKind::subscript:
      join(part(parts[0], &Entry::index), parts.back());
      return part(parts[0], &Entry::target);
    case NodeKind::unary: break;
    default: return std::nullopt;
  }
  if (node.name() == "*") return part(parts[0], &Entry::target);
  if (node.name() != "&") return node.name() == "!" ? std::nullopt : parts[0];
  const Group address = fresh();
  join(part(address, &Entry::target), parts[0]);
  return address;
}

std::pair<int, int> Comparability::of(const TracedVariable& variable, Function function) {
  Group group = variable.symbol ? named(&variable.symbol->record()) : named(&function.record());
  Group index = fresh();
  for (const std::string& step : variable.path) {
    if (step == "*") index = part(group, &Entry::index);
    group = step == "*" ? part(group, &Entry::target) : named(nullptr, step);
  }
  for (std::size_t i = 0; i < variable.inner_lengths.size(); ++i)
    group = part(group, &Entry::target);
  return {static_cast<int>(find(group)), static_cast<int>(find(index))};
}

}  // namespace aprkit::invariants
