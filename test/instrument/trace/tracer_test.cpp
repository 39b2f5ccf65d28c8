#include <fmt/format.h>
#include <fmt/ranges.h>

#include <aprkit/trace.hpp>

#include "scripted.hpp"

namespace aprkit::test {
namespace {

using Values = std::map<std::string, std::string>;

/// What each visit of a kind of point of `f` saw, without pointers and counts.
std::vector<Values> visits_of(const std::string& source, TracePoint::Kind kind,
                              const std::string& flags = "") {
  const Folder folder({{"main.c", "#include <stdlib.h>\n#include <string.h>\n" + source},
                       {"tests/one.out", "fails"}});
  std::vector<Values> visits;
  during_repair(folder.request(flags), [&](const RepairContext& context) {
    Tracer tracer(context, [](Function function) { return function.name() == "f"; });
    const std::vector<TracedRun> runs = tracer.run(context.tests(), {});
    for (const TracedRun::Visit& visit : runs.at(0).visits) {
      const TracePoint& point = tracer.points()[visit.point];
      if (point.kind != kind) continue;
      Values& seen = visits.emplace_back();
      for (std::size_t i = 0; i < visit.values.size(); ++i) {
        const auto& [number, elements, is_whole] = visit.values[i];
        const TracedVariable& variable = point.variables[i];
        if (variable.type == Scalar::pointer || (!elements && std::isnan(number))) continue;
        seen[variable.name + (elements ? "[]" : "") + variable.suffix] =
            elements ? fmt::format("{:g}{}", fmt::join(*elements, " "), is_whole ? "" : " ...")
                     : fmt::format("{:g}", number);
      }
    }
  });
  return visits;
}

Values at_exit(const std::string& source, const std::string& flags = "") {
  return visits_of(source, TracePoint::Kind::exit, flags).at(0);
}

TEST_CASE("locals, globals, fields and arrays are traced", "[trace]") {
  const std::string flags = GENERATE("", "-O2 -std=c89 -pedantic -Wall -Wextra -Werror");
  CHECK(at_exit(R"(
struct pair { short low; double high; };
struct all { struct pair pairs[2]; signed int bits : 3; char name[8]; };
int used = 4, unused = 5;
static long f(const struct all *all, int *out, unsigned char grid[][2]) {
  struct pair own = all->pairs[1];
  *out = used + grid[1][0];
  return -own.low;
}
int main(void) {
  struct all all = {{{1, 0.5}, {2, 1.5}}, -3, "hi"};
  unsigned char grid[2][2] = {{0xA5, 0x5A}, {7, 8}};
  int out;
  return f(&all, &out, grid) == 0;
})",
                flags) == Values{{"all->pairs[].low", "1 2"},
                                 {"all->pairs[].high", "0.5 1.5"},
                                 {"all->bits", "-3"},
                                 {"all->name[]", "104 105"},
                                 {"(*out)", "11"},
                                 {"grid[]", "165 90 7 8"},
                                 {"own.low", "2"},
                                 {"own.high", "1.5"},
                                 {"used", "4"},
                                 {"return", "-2"}});
}

TEST_CASE("what is unset, freed, dead or out of range is missing", "[trace]") {
  CHECK(at_exit(R"(
static int *escape(void) { int local[2] = {1, 2}; int *volatile p = local; return p; }
static void f(int *freed, int *past, int *wild, int *partly, int *grown) {
  int unset, derived = unset + 1, set = 3, *never, row[4], *dead = escape();
  row[0] = 9;
}
int main(void) {
  int *freed = calloc(4, 4), *partly = malloc(16), *grown = calloc(1, 4);
  partly[0] = partly[1] = 6;
  grown = realloc(grown, 12);
  free(freed);
  f(freed, partly + 4, (int *)0x7000000000, partly, grown);
})") == Values{{"set", "3"}, {"row[]", "9"}, {"partly[]", "6 6"}, {"grown[]", "0"}});
}

TEST_CASE("a long array is cut, and a list is followed", "[trace]") {
  const Values values = at_exit(R"(
struct node { int value; struct node *next; };
static long big[9999];
static void f(struct node *list, struct node *ring, char *text) { big[0] = 0; }
int main(void) {
  struct node last = {2, 0}, first = {1, &last}, ring = {5, &ring};
  f(&first, &ring, strdup("a"));
})");
  CHECK(values.at("big[]").ends_with("0 0 ..."));
  CHECK(values.at("closure(list, next)[]->value") == "1 2");
  CHECK_FALSE(values.contains("closure(ring, next)[]->value"));
  CHECK(values.at("text[]") == "97");
}

TEST_CASE("each kind of loop is visited at its head", "[trace]") {
  std::string seen;
  for (const Values& values : visits_of(R"(
static void f(void) {
  int n = 0;
  while (n < 1) n++;
  for (n = 2; n < 3; n++) continue;
  do n++; while (n < 5);
  for (;;) if (++n == 7) return;
}
int main(void) { f(); })",
                                        TracePoint::Kind::loop))
    seen += values.at("n");
  CHECK(seen == "01233456");
}

TEST_CASE("every return is the exit", "[trace]") {
  CHECK(visits_of(R"(
struct pair { int x; };
static struct pair f(register int n) {
  if (n == 0) return (struct pair){8};
  int late = 1;
  { int late = 2; if (n == 1) return (struct pair){late}; }
  return (struct pair){late};
}
int main(void) { f(0); f(1); f(2); })",
                  TracePoint::Kind::exit) ==
        std::vector<Values>{
            {{"return.x", "8"}}, {{"return.x", "2"}}, {{"return.x", "1"}, {"late", "1"}}});
}

TEST_CASE("a long loop is thinned out, and a sanitizer's build is traced too", "[trace]") {
  const std::vector<Values> visits = visits_of(
      "static void f(void) { for (int i = 0; i < 50000; i++) {} }\nint main(void) { f(); }",
      TracePoint::Kind::loop, "-fsanitize=address");
  CHECK(visits.at(99).at("i") == "99");
  CHECK(visits.size() < 400);
  CHECK(std::stod(visits.back().at("i")) > 10'000);
}

}  // namespace
}  // namespace aprkit::test
