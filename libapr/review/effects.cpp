#include "review/effects.hpp"

#include <algorithm>

#include <llvm/Support/Regex.h>

#include <aprkit/nodes.hpp>

namespace aprkit::detail {

Effects::Effects(std::span<const ProgramRecord* const> programs) {
  for (const ProgramRecord* program : programs) {
    for (const Function function : Program(*program).functions())
      functions_[function.name()] = &function.record();
  }
}

bool Effects::call_acts(Node call) {
  static const llvm::Regex pure(
      "^(strn?len|strn?(case)?cmp|memcmp|strr?chr|memchr|strstr|strc?spn|l{0,2}abs|fabs|ato[ilf]|"
      "is(al|di|sp|up|lo|pr|pu|xd)[a-z]+|to(upp|low)er|getp?pid|feof|ferror)$");
  const auto callee = call.children().empty()
                          ? std::nullopt
                          : without_parentheses(call.children().front()).symbol();
  if (!callee || callee->kind() != SymbolKind::function) return true;
  return functions_.contains(callee->name()) ? is_own_and_acts(callee->name())
                                             : !pure.match(callee->name());
}

bool Effects::is_own_and_acts(const std::string& function) {
  const auto found = functions_.find(function);
  if (found == functions_.end()) return false;
  // A function that calls itself is taken to act.
  const auto [entry, is_new] = known_.try_emplace(function, true);
  if (is_new) entry->second = acts(Node(found->second->body()), false);
  return entry->second;
}

bool Effects::acts(Node node, bool counts_locals) {
  return std::ranges::any_of(node.subtree(), [&](Node part) {
    if (part.kind() == NodeKind::call) return call_acts(part);
    if (part.kind() == NodeKind::other_statement ||
        (part.kind() == NodeKind::other_expression && !part.constant() &&
         part.text().find("va_") != std::string_view::npos))
      return true;
    if ((part.kind() != NodeKind::assignment && !is_step(part)) || part.children().empty())
      return false;
    const std::vector<Node> sides = part.children();
    if (part.name() == "=" && sides.front().text() == sides.back().text() && part.operator_range())
      return false;
    const auto target = without_parentheses(sides.front()).symbol();
    return counts_locals || !target || target->is_static();
  });
}

bool Effects::has_effect(Node expression) { return acts(expression, true); }

}  // namespace aprkit::detail
