#include "table.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include <fmt/format.h>

namespace bench {

Figure median(const std::vector<Figure>& figures) {
  std::vector<double> values;
  for (const Figure& figure : figures)
    if (figure) values.push_back(*figure);
  if (values.empty()) return {};
  std::ranges::sort(values);
  return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

Figure ratio(Figure above, Figure below) {
  if (!above || !below || *below <= 0) return {};
  return *above / *below;
}

std::string shown(Figure figure) {
  if (!figure) return "-";
  return *figure >= 99.5 ? fmt::format("{:.0f}", *figure) : fmt::format("{:#.3g}", *figure);
}

Table::Table(std::string title, std::vector<std::string> headings)
    : title_(std::move(title)), headings_(std::move(headings)) {}

void Table::add(std::string name, std::vector<Figure> figures) {
  assert(figures.size() == headings_.size());
  rows_.push_back({std::move(name), std::move(figures)});
}

void Table::print() const {
  std::vector<std::vector<std::string>> lines(rows_.size() + 3);
  lines.front() = {""};
  for (std::size_t row = 0; row < rows_.size(); ++row) lines[row + 1] = {rows_[row].name};
  auto& medians = lines[rows_.size() + 1] = {"median"};
  auto& counts = lines.back() = {"measured"};
  bool has_gaps = false;
  for (std::size_t column = 0; column < headings_.size(); ++column) {
    lines.front().push_back(headings_[column]);
    std::vector<Figure> present;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      const Figure figure = rows_[row].figures[column];
      lines[row + 1].push_back(shown(figure));
      if (figure) present.push_back(figure);
    }
    medians.push_back(shown(median(present)));
    counts.push_back(fmt::format("{} of {}", present.size(), rows_.size()));
    has_gaps = has_gaps || present.size() < rows_.size();
  }
  if (!has_gaps) lines.pop_back();

  std::vector<std::size_t> widths(headings_.size() + 1, 10);
  for (const auto& line : lines) {
    for (std::size_t column = 0; column < line.size(); ++column)
      widths[column] = std::max(widths[column], line[column].size());
  }
  fmt::print("{}\n", title_);
  for (const auto& line : lines) {
    fmt::print("  {:<{}}", line.front(), widths.front());
    for (std::size_t column = 1; column < line.size(); ++column)
      fmt::print("  {:>{}}", line[column], widths[column]);
    fmt::print("\n");
  }
  fmt::print("\n");
}

}  // namespace bench
