#include "symbolic/reach/reachability.hpp"

#include <fmt/format.h>

#include "helpers.hpp"

namespace aprkit::test {
namespace {

/// Random statements over few small variables, so that many conditions contradict each other. Each
/// call of `hit` has a number of its own.
class BranchyCode {
public:
  explicit BranchyCode(Dice& dice) : dice_(dice) {}

  std::string statements(int depth, bool is_in_loop) {
    std::string text;
    for (std::size_t count = 1 + dice_.below(3); count > 0; --count)
      text += statement(depth, is_in_loop) + fmt::format("hit({});\n", hits_++);
    return text;
  }

private:
  std::string variable() { return dice_.pick(std::array{"a", "b", "u", "c", "g", "*p"}); }
  std::string value() {
    const std::string left =
        dice_.below(3) == 0 ? dice_.pick(std::array{"0", "1", "2", "-1", "255"}) : variable();
    return dice_.below(4) == 0
               ? fmt::format("({} {} {})", left, dice_.pick(std::array{"+", "-", "&"}), variable())
               : left;
  }
  std::string condition() {
    std::string text = fmt::format("{} {} {}", value(),
                                   dice_.pick(std::array{"<", "<=", "==", "!=", ">"}), value());
    if (dice_.below(8) == 0) text = "a++ > b";
    return dice_.below(3) == 0
               ? fmt::format("({} {} {})", text, dice_.pick(std::array{"&&", "||"}), condition())
               : text;
  }
  std::string statement(int depth, bool is_in_loop) {
    const auto inner = [&](bool loops) { return "{" + statements(depth - 1, loops) + "}"; };
    switch (dice_.below(depth > 0 ? 9 : 3)) {
      case 0:
        return fmt::format("({}){};", variable(), dice_.pick(std::array{"++", "--", " += 2"}));
      case 1: return fmt::format("{} = {};", variable(), value());
      case 2:
        return fmt::format("if ({}) {};", condition(),
                           is_in_loop ? dice_.pick(std::array{"break", "continue"})
                                      : dice_.pick(std::array{"return", "goto end"}));
      case 3: return fmt::format("for (; {} && more(); a++) {}", condition(), inner(true));
      case 4: return fmt::format("do {} while ({} && more());", inner(true), condition());
      case 5:
        return fmt::format("switch (b) {{ case 0: {} case 1: {} break; {} }}", inner(is_in_loop),
                           inner(is_in_loop), dice_.below(2) == 0 ? "default: a = 0;" : "");
      default:
        return fmt::format("if ({}) {} else {}", condition(), inner(is_in_loop), inner(is_in_loop));
    }
  }

  Dice& dice_;
  int hits_ = 0;
};

}  // namespace

TEST_CASE("no real run gets to a statement that is proved unreachable", "[reach]") {
  Dice dice(11);
  BranchyCode code(dice);
  std::string source =
      "int printf(const char*, ...); int g, fuel; char seen[99999];\n"
      "void hit(int n) { if (!seen[n]++) printf(\"hit(%d);\\n\", n); seen[n] = 1; }\n"
      "int more(void) { return fuel-- > 0; }\n";
  std::string calls;
  for (int i = 0; i < 25; ++i) {
    source +=
        fmt::format("void f{}(int a, int b, unsigned u, unsigned char c, int* p) {{ {} end:; }}\n",
                    i, code.statements(2, false));
    calls += fmt::format(
        "fuel = 9; g = n % 3; f{}(n % 5 - 2, n / 5 % 5 - 2, n / 25 % 4 - 1, n / 100 % 4 - 1, n % 2 "
        "? &g : &other);\n",
        i);
  }
  source += "int main(void) { int other = 0; for (int n = 0; n < 2400; ++n) {" + calls + "} }\n";
  const std::string reached =
      Folder(Overlay{{"main.c", source}}).shell("gcc -w -fwrapv main.c && ./a.out");

  const Parsed parsed(source);
  const Request request;
  const RunControl run_control(request, Seconds(1000));
  smt::Solver solver(run_control);
  int proved = 0;
  for (const Function function : parsed.program().functions()) {
    for (const NodeRecord* node :
         symbolic::reachability_of(function.record(), solver, Seconds(20)).unreachable) {
      if (!Node(*node).text().starts_with("hit(")) continue;
      ++proved;
      INFO(Node(*node).text() << " in " << function.body().text());
      REQUIRE_FALSE(contains(reached, Node(*node).text()));
    }
  }
  CHECK(proved > 10);
}

}  // namespace aprkit::test
