#include "symbolic/verify/concrete_heap.hpp"

#include <algorithm>
#include <sstream>

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>

#include "support/text.hpp"
#include "symbolic/engine/describe.hpp"
#include "symbolic/verify/heap_harness.hpp"

namespace aprkit::detail::symbolic {
namespace {

struct PrintedBlock {
  char letter = 0;
  std::uint64_t address = 0;
  std::uint64_t size = 0;
  std::string bytes;
};

/// Those on the heap come first, and static memory last.
std::vector<PrintedBlock> read_blocks(std::string_view text) {
  std::vector<PrintedBlock> blocks;
  std::istringstream lines{std::string(text)};
  for (PrintedBlock block; lines >> block.letter >> block.address >> block.size >> block.bytes;) {
    if (!llvm::tryGetFromHex(block.bytes.substr(1), block.bytes)) break;
    blocks.push_back(block);
  }
  std::ranges::stable_sort(blocks, {},
                           [](const PrintedBlock& each) { return std::max(each.letter, 'f'); });
  return blocks;
}

/// The engine's pointer for a real address, where block `i` is object `first + i`; else 0.
Bits pointer_for(std::uint64_t address, std::span<const PrintedBlock> blocks, ObjectId first) {
  for (std::size_t i = 0; i < blocks.size(); ++i) {
    const std::uint64_t offset = address - blocks[i].address;
    if (blocks[i].letter != 'r' && offset <= (blocks[i].letter == 's' ? 0 : blocks[i].size))
      return (Bits{first + i} << offset_bits) | offset;
  }
  return 0;
}

/// Moves the addresses among a block's bytes to `source.links`.
Contents relocated(std::span<const PrintedBlock> blocks, ObjectId first, std::size_t index,
                   EffectSource& source, ContentsBuilder builder, smt::TermGraph& graph) {
  const std::string& bytes = blocks[index].bytes;
  Contents contents = ContentsBuilder::filled_with(graph.constant(0, 8));
  for (std::size_t at = 0; at < bytes.size(); at += 8) {
    std::uint64_t word = 0;
    for (std::size_t i = std::min(at + 8, bytes.size()); i-- > at;)
      word = (word << 8U) | static_cast<unsigned char>(bytes[i]);
    if (word == 0) continue;
    if (const Bits pointer = pointer_for(word, blocks, first); pointer != 0) {
      source.links[{first + index, at}] = pointer;
    } else {
      builder.write(contents, graph.constant(at, offset_bits), graph.constant(word, 64));
    }
  }
  return contents;
}

/// The lines of one text that the other lacks. Those about the result come first.
std::string lines_apart(std::string_view text, std::string_view other) {
  const std::vector<std::string_view> theirs = split_lines(other);
  const std::set<std::string_view> known(theirs.begin(), theirs.end());
  std::vector<std::string> own;
  for (const std::string_view line : split_lines(text)) {
    if (!known.contains(line)) own.push_back(fmt::format("`{}`", trim(line)));
  }
  std::ranges::stable_partition(
      own, [](const std::string& line) { return line.starts_with("`result"); });
  return own.empty() ? "no such line" : list_of(own, 3);
}

}  // namespace

ConcreteHeap::ConcreteHeap(const HeapShape& shape, const HeapValues& values,
                           std::set<std::string> compared_globals)
    : symbols_(graph_, 0, GivenInput()),
      values_(values),
      heap_(shape, graph_, symbols_, values),
      compared_globals_(std::move(compared_globals)) {
  for (ObjectId block = heap_.first(); heap_.has(block); ++block) {
    heap_.contents_of(block);
    blocks_.insert(block);
  }
}

std::uint64_t ConcreteHeap::size_of(ObjectId block) const {
  return static_cast<std::uint64_t>(graph_.usual(heap_.objects()[block - heap_.first()].size));
}

std::vector<std::string> ConcreteHeap::arguments() {
  std::vector<std::int64_t> sizes;
  std::vector<std::uint64_t> bytes;
  std::vector<std::uint64_t> pointers;
  for (const ObjectId block : blocks_) {
    const bool is_function =
        heap_.shape().types->by_name.at(heap_.block(block).type).kind == ObjectType::Kind::function;
    sizes.push_back(is_function ? -1 : static_cast<std::int64_t>(size_of(block)));
    for (std::uint64_t at = 0; at < size_of(block); ++at) {
      const auto byte =
          static_cast<std::uint8_t>(graph_.usual(heap_.read(heap_.contents_of(block), 8 * at, 8)));
      if (byte != 0) bytes.insert(bytes.end(), {block - heap_.first(), at, byte});
    }
  }
  for (const auto& [place, pointer] : heap_.links()) {
    const auto bits = static_cast<std::uint64_t>(pointer);
    pointers.insert(pointers.end(), {place.first - heap_.first(), place.second,
                                     (bits >> offset_bits) - heap_.first(),
                                     bits % (std::uint64_t{1} << offset_bits)});
  }
  std::vector<std::string> words;
  const auto add = [&](const auto& list, std::size_t numbers_each) {
    words.push_back(std::to_string(list.size() / numbers_each));
    for (const auto number : list) words.push_back(std::to_string(number));
  };
  add(sizes, 1);
  add(bytes, 3);
  add(pointers, 4);
  return words;
}

std::string ConcreteHeap::describe_pointer(const std::string& name, Bits pointer) const {
  const auto number = static_cast<ObjectId>(pointer >> offset_bits);
  const InputHeap::Block& target = heap_.block(number);
  const ObjectType& type = heap_.shape().types->by_name.at(target.type);
  if (target.name != name && !target.name.ends_with(")" + name + ")")) {
    const Bits steps = (pointer & smt::all_ones(offset_bits)) / type.size;
    return steps == 0 ? target.name : fmt::format("{} + {}", target.name, steps);
  }
  if (type.kind == ObjectType::Kind::function) return "a function";
  if (!target.count) return "a new " + target.type;
  return fmt::format("a new {}[{}]", target.type == ObjectTypes::untyped ? "char" : target.type,
                     size_of(number) / type.size);
}

std::vector<VerifyReport::Value> ConcreteHeap::named_values() {
  std::vector<VerifyReport::Value> named;
  for (const ObjectId block : blocks_) {
    for (const auto& [name, bit, field] : heap_.parts_of(block)) {
      const auto link = heap_.links().find({block, bit / 64 * 8});
      const bool is_linked = link != heap_.links().end();
      const bool is_parameter = block == heap_.first();
      if (bit / 8 >= size_of(block)) break;
      if (!field->is_pointer()) {
        const Bits number = graph_.usual(heap_.read(heap_.contents_of(block), bit, field->width));
        if (!is_linked && (is_parameter || values_.contains(name)))
          named.push_back({name, print_number(number, field->width, field->kind)});
      } else if (is_linked && (!field->is_shared || values_.contains("&" + name))) {
        named.push_back({name, describe_pointer(name, link->second)});
      } else if (is_parameter && !field->is_shared) {
        named.push_back({name, "NULL"});
      }
    }
  }
  for (const auto& [name, value] : values_) {
    if (name.starts_with(padding_prefix)) named.push_back({name, fmt::to_string(value)});
  }
  return named;
}

std::string ConcreteHeap::with_effects(std::string_view output) {
  const std::size_t mark = output.rfind(memory_mark);
  if (mark == std::string_view::npos) return std::string(output);
  const std::vector<PrintedBlock> blocks = read_blocks(output.substr(mark + memory_mark.size()));
  FinalState state{.objects = std::vector<Object>(heap_.first())};
  const std::set<ObjectId> inputs(std::next(blocks_.begin()), blocks_.end());
  EffectSource source{state, {}, inputs, compared_globals_};
  for (std::size_t i = 0; i < blocks.size(); ++i) {
    const auto number = static_cast<ObjectId>(state.objects.size());
    const char letter = blocks[i].letter;
    state.objects.push_back({letter == 's' ? Object::Kind::constant : Object::Kind::heap, false,
                             graph_.constant(blocks[i].size, offset_bits)});
    state.store.push_back(
        {number,
         {relocated(blocks, heap_.first(), i, source, {graph_, symbols_}, graph_)},
         letter == 'f' ? smt::always : smt::never});
    if (letter == 'r') source.roots.push_back(number);
  }
  const ObjectTypes& types = *heap_.shape().types;
  if (source.roots.size() != types.globals.size() + (types.result.empty() ? 0 : 1))
    return std::string(output);
  PointerNames names;
  std::string text =
      mark == 0 ? ""
                : fmt::format("the output \"{}\"\n", with_escapes(output.substr(0, mark), '"'));
  for (const auto& [name, effect] : effects_of(source, heap_, names, graph_, symbols_).shown) {
    const Bits bits = graph_.usual(effect.value);
    text += fmt::format("{} = {}\n", name,
                        effect.kind == DataType::Kind::other
                            ? names.describe(bits)
                            : print_number(bits, effect.width, effect.kind));
  }
  return text;
}

std::string contrast_effects(std::string_view own, std::string_view reference) {
  return fmt::format("{}, and the reference {}", lines_apart(own, reference),
                     lines_apart(reference, own));
}

}  // namespace aprkit::detail::symbolic
