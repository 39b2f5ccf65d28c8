#include <cmath>

#include <fmt/format.h>

#include "helpers.hpp"
#include "host/session.hpp"
#include "support/text.hpp"

namespace aprkit::test {
namespace {

/// The variables in scope, and the expressions of the comma list that data/scalars.c offers.
std::vector<Term> leaves_of(Terms& terms, Program program) {
  std::vector<Term> leaves;
  for (const Symbol symbol : site_at(program, "puts").visible_symbols()) {
    if (const auto term = terms.variable(symbol); term && terms.type(*term) != Scalar::pointer)
      leaves.push_back(*term);
  }
  for (const Node node : site_at(program, "(void)0").subtree()) {
    if (node.name() != ",") continue;
    INFO(node.children().back().text());
    leaves.push_back(terms.copy(node.children().back()).value());
  }
  return leaves;
}

std::string literal_for(long double value) {
  if (std::isnan(value)) return "0.0L / 0";
  if (std::isinf(value)) return value < 0 ? "-1.0L / 0" : "1.0L / 0";
  return fmt::format("{:a}L", value);
}

Term random_term(Terms& terms, const std::vector<Term>& leaves, Dice& dice, int depth) {
  const std::vector<std::string> unary{"-", "~", "!"};
  const std::vector<std::string> binary{"+", "-",  "*", "/",  "%", "<<", ">>", "&",  "|",
                                        "^", "<=", "<", ">=", ">", "==", "!=", "&&", "||"};
  if (depth == 0)
    return dice.below(8) == 0 ? terms.integer(static_cast<int>(dice.below(40)) - 5)
                              : dice.pick(leaves);
  while (true) {
    const Term a = random_term(terms, leaves, dice, depth - 1);
    const Term b = random_term(terms, leaves, dice,
                               static_cast<int>(dice.below(static_cast<std::size_t>(depth))));
    std::optional<Term> term;
    switch (dice.below(10)) {
      case 0: term = terms.unary(dice.pick(unary), a); break;
      case 1: term = terms.conditional(b, a, dice.pick(leaves)); break;
      default: term = terms.binary(a, dice.pick(binary), b); break;
    }
    if (term) return *term;
  }
}

}  // namespace

TEST_CASE("a term has the type and the value that the compiler gives its text", "[terms]") {
  const std::string source = read_file(APRKIT_SOURCE_DIR "/test/data/scalars.c");
  // The list of expressions is only there to be copied.
  const Folder folder({{"main.c", replace_all(source, "/* COPIED */", "if (0)")}});
  const std::vector<std::string> inputs{
      "0 0",     "3 -2", "-1 201", "2147483647 -2147483648", "-9223372036854775807 16777217",
      "70001 31"};
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    folder.write(fmt::format("tests/{}.in", i), inputs[i]);
    folder.write(fmt::format("tests/{}.out", i), "end\n");
  }
  const Request request = folder.request("-w");
  Session session(request, false);
  const Program program(session.prepared().runner.program());
  const Node place = site_at(program, "puts");
  Terms terms(place);
  const std::vector<Term> leaves = leaves_of(terms, program);
  Hole hole{&terms, {terms.integer(0)}, Scalar::int32, [&](const Phrase& phrase) {
              return Candidate{Edit::insert_before(place, phrase.text + ";")};
            }};
  hole.choices.insert(hole.choices.end(), leaves.begin(), leaves.end());
  Dice dice(21);
  while (hole.choices.size() < 700)
    hole.choices.push_back(random_term(terms, leaves, dice, 1 + static_cast<int>(dice.below(3))));

  // For each test, the compiler evaluates what is said to be defined, and UBSan checks that it is.
  std::string checks;
  std::size_t defined = 0;
  for (const TestRecord& record : session.prepared().baseline.tests) {
    const Test test(record);
    const Observation seen = session.evaluator().holes().observe({&hole, 1}, {&test, 1}).front();
    checks += fmt::format("if (y == {}L) {{\n", test.input().substr(test.input().find(' ')));
    for (std::size_t i = 0; i < seen.size(); ++i) {
      if (seen[i].empty()) continue;
      ++defined;
      const std::string text = terms.phrase(hole.choices[i]).text;
      const std::string value = literal_for(seen[i][0]);
      checks += fmt::format("check({0}, {1}, TYPE(({0}) + 0), {2}, \"{0}\");\n", text, value,
                            static_cast<int>(std::max(terms.type(hole.choices[i]), Scalar::int32)));
    }
    checks += "}\n";
  }
  const std::string checker = R"(
#define TYPE(x) _Generic(x, int: 5, unsigned: 6, long: 7, long long: 7, unsigned long: 8, \
                         unsigned long long: 8, float: 10, double: 11, long double: 12)
static void check(long double real, long double said, int type, int type_said, const char* text) {
  if ((real != said && (real == real || said == said)) || type != type_said)
    printf("%s is %Lg of type %d, not %Lg of %d\n", text, real, type, said, type_said);
}
int main)";
  folder.write("check.c", replace_all(replace_all(folder.read("main.c"), "/* HERE */", checks),
                                      "int main", checker));
  CHECK(folder.shell(
            APRKIT_CLANG
            " -w -ffp-contract=off -fsanitize=undefined -fsanitize-trap=undefined check.c && "
            "for t in tests/*.in; do ./a.out <$t || echo trapped; done | uniq") == "end\n");
  CHECK(defined > 3000);
  CHECK(defined < 700 * inputs.size());
}

TEST_CASE("what C rejects, or what has an effect, is no term", "[terms]") {
  const Parsed parsed(
      "int g(void); int f(int n, double d, int* p, char* q, volatile int v) {\n"
      "  n++; g(); *p; { int late = 1; late; } return 0; }");
  const Node place = parsed.site("n++");
  Terms terms(place);
  const auto named = [&](const std::string& name) {
    return terms.variable(place.lookup(name).value());
  };
  const auto copied = [&](std::string_view start) {
    return terms.copy(parsed.site(start).children().front());
  };
  const Term n = named("n").value();
  const Term d = named("d").value();
  const Term p = named("p").value();
  CHECK_FALSE(named("v"));
  CHECK_FALSE(named("g"));
  CHECK_FALSE(copied("n++"));
  CHECK_FALSE(copied("g()"));
  CHECK_FALSE(copied("late"));
  CHECK_FALSE(terms.binary(n, "%", d));
  CHECK_FALSE(terms.binary(n, "=", n));
  CHECK_FALSE(terms.binary(p, "*", n));
  CHECK_FALSE(terms.binary(p, "==", n));
  CHECK_FALSE(terms.binary(p, "<", named("q").value()));
  CHECK_FALSE(terms.unary("~", d));
  CHECK(terms.phrase(terms.binary(p, "+", n).value()).text == "p + n");
  CHECK(terms
            .phrase(terms.binary(n, "/", copied("*p").value()).value(),
                    [](auto name) { return std::string(name); })
            .text == "n/ *p");
  CHECK(terms.constant(terms.binary(terms.integer(7), "/", terms.integer(2)).value()) == 3);
  CHECK_FALSE(terms.constant(terms.binary(terms.integer(7), "/", terms.integer(0)).value()));

  std::optional<Term> sum = n;
  int size = 0;
  for (; sum; ++size) sum = terms.binary(*sum, "+", n);
  CHECK(size > 100);
}

}  // namespace aprkit::test
