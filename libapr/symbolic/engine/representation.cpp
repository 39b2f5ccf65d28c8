// The part of `Memory` that keeps a proof from resting on the bytes of an address or of a NaN. The
// engine makes up the first, and the processor or the compiler chooses the second.

#include "symbolic/engine/memory.hpp"

namespace aprkit::detail::symbolic {
namespace {

/// Each byte of an address is marked with its position, so that a shifted one is no address.
constexpr Bits address_marks = 0x0807060504030201;

/// The bytes of the number or pointer that begins at `first`.
unsigned part_length(std::string_view layout, std::size_t first) {
  if (layout[first] == as_float) return 4;
  if (layout[first] == as_pointer || layout[first] == as_double) return 8;
  return std::min(layout.find_first_not_of(layout[first], first), layout.size()) - first;
}

}  // namespace

/// One that is a part of the input has the bytes that the caller gave it.
Term Memory::is_made_nan(Term real) {
  Term source = real;
  while (graph_.node(source).op == Op::extract) source = graph_.node(source).operands[0];
  if (graph_.node(source).op == Op::symbol &&
      symbols_.role(graph_.node(source).symbol()) == Symbols::Role::value)
    return smt::never;
  const unsigned width = graph_.width(real);
  const Bits infinity = width == 32 ? Bits{0xFF} << 23U : Bits{0x7FF} << 52U;
  return graph_.apply(Op::less, graph_.constant(infinity, width),
                      graph_.apply_to(Op::bit_and, real, smt::all_ones(width - 1)));
}

Term Memory::marks_for(Term value, std::string_view layout, Plane plane) {
  std::optional<Term> marks;
  for (unsigned first = 0; first < layout.size(); first += part_length(layout, first)) {
    const unsigned width = 8 * part_length(layout, first);
    Term own = graph_.constant(0, width);
    if (plane == address_plane && layout[first] == as_pointer)
      own = graph_.constant(address_marks, 64);
    if (plane == nan_plane && (layout[first] == as_float || layout[first] == as_double))
      own = graph_.ite(is_made_nan(graph_.extract(value, 8 * first, width)),
                       graph_.constant(smt::all_ones(width), width), own);
    marks = marks ? graph_.apply(Op::concat, own, *marks) : own;
  }
  return marks.value_or(smt::never);
}

void Memory::report_number_as_pointer(const Target& target, Term when) {
  when = graph_.both(target.condition, when);
  if (is_input(target.object)) {
    report_(Hazard::bound, when,
            "an input that holds a number where a pointer is read, as a union may");
  } else {
    report_(Hazard::undefined, when, "a number that is read as a pointer");
  }
}

void Memory::check_representation(const Store& store, const Target& target, Term offset, Term value,
                                  std::string_view layout) {
  const Planes& planes = planes_of(store, target.object);
  for (unsigned first = 0; first < layout.size(); first += part_length(layout, first)) {
    const char kind = layout[first];
    const unsigned bytes = part_length(layout, first);
    const auto is_marked_otherwise = [&](Plane plane, Bits wanted) {
      if (planes.at(plane) == unmarked_) return wanted != 0 ? smt::always : smt::never;
      const Term marks =
          builder_.read(planes.at(plane), graph_.apply_to(Op::add, offset, first), bytes);
      return graph_.negation(graph_.equals(marks, wanted));
    };
    const auto refuse = [&](Term when, std::string_view cause) {
      if (when != smt::never)
        report_(Hazard::undefined, graph_.both(target.condition, when), cause);
    };
    if (kind == as_nothing) continue;
    if (kind == as_int)
      refuse(is_marked_otherwise(nan_plane, 0), "a NaN that is read as an integer");
    Term is_confused = is_marked_otherwise(address_plane, kind == as_pointer ? address_marks : 0);
    if (is_confused == smt::never) continue;
    const Term part = graph_.extract(value, 8 * first, 8 * bytes);
    // A null pointer is all zeroes, here as on the machine.
    if (bytes == 8) is_confused = graph_.unless(is_confused, graph_.equals(part, 0));
    if (kind == as_pointer) {
      report_number_as_pointer(target, graph_.unless(is_confused, is_unset(part)));
    } else {
      refuse(is_confused, "the bytes of a pointer, which are read as a number");
    }
  }
}

}  // namespace aprkit::detail::symbolic
