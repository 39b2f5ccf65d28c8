// The part of `Memory` that keeps a proof from resting on where objects lie.

#include <bit>

#include "symbolic/engine/memory.hpp"

namespace aprkit::detail::symbolic {

std::pair<Term, Term> Memory::ambiguity_of(Store& store, Term pointer) {
  const Term offset = split(pointer).offset;
  Term is_outside = smt::never;
  Term is_literal = smt::never;
  for (const auto& [number, condition, member] : targets_of(pointer)) {
    if (number == 0 || number >= objects_.size()) continue;
    const Object object = objects_[number];
    if (object.kind == Object::Kind::function || object.kind == Object::Kind::undefined) continue;
    Term is_dead = graph_.negation(graph_.apply(Op::less, offset, object.size));
    if (object.kind == Object::Kind::heap)
      is_dead = graph_.either(is_dead, slot_of(store, number).is_freed);
    if (object.kind == Object::Kind::gone || (object.scope != 0 && !is_in_scope_(object)))
      is_dead = smt::always;
    is_outside = graph_.either(is_outside, graph_.both(condition, is_dead));
    if (object.kind == Object::Kind::constant && object.variable == 0)
      is_literal = graph_.either(is_literal, condition);
  }
  return {is_outside, is_literal};
}

void Memory::check_equality(Store& store, Term left, Term right) {
  const Term first = split(left).object;
  const Term second = split(right).object;
  const Term are_apart =
      graph_.unless(graph_.differ(first, second),
                    graph_.either(graph_.equals(first, 0), graph_.equals(second, 0)));
  // gcc returns null in the place of a local's address.
  for (const auto& [pointer, other] : {std::pair(left, second), std::pair(right, first)}) {
    const Term is_with_null = graph_.equals(other, 0);
    if (is_with_null == smt::never) continue;
    for (const auto& [number, condition, member] : known_targets_of(pointer)) {
      if (number < objects_.size() && objects_[number].kind == Object::Kind::gone)
        report_(Hazard::undefined, graph_.both(condition, is_with_null),
                "a test of a pointer to a local whose function has returned");
    }
  }
  if (are_apart == smt::never) return;
  const auto [left_is_outside, left_is_literal] = ambiguity_of(store, left);
  const auto [right_is_outside, right_is_literal] = ambiguity_of(store, right);
  report_(Hazard::undefined,
          graph_.both(are_apart, graph_.either(left_is_outside, right_is_outside)),
          "a comparison with a pointer that is freed, or lies outside its object");
  report_(Hazard::undefined, graph_.both(are_apart, graph_.both(left_is_literal, right_is_literal)),
          "a comparison of the addresses of two string literals");
}

void Memory::check_order(Term left, Term right) {
  const Term first = split(left).object;
  report_(Hazard::undefined, graph_.differ(first, split(right).object), order_of_two_objects);
}

void Memory::check_confinement(Term pointer) {
  const Term offset = split(pointer).offset;
  for (const auto& [number, condition, member] : targets_of(pointer)) {
    if (number >= objects_.size()) continue;
    const Object object = objects_[number];
    // Null has no bytes, so it may only be moved by 0.
    const Term size = number == 0 ? graph_.constant(0, offset_bits) : object.size;
    const Term is_outside = object.is_open_ended || object.kind == Object::Kind::undefined
                                ? graph_.apply_to(Op::signed_less, offset, 0)
                                : graph_.apply(Op::less, size, offset);
    report_(Hazard::undefined, graph_.both(condition, is_outside),
            "a pointer that is moved outside its object");
  }
}

void Memory::check_exposure(Term pointer) {
  report_(Hazard::unsupported, graph_.negation(graph_.equals(split(pointer).object, 0)),
          "an address that is used as a number");
}

void Memory::check_alignment(Term pointer, unsigned alignment) {
  if (alignment == 1) return;
  const Term offset = split(pointer).offset;
  const auto bits = static_cast<unsigned>(std::countr_zero(alignment));
  const smt::Range range = graph_.range(offset);
  if (range.known_bits >= bits && range.low_bits % alignment == 0) return;
  report_(Hazard::undefined, graph_.negation(graph_.equals(graph_.extract(offset, 0, bits), 0)),
          "an access through a pointer that is not aligned for its type");
}

Term Memory::overlap(Term left, Term left_length, Term right, Term right_length) {
  const Address first = split(widen(left));
  const Address second = split(widen(right));
  const Term is_one_object = graph_.apply(Op::equal, first.object, second.object);
  if (is_one_object == smt::never) return smt::never;
  const auto starts_within = [&](Term start, Term other, Term length) {
    return graph_.apply(Op::less, graph_.apply(Op::subtract, start, other), length_of(length));
  };
  const Term from_left = starts_within(first.offset, second.offset, right_length);
  return graph_.both(
      is_one_object,
      graph_.either(from_left, starts_within(second.offset, first.offset, left_length)));
}

}  // namespace aprkit::detail::symbolic
