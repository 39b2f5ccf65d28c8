// The templates that take their new expression from a vocabulary.

#include <algorithm>
#include <set>

#include <aprkit/nodes.hpp>
#include "templates.hpp"

namespace aprkit::templates {
namespace {

using Fill = std::function<Candidate(const Phrase&)>;
using Keeps = std::function<bool(const TermList::Entry&)>;

/// The forms of what the simple edits make of `node`: another operator or operand, or a term
/// more or less, at any depth.
std::vector<Form> neighbours(const Place& place, Node node, std::span<const Form> atoms) {
  constexpr std::array<std::string_view, 5> names{"+", "-", "*", "/", "%"};
  node = without_parentheses(node);
  const Form own = place.vocabulary->form_of(node);
  std::vector<Form> forms(atoms.begin(), atoms.end());
  forms.push_back(own);
  for (const std::string_view name : names) {
    for (const Form atom : atoms) forms.push_back(Form::of(own, name, atom));
  }
  if (!is_arithmetic(node)) return forms;
  const std::vector<Node> sides = node.children();
  const Form first = place.vocabulary->form_of(sides.front());
  const Form second = place.vocabulary->form_of(sides.back());
  forms.insert(forms.end(), {first, second, Form::of(second, node.name(), first)});
  for (const std::string_view name : names) forms.push_back(Form::of(first, name, second));
  for (const Form other : neighbours(place, sides.front(), atoms))
    forms.push_back(Form::of(other, node.name(), second));
  for (const Form other : neighbours(place, sides.back(), atoms))
    forms.push_back(Form::of(first, node.name(), other));
  return forms;
}

}  // namespace

void add_conditions(const Place& place, CandidateQueue& queue, const HoleKinds& kinds,
                    double weight, const Fill& fill, const Keeps& keeps) {
  if (kinds.borrowed != nullptr)
    add_borrowed_conditions(place, queue, *kinds.borrowed, weight, fill);
  HoleTemplate hole{&place.vocabulary->terms(),
                    place.source.style.spacing(),
                    Scalar::boolean,
                    fill,
                    &place.vocabulary->simple_conditions(),
                    {},
                    keeps};
  if (hole.list->entries.empty()) return;
  queue.add_hole(kinds.simple, weight, hole);
  if (!place.observe) return;
  hole.list = nullptr;
  hole.write_list = [&place]() -> const TermList& {
    place.observe();
    return place.vocabulary->compound_conditions();
  };
  queue.add_hole(kinds.compound, weight, std::move(hole));
}

void add_arithmetic(const Place& place, CandidateQueue& queue, const Kind& kind, double weight,
                    Type type, const Fill& fill, std::optional<Node> replaced) {
  const std::optional<Scalar> scalar = type.scalar();
  if (!scalar || !is_number(type) || !place.observe) return;
  const Scalar promoted = std::max(*scalar, Scalar::int32);
  const auto known = std::make_shared<std::set<std::array<std::uint32_t, 2>>>();
  const auto write_list = [&place, promoted, replaced, known]() -> const TermList& {
    if (replaced) {
      for (const Form form : neighbours(place, *replaced, place.vocabulary->atom_forms()))
        known->insert(halves(form.hash()));
    }
    return place.vocabulary->arithmetic(promoted);
  };
  queue.add_hole(kind, weight,
                 {&place.vocabulary->terms(), place.source.style.spacing(), promoted, fill, nullptr,
                  write_list,
                  [known](const TermList::Entry& entry) { return !known->contains(entry.parts); }});
}

}  // namespace aprkit::templates
