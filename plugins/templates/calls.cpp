#include <algorithm>
#include <array>
#include <cmath>

#include <aprkit/nodes.hpp>
#include "templates.hpp"

namespace aprkit::templates {
namespace {

/// Library functions and common macros that are mistaken for each other.
constexpr std::array<std::array<std::string_view, 3>, 14> confusable{
    {{"floor", "ceil", "round"},
     {"min", "max"},
     {"MIN", "MAX"},
     {"fmin", "fmax"},
     {"abs", "llabs", "fabs"},
     {"tolower", "toupper"},
     {"islower", "isupper"},
     {"isalpha", "isdigit", "isalnum"},
     {"memcpy", "memmove"},
     {"strcmp", "strcasecmp"},
     {"strncmp", "strncasecmp", "memcmp"},
     {"strchr", "strrchr"},
     {"strtol", "strtoul", "strtoll"},
     {"isspace", "isblank"}}};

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
  const Ingredients& ingredients = place.source.ingredients;
  for (const Symbol other : call.visible_symbols()) {
    if (other.kind() == SymbolKind::function && other.name() != "main" &&
        (ingredients.project_share() < 1 || ingredients.is_linked(other.name())) &&
        other.type().name() == callee->type().name())
      offer(other.name(), 0.7 + (ingredients.project_share() *
                                 ((2 * std::pow(likeness_of_names(name, other.name()), 2)) - 0.6)));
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

/// `item` becomes `retain(item)`, for a function that gives back the type that it takes; and back.
void wrap(const Place& place, Node value, CandidateQueue& queue) {
  const auto user = value.parent();
  if (!user || is_written(value) ||
      (value.type().kind() != TypeKind::pointer && value.type().kind() != TypeKind::record) ||
      (user->kind() != NodeKind::call && user->kind() != NodeKind::return_statement &&
       user->kind() != NodeKind::declaration && user->name() != "="))
    return;
  const std::vector<Node> parts = value.children();
  if (value.kind() == NodeKind::call && parts.size() == 2 &&
      parts[1].spelling() != Spelling::macro_body && is_same(parts[1].type(), value.type()))
    queue.add(kinds::wrapped, 0.5 * place.weight, {replace_expression(value, phrase_of(parts[1]))});
  const Ingredients& ingredients = place.source.ingredients;
  const Words words = own_words(place.statement);
  for (const Function wrapper : ingredients.wrappers_of(value.type())) {
    // No author writes `retain(retain(item))`.
    const std::string call = wrapper.name() + "(";
    if (wrapper != value.function() && value.lookup(wrapper.name()) &&
        !value.text().starts_with(call) && !user->text().starts_with(call))
      queue.add(kinds::wrapped,
                place.weight * (0.2 + ingredients.association(wrapper.name(), words)),
                {replace_expression(value, {call + std::string(value.text()) + ")"})});
  }
}

/// `size + extra` becomes `capacity()`, for a function that works a number out of the same names.
void call_instead(const Place& place, Node value, CandidateQueue& queue) {
  if (!is_number(value.type()) || is_written(value) || has_side_effects(value) ||
      (!value.symbol() && !is_arithmetic(value)) || must_be_constant(value))
    return;
  const Words words = words_in(value.text());
  for (const Function getter : place.source.ingredients.getters()) {
    if (getter != value.function() && value.lookup(getter.name()) &&
        std::ranges::includes(words_in(getter.body().text()), words))
      queue.add(kinds::call, 0.5 * place.weight,
                {replace_expression(value, {getter.name() + "()"})});
  }
}

}  // namespace

void propose_calls(const Place& place, CandidateQueue& queue) {
  for (const Node node : place.expressions) {
    // A macro's use can be any kind of node.
    if (node.text().ends_with(')') && !node.operator_range()) change_callee(place, node, queue);
    if (node.kind() == NodeKind::call) change_arguments(place, node, queue);
    wrap(place, node, queue);
    call_instead(place, node, queue);
  }
}

}  // namespace aprkit::templates
