#include "instrument/trace/decoder.hpp"

#include <algorithm>
#include <map>

#include "instrument/trace/memory.hpp"
#include "runtime/trace.h"

namespace aprkit::detail::trace {

/// A place that can be reached from a root, with those that can be reached from it.
struct Slot {
  TracedVariable variable;
  /// Its position among the point's variables, once it has had a value.
  std::optional<std::size_t> index = {};
  /// How many pointers were followed to it.
  int depth = 0;
  /// What comes between it and a member's name: its name is that of a pointer to it, with `->`.
  std::string_view selector = ".";
  std::map<std::string, std::unique_ptr<Slot>, std::less<>> below = {};
  /// For a `void *`: the types that it has pointed to.
  std::vector<std::string> seen_types = {};
  /// The sequence that it had last, which is shared while it stays the same.
  std::shared_ptr<const std::vector<long double>> last = {};
};

namespace {

constexpr int deepest_pointer = 2;
constexpr std::size_t most_variables = 200;

bool is_text(const TypeRecord& type) { return type.name == "char" || type.name == "const char"; }

bool links_to_itself(const TypeRecord& record, const Member& member) {
  return member.type->kind == TypeKind::pointer && member.type->element->size == record.size &&
         record.name.ends_with(member.type->element->name);
}

class VisitReader {
public:
  VisitReader(const PairedVisit& visit, const Probes& probes, TracePoint& point)
      : visit_(visit), probes_(probes), point_(point) {}

  void read_root(Slot& slot, const TypeRecord* type, const PairedBytes& value) {
    if (type == nullptr) {
      put(slot, Scalar::uint32, {visit_.read(value, Scalar::uint32)});
    } else if (type->scalar) {
      read(slot, *type, value);
    } else if (const auto object = visit_.follow(value)) {
      read(slot, *type, type->size > 0 ? object->part(0, type->size) : *object);
    }
  }

  std::vector<TracedValue> take_values() { return std::move(values_); }

private:
  /// The slot `key` below `parent`. If it is new, `name` changes it from a copy of its parent.
  template <class Name>
  static Slot& below(Slot& parent, std::string_view key, Name name) {
    const auto found = parent.below.find(key);
    if (found != parent.below.end()) return *found->second;
    auto slot = std::make_unique<Slot>(Slot{parent.variable, {}, parent.depth});
    name(*slot);
    return *parent.below.emplace(key, std::move(slot)).first->second;
  }

  static Slot& member_of(Slot& record, const Member& member) {
    return below(record, member.name, [&](Slot& slot) {
      TracedVariable& variable = slot.variable;
      (variable.is_sequence ? variable.suffix : variable.name) +=
          std::string(record.selector) + member.name;
      variable.path.push_back(member.name);
    });
  }

  /// What the pointer, or each pointer of the sequence, points to.
  static Slot& subject_of(Slot& pointer, const TypeRecord& type) {
    return below(pointer, "*", [&](Slot& slot) {
      ++slot.depth;
      slot.variable.path.emplace_back("*");
      if (type.kind == TypeKind::record) {
        slot.selector = "->";
      } else {
        slot.variable.name = "(*" + slot.variable.name + ")";
      }
    });
  }

  static Slot& elements_of(Slot& array) {
    return below(array, "[]", [](Slot& slot) {
      slot.variable.is_sequence = true;
      slot.variable.path.emplace_back("*");
    });
  }

  void mark_varying(const Slot& slot) {
    for (const auto& [key, child] : slot.below) {
      child->variable.varies_in_type = true;
      if (const auto index = child->index) point_.variables[*index].varies_in_type = true;
      mark_varying(*child);
    }
  }

  /// A `void *` as a pointer to the type of its object.
  Slot& cast_of(Slot& pointer, const TypeRecord& type) {
    const bool is_new = std::ranges::count(pointer.seen_types, type.name) == 0;
    if (is_new) pointer.seen_types.push_back(type.name);
    Slot& cast = below(pointer, type.name, [&](Slot& slot) {
      slot.variable.name = "((" + type.name + " *)" + slot.variable.name;
      (slot.variable.is_sequence ? slot.variable.suffix : slot.variable.name) += ")";
    });
    if (is_new && pointer.seen_types.size() > 1) mark_varying(pointer);
    return cast;
  }

  [[nodiscard]] const Probes::Tag* tag_of(const PairedBytes& object) const {
    return object.tag - 1 < probes_.tags.size() ? &probes_.tags[object.tag - 1] : nullptr;
  }

  void put(Slot& slot, Scalar type, TracedValue value) {
    if (std::isnan(value.number) && !value.elements) return;
    if (!slot.index) {
      if (point_.variables.size() == most_variables) return;
      slot.index = point_.variables.size();
      point_.variables.emplace_back(slot.variable).type = type;
    }
    values_.resize(std::max(values_.size(), *slot.index + 1));
    values_[*slot.index] = std::move(value);
  }

  void read(Slot& slot, const TypeRecord& type, const PairedBytes& place, Field field = {}) {
    if (type.is_volatile) return;
    if (type.scalar) put(slot, *type.scalar, {visit_.read(place, *type.scalar, field)});
    if (type.kind == TypeKind::array) read_array(elements_of(slot), *type.element, place);
    if (type.kind == TypeKind::pointer && slot.depth < deepest_pointer)
      read_pointer(slot, *type.element, place);
    for (const Member& member : type.members) {
      const std::size_t size = member.type->size;
      read(member_of(slot, member), *member.type,
           place.part(member.field.bit / 8, member.field.width != 0 ? size + 1 : size),
           {member.field.bit % 8, member.field.width});
    }
  }

  void read_pointer(Slot& slot, const TypeRecord& type, const PairedBytes& place) {
    for (const Member& member : type.members) {
      if (links_to_itself(type, member)) read_list(slot, type, member, place);
    }
    const auto object = visit_.follow(place);
    if (!object) return;
    const Probes::Tag* tag = tag_of(*object);
    if (type.kind == TypeKind::none) {
      if (tag != nullptr) read_pointer(cast_of(slot, *tag->type), *tag->type, place);
      return;
    }
    if (type.size == 0) return;
    const bool is_single = tag != nullptr && tag->is_single && tag->type->size == type.size;
    if (is_single || type.kind == TypeKind::record)
      read(subject_of(slot, type), type, object->part(0, type.size));
    const bool is_one_record = type.kind == TypeKind::record && object->size() < 2 * type.size;
    if (!is_single && !is_one_record) read_array(elements_of(slot), type, *object);
  }

  void read_array(Slot& slot, const TypeRecord& element, const PairedBytes& place) {
    const TypeRecord* cell = &element;
    std::vector<std::size_t> lengths;
    for (; cell->kind == TypeKind::array && cell->element->size > 0; cell = cell->element)
      lengths.push_back(cell->size / cell->element->size);
    if (cell->size == 0 || element.size == 0) return;
    slot.variable.inner_lengths = std::move(lengths);
    std::vector<PairedBytes> cells;
    cells.reserve(place.size() / cell->size);
    for (std::size_t at = 0; at + cell->size <= place.size(); at += cell->size)
      cells.push_back(place.part(at, cell->size));
    read_cells(slot, *cell, cells, !place.is_cut);
  }

  /// A list that cannot be followed to a null pointer is missing.
  void read_list(Slot& head, const TypeRecord& type, const Member& link, PairedBytes pointer) {
    std::vector<PairedBytes> nodes;
    while (visit_.read(pointer, Scalar::pointer) != 0) {
      const auto node = visit_.follow(pointer);
      if (!node || nodes.size() == aprkit_most_copies) return;
      nodes.push_back(*node);
      pointer = node->part(link.field.bit / 8, link.type->size);
    }
    Slot& list = below(head, "closure " + link.name, [&](Slot& slot) {
      slot.variable.name = "closure(" + slot.variable.name + ", " + link.name + ")";
      slot.variable.is_sequence = true;
      slot.variable.is_c = false;
      slot.variable.path.emplace_back("*");
      slot.selector = "->";
    });
    read_cells(list, type, nodes, true, true);
  }

  /// One sequence for each number within the cells. With `follows`, also within their payloads.
  void read_cells(Slot& slot, const TypeRecord& type, const std::vector<PairedBytes>& cells,
                  bool is_whole, bool follows = false) {
    if (type.is_volatile) return;
    if (type.scalar && type.kind != TypeKind::pointer) read_numbers(slot, type, cells, is_whole);
    if (type.kind == TypeKind::pointer && follows) read_payloads(slot, *type.element, cells);
    for (const Member& member : type.members) {
      if (member.field.width != 0 || links_to_itself(type, member)) continue;
      std::vector<PairedBytes> parts = cells;
      for (PairedBytes& part : parts) part = part.part(member.field.bit / 8, member.type->size);
      read_cells(member_of(slot, member), *member.type, parts, is_whole, follows);
    }
  }

  void read_payloads(Slot& slot, const TypeRecord& declared,
                     const std::vector<PairedBytes>& pointers) {
    Slot* typed = &slot;
    const TypeRecord* type = &declared;
    std::vector<PairedBytes> payloads;
    for (const PairedBytes& pointer : pointers) {
      const auto payload = visit_.follow(pointer);
      if (!payload) return;
      payloads.push_back(*payload);
      if (declared.kind != TypeKind::none) continue;
      if (tag_of(*payload) == nullptr) return;
      type = tag_of(*payload)->type;
      typed = &cast_of(slot, *type);
    }
    if (slot.seen_types.size() > 1 || type->size == 0 || is_text(*type)) return;
    Slot& targets = below(*typed, "*", [&](Slot& target) {
      target.variable.path.emplace_back("*");
      target.selector = "->";
      if (type->scalar) target.variable.suffix += "[0]";
    });
    read_cells(targets, *type, payloads, true);
  }

  void read_numbers(Slot& slot, const TypeRecord& type, const std::vector<PairedBytes>& cells,
                    bool is_whole) {
    const Scalar scalar = type.scalar.value_or(Scalar::int32);
    const bool is_string =
        is_text(type) && slot.variable.suffix.empty() && slot.variable.inner_lengths.empty();
    std::vector<long double> numbers;
    for (const PairedBytes& cell : cells) {
      const long double number = visit_.read(cell, scalar);
      if (std::isnan(number) || (is_string && number == 0)) {
        is_whole = true;
        break;
      }
      numbers.push_back(number);
    }
    if (!slot.last || *slot.last != numbers)
      slot.last = std::make_shared<const std::vector<long double>>(std::move(numbers));
    put(slot, scalar, {.elements = slot.last, .is_whole = is_whole});
  }

  const PairedVisit& visit_;
  const Probes& probes_;
  TracePoint& point_;
  std::vector<TracedValue> values_;
};

}  // namespace

Decoder::Decoder(Probes& probes) : probes_(probes) {
  for (const std::vector<Root>& roots : probes.roots) {
    auto& slots = slots_.emplace_back();
    slots.reserve(roots.size());
    for (const Root& root : roots) slots.push_back(std::make_unique<Slot>(Slot{root.variable}));
  }
}

Decoder::~Decoder() = default;

std::vector<TracedRun::Visit> Decoder::decode(const RawLog& first, const RawLog& second) {
  std::vector<TracedRun::Visit> visits;
  for (std::size_t i = 0; i < std::min(first.size(), second.size()); ++i) {
    auto left = first.at(i);
    auto right = second.at(i);
    if (!left || !right || left->point != right->point || left->point >= slots_.size()) break;
    const std::size_t point = left->point;
    const std::vector<Root>& roots = probes_.roots[point];
    if (left->roots.size() != roots.size() || right->roots.size() != roots.size()) break;
    const PairedVisit visit{{std::move(*left), std::move(*right)}};
    VisitReader reader(visit, probes_, probes_.points[point]);
    for (std::size_t root = 0; root < roots.size(); ++root) {
      reader.read_root(*slots_[point][root], roots[root].type,
                       {{visit.sides[0].roots[root], visit.sides[1].roots[root]}});
    }
    visits.push_back({point, visit.sides[0].call, reader.take_values()});
  }
  return visits;
}

}  // namespace aprkit::detail::trace
