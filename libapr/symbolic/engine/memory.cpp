#include "symbolic/engine/memory.hpp"

#include <algorithm>
#include <set>

#include "symbolic/engine/input_objects.hpp"

namespace aprkit::detail::symbolic {
namespace {

/// Where a pointer that was never set points.
constexpr ObjectId wild_object = (1U << object_bits) - 1;
constexpr std::size_t most_objects = 1U << 22U;

auto find_slot(auto& store, ObjectId number) {
  return std::ranges::lower_bound(store, number, {}, &Slot::object);
}

Object::Kind kind_of(const Global& global) {
  switch (global.kind) {
    case Global::Kind::variable: return Object::Kind::global;
    case Global::Kind::constant: return Object::Kind::constant;
    case Global::Kind::function: return Object::Kind::function;
    case Global::Kind::undefined: break;
  }
  return Object::Kind::undefined;
}

/// Null if some of the object may be used so.
const char* why_inaccessible(const Object& object, bool writes) {
  switch (object.kind) {
    case Object::Kind::gone: return "use of a local after its function has returned";
    case Object::Kind::none:
    case Object::Kind::function: return "use of a pointer to no object";
    case Object::Kind::constant:
      return writes ? "a write to a constant or a string literal" : nullptr;
    default: return nullptr;
  }
}

Term is_forbidden_write(const Object& object, bool writes) {
  return writes && object.is_read_only ? smt::always : smt::never;
}

}  // namespace

Memory::Memory(const Code& code, smt::TermGraph& graph, Symbols& symbols, Reporter report,
               ScopeTest is_in_scope, InputObjects* inputs)
    : code_(code),
      graph_(graph),
      symbols_(symbols),
      builder_(graph, symbols),
      report_(std::move(report)),
      is_in_scope_(std::move(is_in_scope)),
      inputs_(inputs),
      objects_(1),
      unmarked_(ContentsBuilder::filled_with(graph.constant(0, 8))) {
  for (const Global& global : code.globals)
    objects_.push_back(
        {kind_of(global), false, graph.constant(global.size, offset_bits), global.variable});
  if (inputs == nullptr) return;
  objects_.resize(inputs->first() + InputObjects::capacity);
  adopt_inputs();
}

bool Memory::is_input(ObjectId number) const {
  return inputs_ != nullptr && number - inputs_->first() < inputs_->objects().size();
}

void Memory::adopt_inputs() {
  std::ranges::copy(inputs_->objects(), objects_.begin() + inputs_->first());
}

const Barrier* Memory::barrier_of(ObjectId number) const {
  return is_input(number) ? inputs_->barrier_of(number) : nullptr;
}

/// Lengths beyond any object all become one such.
Term Memory::length_of(Term bytes) {
  constexpr Bits huge = Bits{1} << (offset_bits - 2);
  const Term low = graph_.resize(bytes, offset_bits);
  return graph_.ite(graph_.apply_to(Op::less, bytes, huge), low,
                    graph_.constant(huge, offset_bits));
}

void Memory::add_object(const Object& object) {
  if (objects_.size() >= most_objects) throw smt::TooLarge("the runs make over 4 million objects");
  objects_.push_back(object);
}

Term Memory::allocate(Store& store, Object::Kind kind, Term size, std::uint32_t variable) {
  if (!graph_.is_constant(size) || kind == Object::Kind::heap) {
    const bool is_heap = kind == Object::Kind::heap;
    report_(Hazard::bound,
            graph_.negation(graph_.apply_to(Op::less, size, is_heap ? 1U << 30U : 1U << 22U)),
            is_heap ? "an allocation of 1 GiB or more" : "an array of 4 MiB or more on the stack");
  }
  store.push_back({next_object(), {ContentsBuilder::unset(), unmarked_, unmarked_}});
  add_object({kind, false, graph_.resize(size, offset_bits), variable});
  return graph_.constant(Bits{store.back().object} << offset_bits, 64);
}

void Memory::release(Store& store, Term pointer) {
  const Term is_inside = graph_.negation(graph_.equals(split(pointer).offset, 0));
  for (const auto& [number, condition, member] : targets_of(pointer)) {
    Term is_wrong = is_inside;
    if (number < objects_.size() && objects_[number].kind == Object::Kind::heap) {
      Term& is_freed = slot_of(store, number).is_freed;
      is_wrong = graph_.either(is_wrong, is_freed);
      is_freed = graph_.either(is_freed, condition);
    } else if (number != 0) {
      is_wrong = smt::always;
    }
    report_(Hazard::bounds, graph_.both(condition, is_wrong), "free of what is not allocated");
  }
}

void Memory::pop(Store& store, ObjectId first) {
  const auto is_on_stack = [&](const Slot& slot) {
    Object::Kind& kind = objects_[slot.object].kind;
    if (kind == Object::Kind::stack) kind = Object::Kind::gone;
    return kind == Object::Kind::gone;
  };
  store.erase(std::remove_if(find_slot(store, first), store.end(), is_on_stack), store.end());
}

Memory::Address Memory::split(Term pointer) {
  const smt::Node node = graph_.node(pointer);
  if (symbols_.is_garbage(pointer))
    return {graph_.constant(wild_object, object_bits), graph_.constant(0, offset_bits)};
  if (node.op != Op::ite)
    return {graph_.extract(pointer, offset_bits, object_bits),
            graph_.extract(pointer, 0, offset_bits)};
  if (const auto known = addresses_.find(pointer); known != addresses_.end()) return known->second;
  const Address then = split(node.operands[1]);
  const Address otherwise = split(node.operands[2]);
  return addresses_[pointer] = {graph_.ite(node.operands[0], then.object, otherwise.object),
                                graph_.ite(node.operands[0], then.offset, otherwise.offset)};
}

Term Memory::advance(Term pointer, Term distance) {
  const auto [object, offset] = split(pointer);
  const Term step = graph_.resize(distance, offset_bits);
  const smt::Range range = graph_.range(distance);
  if (graph_.range(step).least != range.least || graph_.range(step).most != range.most)
    report_(Hazard::bounds, graph_.differ(distance, graph_.resize(step, 64, true)),
            "an index far outside its array");
  return graph_.apply(Op::concat, object, graph_.apply(Op::add, offset, step));
}

std::vector<Memory::Target> Memory::targets_of(Term pointer) {
  Term is_other = smt::never;
  std::vector<Target> targets = known_targets_of(pointer, &is_other);
  report_(Hazard::unsupported, is_other, "a pointer that is made from numbers");
  return targets;
}

std::vector<Memory::Target> Memory::known_targets_of(Term pointer, Term* is_other) {
  const auto target_in = [&](Bits named, Term condition) {
    const auto number = static_cast<ObjectId>(named);
    return Target{whole_of(number), condition, whole_of(number) != number ? number : 0};
  };
  if (graph_.is_constant(pointer))
    return {target_in(graph_.usual(pointer) >> offset_bits, smt::always)};
  const Term object = split(pointer).object;
  std::vector<Target> targets;
  std::set<Term> seen;
  bool has_others = false;
  for (std::vector<Term> pending{object}; !pending.empty();) {
    const Term term = pending.back();
    pending.pop_back();
    if (!seen.insert(term).second) continue;
    const smt::Node node = graph_.node(term);
    if (node.op == Op::ite) pending.insert(pending.end(), {node.operands[2], node.operands[1]});
    if (node.op == Op::constant)
      targets.push_back(target_in(node.value, graph_.equals(object, node.value)));
    has_others = has_others || (node.op != Op::ite && node.op != Op::constant);
  }
  if (!has_others || is_other == nullptr) return targets;
  if (std::ranges::count(targets, 0U, &Target::object) == 0)
    targets.push_back({0, graph_.equals(object, 0)});
  *is_other = smt::always;
  for (const Target& target : targets) *is_other = graph_.unless(*is_other, target.condition);
  return targets;
}

Term Memory::size_of(Term pointer) {
  Term size = graph_.constant(0, offset_bits);
  for (const auto& [number, condition, member] : targets_of(pointer)) {
    if (number != 0 && number < objects_.size())
      size = graph_.ite(condition, objects_[number].size, size);
  }
  return graph_.resize(size, 64);
}

std::vector<Memory::Target> Memory::accessible(Store& store, Term pointer, Term length,
                                               bool writes) {
  std::vector<Target> targets = targets_of(pointer);
  const Term offset = split(pointer).offset;
  const Term is_needed = graph_.negation(graph_.equals(length, 0));
  const char* out_of_bounds = writes ? "a write out of bounds" : "a read out of bounds";
  std::erase_if(targets, [&](const Target& target) {
    const auto fault = [&](Hazard kind, Term when, std::string_view cause) {
      if (when != smt::never)
        report_(kind, graph_.both(graph_.both(target.condition, is_needed), when), cause);
      return true;
    };
    if (target.object == 0) return fault(Hazard::null, smt::always, "use of a null pointer");
    const Object object = target.object < objects_.size() ? objects_[target.object] : Object();
    if (object.kind == Object::Kind::undefined)
      return fault(Hazard::unsupported, smt::always,
                   "the variable " + code_.globals[target.object - 1].name + " from elsewhere");
    if (const Barrier* barrier = barrier_of(target.object))
      return fault(barrier->kind, smt::always, barrier->cause);
    if (const char* cause = why_inaccessible(object, writes))
      return fault(Hazard::bounds, smt::always, cause);
    fault(Hazard::undefined, is_forbidden_write(object, writes),
          "a write to what a parameter of the entry declares const");
    if (object.scope != 0 && !is_in_scope_(object))
      fault(Hazard::bounds, smt::always, "use of a local after its block has ended");
    if (object.kind == Object::Kind::heap)
      fault(Hazard::bounds, slot_of(store, target.object).is_freed, "use after free");
    const Term is_before = graph_.apply_to(Op::signed_less, offset, 0);
    const Term is_after =
        graph_.apply(Op::signed_less, graph_.apply(Op::subtract, object.size, length), offset);
    const Term is_whole = object.is_open_ended ? object.is_whole : smt::always;
    fault(Hazard::bound, graph_.unless(is_after, is_whole), "an input array that is longer");
    // An input may be a part of something larger, to which the program finds its way back.
    const Term has_start = is_input(target.object) ? is_whole : smt::always;
    fault(Hazard::bound, graph_.unless(is_before, has_start), "an input that starts earlier");
    fault(Hazard::bounds,
          graph_.either(graph_.both(is_before, has_start), graph_.both(is_after, is_whole)),
          out_of_bounds);
    if (target.member != 0)
      fault(Hazard::undefined, leaves_member(target.member, offset, length),
            "an access outside a member array, through a pointer to it");
    return false;
  });
  return targets;
}

const Planes& Memory::planes_of(const Store& store, ObjectId number) {
  const auto slot = find_slot(store, number);
  if (slot != store.end() && slot->object == number) return slot->planes;
  Planes& initial = initial_[number];
  if (initial[value_plane]) return initial;
  initial = {ContentsBuilder::filled_with(graph_.constant(0, 8)), unmarked_, unmarked_};
  if (is_input(number)) {
    initial[value_plane] = inputs_->contents_of(number);
    adopt_inputs();
    const Term marks = marks_for(graph_.constant(0, 64), std::string(8, as_pointer), address_plane);
    for (const auto& [offset, when] : inputs_->pointers_in(number))
      builder_.write(initial[address_plane], graph_.constant(offset, offset_bits),
                     graph_.ite(when, marks, graph_.constant(0, 64)));
    return initial;
  }
  // Any other object was made on another path, to which the pointer belongs too.
  if (number > code_.globals.size()) return initial;
  for (const Global::Cell& cell : code_.globals[number - 1].cells) {
    const Term offset = graph_.constant(cell.offset, offset_bits);
    const Term value = graph_.constant(cell.value.value, cell.value.width);
    builder_.write(initial[value_plane], offset, value);
    for (const Plane plane : {address_plane, nan_plane}) {
      const Term marks = marks_for(value, cell.layout, plane);
      if (graph_.usual(marks) != 0) builder_.write(initial.at(plane), offset, marks);
    }
  }
  return initial;
}

Slot& Memory::slot_of(Store& store, ObjectId number) {
  const auto slot = find_slot(store, number);
  if (slot != store.end() && slot->object == number) return *slot;
  return *store.insert(slot, {number, planes_of(store, number)});
}

Term Memory::load(Store& store, Term pointer, unsigned bytes, std::string_view layout) {
  std::optional<Term> value;
  for (const Target& target :
       accessible(store, pointer, graph_.constant(bytes, offset_bits), false)) {
    const Term offset = split(pointer).offset;
    const Term own = builder_.read(planes_of(store, target.object)[value_plane], offset, bytes);
    if (!layout.empty()) check_representation(store, target, offset, own, layout);
    value = value ? graph_.ite(target.condition, own, *value) : own;
  }
  return value ? *value : graph_.constant(0, 8 * bytes);
}

void Memory::change(Store& store, const std::vector<Target>& targets, Plane plane, bool only_clears,
                    const std::function<void(Contents&, ObjectId)>& write) {
  for (const Target& target : targets) {
    Contents& contents = slot_of(store, target.object).planes.at(plane);
    if (only_clears && contents == unmarked_) continue;
    const Contents before = target.condition == smt::always ? nullptr : contents;
    write(contents, target.object);
    if (before) contents = builder_.merge(target.condition, contents, before);
  }
}

void Memory::store(Store& store, Term pointer, Term value, std::string_view layout) {
  const Term length = graph_.constant(graph_.width(value) / 8, offset_bits);
  const std::vector<Target> targets = accessible(store, pointer, length, true);
  for (const Plane plane : {value_plane, address_plane, nan_plane}) {
    if (plane != value_plane && layout.empty()) return;
    const std::pair write(split(pointer).offset,
                          plane == value_plane ? value : marks_for(value, layout, plane));
    const bool is_zero = graph_.is_constant(write.second) && graph_.usual(write.second) == 0;
    change(store, targets, plane, is_zero, [&](Contents& contents, ObjectId) {
      builder_.write(contents, write.first, write.second);
    });
  }
}

void Memory::forget(Store& store, Term pointer) {
  slot_of(store, targets_of(pointer).front().object).planes = {ContentsBuilder::unset(), unmarked_,
                                                               unmarked_};
}

void Memory::check_room(Store& store, Term pointer, Term length) {
  accessible(store, pointer, length_of(length), true);
}

void Memory::fill(Store& store, Term pointer, Term byte, Term length) {
  length = length_of(length);
  const Term offset = split(pointer).offset;
  const std::vector<Target> targets = accessible(store, pointer, length, true);
  for (const Plane plane : {value_plane, address_plane, nan_plane}) {
    const Contents filled = plane == value_plane ? ContentsBuilder::filled_with(byte) : unmarked_;
    change(store, targets, plane, filled == unmarked_, [&](Contents& contents, ObjectId number) {
      if (length == objects_[number].size) {
        contents = filled;
      } else {
        ContentsBuilder::copy(contents, offset, length, filled, offset);
      }
    });
  }
}

void Memory::copy(Store& store, Term pointer, Term source, Term length) {
  length = length_of(length);
  Planes copied;
  for (const Target& origin : accessible(store, source, length, false)) {
    const Planes& own = planes_of(store, origin.object);
    merge(origin.condition, own, copied[value_plane] ? copied : own, copied);
  }
  const std::vector<Target> targets = accessible(store, pointer, length, true);
  if (!copied[value_plane]) return;
  for (const Plane plane : {value_plane, address_plane, nan_plane}) {
    const Contents& from = copied.at(plane);
    change(store, targets, plane, from == unmarked_, [&](Contents& contents, ObjectId) {
      ContentsBuilder::copy(contents, split(pointer).offset, length, from, split(source).offset);
    });
  }
}

Term Memory::is_unset(Term value) {
  const smt::Node node = graph_.node(value);
  if (node.op != Op::ite) return symbols_.is_garbage(value) ? smt::always : smt::never;
  if (const auto known = unset_when_.find(value); known != unset_when_.end()) return known->second;
  const Term then = is_unset(node.operands[1]);
  const Term when = graph_.ite(node.operands[0], then, is_unset(node.operands[2]));
  return unset_when_[value] = when;
}

void Memory::merge(Term condition, const Planes& then, const Planes& otherwise, Planes& merged) {
  for (std::size_t plane = 0; plane < merged.size(); ++plane)
    merged.at(plane) = builder_.merge(condition, then.at(plane), otherwise.at(plane));
}

void Memory::merge(Term condition, const Store& then, Store& otherwise) {
  // A global or an input that one side lacks has its first value there. Any other object does not
  // exist there.
  const auto is_global = [&](const Slot& slot) {
    return slot.object <= code_.globals.size() || is_input(slot.object);
  };
  Store merged;
  merged.reserve(std::max(then.size(), otherwise.size()));
  auto first = then.begin();
  for (auto second = otherwise.begin(); first != then.end() || second != otherwise.end();) {
    if (second == otherwise.end() || (first != then.end() && first->object < second->object)) {
      Slot& slot = merged.emplace_back(*first++);
      if (!is_global(slot)) continue;
      merge(condition, slot.planes, planes_of({}, slot.object), slot.planes);
      slot.is_freed = graph_.both(condition, slot.is_freed);
      continue;
    }
    Slot& slot = merged.emplace_back(std::move(*second++));
    if (first != then.end() && first->object == slot.object) {
      if (first->planes != slot.planes) merge(condition, first->planes, slot.planes, slot.planes);
      if (first->is_freed != slot.is_freed)
        slot.is_freed = graph_.ite(condition, first->is_freed, slot.is_freed);
      ++first;
    } else if (is_global(slot)) {
      merge(condition, planes_of({}, slot.object), slot.planes, slot.planes);
      slot.is_freed = graph_.unless(slot.is_freed, condition);
    }
  }
  otherwise = std::move(merged);
}

}  // namespace aprkit::detail::symbolic
