// Flat and nested relations between arrays: `a[i] == b[f(i)]`, `a[i] == t[b[f(i)]]`,
// `a[i] == b[f(i)] ^ c[g(i)]` or with `+`, and `a[i] == 7*b[2*i] + 3*i`.

#include <algorithm>
#include <numeric>
#include <set>

#include <fmt/format.h>

#include "inference.hpp"
#include "null_space.hpp"
#include "subscripts.hpp"

namespace aprkit::invariants {
namespace {

constexpr std::size_t most_arrays = 8;
constexpr std::size_t most_cells = 256;

/// What a cell of the target is made of: a cell of the first operand, and maybe a second operand.
struct Form {
  enum class Kind : std::uint8_t { copy, lookup, exclusive_or, sum };

  Kind kind;
  /// The target, the first operand, and the table or the second operand.
  std::vector<std::size_t> arrays;

  [[nodiscard]] bool has_two_cells() const { return kind >= Kind::exclusive_or; }
};

/// For one cell of the target, those of the operands.
using Sources = std::pair<std::size_t, std::size_t>;

bool holds_at(Form::Kind kind, std::span<const Cell> cells, std::size_t target, Sources sources) {
  if (target >= cells[0].size || sources.first >= cells[1].size) return false;
  const Number value = cells[0].first[target];
  const Number first = cells[1].first[sources.first];
  if (kind == Form::Kind::copy) return value == first;
  if (kind == Form::Kind::lookup)
    return first >= 0 && first < cells[2].size &&
           value == cells[2].first[static_cast<std::size_t>(first)];
  if (sources.second >= cells[2].size) return false;
  const Number second = cells[2].first[sources.second];
  if (kind == Form::Kind::sum) return value == first + second;
  const auto bits = [](Number number) {
    return number < 0 ? static_cast<std::uint64_t>(static_cast<std::int64_t>(number))
                      : static_cast<std::uint64_t>(number);
  };
  return bits(value) == (bits(first) ^ bits(second));
}

class ArrayStudy {
public:
  ArrayStudy(Inference& inference, Form form) : inference_(inference), form_(std::move(form)) {
    const Table& table = inference.table();
    constexpr std::size_t most_rows = 64;
    for (std::size_t row = 0; row < table.rows(); ++row) {
      if (!table.has_all(form_.arrays, row)) continue;
      std::array<Cell, 3> cells;
      for (std::size_t i = 0; i < form_.arrays.size(); ++i) {
        cells.at(i) = table.columns[form_.arrays[i]][row];
        lengths_.at(i) = std::min<std::size_t>(lengths_.at(i), cells.at(i).size);
      }
      longest_ = std::max<std::size_t>(longest_, cells[0].size);
      if (rows_.size() < most_rows && (rows_.empty() || !rows_.back()[0].has_value_of(cells[0])))
        rows_.push_back(cells);
    }
  }

  bool find() {
    constexpr std::size_t least_rows = 3;
    if (rows_.size() < least_rows) return false;
    return (longest_ > lengths_[0] && propose_side_by_side()) || propose_cell_by_cell();
  }

private:
  [[nodiscard]] const Variable& array(std::size_t position) const {
    return inference_.variable(form_.arrays[position]);
  }

  [[nodiscard]] Shape shape_of(std::size_t position, std::size_t cells) const {
    Shape shape = array(position).inner_lengths;
    shape.insert(shape.begin(),
                 cells / std::accumulate(shape.begin(), shape.end(), 1UL, std::multiplies()));
    return shape;
  }

  [[nodiscard]] std::string text_with(const std::string& target, const std::string& first,
                                      const std::string& second) const {
    std::string value = array(1).at(first);
    if (form_.kind == Form::Kind::lookup) value = array(2).at("[" + value + "]");
    if (form_.kind == Form::Kind::sum) value += " + " + array(2).at(second);
    if (form_.kind == Form::Kind::exclusive_or)
      value = "(" + value + " ^ " + array(2).at(second) + ")";
    return array(0).at(target) + " == " + value;
  }

  bool propose(std::string text, Check check) {
    return inference_.propose(
        {Family::array_relation, std::move(text), form_.arrays, {}, std::move(check), false}, 3);
  }

  /// For a target whose length varies.
  bool propose_side_by_side() {
    if (!array(0).inner_lengths.empty() || !array(1).inner_lengths.empty()) return false;
    return propose("for all i: " + text_with("[i]", "[i]", "[i]"),
                   [kind = form_.kind](std::span<const Cell> cells) {
                     for (std::size_t i = 0; i < cells[0].size; ++i) {
                       if (!holds_at(kind, cells, i, {i, i})) return false;
                     }
                     return true;
                   });
  }

  /// A cell that never changes matches by chance, so it has none.
  [[nodiscard]] std::optional<Sources> sources_of(std::size_t target) const {
    if (std::ranges::all_of(rows_, [&](const auto& cells) {
          return cells[0].first[target] == rows_[0][0].first[target];
        }))
      return std::nullopt;
    const auto fits = [&](Sources sources) {
      return std::ranges::all_of(
          rows_, [&](const auto& cells) { return holds_at(form_.kind, cells, target, sources); });
    };
    if (fits({target, target})) return Sources(target, target);
    for (std::size_t first = 0; first < lengths_[1]; ++first) {
      for (std::size_t second = 0; second < (form_.has_two_cells() ? lengths_[2] : 1); ++second) {
        if (fits({first, second})) return Sources(first, second);
      }
    }
    return std::nullopt;
  }

  /// Of all the target's cells, or else of at least its first four.
  bool propose_cell_by_cell() {
    std::vector<std::size_t> firsts;
    std::vector<std::size_t> seconds;
    for (std::size_t cell = 0; cell < lengths_[0]; ++cell) {
      const auto sources = sources_of(cell);
      if (!sources) break;
      firsts.push_back(sources->first);
      seconds.push_back(sources->second);
    }
    if (firsts.size() < std::clamp<std::size_t>(lengths_[0], 2, 4)) return false;
    const Shape shape = shape_of(0, firsts.size());
    if (shape[0] < 2) return false;
    firsts.resize(std::accumulate(shape.begin(), shape.end(), 1UL, std::multiplies()));
    seconds.resize(firsts.size());
    const auto first = fit_subscripts(firsts, shape, shape_of(1, lengths_[1]));
    const auto second =
        form_.has_two_cells() ? fit_subscripts(seconds, shape, shape_of(2, lengths_[2])) : first;
    if (!first || !second) return false;
    return propose(fmt::format("for {}: {}", ranges_of(shape),
                               text_with(plain_subscripts(shape), *first, *second)),
                   [kind = form_.kind, firsts, seconds](std::span<const Cell> cells) {
                     for (std::size_t i = 0; i < firsts.size(); ++i) {
                       if (!holds_at(kind, cells, i, {firsts[i], seconds[i]})) return false;
                     }
                     return true;
                   });
  }

  Inference& inference_;
  Form form_;
  std::vector<std::array<Cell, 3>> rows_;
  /// The shortest that each has been, within the limit.
  std::array<std::size_t, 3> lengths_{most_cells, most_cells, most_cells};
  std::size_t longest_ = 0;
};

/// `target[i]` as a linear function of `i` and `source[step*i + start]`.
bool find_linear(Inference& inference, std::size_t target, std::size_t source, std::size_t step,
                 std::size_t start) {
  constexpr Unknown position = 0;
  constexpr Unknown operand = 1;
  constexpr Unknown result = 2;
  constexpr std::size_t most_points = 60;
  const Table& table = inference.table();
  std::set<std::array<Number, 3>> seen;
  for (std::size_t row = 0; row < table.rows() && seen.size() < most_points; ++row) {
    const Elements results = table.columns[target][row].elements();
    const Elements operands = table.columns[source][row].elements();
    for (std::size_t i = 0; i < results.size() && i < 8 && (step * i) + start < operands.size();
         ++i)
      seen.insert({static_cast<Number>(i), operands[(step * i) + start], results[i]});
  }
  Points points;
  for (const auto& values : seen) {
    for (const Unknown each : {position, operand, result}) points[each].push_back(values.at(each));
  }
  inference.count_candidates(1);
  const std::vector<Polynomial> found = vanishing_polynomials(points, 1, 4);
  if (seen.size() < 8 || found.size() != 1 || !found[0].terms().contains({operand}) ||
      !found[0].terms().contains({result}))
    return false;
  const Polynomial subscript =
      static_cast<Number>(step) * Polynomial::of(0) + static_cast<Number>(start);
  const auto names = [&](Unknown each) {
    if (each == position) return std::string("i");
    return each == result ? inference.variable(target).at("[i]")
                          : inference.variable(source).at(
                                "[" + spell(subscript, [](Unknown) { return "i"; }) + "]");
  };
  const Polynomial left = Polynomial::term({result}, found[0].terms().at({result}));
  const auto check = [zero = found[0], step, start](std::span<const Cell> cells) {
    for (std::size_t i = 0; i < cells[0].size; ++i) {
      if ((step * i) + start >= cells[1].size) return false;
      const std::array values{static_cast<Number>(i), cells[1].first[(step * i) + start],
                              cells[0].first[i]};
      if (zero.at([&](Unknown each) { return values.at(each); }) != 0) return false;
    }
    return true;
  };
  return inference.propose(
      {Family::array_relation,
       fmt::format("for all i: {} == {}", spell(left, names), spell(left - found[0], names)),
       {target, source},
       {},
       check,
       false},
      2);
}

bool relate_two(Inference& inference, std::size_t target, std::size_t source) {
  if (ArrayStudy(inference, {Form::Kind::copy, {target, source}}).find()) return true;
  if (!inference.variable(target).inner_lengths.empty() ||
      !inference.variable(source).inner_lengths.empty())
    return false;
  constexpr std::array<std::pair<std::size_t, std::size_t>, 5> subscripts{
      {{1, 0}, {1, 1}, {2, 0}, {2, 1}, {3, 0}}};
  return std::ranges::any_of(subscripts, [&](const auto& each) {
    return find_linear(inference, target, source, each.first, each.second);
  });
}

bool relate_three(Inference& inference, std::size_t target, std::size_t source, std::size_t third) {
  const auto finds = [&](Form::Kind kind) {
    return std::ranges::all_of(std::array{target, source, third},
                               [&](std::size_t index) {
                                 return inference.variable(index).sort == Sort::integer;
                               }) &&
           ArrayStudy(inference, {kind, {target, source, third}}).find();
  };
  return finds(Form::Kind::lookup) || (third > source && !inference.is_constant(third) &&
                                       (finds(Form::Kind::exclusive_or) || finds(Form::Kind::sum)));
}

/// What has changed since the entry comes first, so that a relation is said of its result.
std::vector<std::size_t> arrays_of(const Inference& inference) {
  std::vector<std::size_t> arrays = inference.leaders();
  std::erase_if(arrays, [&](std::size_t index) {
    const Variable& variable = inference.variable(index);
    return !variable.is_sequence || variable.is_derived() || variable.sort == Sort::pointer ||
           std::ranges::count(inference.table().columns[index], 0U, &Cell::size) ==
               std::ssize(inference.table().runs);
  });
  const Table& table = inference.table();
  std::ranges::stable_partition(arrays, [&](std::size_t index) {
    const auto before = std::ranges::find(
        table.variables, "orig(" + table.variables[index].name + ")", &Variable::name);
    return before == table.variables.end() ||
           !std::ranges::equal(table.columns[index],
                               table.columns[before - table.variables.begin()],
                               &Cell::has_value_of);
  });
  arrays.resize(std::min(arrays.size(), most_arrays));
  return arrays;
}

}  // namespace

void find_array_relations(Inference& inference) {
  const std::vector<std::size_t> arrays = arrays_of(inference);
  // The same arrays, solved for another of them, say nothing new.
  std::set<std::set<std::size_t>> related;
  for (const std::size_t target : arrays) {
    if (inference.is_constant(target) || inference.variable(target).is_original) continue;
    for (const std::size_t source : arrays) {
      if (source == target || inference.is_constant(source)) continue;
      if (!related.contains({target, source}) && relate_two(inference, target, source))
        related.insert({target, source});
      for (const std::size_t third : arrays) {
        const std::set all{target, source, third};
        if (all.size() == 3 && !related.contains(all) &&
            relate_three(inference, target, source, third))
          related.insert(all);
      }
    }
  }
}

}  // namespace aprkit::invariants
