#include <algorithm>
#include <numeric>

#include "helpers.hpp"
#include "invariants/ideal.hpp"
#include "invariants/null_space.hpp"
#include "invariants/subscripts.hpp"

namespace aprkit::test {
namespace {

using invariants::Ideal;
using invariants::Number;
using invariants::Polynomial;
using invariants::Unknown;

Polynomial random_polynomial(Dice& dice, std::size_t unknowns, std::size_t degree) {
  Polynomial sum;
  for (int term = 0; term < 3; ++term) {
    Polynomial product = Polynomial::constant(static_cast<long>(dice.below(19)) - 9);
    for (std::size_t factors = dice.below(degree + 1); factors > 0; --factors)
      product = product * Polynomial::of(dice.below(unknowns));
    sum = sum + product;
  }
  return sum;
}

TEST_CASE("a polynomial's quick value is its exact one", "[invariants]") {
  Dice dice(1);
  const std::array<Number, 9> numbers{0,        -1,          7,           0.25, -2147483648.0L,
                                      94906267, 0x1p53L + 1, 0x1p64L - 1, 1e-30};
  for (int round = 0; round < 2000; ++round) {
    const Polynomial polynomial = random_polynomial(dice, 3, 3);
    const std::array values{dice.pick(numbers), dice.pick(numbers), dice.pick(numbers)};
    const Polynomial slow = polynomial.substitute(
        [&](Unknown each) { return Polynomial::constant(invariants::exact(values.at(each))); });
    REQUIRE(polynomial.at([&](Unknown each) { return values.at(each); }) == slow.as_constant());
  }
  CHECK(invariants::exact(0x1p64L - 1).get_str() == "18446744073709551615");
}

TEST_CASE("the null space has a planted equation, and only true ones", "[invariants]") {
  for (unsigned seed = 0; seed < 30; ++seed) {
    Dice dice(seed);
    const Polynomial formula = random_polynomial(dice, 3, 3);
    invariants::Points points;
    for (std::size_t row = 0; row < 80; ++row) {
      // Their monomials are far beyond 64 bits.
      for (Unknown each = 0; each < 3; ++each)
        points[each].push_back(static_cast<Number>(dice.below(40'000)) - 20'000);
      points[3].push_back(formula.at([&](Unknown each) { return points[each][row]; }).get_d());
    }
    Ideal found;
    for (const Polynomial& zero : invariants::vanishing_polynomials(points, 3, 200)) {
      found.add(zero);
      for (std::size_t row = 0; row < 80; ++row)
        REQUIRE(zero.at([&](Unknown each) { return points[each][row]; }) == 0);
    }
    CHECK(found.implies(Polynomial::of(3) - formula));
  }
}

TEST_CASE("a variable's few values make no equation", "[invariants]") {
  invariants::Points points;
  for (int row = 0; row < 60; ++row) {
    points[0].push_back(row % 3);
    points[1].push_back(row * row % 53);
  }
  CHECK(invariants::vanishing_polynomials(points, 4, 200).empty());
}

TEST_CASE("both bases of the extended GCD's invariants are one ideal", "[invariants]") {
  const auto [a, b, x, y, i, j, k, m] = [] {
    std::array<Polynomial, 8> all;
    for (std::size_t each = 0; each < all.size(); ++each) all.at(each) = Polynomial::of(each);
    return all;
  }();
  const std::vector published{k * x - i * y + b, j * k - i * m + 1, m * x - j * y - a};
  const std::vector solved{x - i * a - j * b, y - k * a - m * b, published[1]};
  for (const auto& [given, wanted] : {std::pair(published, solved), std::pair(solved, published)}) {
    Ideal ideal;
    for (const Polynomial& zero : given) ideal.add(zero);
    for (const Polynomial& zero : wanted) CHECK(ideal.implies(zero));
    CHECK_FALSE(ideal.implies(x - y));
  }
}

TEST_CASE("an ideal implies only what vanishes where it does", "[invariants]") {
  std::size_t implied = 0;
  for (unsigned seed = 0; seed < 60; ++seed) {
    Dice dice(seed);
    const auto point = [](Unknown each) { return static_cast<Number>(each + 2); };
    const auto vanishing = [&] {
      const Polynomial any = random_polynomial(dice, 4, 2);
      return any - Polynomial::constant(any.at(point));
    };
    const std::array zeros{vanishing(), vanishing()};
    Ideal ideal;
    for (const Polynomial& zero : zeros) ideal.add(zero);
    const Polynomial sum = zeros[0] * random_polynomial(dice, 4, 1) + zeros[1];
    implied += ideal.implies(sum) ? 1 : 0;
    CHECK_FALSE(ideal.implies(sum + 1));
  }
  CHECK(implied == 60);
}

TEST_CASE("subscripts are fitted to cells", "[invariants]") {
  using invariants::fit_subscripts;
  using Cells = std::vector<std::size_t>;
  CHECK(fit_subscripts(Cells{1, 2, 3, 0}, {4}, {4}) == "[(i + 1) % 4]");
  CHECK(fit_subscripts(Cells{6, 4, 2, 0}, {4}, {8}) == "[6 - 2*i]");
  CHECK(fit_subscripts(Cells{0, 2, 4, 1, 3, 5}, {2, 3}, {3, 2}) == "[j][i]");
  CHECK(fit_subscripts(Cells{0, 3, 1, 4, 2, 5}, {6}, {2, 3}) == "[i % 2][i / 2]");
  CHECK_FALSE(fit_subscripts(Cells{0, 1, 4, 2, 3}, {5}, {5}));
}

}  // namespace
}  // namespace aprkit::test
