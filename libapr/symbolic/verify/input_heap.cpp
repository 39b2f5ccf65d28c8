#include "symbolic/verify/input_heap.hpp"

#include <algorithm>
#include <bit>
#include <set>

#include <fmt/format.h>
#include <llvm/ADT/StringRef.h>

namespace aprkit::detail::symbolic {
namespace {

using TypeKind = ObjectType::Kind;

/// `data` and `data_size`, in a list of parameters.
bool is_length_of(const Field& number, const Field& buffer, const ObjectTypes& types) {
  const ObjectType& element = types.by_name.at(buffer.target);
  const llvm::StringRef name = number.path;
  return element.kind == TypeKind::number && element.size == 1 && !number.is_pointer() &&
         number.kind != DataType::Kind::real && !name.contains('.') &&
         types.targets_of(buffer).size() == 1 &&
         (name.ends_with_insensitive("len") || name.ends_with_insensitive("length") ||
          name.ends_with_insensitive("size"));
}

/// The path of the struct in which a member is declared.
std::string_view owner_of(std::string_view name) {
  return name.substr(0, name.find_last_of(".>") + 1);
}

std::optional<Barrier> barrier_for(const InputHeap::Block& block, const HeapShape& shape) {
  const std::string name = block.name.empty() ? "the entry's parameters" : block.name;
  switch (shape.types->by_name.at(block.type).kind) {
    case TypeKind::function: return Barrier{Hazard::unsupported, "a call through " + name};
    case TypeKind::opaque:
      return Barrier{Hazard::unsupported,
                     "a use of " + name + ", whose type is opaque or too large"};
    case TypeKind::changed:
      return Barrier{Hazard::unsupported, "a use of " + block.type + ", which has changed"};
    default: break;
  }
  if (block.depth > shape.depth) return Barrier{Hazard::bound, "an input that is nested deeper"};
  return std::nullopt;
}

}  // namespace

std::string name_within(const std::string& pointer, std::optional<std::uint64_t> element,
                        const std::string& path) {
  if (pointer.empty()) return path;
  if (!element && path.starts_with('.')) return pointer + "->" + path.substr(1);
  return fmt::format("{}[{}]{}", pointer, element.value_or(0), path);
}

InputHeap::InputHeap(const HeapShape& shape, smt::TermGraph& graph, Symbols& symbols,
                     std::optional<HeapValues> given)
    : shape_(shape),
      graph_(graph),
      symbols_(symbols),
      builder_(graph, symbols),
      given_(std::move(given)) {
  add_block({"", ObjectTypes::parameters}, std::nullopt);
}

const Barrier* InputHeap::barrier_of(ObjectId number) const {
  const std::optional<Barrier>& barrier = block(number).barrier;
  return barrier ? &*barrier : nullptr;
}

std::vector<InputHeap::Part> InputHeap::parts_of(ObjectId number) const {
  const Block& own = block(number);
  const ObjectType& type = shape_.types->by_name.at(own.type);
  std::vector<Part> parts;
  for (std::uint64_t i = 0; i < own.count.value_or(1) && !own.barrier; ++i) {
    for (const Field& field : type.fields)
      parts.push_back(
          {name_within(own.name, own.count ? std::optional(i) : std::nullopt, field.path),
           (8 * i * type.size) + field.bit, &field});
  }
  return parts;
}

HeapValues InputHeap::values_under(const std::vector<Bits>& values) const {
  HeapValues given;
  for (const auto& [name, term] : unknowns_) {
    if (values[term] != 0) given[name] = values[term];
  }
  return given;
}

Term InputHeap::unknown(const std::string& name, unsigned width) {
  if (given_) return graph_.constant(given_->contains(name) ? given_->at(name) : 0, width);
  const auto [entry, is_new] = unknowns_.try_emplace(name);
  if (is_new) entry->second = symbols_.fresh(Symbols::Role::value, width);
  return entry->second;
}

Term InputHeap::read(const Contents& contents, std::uint64_t bit, unsigned width) {
  const auto skipped = static_cast<unsigned>(bit % 8);
  return graph_.extract(
      builder_.read(contents, graph_.constant(bit / 8, offset_bits), (skipped + width + 7) / 8),
      skipped, width);
}

void InputHeap::write(Contents& contents, std::uint64_t bit, Term value) {
  const std::uint64_t end = bit + graph_.width(value);
  if (const auto below = static_cast<unsigned>(bit % 8); below != 0)
    value = graph_.apply(Op::concat, value, read(contents, bit - below, below));
  if (const auto above = static_cast<unsigned>(-end % 8); above != 0)
    value = graph_.apply(Op::concat, read(contents, end, above), value);
  builder_.write(contents, graph_.constant(bit / 8, offset_bits), value);
}

void InputHeap::fill_padding(ObjectId number, Contents& contents, std::span<const Part> parts) {
  const Block& own = block(number);
  if (number == first() || parts.empty()) return;
  std::vector<bool> is_filled(own.count.value_or(1) * shape_.types->by_name.at(own.type).size);
  for (const auto& [name, bit, field] : parts) {
    if (!field->is_bit_field)
      std::fill_n(is_filled.begin() + static_cast<std::ptrdiff_t>(bit / 8), (field->width + 7) / 8,
                  true);
  }
  for (std::size_t at = 0; at < is_filled.size(); ++at) {
    if (!is_filled[at])
      write(contents, 8 * at,
            unknown(fmt::format("{}{} at byte {}", padding_prefix, own.name, at), 8));
  }
}

/// Of a union's members the widest comes last, so that it is one unknown.
void InputHeap::fill_numbers(Contents& contents, std::span<const Part> parts) {
  std::vector<const Part*> numbers;
  for (const Part& part : parts) {
    if (!part.field->is_pointer()) numbers.push_back(&part);
  }
  std::ranges::stable_sort(numbers, {}, [](const Part* part) {
    return part->field->is_shared ? part->field->width : 0;
  });
  for (const Part* part : numbers)
    write(contents, part->bit, unknown(part->name, part->field->width));
}

void InputHeap::fill_pointers(ObjectId number, Contents& contents, std::span<const Part> parts) {
  const unsigned depth = block(number).depth + 1;
  const bool are_parameters = number == first();
  std::map<std::pair<std::string_view, std::string_view>, Pointer> neighbours;
  std::set<std::pair<std::uint64_t, std::vector<std::string>>> offered;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    const Part& part = parts[i];
    const Field& field = *part.field;
    if (!field.is_pointer() || !offered.emplace(part.bit, shape_.types->targets_of(field)).second)
      continue;
    std::optional<Term> length;
    if (are_parameters && owner_of(part.name).empty() && i + 1 < parts.size() &&
        is_length_of(*parts[i + 1].field, field, *shape_.types))
      length = graph_.resize(read(contents, parts[i + 1].bit, parts[i + 1].field->width), 64);
    const bool may_share = shape_.is_for_comparison && !length && !field.is_shared &&
                           !field.is_restricted && !part.name.ends_with(']') &&
                           (are_parameters || count_of(field.target));
    const std::pair key(owner_of(part.name), std::string_view(field.target));
    const auto earlier = may_share ? neighbours.find(key) : neighbours.end();
    const Pointer made =
        make_pointer(part, depth, earlier != neighbours.end() ? &earlier->second : nullptr, length);
    if (may_share) neighbours.insert_or_assign(key, made);
    Term value = graph_.apply(Op::concat, made.object, made.offset);
    if (given_ && graph_.usual(value) != 0) links_[{number, part.bit / 8}] = graph_.usual(value);
    Term& is_pointer =
        blocks_[number - first()].pointers.try_emplace(part.bit / 8, smt::never).first->second;
    is_pointer = field.is_shared
                     ? graph_.either(is_pointer, graph_.negation(graph_.equals(made.object, 0)))
                     : smt::always;
    if (field.is_shared)
      value = graph_.ite(graph_.equals(made.object, 0), read(contents, part.bit, 64), value);
    write(contents, part.bit, value);
  }
}

/// Its unknown chooses: 0 for null, 2 and up for the less usual targets, and anything else for an
/// object of the declared type.
InputHeap::Pointer InputHeap::make_pointer(const Part& part, unsigned depth,
                                           const Pointer* neighbour, std::optional<Term> length) {
  constexpr unsigned choice_bits = 4;
  const Field& field = *part.field;
  const std::vector<std::string> types = shape_.types->targets_of(field);
  const Term choice = unknown("&" + part.name, choice_bits);
  const Pointer null{graph_.constant(0, object_bits), graph_.constant(0, offset_bits)};
  Pointer made = null;
  Term is_open = smt::always;
  const auto offer = [&](Term when, const auto& make) {
    when = graph_.both(when, is_open);
    if (when == smt::never) return;
    const Pointer value = make();
    made = {graph_.ite(when, value.object, made.object),
            graph_.ite(when, value.offset, made.offset)};
    is_open = graph_.unless(is_open, when);
  };
  const auto fresh = [&](std::size_t i) {
    const std::string name = i == 0 ? part.name : fmt::format("(({}*){})", types[i], part.name);
    const auto count = field.count != 0 ? std::optional(field.count) : count_of(types[i]);
    return Pointer{graph_.constant(add_block({name, types[i], count, depth}, length), object_bits),
                   null.offset};
  };
  const bool is_parameter = depth == 1 && owner_of(part.name).empty();
  if (shape_.is_for_comparison || !is_parameter)
    offer(graph_.equals(choice, 0), [&] { return null; });
  for (std::size_t i = 1; i < types.size(); ++i)
    offer(graph_.equals(choice, i + 1), [&] { return fresh(i); });
  if (neighbour != nullptr) {
    offer(
        graph_.unless(graph_.equals(choice, types.size() + 1), graph_.equals(neighbour->object, 0)),
        [&] {
          const auto count = count_of(field.target);
          if (!count) return *neighbour;
          const Term any =
              graph_.resize(unknown("+" + part.name, std::bit_width(*count)), offset_bits);
          const Term steps =
              graph_.ite(graph_.apply_to(Op::less, any, *count + 1), any, null.offset);
          const Term distance =
              graph_.apply_to(Op::multiply, steps, shape_.types->by_name.at(field.target).size);
          return Pointer{neighbour->object, graph_.apply(Op::add, neighbour->offset, distance)};
        });
  }
  offer(smt::always, [&] { return fresh(0); });
  return made;
}

/// Bytes get one more, which can end a string of the whole length.
std::optional<std::uint64_t> InputHeap::count_of(const std::string& type) const {
  const ObjectType& element = shape_.types->by_name.at(type);
  if (element.kind == TypeKind::number) return shape_.length + (element.size == 1 ? 1 : 0);
  if (element.kind == TypeKind::compound && shape_.types->indexed.contains(type))
    return shape_.compound_length();
  return std::nullopt;
}

ObjectId InputHeap::add_block(Block block, std::optional<Term> length) {
  if (blocks_.size() == capacity) throw smt::TooLarge("the input has over 4,096 objects");
  block.barrier = barrier_for(block, shape_);
  const std::uint64_t size = block.count.value_or(1) * shape_.types->by_name.at(block.type).size;
  Object object{Object::Kind::heap, true, graph_.constant(size, offset_bits)};
  if (length) {
    object.is_whole = graph_.apply_to(Op::less, *length, size + 1);
    object.size = graph_.ite(object.is_whole, graph_.resize(*length, offset_bits), object.size);
  }
  blocks_.push_back(std::move(block));
  objects_.push_back(object);
  return first() + static_cast<ObjectId>(blocks_.size()) - 1;
}

Contents InputHeap::contents_of(ObjectId number) {
  Contents& kept = blocks_[number - first()].contents;
  if (kept) return kept;
  Contents contents = ContentsBuilder::filled_with(graph_.constant(0, 8));
  const std::vector<Part> parts = parts_of(number);
  fill_padding(number, contents, parts);
  fill_numbers(contents, parts);
  fill_pointers(number, contents, parts);
  return kept = contents;
}

}  // namespace aprkit::detail::symbolic
