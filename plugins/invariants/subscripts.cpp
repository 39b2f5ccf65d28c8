#include "subscripts.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "spelling.hpp"

namespace aprkit::invariants {
namespace {

std::string index_name(std::size_t dimension) {
  return dimension < 4 ? std::string(1, static_cast<char>('i' + dimension))
                       : fmt::format("i{}", dimension);
}

std::size_t stride_of(const Shape& shape, std::size_t dimension) {
  std::size_t stride = 1;
  for (std::size_t inner = dimension + 1; inner < shape.size(); ++inner) stride *= shape[inner];
  return stride;
}

std::int64_t coordinate(std::size_t cell, const Shape& shape, std::size_t dimension) {
  const std::size_t outer = cell / stride_of(shape, dimension);
  return static_cast<std::int64_t>(dimension == 0 ? outer : outer % shape[dimension]);
}

/// With a `modulus` of 0, exactly.
std::optional<Polynomial> fit_linear(const std::vector<std::int64_t>& wanted, const Shape& target,
                                     std::int64_t modulus) {
  const auto wrap = [&](std::int64_t value) {
    return modulus == 0 ? value : ((value % modulus) + modulus) % modulus;
  };
  Polynomial formula = Polynomial::constant(wanted[0]);
  for (std::size_t dimension = 0; dimension < target.size(); ++dimension) {
    if (target[dimension] > 1)
      formula.add(Polynomial::of(dimension),
                  wrap(wanted[stride_of(target, dimension)] - wanted[0]));
  }
  for (std::size_t cell = 0; cell < wanted.size(); ++cell) {
    const mpq_class value = formula.at([&](Unknown dimension) {
      return static_cast<Number>(coordinate(cell, target, dimension));
    });
    if (wrap(value.get_num().get_si()) != wanted[cell]) return std::nullopt;
  }
  return formula;
}

std::optional<std::string> fit_with_names(std::span<const std::size_t> cells, const Shape& target,
                                          const Shape& source, const Names& names) {
  std::string text;
  for (std::size_t dimension = 0; dimension < source.size(); ++dimension) {
    std::vector<std::int64_t> wanted;
    wanted.reserve(cells.size());
    for (const std::size_t cell : cells) wanted.push_back(coordinate(cell, source, dimension));
    const std::int64_t modulus = std::ranges::max(wanted) + 1;
    if (const auto linear = fit_linear(wanted, target, 0)) {
      std::string sum = spell(*linear, names);
      if (linear->terms().size() == 1 && sum.starts_with('(')) sum = sum.substr(1, sum.size() - 2);
      text += "[" + sum + "]";
    } else if (const auto cyclic = fit_linear(wanted, target, modulus)) {
      const std::string sum = spell(*cyclic, names);
      text += fmt::format("[{} % {}]", cyclic->terms().size() > 1 ? "(" + sum + ")" : sum, modulus);
    } else {
      return std::nullopt;
    }
  }
  return text;
}

}  // namespace

std::string plain_subscripts(const Shape& shape) {
  std::string text;
  for (std::size_t i = 0; i < shape.size(); ++i) text += "[" + index_name(i) + "]";
  return text;
}

std::string ranges_of(const Shape& shape) {
  std::string text;
  for (std::size_t i = 0; i < shape.size(); ++i)
    text += fmt::format("{}{} < {}", i > 0 ? ", " : "", index_name(i), shape[i]);
  return text;
}

std::optional<std::string> fit_subscripts(std::span<const std::size_t> cells, const Shape& target,
                                          const Shape& source) {
  if (auto text = fit_with_names(cells, target, source, index_name)) return text;
  for (std::size_t width = 2; target.size() == 1 && 2 * width <= cells.size(); ++width) {
    if (cells.size() % width != 0) continue;
    const auto names = [&](Unknown dimension) {
      return fmt::format("(i {} {})", dimension == 0 ? '/' : '%', width);
    };
    if (auto text = fit_with_names(cells, {cells.size() / width, width}, source, names))
      return text;
  }
  return std::nullopt;
}

}  // namespace aprkit::invariants
