// Max-plus and min-plus relations: `z <= max(x, y) + c` and `min(x, y) <= z + c`, where `y` may be
// 0.

#include <algorithm>

#include "inference.hpp"

namespace aprkit::invariants {
namespace {

constexpr Number largest_offset = 2;

/// `sign * (subject - operand) <= c` for one of two operands.
void find_disjunction(Inference& inference, std::size_t subject, std::size_t first,
                      std::optional<std::size_t> second, Number sign) {
  const Table& table = inference.table();
  Invariant either{Family::disjunction, "", {subject, first}};
  if (second) either.variables.push_back(*second);
  inference.count_candidates(1);
  std::vector<std::pair<Number, Number>> gaps;
  Number limit = -largest_offset - 1;
  for (std::size_t row = 0; row < table.rows(); ++row) {
    if (!table.has_all(either.variables, row)) continue;
    const Number value = table.columns[subject][row].number;
    const std::pair gap(sign * (value - table.columns[first][row].number),
                        sign * (value - (second ? table.columns[*second][row].number : 0)));
    limit = std::max(limit, std::min(gap.first, gap.second));
    if (limit > largest_offset) return;
    if (inference.counts(either.variables, row)) gaps.push_back(gap);
  }
  // Each side must often be the only one that holds, and then just so.
  const auto is_needed = [&](auto own, auto other) {
    const auto tight = std::ranges::count_if(
        gaps, [&](const auto& gap) { return gap.*own == limit && gap.*other > limit; });
    return tight >= std::max<std::ptrdiff_t>(samples_for_ordering, std::ssize(gaps) / 50);
  };
  using Gap = std::pair<Number, Number>;
  if (!is_needed(&Gap::first, &Gap::second) || !is_needed(&Gap::second, &Gap::first)) return;
  for (const auto operand : {std::optional(first), second}) {
    const Polynomial excess =
        sign * (Polynomial::of(subject) - (operand ? Polynomial::of(*operand) : Polynomial())) -
        limit;
    either.claim.push_back(not_positive(excess));
    either.text +=
        (either.text.empty() ? "" : " || ") + spell_comparison(excess, "<=", inference.names());
  }
  inference.accept(std::move(either));
}

}  // namespace

void find_disjunctions(Inference& inference) {
  constexpr std::size_t most_operands = 8;
  std::vector<std::size_t> integers = inference.subjects();
  std::erase_if(integers, [&](std::size_t index) {
    const Variable& variable = inference.variable(index);
    return !variable.is_number() || variable.sort != Sort::integer || variable.is_derived() ||
           variable.is_call_count;
  });
  for (const std::size_t subject : integers) {
    std::vector<std::size_t> operands = integers;
    std::erase_if(operands, [&](std::size_t index) {
      return index == subject || !inference.are_comparable(subject, index);
    });
    operands.resize(std::min(operands.size(), most_operands));
    for (std::size_t i = 0; i < operands.size(); ++i) {
      for (std::size_t j = 0; j <= i; ++j) {
        const auto second = j < i ? std::optional(operands[j]) : std::nullopt;
        for (const Number sign : {1, -1})
          find_disjunction(inference, subject, operands[i], second, sign);
      }
    }
  }
}

}  // namespace aprkit::invariants
