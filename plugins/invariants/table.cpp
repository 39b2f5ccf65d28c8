#include "table.hpp"

#include <algorithm>
#include <numeric>
#include <unordered_map>

namespace aprkit::invariants {
namespace {

Cell cell_of(const Observation& observation) {
  const auto& [number, elements, is_whole] = observation.value;
  if (!elements) return {.number = number, .is_fresh = observation.is_fresh};
  return {0, elements->data(), static_cast<std::uint32_t>(elements->size()), is_whole,
          observation.is_fresh};
}

Cell derived_cell(const Derivation& how, const Cell& source, Number position) {
  using Kind = Derivation::Kind;
  const Elements all = source.elements();
  if (how.kind == Kind::element)
    return {position >= 0 && position < source.size ? all[static_cast<std::size_t>(position)]
                                                    : NAN};
  if (how.kind == Kind::prefix) {
    return position >= 0 && position <= source.size
               ? Cell{0, source.first, static_cast<std::uint32_t>(position)}
               : Cell();
  }
  if (!source.is_whole) return {};
  if (how.kind == Kind::size) return {static_cast<Number>(source.size)};
  if (how.kind == Kind::sum) return {std::accumulate(all.begin(), all.end(), Number{0})};
  if (all.empty()) return {};
  return {how.kind == Kind::least ? std::ranges::min(all) : std::ranges::max(all)};
}

Variable on_entry(Variable variable) {
  variable.name = "orig(" + variable.name + ")";
  variable.is_original = true;
  variable.is_c = false;
  return variable;
}

/// Fills the table of one point.
class Tabulator {
public:
  Tabulator(const Point& point, const Point* entry) : table_{point.variables, {}, {}} {
    for (std::size_t i = 0; entry != nullptr && i < entry->variables.size(); ++i) {
      const Variable& variable = entry->variables[i];
      if (variable.is_steady) continue;
      originals_.push_back(i);
      Variable& original = table_.variables.emplace_back(on_entry(variable));
      // An imported trace numbers each point's groups by themselves.
      const auto own = std::ranges::find(point.variables, variable.name, &Variable::name);
      if (own == point.variables.end()) continue;
      original.group = own->group;
      original.index_group = own->index_group;
    }
    table_.columns.resize(table_.variables.size());
  }

  void add(const Recording::Sample& sample, const Recording::Sample* entry) {
    auto column = table_.columns.begin();
    for (const Observation& observation : sample.values) column++->push_back(cell_of(observation));
    for (const std::size_t i : originals_) {
      Cell cell = entry != nullptr ? cell_of(entry->values[i]) : Cell();
      cell.is_fresh = cell.is_fresh && (column->empty() || sample.call != last_call_);
      column++->push_back(cell);
    }
    last_call_ = sample.call;
    table_.runs.push_back(sample.run);
  }

  Table finish() { return std::move(table_); }

private:
  Table table_;
  std::vector<std::size_t> originals_;
  std::size_t last_call_ = 0;
};

const Point* entry_of(const Point& point, std::span<const Point> all) {
  const auto entry = std::ranges::find_if(all, [&](const Point& each) {
    return each.kind == TracePoint::Kind::entry && each.function == point.function &&
           each.file == point.file;
  });
  return point.kind != TracePoint::Kind::entry && entry != all.end() ? &*entry : nullptr;
}

/// The most rows that each run can have, if all together have at most `total`.
std::size_t fair_share(const std::map<std::size_t, std::size_t>& rows_by_run, std::size_t total) {
  std::vector<std::size_t> counts;
  counts.reserve(rows_by_run.size());
  for (const auto& [run, count] : rows_by_run) counts.push_back(count);
  std::ranges::sort(counts);
  for (std::size_t i = 0; i < counts.size(); total -= counts[i++]) {
    const std::size_t share = total / (counts.size() - i);
    if (counts[i] > share) return std::max<std::size_t>(share, 1);
  }
  return SIZE_MAX;
}

}  // namespace

bool Cell::has_value_of(const Cell& other) const {
  if (!exists() || !other.exists()) return exists() == other.exists();
  return number == other.number && size == other.size &&
         (first == other.first || std::ranges::equal(elements(), other.elements()));
}

bool Table::has_all(std::span<const std::size_t> wanted, std::size_t row) const {
  return std::ranges::all_of(wanted, [&](std::size_t i) { return columns[i][row].exists(); });
}

bool Table::is_any_fresh(std::span<const std::size_t> wanted, std::size_t row) const {
  return std::ranges::any_of(wanted, [&](std::size_t i) { return columns[i][row].is_fresh; });
}

std::size_t Table::count_present(std::size_t variable) const {
  return static_cast<std::size_t>(std::ranges::count_if(columns[variable], &Cell::exists));
}

Column Table::derive(const Derivation& derivation) const {
  const bool is_indexed = derivation.kind >= Derivation::Kind::element;
  Column column(rows());
  for (std::size_t row = 0; row < rows(); ++row) {
    const Cell& source = columns[derivation.source][row];
    const Cell& index = is_indexed ? columns[derivation.index][row] : source;
    if (!source.exists()) continue;
    column[row] = derived_cell(derivation, source, index.number + derivation.offset);
    column[row].is_fresh = source.is_fresh || index.is_fresh;
  }
  return column;
}

Table Table::with_variables(std::span<const Variable> wanted) const {
  Table result{{}, {}, runs};
  for (const Variable& variable : wanted) {
    const auto own = std::ranges::find(variables, variable.name, &Variable::name);
    if (variable.is_derived()) {
      result.columns.push_back(result.derive(variable.derivation));
      result.variables.push_back(variable);
    } else if (own != variables.end() && own->is_sequence == variable.is_sequence) {
      result.columns.push_back(columns[own - variables.begin()]);
      result.variables.push_back(*own);
    } else {
      result.columns.emplace_back(rows());
      result.variables.push_back({variable.name});
    }
  }
  return result;
}

std::vector<Table> tabulate(const Recording& recording,
                            const std::function<bool(std::size_t run)>& is_used) {
  constexpr std::size_t most_rows = 20'000;
  std::vector<std::vector<const Recording::Sample*>> samples_at(recording.points.size());
  std::unordered_map<std::size_t, const Recording::Sample*> entries;
  for (const Recording::Sample& sample : recording.samples) {
    if (!is_used(sample.run)) continue;
    samples_at[sample.point].push_back(&sample);
    if (recording.points[sample.point].kind == TracePoint::Kind::entry)
      entries[sample.call] = &sample;
  }
  std::vector<Table> tables;
  for (const Point& point : recording.points) {
    const Point* entry = entry_of(point, recording.points);
    Tabulator tabulator(point, entry);
    std::map<std::size_t, std::size_t> rows;
    for (const Recording::Sample* sample : samples_at[tables.size()]) ++rows[sample->run];
    const std::size_t share = fair_share(rows, most_rows);
    rows.clear();
    for (const Recording::Sample* sample : samples_at[tables.size()]) {
      const auto start = entries.find(sample->call);
      const bool is_paired =
          start != entries.end() && &recording.points[start->second->point] == entry;
      if (rows[sample->run]++ < share) tabulator.add(*sample, is_paired ? start->second : nullptr);
    }
    tables.push_back(tabulator.finish());
  }
  return tables;
}

}  // namespace aprkit::invariants
