// Daikon's templates over sequences.

#include <algorithm>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "inference.hpp"
#include "spread.hpp"

namespace aprkit::invariants {
namespace {

struct Order {
  std::string_view text;
  bool (*holds)(Number, Number);
};

/// Each comes before those that it implies.
constexpr std::array<Order, 5> orders{{{"==", [](Number a, Number b) { return a == b; }},
                                       {"<", [](Number a, Number b) { return a < b; }},
                                       {">", [](Number a, Number b) { return a > b; }},
                                       {"<=", [](Number a, Number b) { return a <= b; }},
                                       {">=", [](Number a, Number b) { return a >= b; }}}};

class SequenceStudy {
public:
  explicit SequenceStudy(Inference& inference) : inference_(inference) {}

  void study_alone(std::size_t sequence) {
    study_elements(sequence);
    propose_order("sorted", {sequence}, 2, [&](const Order& order) {
      return std::pair(
          order.text == "==" ? fmt::format("all of {} are equal", name(sequence))
                             : fmt::format("{} is sorted by {}", name(sequence), order.text),
          Check([order](std::span<const Cell> cells) {
            const Elements all = cells[0].elements();
            return std::ranges::adjacent_find(all, std::not_fn(order.holds)) == all.end();
          }));
    });
  }

  void study_with_scalar(std::size_t sequence, std::size_t scalar) {
    propose_order("against " + name(scalar), {sequence, scalar}, 1, [&](const Order& order) {
      return std::pair(fmt::format("all of {} {} {}", name(sequence), order.text, name(scalar)),
                       Check([order](std::span<const Cell> cells) {
                         return std::ranges::all_of(cells[0].elements(), [&](Number each) {
                           return order.holds(each, cells[1].number);
                         });
                       }));
    });
    propose(fmt::format("{} is in {}", name(scalar), name(sequence)), {sequence, scalar}, 1,
            [](std::span<const Cell> cells) {
              return !cells[0].is_whole ||
                     std::ranges::count(cells[0].elements(), cells[1].number) > 0;
            });
  }

  void study_pair(std::size_t left, std::size_t right) {
    propose(fmt::format("{} is the reverse of {}", name(left), name(right)), {left, right}, 2,
            [](std::span<const Cell> cells) {
              const Elements other = cells[1].elements();
              return std::equal(cells[0].elements().begin(), cells[0].elements().end(),
                                other.rbegin(), other.rend());
            });
    const bool is_pairwise = propose_order("", {left, right}, 1, [&](const Order& order) {
      return std::pair(
          fmt::format("{} {} {}, element by element", name(left), order.text, name(right)),
          Check([order](std::span<const Cell> cells) {
            return std::ranges::equal(cells[0].elements(), cells[1].elements(), order.holds);
          }));
    });
    if (is_pairwise && inference_.settings().suppresses) return;
    propose_order("", {left, right}, 1, [&](const Order& order) {
      return std::pair(fmt::format("{} {} {}, lexically", name(left), order.text, name(right)),
                       Check([order](std::span<const Cell> cells) {
                         const auto less = [&](std::size_t one) {
                           return std::ranges::lexicographical_compare(cells[one].elements(),
                                                                       cells[1 - one].elements());
                         };
                         return order.holds(less(1) ? 1 : 0, less(0) ? 1 : 0);
                       }));
    });
  }

private:
  [[nodiscard]] const std::string& name(std::size_t index) const {
    return inference_.variable(index).name;
  }

  /// Whether this was found of the sequence that it is a prefix of. If not, it is noted.
  bool is_inherited(std::size_t sequence, const std::string& fact) {
    const Variable& own = inference_.variable(sequence);
    known_.emplace(sequence, fact);
    return inference_.settings().suppresses && !fact.empty() && own.is_derived() &&
           known_.contains({own.derivation.source, fact});
  }

  /// Only samples whose first sequence has `least_size` elements, and which differ, are evidence.
  bool propose(std::string text, const std::vector<std::size_t>& variables, std::size_t least_size,
               Check check, const std::string& fact = "", Family family = Family::sequence) {
    Invariant invariant{family, std::move(text), variables, {}, std::move(check), false};
    inference_.count_candidates(1);
    const Table& table = inference_.table();
    if (invariant.find_violation(table)) return false;
    std::size_t telling = 0;
    for (std::size_t row = 0; row < table.rows(); ++row) {
      const std::size_t size = table.columns[variables[0]][row].size;
      // A sorted sequence is as unlikely as its neighbours' orders together.
      if (size >= least_size && inference_.counts(variables, row))
        telling += variables.size() == 1 ? size + 1 - least_size : 1;
    }
    invariant.is_justified = telling >= samples_for_ordering;
    if (!is_inherited(variables[0], fact)) inference_.accept(std::move(invariant));
    return true;
  }

  template <class Make>
  bool propose_order(const std::string& fact, const std::vector<std::size_t>& variables,
                     std::size_t least_size, Make make) {
    bool found = false;
    for (const Order& order : orders) {
      if (found && inference_.settings().suppresses) break;
      auto [text, check] = make(order);
      found = propose(std::move(text), variables, least_size, std::move(check),
                      fact.empty() ? fact : fact + std::string(order.text)) ||
              found;
    }
    return found;
  }

  void study_elements(std::size_t sequence) {
    const Table& table = inference_.table();
    Spread spread;
    for (std::size_t row = 0; row < table.rows(); ++row) {
      const Cell& cell = table.columns[sequence][row];
      const bool counts = inference_.counts({&sequence, 1}, row);
      if (!cell.is_fresh && !counts && row > 0 &&
          cell.has_value_of(table.columns[sequence][row - 1]))
        continue;
      for (const Number element : cell.elements()) spread.add(element, counts);
    }
    const auto propose_all = [&](const std::string& fact, Family family, const auto& test) {
      propose(
          "all of " + name(sequence) + fact, {sequence}, 1,
          [test](std::span<const Cell> cells) {
            return std::ranges::all_of(cells[0].elements(), test);
          },
          fact, family);
    };
    const std::vector<Number>& few = spread.few_values();
    if (!few.empty() && few.size() <= 3) {
      std::vector<std::string> texts;
      std::ranges::transform(few, std::back_inserter(texts),
                             [](Number each) { return spell(each); });
      propose_all(fmt::format(" are {}", fmt::join(texts, " or ")), Family::few_values,
                  [few](Number each) { return std::ranges::binary_search(few, each); });
      return;
    }
    for (const bool is_upper : {false, true}) {
      const Number end = is_upper ? spread.greatest() : spread.least();
      const bool is_justified = end >= -1 && end <= 2 && spread.is_bounded(is_upper);
      const bool is_of_type = end == 0 && !is_upper && inference_.variable(sequence).is_unsigned;
      if (few.empty() || is_of_type || (inference_.settings().justifies && !is_justified)) continue;
      propose_all((is_upper ? " <= " : " >= ") + spell(end), Family::bound,
                  [=](Number each) { return is_upper ? each <= end : each >= end; });
    }
  }

  Inference& inference_;
  std::set<std::pair<std::size_t, std::string>> known_;
};

}  // namespace

void find_sequence_facts(Inference& inference) {
  SequenceStudy study(inference);
  const bool suppresses = inference.settings().suppresses;
  for (const std::size_t sequence : inference.subjects()) {
    const Variable& own = inference.variable(sequence);
    if (!own.is_sequence || own.sort == Sort::pointer) continue;
    if (!own.is_original || !suppresses) study.study_alone(sequence);
    for (const std::size_t index : inference.subjects()) {
      const Variable& other = inference.variable(index);
      if (!inference.are_comparable(sequence, index) || other.is_call_count ||
          inference.are_kin(sequence, index))
        continue;
      if (!other.is_sequence && !(suppresses && other.is_derived()))
        study.study_with_scalar(sequence, index);
      const bool is_alike = own.is_derived() == other.is_derived() &&
                            own.derivation.index == other.derivation.index &&
                            own.derivation.offset == other.derivation.offset;
      if (other.is_sequence && index > sequence && (is_alike || !suppresses))
        study.study_pair(sequence, index);
    }
  }
}

}  // namespace aprkit::invariants
