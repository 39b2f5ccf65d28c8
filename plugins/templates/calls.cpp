#include <algorithm>
#include <array>

#include <aprkit/nodes.hpp>
#include "templates.hpp"

namespace aprkit::templates {
namespace {

/// Library functions and common macros that are mistaken for each other.
constexpr std::array<std::array<std::string_view, 3>, 9> confusable{
    {{"floor", "ceil", "round"},
     {"min", "max"},
     {"MIN", "MAX"},
     {"fmin", "fmax"},
     {"abs", "llabs", "fabs"},
     {"tolower", "toupper"},
     {"islower", "isupper"},
     {"isalpha", "isdigit", "isalnum"},
     {"memcpy", "memmove"}}};

void change_callee(const Place& place, Node call, CandidateQueue& queue) {
  const std::string_view name = call.text().substr(0, call.text().find_first_of(" ("));
  const auto offer = [&](std::string_view other, double weight) {
    if (other.empty() || other == name) return;
    const ByteRange bytes{call.range().begin, call.range().begin + name.size()};
    queue.add(kinds::call, place.weight * weight,
              {Edit::splice(call.file(), bytes, std::string(other))});
  };
  for (const auto& group : confusable) {
    if (name.empty() || std::ranges::find(group, name) == group.end()) continue;
    for (const std::string_view other : group) offer(other, 1);
  }
  const auto callee = call.kind() == NodeKind::call ? call.lookup(std::string(name)) : std::nullopt;
  if (!callee) return;
  for (const Symbol other : call.visible_symbols()) {
    if (other.kind() == SymbolKind::function && other.name() != "main" &&
        other.type().name() == callee->type().name())
      offer(other.name(), 0.7);
  }
}

void change_arguments(const Place& place, Node call, CandidateQueue& queue) {
  std::vector<Node> arguments = call.children();
  if (arguments.empty()) return;
  const bool reads_input = arguments.front().text().ends_with("scanf");
  arguments.erase(arguments.begin());
  std::erase_if(arguments,
                [](Node argument) { return argument.spelling() == Spelling::macro_body; });
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const Node argument = arguments[i];
    if (argument.kind() == NodeKind::unary && argument.name() == "&" && argument.operator_range()) {
      queue.add(
          kinds::call, place.weight * (reads_input ? 0.02 : 0.5),
          {Edit::splice(call.file(), {argument.range().begin, argument.range().begin + 1}, "")});
    } else if (is_number(argument.type()) &&
               (argument.kind() == NodeKind::reference || is_element(argument))) {
      queue.add(
          kinds::call, place.weight * (reads_input ? 10 : 0.02),
          {replace_expression(argument, {"&" + std::string(argument.text()), Phrase::unary})});
    }
    for (const Node other : std::span(arguments).subspan(i + 1)) {
      if (!is_like(argument.type(), other.type()) || argument.text() == other.text()) continue;
      queue.add(kinds::call, place.weight,
                {replace_expression(argument, phrase_of(other)),
                 replace_expression(other, phrase_of(argument))});
    }
  }
}

}  // namespace

void propose_calls(const Place& place, CandidateQueue& queue) {
  for (const Node node : place.expressions) {
    // A macro's use can be any kind of node.
    if (node.text().ends_with(')') && !node.operator_range()) change_callee(place, node, queue);
    if (node.kind() == NodeKind::call) change_arguments(place, node, queue);
  }
}

}  // namespace aprkit::templates
