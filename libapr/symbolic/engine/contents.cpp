#include "symbolic/engine/contents.hpp"

#include <algorithm>
#include <bit>
#include <ranges>

#include "symbolic/engine/code.hpp"

namespace aprkit::detail::symbolic {

struct Layer {
  enum class Kind : std::uint8_t {
    unset,
    fill,   ///< With the byte `value`
    cells,  ///< Values at known offsets
    write,  ///< Of `value`, at `offset`
    copy,   ///< Of `value` bytes to `offset`, from `other` at `from`
    merge,  ///< `other` if `value` holds, and else `below`
  };

  Kind kind;
  Contents below = {};
  Term value = 0;
  Term offset = 0;
  Contents other = {};
  Term from = 0;
  /// They do not overlap.
  std::map<std::int64_t, Term> cells = {};
  /// By offset and size.
  std::map<std::pair<Term, unsigned>, Term> earlier_reads = {};
};

namespace {

using Kind = Layer::Kind;

/// Up to so many are copied on a write; more get a layer above them.
constexpr std::size_t few_cells = 16;
constexpr std::int64_t largest_cell = smt::widest / 8;

Contents layer_of(Layer layer) { return std::make_shared<Layer>(std::move(layer)); }

/// The contents above which both have only cells, if there is one.
Contents common_base(const Contents& left, const Contents& right) {
  const auto under = [](const Contents& each) {
    return each->kind == Kind::cells ? each->below : each;
  };
  if (under(left) == right) return right;
  return under(right) == left || under(right) == under(left) ? under(right) : nullptr;
}

}  // namespace

Contents ContentsBuilder::unset() { return layer_of({Kind::unset}); }
Contents ContentsBuilder::filled_with(Term byte) { return layer_of({Kind::fill, {}, byte}); }

Term ContentsBuilder::at(std::int64_t offset) { return graph_.constant(offset, offset_bits); }

Term ContentsBuilder::plus(Term offset, std::int64_t distance) {
  return graph_.apply_to(Op::add, offset, distance);
}

bool ContentsBuilder::is_multiple(Term term, unsigned bytes) const {
  const smt::Range range = graph_.range(term);
  return std::has_single_bit(bytes) && (1U << range.known_bits) >= bytes &&
         range.low_bits % bytes == 0;
}

Term ContentsBuilder::read(const Contents& contents, Term offset, unsigned bytes) {
  if (contents->kind == Kind::cells && graph_.is_constant(offset))
    return read_cell(contents, graph_.range(offset).least, bytes);
  auto& earlier = contents->earlier_reads;
  if (const auto known = earlier.find({offset, bytes}); known != earlier.end())
    return known->second;
  const Term value = read_anew(contents, offset, bytes);
  return earlier[{offset, bytes}] = value;
}

Term ContentsBuilder::read_anew(const Contents& contents, Term offset, unsigned bytes) {
  Layer& layer = *contents;
  switch (layer.kind) {
    case Kind::unset: return read_unset(layer, offset, bytes);
    case Kind::fill: return bytes == 1 ? layer.value : read_bytewise(contents, at(0), bytes);
    case Kind::cells: return read_any_cell(contents, offset, bytes);
    case Kind::write: return read_past_write(contents, offset, bytes);
    case Kind::copy: return read_past_copy(contents, offset, bytes);
    case Kind::merge: break;
  }
  const Term then = read(layer.other, offset, bytes);
  return graph_.ite(layer.value, then, read(layer.below, offset, bytes));
}

Term ContentsBuilder::read_bytewise(const Contents& contents, Term offset, unsigned bytes) {
  Term value = read(contents, offset, 1);
  for (unsigned i = 1; i < bytes; ++i)
    value = graph_.apply(Op::concat, read(contents, plus(offset, i), 1), value);
  return value;
}

/// Reads of one size at one place agree, up to a number of them. Leaving others free only allows
/// more runs.
Term ContentsBuilder::read_unset(Layer& layer, Term offset, unsigned bytes) {
  constexpr std::size_t most_related = 32;
  Term value = symbols_.garbage(8 * bytes);
  if (layer.earlier_reads.size() > most_related) return value;
  for (const auto& [place, earlier] : layer.earlier_reads | std::views::reverse) {
    if (place.second == bytes)
      value = graph_.ite(graph_.apply(Op::equal, offset, place.first), earlier, value);
  }
  return value;
}

Term ContentsBuilder::read_cell(const Contents& contents, std::int64_t offset, unsigned bytes) {
  const auto next = contents->cells.lower_bound(offset + bytes);
  if (next != contents->cells.begin()) {
    const auto [start, value] = *std::prev(next);
    const std::int64_t end = start + (graph_.width(value) / 8);
    if (start <= offset && offset + bytes <= end)
      return 8 * bytes == graph_.width(value)
                 ? value
                 : graph_.extract(value, 8 * (offset - start), 8 * bytes);
    if (offset < end) return read_bytewise(contents, at(offset), bytes);
  }
  return read(contents->below, at(offset), bytes);
}

Term ContentsBuilder::read_any_cell(const Contents& contents, Term offset, unsigned bytes) {
  const smt::Range range = graph_.range(offset);
  std::vector<std::int64_t> starts;
  std::int64_t next = range.least;
  for (auto cell = contents->cells.lower_bound(range.least - largest_cell);
       cell != contents->cells.end() && cell->first - bytes < range.most; ++cell) {
    const std::int64_t end = cell->first + (graph_.width(cell->second) / 8);
    for (next = std::max(next, cell->first - bytes + 1); next < end; ++next) {
      if (range.may_be(next)) starts.push_back(next);
    }
  }
  const bool covers_range = std::ssize(starts) > (range.most - range.least) >> range.known_bits;
  const Term rest = covers_range ? read_cell(contents, starts.back(), bytes)
                                 : read(contents->below, offset, bytes);
  Term value = rest;
  for (const std::int64_t start : starts | std::views::reverse) {
    const Term there = read_cell(contents, start, bytes);
    if (there != rest) value = graph_.ite(graph_.equals(offset, start), there, value);
  }
  return value;
}

Term ContentsBuilder::read_past_write(const Contents& contents, Term offset, unsigned bytes) {
  const Layer& layer = *contents;
  const unsigned written = graph_.width(layer.value) / 8;
  if (offset == layer.offset && bytes == written) return layer.value;
  // For each way in which the two can overlap, the bytes of the write replace those below.
  const Term distance = graph_.apply(Op::subtract, offset, layer.offset);
  const Term below = read(layer.below, offset, bytes);
  Term value = below;
  for (std::int64_t shift = 1 - std::int64_t{bytes}; shift < written; ++shift) {
    if (!graph_.range(distance).may_be(shift)) continue;
    const std::int64_t first = std::max<std::int64_t>(0, -shift);
    const std::int64_t end = std::min<std::int64_t>(bytes, written - shift);
    Term mixed = graph_.extract(layer.value, 8 * (first + shift), 8 * (end - first));
    if (first > 0) mixed = graph_.apply(Op::concat, mixed, graph_.extract(below, 0, 8 * first));
    if (end < bytes)
      mixed = graph_.apply(Op::concat, graph_.extract(below, 8 * end, 8 * (bytes - end)), mixed);
    value = graph_.ite(graph_.apply(Op::equal, offset, plus(layer.offset, shift)), mixed, value);
  }
  return value;
}

Term ContentsBuilder::read_past_copy(const Contents& contents, Term offset, unsigned bytes) {
  const Layer& layer = *contents;
  const Term distance = graph_.apply(Op::subtract, offset, layer.offset);
  const Term starts_inside = graph_.apply(Op::less, distance, layer.value);
  const bool is_all_or_none =
      (is_multiple(distance, bytes) && is_multiple(layer.value, bytes)) ||
      (starts_inside == smt::always &&
       graph_.apply(Op::less, plus(distance, bytes - 1), layer.value) == smt::always);
  if (!is_all_or_none) return read_bytewise(contents, offset, bytes);
  if (starts_inside == smt::never) return read(layer.below, offset, bytes);
  const Term copied = read(layer.other, graph_.apply(Op::add, layer.from, distance), bytes);
  return starts_inside == smt::always
             ? copied
             : graph_.ite(starts_inside, copied, read(layer.below, offset, bytes));
}

void ContentsBuilder::set_cell(Layer& layer, std::int64_t offset, Term value) {
  layer.earlier_reads.clear();
  const std::int64_t end = offset + (graph_.width(value) / 8);
  for (auto next = layer.cells.lower_bound(end); next != layer.cells.begin();) {
    const auto cell = std::prev(next);
    const auto [start, old] = *cell;
    const std::int64_t old_end = start + (graph_.width(old) / 8);
    if (old_end <= offset || (start == offset && old_end == end)) break;
    next = layer.cells.erase(cell);
    if (end < old_end)
      next = layer.cells.emplace(end, graph_.extract(old, 8 * (end - start), 8 * (old_end - end)))
                 .first;
    if (start < offset) layer.cells[start] = graph_.extract(old, 0, 8 * (offset - start));
  }
  layer.cells[offset] = value;
}

void ContentsBuilder::write(Contents& contents, Term offset, Term value) {
  if (!graph_.is_constant(offset)) {
    contents = layer_of({Kind::write, contents, value, offset});
    return;
  }
  const bool has_cells = contents->kind == Kind::cells;
  if (!has_cells || contents.use_count() > 1) {
    contents =
        has_cells && contents->cells.size() <= few_cells
            ? layer_of({.kind = Kind::cells, .below = contents->below, .cells = contents->cells})
            : layer_of({Kind::cells, contents});
  }
  set_cell(*contents, graph_.range(offset).least, value);
}

void ContentsBuilder::copy(Contents& contents, Term offset, Term length, Contents source,
                           Term from) {
  contents = layer_of({Kind::copy, contents, length, offset, std::move(source), from});
}

Contents ContentsBuilder::merge(Term condition, const Contents& then, const Contents& otherwise) {
  if (then == otherwise) return then;
  const Contents base = common_base(then, otherwise);
  if (!base) return layer_of({Kind::merge, otherwise, condition, 0, then});
  Contents merged = layer_of({Kind::cells, base});
  for (const Contents& side : {then, otherwise}) {
    if (side == base) continue;
    for (const auto& [offset, value] : side->cells) {
      const unsigned bytes = graph_.width(value) / 8;
      const Term first = read(then, at(offset), bytes);
      set_cell(*merged, offset, graph_.ite(condition, first, read(otherwise, at(offset), bytes)));
    }
  }
  return merged;
}

}  // namespace aprkit::detail::symbolic
