#include "symbolic/verify/effects.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include <fmt/format.h>

#include "symbolic/verify/premises.hpp"

namespace aprkit::detail::symbolic {
namespace {

using NumberKind = DataType::Kind;

class EffectReader {
public:
  EffectReader(const EffectSource& source, InputHeap& heap, PointerNames& names,
               smt::TermGraph& graph, Symbols& symbols)
      : source_(source),
        heap_(heap),
        types_(*heap.shape().types),
        names_(names),
        graph_(graph),
        symbols_(symbols) {}

  Effects read() {
    auto root = source_.roots.begin();
    if (!types_.result.empty()) add_root("result", types_.result, *root++);
    for (const auto& [name, type] : types_.globals) {
      if (source_.globals.contains(name)) {
        add_root(name, type, *root);
        whole_variables_.insert(*root);
      }
      ++root;
    }
    for (const ObjectId input : source_.inputs) add_input(input);
    if (source_.code == nullptr) return std::move(effects_);
    is_hidden_ = true;
    for (const auto& [name, object] : variables_of(*source_.code)) {
      if (source_.globals.contains(name) && whole_variables_.insert(object).second)
        add_untyped({name, object}, 0, source_.code->globals[object - 1].size);
    }
    return std::move(effects_);
  }

private:
  /// An object, as the runs of `guard` reach it.
  struct Reached {
    std::string name;
    ObjectId object;
    Term guard = smt::always;
    /// The new blocks on the way to it, itself included.
    unsigned depth = 0;
  };
  struct Cleaned {
    Term value;
    Term is_unset;
  };
  struct Address {
    Term object;
    Term offset;
  };

  [[nodiscard]] const Slot* slot_of(ObjectId object) const {
    const Store& store = source_.state.store;
    const auto slot = std::ranges::lower_bound(store, object, {}, &Slot::object);
    return slot != store.end() && slot->object == object ? &*slot : nullptr;
  }

  [[nodiscard]] Term is_freed(ObjectId object) const {
    return slot_of(object) != nullptr ? slot_of(object)->is_freed : smt::never;
  }

  Contents contents_of(ObjectId object) {
    if (const Slot* slot = slot_of(object)) return slot->planes[value_plane];
    if (heap_.has(object)) return heap_.contents_of(object);
    Contents& initial = initial_[object];
    if (initial) return initial;
    initial = ContentsBuilder::filled_with(graph_.constant(0, 8));
    if (source_.code == nullptr || object > source_.code->globals.size()) return initial;
    for (const auto& [offset, value, layout] : source_.code->globals[object - 1].cells)
      ContentsBuilder(graph_, symbols_)
          .write(initial, graph_.constant(offset, offset_bits),
                 graph_.constant(value.value, value.width));
    return initial;
  }

  /// Puts a real run's filling in the place of what was never set.
  Cleaned cleaned(Term term) {
    smt::Node node = graph_.node(term);
    if (symbols_.is_garbage(term))
      return {graph_.constant(~Bits{0} / 0xff * unset_byte, node.width), smt::always};
    if (node.op != Op::ite && node.op != Op::concat && node.op != Op::extract)
      return {term, smt::never};
    if (const auto known = cleaned_.find(term); known != cleaned_.end()) return known->second;
    std::array<Term, 3> unset{};
    for (std::size_t i = node.op == Op::ite ? 1 : 0; i < smt::arity(node.op); ++i) {
      const Cleaned part = cleaned(node.operands.at(i));
      node.operands.at(i) = part.value;
      unset.at(i) = part.is_unset;
    }
    const Term is_unset = node.op == Op::ite ? graph_.ite(node.operands[0], unset[1], unset[2])
                                             : graph_.either(unset[0], unset[1]);
    return cleaned_[term] = {graph_.make(node), is_unset};
  }

  Address address_in(Term pointer) {
    const smt::Node node = graph_.node(pointer);
    if (node.op != Op::ite)
      return {graph_.extract(pointer, offset_bits, object_bits),
              graph_.extract(pointer, 0, offset_bits)};
    if (const auto known = addresses_.find(pointer); known != addresses_.end())
      return known->second;
    const Address then = address_in(node.operands[1]);
    const Address otherwise = address_in(node.operands[2]);
    return addresses_[pointer] = {graph_.ite(node.operands[0], then.object, otherwise.object),
                                  graph_.ite(node.operands[0], then.offset, otherwise.offset)};
  }

  /// A pointer to a member array names an object of its own, but has the offset in the whole one.
  [[nodiscard]] ObjectId whole_of(ObjectId number) const {
    const std::vector<Object>& all = source_.state.objects;
    return number < all.size() && all[number].whole != 0 ? all[number].whole : number;
  }

  /// The objects that a choice among constants can give.
  [[nodiscard]] std::set<ObjectId> objects_in(Term object) const {
    const std::vector<Object>& all = source_.state.objects;
    std::set<ObjectId> objects;
    std::set<Term> seen;
    for (std::vector<Term> pending{object}; !pending.empty();) {
      const smt::Node node = graph_.node(pending.back());
      const bool is_new = seen.insert(pending.back()).second;
      pending.pop_back();
      if (is_new && node.op == Op::ite)
        pending.insert(pending.end(), {node.operands[1], node.operands[2]});
      const auto number = static_cast<ObjectId>(node.value);
      if (node.op == Op::constant &&
          (heap_.has(number) ||
           (number < all.size() && all[whole_of(number)].kind != Object::Kind::none)))
        objects.insert(number);
    }
    return objects;
  }

  void note(bool is_hidden, const std::string& name, Term guard, Effect effect) {
    constexpr unsigned width = 64 + object_bits;
    auto& effects = is_hidden ? effects_.hidden : effects_.shown;
    const auto known = effects.find(name);
    effect.value =
        graph_.ite(guard, graph_.resize(effect.value, width),
                   known != effects.end() ? known->second.value : graph_.constant(0, width));
    effects.insert_or_assign(name, effect);
  }

  void note_count(bool is_hidden, const std::string& name, Term guard, Term count) {
    note(is_hidden, name, guard, {count, NumberKind::unsigned_integer, graph_.width(count)});
  }

  Term named(const std::string& name) {
    return graph_.constant(names_.number_of(name), object_bits);
  }

  void add_root(const std::string& name, const std::string& type, ObjectId object) {
    const ObjectType& layout = types_.by_name.at(type);
    if (layout.fields.empty()) effects_.is_unclear = smt::always;
    for (const Field& field : layout.fields)
      add_field({name + field.path, object}, field.bit, field, layout);
  }

  void add_input(ObjectId input) {
    const InputHeap::Block& block = heap_.block(input);
    note_count(false, "is_freed(" + block.name + ")", smt::always, is_freed(input));
    for (const auto& [name, bit, field] : heap_.parts_of(input)) {
      const Term is_inside = graph_.apply(Op::less, graph_.constant(bit / 8, offset_bits),
                                          heap_.objects()[input - heap_.first()].size);
      add_field({name, input, graph_.unless(is_inside, is_freed(input))}, bit, *field,
                types_.by_name.at(block.type));
    }
  }

  /// A number that shares its place with a pointer is read as that pointer's raw value.
  void add_field(const Reached& place, std::uint64_t bit, const Field& field,
                 const ObjectType& type) {
    const auto covers = [&](const Field& other) {
      return other.is_pointer() && other.bit <= field.bit &&
             field.bit + field.width <= other.bit + 64;
    };
    if (place.guard == smt::never) return;
    if (field.is_shared) {
      const auto pointer = std::ranges::find_if(type.fields, covers);
      if (pointer != type.fields.end() && &*pointer != &field) return;
    }
    auto [value, is_unset] = cleaned(heap_.read(contents_of(place.object), bit, field.width));
    if (is_unset != smt::never)
      note_count(true, "is_unset(" + place.name + ")", place.guard, is_unset);
    if (place.depth == 0)
      effects_.has_unset = graph_.either(effects_.has_unset, graph_.both(place.guard, is_unset));
    if (field.is_pointer()) {
      value = follow(place, bit / 8, value, is_unset, field);
    } else if (const Slot* slot = slot_of(place.object);
               slot != nullptr && source_.code != nullptr) {
      // The bytes of an address, as `memcpy` can put them into a number, are the engine's own.
      const Term marks = heap_.read(slot->planes[address_plane], bit / 8 * 8, 8);
      effects_.is_unclear =
          graph_.either(effects_.is_unclear, graph_.unless(place.guard, graph_.equals(marks, 0)));
    }
    note(is_hidden_, place.name, place.guard, {value, field.kind, field.width});
  }

  /// Adds what the pointer leads to, and returns it as an `Effect` has it.
  Term follow(const Reached& place, std::uint64_t at, Term pointer, Term is_unset,
              const Field& field) {
    const auto with = [&](Term name, Term offset) {
      return graph_.apply(Op::concat, name, graph_.resize(offset, 64, true));
    };
    if (source_.code == nullptr) {
      const auto link = source_.links.find({place.object, at});
      if (link == source_.links.end() && !field.is_shared &&
          graph_.usual(pointer) >> offset_bits != 0)
        return with(named("an unknown address"), graph_.constant(0, 64));
      if (link == source_.links.end()) return pointer;
      pointer = graph_.constant(link->second, 64);
    }
    const auto [object, offset] = address_in(pointer);
    Term value = with(graph_.constant(0, object_bits), pointer);
    Term is_clear = graph_.either(is_unset, graph_.equals(object, 0));
    for (const ObjectId target : objects_in(object)) {
      const Term is_it = graph_.equals(object, target);
      const Reached next{place.name, whole_of(target), graph_.both(place.guard, is_it),
                         place.depth + 1};
      const auto [name, own_offset] = identify(next, offset, field);
      value = graph_.ite(is_it, with(name, own_offset), value);
      is_clear = graph_.either(is_clear, is_it);
    }
    if (!field.is_shared)
      effects_.is_unclear =
          graph_.either(effects_.is_unclear, graph_.unless(place.guard, is_clear));
    return value;
  }

  /// Its `object` is a number of `PointerNames`.
  Address identify(const Reached& target, Term offset, const Field& field) {
    if (heap_.has(target.object)) return {named(heap_.block(target.object).name), offset};
    const Object::Kind kind = source_.state.objects[target.object].kind;
    if (kind == Object::Kind::heap) return {add_new_block(target, field), offset};
    const Term none = graph_.constant(0, offset_bits);
    if (kind == Object::Kind::stack || kind == Object::Kind::gone) {
      effects_.is_unclear = graph_.either(effects_.is_unclear, target.guard);
    } else {
      add_static(target, offset, field);
    }
    return {named("static memory"), none};
  }

  /// A global's name and first value, or a function's text. The globals that it points to are added
  /// to `reached`, and known by their places there.
  std::string describe(ObjectId object, std::vector<ObjectId>& reached) const {
    const Code& code = *source_.code;
    const Global& global = code.globals[object - 1];
    std::string text =
        fmt::format("{} {}", global.name.starts_with('.') ? "" : global.name, global.size);
    for (const std::string& function : functions_reached(global.name, code.outline))
      text += code.outline.at(function).text;
    for (const auto& [offset, operand, layout] : global.cells) {
      Bits value = operand.value;
      if (const auto next = static_cast<ObjectId>(value >> offset_bits);
          layout.front() == as_pointer && next != 0) {
        if (std::ranges::count(reached, next) == 0) reached.push_back(next);
        text += fmt::format(" &{}", std::ranges::find(reached, next) - reached.begin());
        value &= smt::all_ones(offset_bits);
      }
      text += fmt::format(" {}:{}", offset, value);
    }
    return text + ";";
  }

  /// For a variable that a pointer leads to, at once or by way of others.
  void add_if_written(const Reached& pointer, std::size_t position, ObjectId variable) {
    const std::string name = fmt::format("static memory {} behind {}", position + 1, pointer.name);
    if (slot_of(variable) == nullptr || !open_blocks_.insert(variable).second) return;
    const bool was_hidden = std::exchange(is_hidden_, true);
    add_untyped({name, variable, pointer.guard, pointer.depth}, 0,
                source_.code->globals[variable - 1].size);
    is_hidden_ = was_hidden;
    open_blocks_.erase(variable);
  }

  /// A real run shows only the text that is there.
  void add_static(const Reached& target, Term offset, const Field& field) {
    if (source_.code != nullptr) {
      std::vector<ObjectId> reached{target.object};
      std::string identity;
      for (std::size_t i = 0; i < reached.size(); ++i) identity += describe(reached[i], reached);
      note_count(true, "the target of " + target.name, target.guard,
                 graph_.apply(Op::concat, named(identity), offset));
      for (std::size_t i = 0; i < reached.size(); ++i) add_if_written(target, i, reached[i]);
    }
    if (!field.target.ends_with("char")) return;
    const Term size = source_.state.objects[target.object].size;
    Term guard = target.guard;
    for (std::uint64_t i = 0; i < most_compared_elements && guard != smt::never; ++i) {
      const Term at = graph_.apply_to(Op::add, offset, i);
      guard = graph_.both(guard, graph_.apply(Op::less, at, size));
      const Term letter = ContentsBuilder(graph_, symbols_).read(contents_of(target.object), at, 1);
      guard = graph_.unless(guard, graph_.equals(letter, 0));
      note_count(is_hidden_, name_within(target.name, i, ""), guard, letter);
    }
  }

  /// A new block is known by the first pointer that leads to it. Returns that name.
  Term add_new_block(Reached block, const Field& field) {
    effects_.has_new_blocks = true;
    const Term unseen = graph_.constant(0, object_bits);
    Term& name = block_names_.try_emplace(block.object, unseen).first->second;
    const Term freed = is_freed(block.object);
    block.guard = graph_.both(graph_.unless(block.guard, freed), graph_.equals(name, 0));
    name = graph_.ite(block.guard, named("the new block at " + block.name), name);
    const Term result = graph_.ite(freed, named("freed memory"), name);
    if (block.guard == smt::never || !open_blocks_.insert(block.object).second) return result;
    note_count(is_hidden_, "size_of(" + block.name + ")", block.guard,
               source_.state.objects[block.object].size);
    if (block.depth <= deepest_compared_block) add_elements(block, field);
    open_blocks_.erase(block.object);
    return result;
  }

  void add_elements(const Reached& block, const Field& pointer) {
    const Term size = source_.state.objects[block.object].size;
    const auto fixed_size =
        static_cast<std::uint64_t>(graph_.is_constant(size) ? graph_.usual(size) : 0);
    const std::vector<std::string> targets = types_.targets_of(pointer);
    const auto fitting = std::ranges::find(
        targets, fixed_size, [&](const std::string& each) { return types_.by_name.at(each).size; });
    const std::string& name = fitting != targets.end() ? *fitting : pointer.target;
    const ObjectType& type = types_.by_name.at(name);
    if (type.kind == ObjectType::Kind::changed) {
      effects_.is_unclear = graph_.either(effects_.is_unclear, block.guard);
      return;
    }
    // Where the size does not fit the type, all that follows its first element has no known type.
    const bool is_array = type.kind == ObjectType::Kind::number || types_.indexed.contains(name);
    const bool is_untyped =
        type.fields.empty() || name == ObjectTypes::untyped || pointer.is_shared;
    std::uint64_t count = is_array && fixed_size % type.size == 0 ? most_compared_elements : 1;
    if (is_untyped || (fixed_size != 0 && fixed_size < type.size)) count = 0;
    for (std::uint64_t i = 0; i < count; ++i) {
      for (const Field& field : type.fields) {
        const std::uint64_t bit = (8 * i * type.size) + field.bit;
        add_part(block,
                 name_within(block.name, is_array ? std::optional(i) : std::nullopt, field.path),
                 bit, field, type);
      }
    }
    if (count > 1) return;
    // A larger struct that begins like this one may have members in its last padding.
    std::uint64_t end = count * type.size;
    if (count == 1 && fixed_size > type.size)
      end = (type.fields.back().bit + type.fields.back().width + 7) / 8;
    add_untyped(block, end, (count * type.size) + most_compared_bytes);
  }

  /// Only in the runs in which the block is large enough.
  void add_part(const Reached& block, std::string name, std::uint64_t bit, const Field& field,
                const ObjectType& type) {
    const Term last = graph_.constant((bit + field.width - 1) / 8, offset_bits);
    const Term is_inside = graph_.apply(Op::less, last, source_.state.objects[block.object].size);
    add_field({std::move(name), block.object, graph_.both(block.guard, is_inside), block.depth},
              bit, field, type);
  }

  /// As words that may be pointers, where the size allows that, and else as bytes.
  void add_untyped(const Reached& block, std::uint64_t begin, std::uint64_t end) {
    static const ObjectType word{ObjectType::Kind::compound,
                                 8,
                                 {{"", 0, 64, NumberKind::other, true, ObjectTypes::untyped}}};
    const Term size = source_.state.objects[block.object].size;
    const ObjectType& byte = types_.by_name.at(ObjectTypes::untyped);
    for (std::uint64_t at = begin; at < end; ++at) {
      const std::uint64_t start = at / 8 * 8;
      const Term is_in_word =
          start < begin ? smt::never
                        : graph_.apply(Op::less, graph_.constant(start + 7, offset_bits), size);
      if (at == start)
        add_part(block, fmt::format("{}@{}", block.name, at), 8 * at, word.fields.front(), word);
      Reached rest = block;
      rest.guard = graph_.unless(block.guard, is_in_word);
      if (rest.guard != smt::never)
        add_part(rest, fmt::format("{}@{}", block.name, at), 8 * at, byte.fields.front(), byte);
    }
  }

  const EffectSource& source_;
  InputHeap& heap_;
  const ObjectTypes& types_;
  PointerNames& names_;
  smt::TermGraph& graph_;
  Symbols& symbols_;
  Effects effects_;
  bool is_hidden_ = false;
  std::map<ObjectId, Contents> initial_;
  /// 0 in the runs that have not come to the block.
  std::map<ObjectId, Term> block_names_;
  std::set<ObjectId> open_blocks_;
  /// Those that are compared in every run.
  std::set<ObjectId> whole_variables_;
  std::unordered_map<Term, Cleaned> cleaned_;
  std::unordered_map<Term, Address> addresses_;
};

}  // namespace

std::size_t PointerNames::number_of(const std::string& name) {
  const auto [entry, is_new] = numbers_.try_emplace(name, names_.size());
  if (is_new) names_.push_back(name);
  return entry->second;
}

std::string PointerNames::describe(Bits pointer) const {
  const auto offset = static_cast<std::int64_t>(pointer);
  const std::string& name = names_[static_cast<std::size_t>(pointer >> 64U)];
  if (pointer == smt::all_ones(64) / 0xff * unset_byte) return "unset";
  if (name.empty()) return offset == 0 ? "NULL" : std::to_string(offset);
  return offset == 0 ? name : fmt::format("{} + {} bytes", name, offset);
}

Effects effects_of(const EffectSource& source, InputHeap& heap, PointerNames& names,
                   smt::TermGraph& graph, Symbols& symbols) {
  return EffectReader(source, heap, names, graph, symbols).read();
}

std::map<std::string, ObjectId> variables_of(const Code& code) {
  std::map<std::string, ObjectId> variables;
  for (ObjectId i = 0; i < code.globals.size(); ++i) {
    const Global& global = code.globals[i];
    // The model of the C library calls `errno` so.
    const bool is_errno = global.is_library && global.name == "error_number";
    const bool is_state = !global.is_library || is_errno || global.name == "strtok.rest";
    if (global.kind != Global::Kind::variable || !is_state) continue;
    std::string name = is_errno ? "errno" : global.name;
    while (variables.contains(name)) name += '\'';
    variables[name] = i + 1;
  }
  return variables;
}

}  // namespace aprkit::detail::symbolic
