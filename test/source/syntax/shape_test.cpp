#include "source/syntax/shape.hpp"

#include "helpers.hpp"

namespace aprkit::test {
namespace {

std::string random_statement(Dice& dice, int depth) {
  const auto inner = [&] { return random_statement(dice, depth - 1); };
  switch (dice.below(depth == 0 ? 3 : 10)) {
    case 0: return "a = (b ? 1 : 2);";
    case 1: return ";";
    case 2: return "f(a, \"};\");";
    case 3: return "if (a) " + inner();
    case 4: return "if (a) {" + inner() + "} else " + inner();
    case 5: return "for (;;) " + inner();
    case 6: return "do " + inner() + " while (b);";
    case 7: return "{ int c; " + inner() + inner() + " }";
    case 8: return "switch (a) { case 1: " + inner() + " }";
    default: return "while (a) " + inner();
  }
}

}  // namespace

TEST_CASE("statements are counted, and a dangling if found, as Clang does", "[syntax]") {
  Dice dice(4);
  for (int round = 0; round < 60; ++round) {
    std::string text = random_statement(dice, 3);
    while (dice.below(2) == 0) text += random_statement(dice, 3);
    std::string source = "int a, b; void f(int, char*);\nvoid g(void) {";
    const Parsed parsed(
        source.append(text).append("}\nvoid h(void) {").append(text).append(" else; }"));
    const auto shape = shape_of(text);
    INFO(text);
    REQUIRE(shape);
    CHECK(shape->statements == parsed.program().functions().front().body().children().size());
    CHECK(shape->takes_else == parsed.problems().empty());
    CHECK_FALSE(shape->declares);
    CHECK_FALSE(shape->has_outer_case);
  }
}

TEST_CASE("a shape tells how text affects its surroundings", "[syntax]") {
  for (const char* text :
       {"int n;", "size_t n = 0;", "node *p;", "struct s { int a; } v;", "f(); char c;"}) {
    CHECK(shape_of(text)->declares);
  }
  for (const char* text :
       {"n = 0;", "*p = 0;", "n *= 2;", "return n;", "{ int n; }", "EACH(i) { f(); }"}) {
    CHECK_FALSE(shape_of(text)->declares);
  }
  CHECK(shape_of("EACH(i, n) if (i) { f(); }")->statements == 1);
  CHECK(shape_of("{ case 2: f(); }")->has_outer_case);
  CHECK(shape_of("again: goto done;")->labels == std::set<std::string>{"again", "done"});
  CHECK(shape_of("\n#undef A\nf();")->has_lasting_directive);
  for (const char* text :
       {"f()", "else f();", "if (a)", "} f(); {", "f(]);", "f(); // note", "a else b;"}) {
    CHECK_FALSE(shape_of(text));
  }
  CHECK_FALSE(shape_of(std::string(100000, '{') + std::string(100000, '}')));
}

}  // namespace aprkit::test
