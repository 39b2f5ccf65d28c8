#include "alignment.hpp"

#include <algorithm>

namespace aprkit::grafter {
namespace {

std::vector<std::optional<std::size_t>> match(const Unit& from, const Unit& to) {
  const std::size_t rows = from.shape.size();
  const std::size_t columns = to.shape.size();
  const auto gain = [&](std::size_t row, std::size_t column) {
    if (from.shape[row] != to.shape[column]) return 0;
    return from.lexemes[row].text == to.lexemes[column].text ? 5 : 4;
  };
  std::vector<int> table((rows + 1) * (columns + 1));
  const auto best = [&](std::size_t row, std::size_t column) -> int& {
    return table[(row * (columns + 1)) + column];
  };
  for (std::size_t row = rows; row-- > 0;) {
    for (std::size_t column = columns; column-- > 0;) {
      best(row, column) = std::max({best(row + 1, column), best(row, column + 1),
                                    best(row + 1, column + 1) + gain(row, column)});
    }
  }
  std::vector<std::optional<std::size_t>> counterparts(rows);
  for (std::size_t row = 0, column = 0; row < rows && column < columns;) {
    const int own = gain(row, column);
    if (own > 0 && best(row, column) == best(row + 1, column + 1) + own) {
      counterparts[row++] = column++;
    } else {
      ++(best(row, column) == best(row + 1, column) ? row : column);
    }
  }
  return counterparts;
}

}  // namespace

std::string key_at(std::span<const Lexeme> lexemes, std::size_t position) {
  return (is_member(lexemes, position) ? "." : "") + std::string(lexemes[position].text);
}

Alignment align(const Unit& from, const Unit& to) {
  Alignment alignment{match(from, to), {}};
  std::map<std::string, std::map<std::string, std::size_t>> votes;
  std::map<std::string, std::size_t> places;
  std::size_t matches = 0;
  for (std::size_t i = 0; i < from.lexemes.size(); ++i) {
    const std::optional<std::size_t> other = alignment.counterparts[i];
    if (!is_name(from.lexemes[i])) {
      matches += other ? 1 : 0;
      continue;
    }
    ++places[key_at(from.lexemes, i)];
    if (other) ++votes[key_at(from.lexemes, i)][key_at(to.lexemes, *other)];
  }
  for (const auto& [name, candidates] : votes) {
    const auto& [winner, count] = *std::ranges::max_element(candidates, {}, [&](const auto& each) {
      return std::pair(each.second, each.first == name);
    });
    matches += count;
    if (2 * count >= places[name] && name.starts_with('.') == winner.starts_with('.'))
      alignment.renaming[name] = winner;
  }
  alignment.similarity =
      2.0 * static_cast<double>(matches) / static_cast<double>(from.shape.size() + to.shape.size());
  return alignment;
}

}  // namespace aprkit::grafter
