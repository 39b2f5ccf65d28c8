#include "symbolic/engine/symbols.hpp"

namespace aprkit::detail::symbolic {
namespace {

constexpr unsigned cell_bits = 9;

std::uint64_t usual_cell(std::uint64_t position) {
  return position % 2 == 0 ? whole_number : std::uint16_t{'\n'};
}

}  // namespace

bool Symbols::is_garbage(Term term) const {
  const smt::Node& node = graph_.nodes()[term];
  return node.op == smt::Op::symbol && roles_[node.symbol()] == Role::garbage;
}

Term Symbols::fresh(Role role, unsigned width) {
  roles_.push_back(role);
  return graph_.symbol(roles_.size() - 1, width, has_given_input());
}

Term Symbols::at(Role row, std::uint64_t position) {
  if (given_ && row == Role::cell) {
    const std::string& text = given_->text;
    return graph_.constant(position < text.size()
                               ? std::uint16_t{static_cast<unsigned char>(text[position])}
                               : end_of_input,
                           16);
  }
  if (given_)
    return graph_.constant(position < given_->values.size() ? given_->values[position] : 0, 64);
  const auto [entry, is_new] = inputs_.try_emplace({row, position}, roles_.size());
  if (is_new) roles_.push_back(row);
  if (row != Role::cell) return graph_.symbol(entry->second, 64);
  return graph_.resize(graph_.apply_to(smt::Op::bit_xor, graph_.symbol(entry->second, cell_bits),
                                       usual_cell(position)),
                       16);
}

Term Symbols::read(Role row, Term position) {
  if (given_) {
    // Only variants of the program read elsewhere, and what they find is of no interest.
    const Term usual = at(row, static_cast<std::uint64_t>(graph_.usual(position)));
    if (graph_.is_constant(position)) return usual;
    return graph_.ite(graph_.equals(position, graph_.usual(position)), usual,
                      garbage(graph_.width(usual)));
  }
  const smt::Range range = graph_.range(position);
  constexpr std::int64_t most_positions = 1 << 14;
  if (!range.is_natural() || range.most - range.least > most_positions)
    throw smt::TooLarge("a read may come at over 16,384 places of the input");
  Term result = at(row, range.most);
  for (std::int64_t each = range.most - 1; each >= range.least; --each) {
    if (!range.may_be(each)) continue;
    const Term there = at(row, each);
    result = graph_.ite(graph_.equals(position, each), there, result);
  }
  return result;
}

std::uint64_t Symbols::read(Role row, std::uint64_t position, const smt::Model& model) const {
  const auto entry = inputs_.find({row, position});
  const auto bits = static_cast<std::uint64_t>(
      entry != inputs_.end() && entry->second < model.size() ? model[entry->second] : 0);
  return row == Role::cell ? (bits ^ usual_cell(position)) % (1U << cell_bits) : bits;
}

}  // namespace aprkit::detail::symbolic
