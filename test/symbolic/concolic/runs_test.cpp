#include <aprkit/concolic.hpp>
#include <aprkit/solver.hpp>

#include "scripted.hpp"
#include "symbolic/concolic/recording.hpp"

namespace aprkit::test {
namespace {

using Values = std::vector<std::int64_t>;
using Visit = std::function<void(Concolic&, AngelicPlan, Test)>;

/// Opens the `1` of `x = 1;` in a program whose `main` goes on with `body`.
void with_open_value(const std::string& body, const std::string& expected, const Visit& visit,
                     const std::string& flags = "") {
  INFO(body);
  const Folder folder({{"main.c", R"(#include <stdio.h>
#include <stdlib.h>
#include <string.h>
struct pair { short low; long high; unsigned bits : 12; };
static int triple(int n) { return 3 * n; }
static int (*const pointer)(int) = triple;
int main(void) {
  int x;
  x = 1;
)" + body + "\nreturn 0;\n}\n"},
                       {"tests/one.out", expected}});
  during_repair(folder.request(flags), [&](const RepairContext& context) {
    const Node value = site_at(context.program(), "x = 1").subtree().back();
    Terms terms(value);
    const AngelicSite opening{0, &terms, Scalar::int32, {}};
    Concolic concolic(context);
    visit(concolic,
          {{Edit::splice(value.file(), value.range(), opening.call().text)},
           {{&opening, terms.copy(value)}}},
          context.tests().front());
  });
}

TEST_CASE("terms pass through registers, memory and calls", "[concolic]") {
  const auto [body, expected] = GENERATE(table<std::string, std::string>(
      {{R"(printf("%d", pointer(triple(x)) + 2);)", "11108"},
       {R"(struct pair a = {x, x}, b; b = a; printf("%ld", b.high * 100 + b.low);)", "124634"},
       {R"(struct pair a = {0}; a.bits = x; printf("%u %d", a.bits + 1, x >> 12);)", "1235 0"},
       {R"(unsigned char* p = malloc(4); memcpy(p, &x, 4); printf("%d.%d.%d", p[0], p[1], *(short*)(p + 2));)",
        "210.4.0"},
       {R"(putchar(x - 1169); fprintf(stdout, "%d", x > 0 ? abs(-x) >> 8 : 0);)", "A4"},
       {R"(exit(3 * (x != 1234));)", ""}}));
  with_open_value(body, expected, [](Concolic& concolic, AngelicPlan plan, Test test) {
    Trace trace = concolic.run(plan, test);
    CHECK(trace.outcome() == TestOutcome::failed);
    auto values = trace.fit();
    if (!values && !trace.branches().empty()) values = trace.turn(0);
    CHECK(values == Values{1234});
    plan.values = values.value_or(Values());
    CHECK(concolic.passes(plan, test));
  });
}

TEST_CASE("each case of a switch is a branch that can be turned", "[concolic]") {
  with_open_value(R"(switch (x * 3) { case 30: puts("ten"); break; case 3000: puts("far"); })",
                  "far", [](Concolic& concolic, const AngelicPlan& plan, Test test) {
                    Trace trace = concolic.run(plan, test);
                    CHECK(trace.branches().size() == 2);
                    CHECK(trace.turn(0) == Values{10});
                    CHECK(trace.turn(1) == Values{1000});
                  });
}

TEST_CASE("a value that goes to the library, or becomes an address, is held", "[concolic]") {
  const std::string use =
      GENERATE(R"(char text[9]; sprintf(text, "%d", x);)", "volatile double real = x;",
               "volatile int row[3] = {0}; row[x] = 1;");
  with_open_value(use + R"(printf("%d", x);)", "2",
                  [](Concolic& concolic, const AngelicPlan& plan, Test test) {
                    Trace trace = concolic.run(plan, test);
                    CHECK(!trace.fit());
                    CHECK(trace.turn(0) == Values{2});
                  });
}

TEST_CASE("a run that Clang's code changes goes without terms", "[concolic]") {
  with_open_value("#if __has_builtin(__builtin_assume)\nx = 2;\n#endif\nprintf(\"%d\", x);", "2",
                  [](Concolic& concolic, AngelicPlan plan, Test test) {
                    Trace trace = concolic.run(plan, test);
                    CHECK(trace.outcome() == TestOutcome::failed);
                    CHECK(!trace.constraint(1000));
                    plan.values = {2};
                    CHECK(concolic.passes(plan, test));
                  });
}

TEST_CASE("terms need no server, and survive strict flags", "[concolic]") {
  const std::string flags = GENERATE("-fsanitize=undefined",
                                     "-O2 -g -Wall -Wextra -Werror -Wno-unused -std=c89 -pedantic");
  with_open_value(
      R"(printf("?\?/.L%d", x * 3);)", "?\?/.L3702",
      [](Concolic& concolic, const AngelicPlan& plan, Test test) {
        CHECK(concolic.run(plan, test).fit() == Values{1234});
      },
      flags);
}

TEST_CASE("events that a broken program has scribbled on are harmless", "[concolic]") {
  const Parsed parsed("int f(int a) { return a; }");
  const Node place = parsed.site("return").subtree().back();
  Terms terms(place);
  const AngelicSite opening{0, &terms, Scalar::int16, {*terms.copy(place)}};
  const std::vector<AngelicPlan::Open> openings{{&opening}};
  std::size_t conditions = 0;
  for (unsigned seed = 0; seed < 200; ++seed) {
    Dice dice(seed);
    std::vector<aprkit_event> events(60);
    for (aprkit_event& event : events) {
      event.aprkit_kind = dice.below(aprkit_first_recipe + 2);
      for (unsigned& shadow : event.aprkit_shadows) shadow = dice.below(70);
      for (unsigned long& value : event.aprkit_values)
        value = dice.pick(std::array{0UL, 0UL, 0UL, 9UL, ~0UL});
    }
    concolic::Recording recording = concolic::replay(events, openings, {});
    for (const auto& condition : recording.conditions) CHECK(recording.value(condition.term) == 1);
    conditions += recording.conditions.size();
  }
  CHECK(conditions > 0);
}

TEST_CASE("the solver keeps problems apart, and outlives one that takes too long", "[concolic]") {
  during_any_repair([](const RepairContext& context) {
    using Status = Solver::Solution::Status;
    Solver solver(context);
    const auto solve = [&](const std::string& assertions, double seconds = 300) {
      return solver.solve("(declare-const x (_ BitVec 8))" + assertions, Seconds(seconds));
    };
    CHECK(solve("(assert (bvugt x x))").status == Status::unsatisfiable);
    CHECK(solve("(assert-soft (= x #x01))(assert-soft (= x #x2a) :weight 2)").values.at("x") ==
          "#x2a");
    CHECK(solve("(declare-const y (_ BitVec 2048))(assert (= (bvurem (bvmul y y y) (bvnot y)) "
                "(bvmul y y)))"
                "(assert (bvugt y (_ bv99 2048)))",
                0.01)
              .status == Status::unknown);
    CHECK_THROWS_AS(solve("(nonsense"), std::invalid_argument);
    CHECK(solve("(assert (= x #x07))").values.at("x") == "#x07");
  });
}

}  // namespace
}  // namespace aprkit::test
