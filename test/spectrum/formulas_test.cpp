#include "spectrum/formulas.hpp"

#include "catch.hpp"

namespace aprkit::spectrum {

TEST_CASE("the formulas give their published values", "[spectrum]") {
  const Spectrum some{.failing = 3, .passing = 1, .total_failing = 4, .total_passing = 4};
  CHECK(ochiai(some) == Approx(0.75));
  CHECK(tarantula(some) == Approx(0.75));
  CHECK(dstar(some) == Approx(4.5));
  CHECK(op2(some) == Approx(2.8));
  CHECK(path_weight(some) == 0.1);
}

TEST_CASE("a statement that exactly the failing tests run is first, and finite", "[spectrum]") {
  for (const auto formula : {ochiai, tarantula, dstar, op2, path_weight}) {
    CHECK(std::isfinite(formula({2, 0, 2, 0})));
    CHECK(formula({2, 0, 2, 5}) > formula({2, 1, 2, 5}));
    CHECK(formula({1, 5, 2, 5}) > 0);
  }
}

}  // namespace aprkit::spectrum
