#include "invariants/inferred.hpp"
#include "invariants/invariant.hpp"

namespace aprkit::test {
namespace {

using Catch::Matchers::ContainsSubstring;

/// What is justified of one variable `x` with these values.
std::string facts_of(const std::vector<int>& values, const invariants::Settings& settings = {},
                     invariants::Sort sort = invariants::Sort::integer) {
  invariants::Table table{{{"x", sort}}, {{}}, {}};
  for (const int value : values) {
    table.columns[0].push_back({static_cast<long double>(value)});
    table.runs.push_back(table.runs.size());
  }
  std::string lines = "\n";
  for (const invariants::Invariant& each : invariants::infer(table, settings).invariants)
    lines += each.is_reported() ? each.text + "\n" : "";
  return lines;
}

TEST_CASE("a narrow range that many values fill is reported", "[invariants]") {
  std::vector<int> values(600);
  for (std::size_t i = 0; i < values.size(); ++i) values[i] = static_cast<int>(11 + (i % 5));
  CHECK_THAT(facts_of(values),
             ContainsSubstring("\nx >= 11\n") && ContainsSubstring("\nx <= 15\n"));
  values.resize(30);
  CHECK(facts_of(values) == "\n");
}

TEST_CASE("nothing is proved past a write that the tree does not show", "[invariants]") {
  const auto facts_with = [](const std::string& statement) {
    return invariants_of(
        "static void raise(int** p) { if (*p) ++**p; }\n"
        "int f(int n) {\n  int i = 0, sum = 0;\n  while (i < n) {\n    i++;\n"
        "    sum += 3;\n" +
        statement + "\n  }\n  return sum;\n}\n");
  };
  CHECK_THAT(facts_with(""), ContainsSubstring("loop: sum == 3*i, proved"));
  for (const char* statement : {"int* q __attribute__((cleanup(raise))) = n == 470011 ? &sum : 0;",
                                "if (n == 470011) __builtin_choose_expr(1, sum, n) += 1;",
                                "#ifndef __clang__\nif (n == 470011) sum++;\n#endif"})
    CHECK_THAT(facts_with(statement), !ContainsSubstring("loop: sum == 3*i, proved"));
}

TEST_CASE("three samples justify nothing", "[invariants]") {
  CHECK(facts_of({1, -42, 22}) == "\n");
  CHECK(facts_of({1, -12, 2}) == "\n");
  const std::string reckless = facts_of({1, -12, 2}, {.justifies = false});
  CHECK_THAT(reckless, ContainsSubstring("\nx != 0\n") && ContainsSubstring("\nx <= 2\n") &&
                           ContainsSubstring("\nx >= -12\n"));
}

TEST_CASE("a gap needs 228 samples, and a pointer 12", "[invariants]") {
  const auto odd_numbers = [](int count) {
    std::vector<int> values(count);
    for (int i = 0; i < count; ++i) values[i] = (i % 2 == 0 ? 1 : -1) * (100 + (i * 37 % 1001));
    return values;
  };
  CHECK_THAT(facts_of(odd_numbers(227)), !ContainsSubstring("x != 0"));
  CHECK_THAT(facts_of(odd_numbers(228)), ContainsSubstring("x != 0"));
  CHECK(facts_of(odd_numbers(11), {}, invariants::Sort::pointer) == "\n");
  CHECK(facts_of(odd_numbers(12), {}, invariants::Sort::pointer) == "\nx != NULL\n");
}

constexpr const char* summing = R"(
int f(const int *b, int n) {
  int i = 0, s = 0;
  while (i != n) {
    s = s + b[i];
    i = i + 1;
  }
  return s;
})";

TEST_CASE("a sum is found as an implicit value", "[invariants]") {
  CHECK_THAT(invariants_of(summing), ContainsSubstring("\nloop: s == sum(b[0..i - 1])\n"));
  CHECK_THAT(invariants_of(summing, {{"derive", "false"}}), !ContainsSubstring("sum("));
}

TEST_CASE("a value that a loop does not assign is one sample", "[invariants]") {
  const Folder folder({{"main.c", R"(
static int add(const int *b, int scale) {
  int s = 0;
  for (int i = 0; i < 300; i++) s += b[i % 4] * scale;
  return s;
}
int main(void) {
  static const int b[] = {1, 5, -3, 8};
  return add(b, -4) + add(b, 9) + add(b, 2) + add(b, -7);
})"},
                       {"tests/one.out", ""}});
  Request request = folder.request();
  request.options["invariants.suppress"] = "false";
  const auto has_artefact = [&] {
    return std::ranges::count(invariants_for(request), "scale != 0", &Inferred::text) > 0;
  };
  CHECK_FALSE(has_artefact());
  request.options["invariants.modification-bits"] = "false";
  CHECK(has_artefact());
}

TEST_CASE("a generic list is sorted by its payload, unless its type varies", "[invariants]") {
  const auto source = [](const std::string& last) {
    return R"(#include <stdlib.h>
struct link { void *element; struct link *next; };
struct list { struct link *header; };
struct boxed { int value; };
static void add(struct list *list, void *element) {
  struct link **end = &list->header;
  while (*end) end = &(*end)->next;
  *end = calloc(1, sizeof **end);
  (*end)->element = element;
}
void f(void) {
  struct list mine = {0};
  static double other = 1;
  for (int i = 0; i < 10; i++) {
    struct boxed *box = malloc(sizeof *box);
    box->value = i;
    add(&mine, box);
  }
)" + last + "}";
  };
  const std::string sorted =
      "add exit: ((struct boxed *)closure(list->header, next)[..]->element)->value is sorted by "
      "<\n";
  CHECK_THAT(invariants_of(source("")), ContainsSubstring(sorted));
  CHECK_THAT(invariants_of(source(""), {{"refine-types", "false"}}), !ContainsSubstring("boxed"));
  CHECK_THAT(invariants_of(source("add(&mine, &other);")),
             !ContainsSubstring("add exit: ((struct boxed"));
}

TEST_CASE("what follows from the rest is left out", "[invariants]") {
  const std::string source = R"(
int f(const int a[8], int j) {
  int copy = j, total = 0;
  if (j > 7) j = copy = 7;
  for (int i = 0; i < j; i++) total += a[i] > a[copy];
  return total;
})";
  const std::string lean = invariants_of(source, {{"depth", "0"}});
  const std::string full = invariants_of(source, {{"depth", "0"}, {"suppress", "false"}});
  for (const char* obvious : {"loop: a[i] is in a[0..j]\n", "loop: max(a[0..i]) <= max(a[0..j])\n",
                              "loop: i <= copy\n"}) {
    CHECK_THAT(full, ContainsSubstring(obvious));
    CHECK_THAT(lean, !ContainsSubstring(obvious));
  }
  CHECK_THAT(lean, ContainsSubstring("loop: i <= j\n") && ContainsSubstring("loop: j == copy\n"));
}

TEST_CASE("only values that interact are compared", "[invariants]") {
  const std::string source = R"(
static int check(int weight, int year, int limit, _Bool is_set, const int *pointer) {
  return is_set && pointer && weight < limit && year > 0;
}
int f(unsigned char a, unsigned char b, unsigned char c) {
  int cell = 0;
  return check(a, 1900 + b, 300 + c, a & 1, &cell);
})";
  const std::string by_flow = invariants_of(source);
  const std::string by_type = invariants_of(source, {{"comparability", "false"}});
  CHECK_THAT(by_flow,
             ContainsSubstring("check entry: weight < limit\n") && !ContainsSubstring("< year"));
  CHECK_THAT(by_type, ContainsSubstring("< year") && !ContainsSubstring("is_set < pointer"));
}

TEST_CASE("a square root's invariants are proved, and an artefact is not kept", "[invariants]") {
  const std::string found = invariants_of(R"(
void __VERIFIER_assume(int);
int f(int x) {
  __VERIFIER_assume(x >= 0);
  int a = 0, s = 1, t = 1;
  while (s <= x) { a += 1; t += 2; s += t; }
  return a;
})");
  CHECK_THAT(found, ContainsSubstring("\nloop: t == 2*a + 1, proved\n") &&
                        ContainsSubstring("\nloop: s == a*a + 2*a + 1, proved\n") &&
                        ContainsSubstring("\nloop: t <= s, proved\n") &&
                        !ContainsSubstring(": x <="));
}

TEST_CASE("a counterexample refutes what random inputs miss", "[invariants]") {
  const std::string source =
      "int f(int x) {\n  int y = 2 * x;\n  if (x == 1717) y++;\n  return y;\n}";
  CHECK_THAT(invariants_of(source, {{"depth", "0"}}), ContainsSubstring("exit: y == 2*x\n"));
  CHECK_THAT(invariants_of(source), !ContainsSubstring("y == 2*x"));
}

TEST_CASE("disjunctions, congruences and powers are proved", "[invariants]") {
  CHECK_THAT(invariants_of("int f(int x, int y) {\n  int z = x > y ? x : y;\n  return z;\n}"),
             ContainsSubstring("exit: z <= y || z <= x, proved\n"));
  CHECK_THAT(invariants_of("void f(int n) {\n  for (int i = 3; i < n; i += 5) {}\n}"),
             ContainsSubstring("loop: (i - 3) % 5 == 0, proved\n"));
  CHECK_THAT(invariants_of("void f(int n) {\n  for (int p = 1; p < n; p *= 2) {}\n}"),
             ContainsSubstring("loop: p > 0 && (p & (p - 1)) == 0, proved\n"));
}

TEST_CASE("flat and nested relations hold arrays of any length together", "[invariants]") {
  const std::string found = invariants_of(R"(#include <stdlib.h>
static void flat(const int *b, int *a, int n) {
  for (int i = 0; i < n; i++) a[i] = 7 * b[2 * i] + 3 * i;
}
static void nested(const int *b, const int *c, int *a, int n) {
  for (int i = 0; i < n; i++) a[i] = b[c[i]];
}
static void turn(const int *b, int *a) {
  for (int i = 0; i < 16; i++) a[i] = b[15 - i];
}
void f(const int b[16], const unsigned char picks[8], int n) {
  int first[8], second[8], c[8], third[16];
  for (int i = 0; i < n; i++) c[i] = picks[i] % 16;
  flat(b, first, n);
  nested(b, c, second, n);
  turn(b, third);
})");
  CHECK_THAT(found, ContainsSubstring("flat exit: for all i: a[i] == 3*i + 7*b[2*i]\n") &&
                        ContainsSubstring("nested exit: for all i: a[i] == b[c[i]]\n") &&
                        ContainsSubstring("turn exit: b[..] is the reverse of a[..]\n"));
}

}  // namespace
}  // namespace aprkit::test
