#include <algorithm>
#include <numeric>

#include "helpers.hpp"
#include "symbolic/smt/slice.hpp"
#include "symbolic/smt/solver.hpp"
#include "symbolic/smt/term_graph.hpp"

namespace aprkit::test {
namespace {

using smt::Bits;
using smt::Op;

constexpr std::array symbol_widths{1U, 1U, 8U, 8U, 32U, 32U, 64U, 64U};

Bits awkward_number(Dice& dice, unsigned width) {
  const Bits power = Bits{1} << dice.below(width);
  const Bits noise = (Bits{dice.below(1U << 31U)} << 33U) ^ dice.below(1U << 31U);
  const std::array<Bits, 9> numbers{
      0,         1,     dice.below(9),          -Bits{dice.below(4)},      power,
      power - 1, noise, Bits{1} << (width - 1), smt::all_ones(width) >> 1U};
  return dice.pick(numbers) & smt::all_ones(width);
}

smt::Model random_model(Dice& dice) {
  smt::Model model;
  for (const unsigned width : symbol_widths) model.push_back(awkward_number(dice, width));
  return model;
}

/// Random operations on integers, exactly as drawn: nothing is simplified.
class RandomFormula {
public:
  RandomFormula(Dice& dice, std::size_t size) : dice_(dice) {
    for (std::size_t i = 0; i < symbol_widths.size(); ++i)
      add(Op::symbol, symbol_widths[i], {}).value = i;
    while (nodes.size() < size) grow();
  }

  smt::Formula nodes;

private:
  smt::Node& add(Op op, unsigned width, std::array<smt::Term, 3> operands) {
    return nodes.emplace_back(smt::Node{0, operands, op, static_cast<std::uint8_t>(width)});
  }

  smt::Term recent() { return nodes.size() - 1 - dice_.below(1 + dice_.below(nodes.size())); }

  smt::Term of_width(unsigned width) {
    for (int tries = dice_.below(3) == 0 ? 0 : 20; tries > 0; --tries) {
      if (const smt::Term term = recent(); nodes[term].width == width) return term;
    }
    add(Op::constant, width, {}).value = awkward_number(dice_, width);
    return nodes.size() - 1;
  }

  void grow() {
    constexpr std::array arithmetic{
        Op::bit_and,           Op::bit_or,     Op::bit_xor,     Op::add,
        Op::subtract,          Op::multiply,   Op::divide,      Op::remainder,
        Op::signed_divide,     Op::shift_left, Op::shift_right, Op::signed_remainder,
        Op::signed_shift_right};
    constexpr std::array tests{Op::equal,
                               Op::less,
                               Op::signed_less,
                               Op::add_overflows,
                               Op::subtract_overflows,
                               Op::multiply_overflows};
    const smt::Term first = recent();
    const unsigned width = nodes[first].width;
    const unsigned more = dice_.pick(std::array{1U, 7U, 24U, 31U, 32U, 56U});
    const unsigned part = 1 + dice_.below(width);
    switch (dice_.below(width + more <= 64 ? 9 : 7)) {
      case 0: add(Op::bit_not, width, {first}); break;
      case 1: add(dice_.pick(tests), 1, {first, of_width(width)}); break;
      case 2:
        add(Op::ite, width,
            {of_width(1), dice_.below(2) == 0 ? first : of_width(width), of_width(width)});
        break;
      case 3:
        add(Op::extract, part, {first}).detail = dice_.below(2) * dice_.below(width - part + 1);
        break;
      case 4: add(dice_.pick(arithmetic), width, {of_width(width), first}); break;
      case 7: add(Op::sign_extend, width + more, {first}); break;
      case 8: add(Op::concat, width + more, {of_width(more), first}); break;
      default: add(dice_.pick(arithmetic), width, {first, of_width(width)});
    }
  }

  Dice& dice_;
};

/// Whether Z3 finds that the last node must have the value that `evaluate` gives it.
bool solver_agrees(smt::Solver& solver, smt::Formula nodes, const smt::Model& model) {
  std::vector<Bits> values;
  smt::evaluate(nodes, model, values);
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    if (nodes[i].op == Op::symbol) nodes[i] = {values[i], {}, Op::constant, nodes[i].width};
  }
  const auto last = static_cast<smt::Term>(nodes.size() - 1);
  nodes.push_back({values.back(), {}, Op::constant, nodes.back().width});
  nodes.push_back({0, {last, last + 1}, Op::equal, 1});
  nodes.push_back({0, {last + 2}, Op::bit_not, 1});
  return solver.solve(smt::cone_of(nodes, last + 3), Seconds(600)).is_impossible();
}

TEST_CASE("a simplified term has the plain one's value, within its range", "[smt]") {
  for (unsigned seed = 0; seed < 1500; ++seed) {
    Dice dice(seed);
    const smt::Formula plain = RandomFormula(dice, 70).nodes;
    smt::TermGraph graph;
    std::vector<smt::Term> terms;
    terms.reserve(plain.size());
    for (smt::Term i = 0; i < plain.size(); ++i) {
      terms.push_back(graph.import(smt::cone_of(plain, i), [&](const smt::Node& symbol) {
        return graph.symbol(symbol.symbol(), symbol.width);
      }));
    }
    std::vector<Bits> expected;
    std::vector<Bits> actual;
    std::size_t wrong_values = 0;
    std::size_t wrong_ranges = 0;
    for (int round = 0; round < 12; ++round) {
      const smt::Model model = random_model(dice);
      smt::evaluate(plain, model, expected);
      smt::evaluate(graph.nodes(), model, actual);
      for (std::size_t i = 0; i < plain.size(); ++i) {
        const auto number = static_cast<std::int64_t>(smt::as_signed(expected[i], plain[i].width));
        wrong_values += actual[terms[i]] == expected[i] ? 0 : 1;
        wrong_ranges += graph.range(terms[i]).may_be(number) ? 0 : 1;
      }
    }
    CAPTURE(seed);
    REQUIRE(wrong_values == 0);
    REQUIRE(wrong_ranges == 0);
  }
}

TEST_CASE("evaluation and Z3 agree on integers", "[smt]") {
  const Request request;
  const RunControl run_control(request, Seconds(600));
  smt::Solver solver(run_control);
  for (unsigned seed = 0; seed < 600; ++seed) {
    Dice dice(seed);
    CAPTURE(seed);
    REQUIRE(solver_agrees(solver, RandomFormula(dice, 10 + (seed % 20)).nodes, random_model(dice)));
  }
}

TEST_CASE("evaluation and Z3 agree on floating-point numbers", "[smt]") {
  const Request request;
  const RunControl run_control(request, Seconds(600));
  smt::Solver solver(run_control);
  constexpr std::array reals{0.0,
                             -0.0,
                             0.1,
                             0.5,
                             -1.5,
                             2.5,
                             3.0,
                             1e30,
                             -1e308,
                             5e-324,
                             1e-40,
                             std::numeric_limits<double>::infinity(),
                             std::numeric_limits<double>::quiet_NaN()};
  constexpr std::array operations{Op::float_root,   Op::float_round,       Op::float_resize,
                                  Op::float_add,    Op::float_subtract,    Op::float_multiply,
                                  Op::float_divide, Op::float_from_signed, Op::float_from_unsigned,
                                  Op::float_equal,  Op::float_less};
  for (unsigned seed = 0; seed < 600; ++seed) {
    Dice dice(seed);
    const std::uint8_t width = dice.below(2) == 0 ? 32 : 64;
    smt::Node node{0, {0, 1}, dice.pick(operations), width};
    if (node.op == Op::float_round) node.detail = dice.below(5);
    if (node.op == Op::float_resize) node.width = 96 - width;
    if (node.op == Op::float_equal || node.op == Op::float_less) node.width = 1;
    CAPTURE(seed);
    REQUIRE(solver_agrees(
        solver, {{0, {}, Op::symbol, width}, {1, {}, Op::symbol, width}, node},
        {smt::from_real(dice.pick(reals), width), smt::from_real(dice.pick(reals), width)}));
  }
}

TEST_CASE("symbols outside a slice cannot change the value", "[smt]") {
  constexpr std::size_t sliced = 6;
  std::size_t spared = 0;
  for (unsigned seed = 0; seed < 6000; ++seed) {
    Dice dice(seed);
    const smt::Formula nodes = RandomFormula(dice, 50).nodes;
    const smt::Formula formula = smt::cone_of(nodes, nodes.size() - 1);
    const smt::Model model = random_model(dice);
    std::vector<Bits> values;
    smt::evaluate(formula, model, values);
    const std::vector<std::size_t> slice = smt::slice_of(formula, values, sliced);
    const Bits before = values.back();
    smt::Model other = random_model(dice);
    std::copy(model.begin() + sliced, model.end(), other.begin() + sliced);
    for (const std::size_t symbol : slice) other[symbol] = model[symbol];
    smt::evaluate(formula, other, values);
    CAPTURE(seed);
    REQUIRE((values.back() == before));
    spared += std::ranges::count_if(formula,
                                    [](const smt::Node& each) {
                                      return each.op == Op::symbol && each.symbol() < sliced;
                                    }) -
              slice.size();
  }
  CHECK(spared > 200);
}

TEST_CASE("a query that runs out of time is unknown, and the next is answered", "[smt]") {
  const Request request;
  const RunControl run_control(request, Seconds(600));
  smt::Solver solver(run_control);
  smt::TermGraph graph;
  const auto factor = [&](std::size_t number) {
    return graph.resize(graph.symbol(number, 62), 124);
  };
  const smt::Term product = graph.apply(Op::multiply, factor(0), factor(1));
  const Bits semiprime = Bits{2305843009213693951ULL} * 4611686018427387847ULL;
  CHECK(solver.solve(graph.formula(graph.equals(product, semiprime)), Seconds(0.2)).status ==
        smt::Status::unknown);
  const smt::Solution easy = solver.solve(graph.formula(graph.equals(factor(0), 77)), Seconds(600));
  REQUIRE(easy.exists());
  CHECK((easy.model[0] == 77));
}

}  // namespace
}  // namespace aprkit::test
