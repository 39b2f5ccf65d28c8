#include "instrument/weave/switches.hpp"

#include "helpers.hpp"
#include "instrument/weave/weaver.hpp"

namespace aprkit::test {

TEST_CASE("each edit is woven by the smallest switch that is right", "[weave]") {
  const Parsed parsed(R"(#define N 3
int table[4];
void f(int a) {
  { int n = 0; n++; }
  if (a < 2) a++;
  while (a) { out: a--; }
  a *= 2;
})");
  const auto switched = [](const Candidate& edits) -> std::string {
    const auto plan = plan_switches(edits);
    if (!plan) return "rebuild";
    std::string sites;
    for (const Switch& each : *plan) {
      const NodeRecord* part =
          each.place == Switch::Place::condition ? header_part(*each.site, each.place) : each.site;
      sites += each.copies_function() ? "function" : Node(*part).text();
    }
    return sites;
  };
  CHECK(switched({Edit::remove(parsed.site("n++"))}) == "n++;");
  CHECK(switched({Edit::insert_after(parsed.site("int n"), "a = n;")}) == "int n = 0;");
  CHECK(switched({parsed.splice("<", "<=")}) == "a < 2");
  CHECK(switched({parsed.splice("<", ") if (a <")}) == "if (a < 2) a++;");
  CHECK(switched({parsed.splice("if", "while"), Edit::remove(parsed.site("a++"))}) ==
        "if (a < 2) a++;");
  CHECK(switched({parsed.splice("int n", "long n")}) == "{ int n = 0; n++; }");
  CHECK(switched({Edit::insert_before(parsed.site("n++"), "int a = 1;")}) == "{ int n = 0; n++; }");
  CHECK(switched({parsed.splice("a++;", "a++; a++;")}) == "if (a < 2) a++;");
  CHECK(switched({Edit::remove(parsed.site("while"))}) == "function");
  CHECK(switched({parsed.splice("a--; }\n  a *= 2;", "a--;\n  a *= 2; }")}) == "function");
  CHECK(switched({parsed.splice("[4]", "[5]")}) == "rebuild");
  CHECK(switched({parsed.splice("3", "4"), Edit::remove(parsed.site("n++"))}) == "rebuild");
  CHECK(switched({parsed.splice("a *= 2;", "} void g(void) {")}) == "rebuild");
}

TEST_CASE("new text counts a step wherever it could loop", "[weave]") {
  CHECK(with_steps("while (f()) ;") == "while (APRKIT_STEP, f()) ;");
  CHECK(with_steps("for (;;) ;") == "for (; APRKIT_STEP, 1;) ;");
  CHECK(with_steps("for (i = f(\";\"); i < n; ++i) ;") ==
        "for (i = f(\";\");  APRKIT_STEP, i < n; ++i) ;");
  CHECK(with_steps("goto again;") == "if (APRKIT_STEP) {} else goto again;");
  CHECK(with_steps("puts(\"while (1)\");") == "puts(\"while (1)\");");
}

}  // namespace aprkit::test
