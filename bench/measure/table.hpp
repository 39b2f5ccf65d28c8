#pragma once

#include <optional>
#include <string>
#include <vector>

namespace bench {

/// A measurement, or nothing where there was none to take, such as the time to a patch not found.
using Figure = std::optional<double>;

/// Of the figures that are there.
Figure median(const std::vector<Figure>& figures);
Figure ratio(Figure above, Figure below);

/// At least three significant digits, or "-" for nothing.
std::string shown(Figure figure);

/// Named rows of figures, printed with the median of each column.
class Table {
public:
  Table(std::string title, std::vector<std::string> headings);

  /// Takes one figure for each heading.
  void add(std::string name, std::vector<Figure> figures);
  void print() const;

private:
  struct Row {
    std::string name;
    std::vector<Figure> figures;
  };

  std::string title_;
  std::vector<std::string> headings_;
  std::vector<Row> rows_;
};

}  // namespace bench
