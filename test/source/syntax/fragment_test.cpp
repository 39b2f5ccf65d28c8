#include <aprkit/fragment.hpp>

#include "helpers.hpp"

namespace aprkit::test {

TEST_CASE("a fragment fits only where its names and jumps do", "[syntax]") {
  const Parsed parsed(R"(int g;
int f(int n) {
  g = 1;
  while (n) { int inner = 0; inner++; if (n > 1) continue; n--; }
  switch (n) { case 1: g = 2; break; }
  for (int i = 0; i < 2; i++) { if (i) break; }
  if (g) goto out;
  { out: return n; }
}
void h(double n) { g = 3; f(0); }
void late(void); void last(int n) { late(); })");
  const auto fits = [&](const char* donor, const char* site) {
    return Fragment::from(parsed.site(donor)).value().fits(parsed.site(site));
  };
  CHECK(fits("g = 3", "g = 1"));
  CHECK(fits("inner++", "n--"));
  CHECK_FALSE(fits("inner++", "g = 1"));
  CHECK(fits("n--", "late()"));
  CHECK_FALSE(fits("n--", "g = 3"));
  CHECK_FALSE(fits("late()", "g = 1"));
  CHECK(fits("break", "n--"));
  CHECK_FALSE(fits("break", "g = 1"));
  CHECK_FALSE(fits("continue", "g = 2"));
  CHECK(fits("for (", "g = 3"));
  CHECK_FALSE(fits("return", "late()"));
  CHECK_FALSE(fits("goto", "g = 3"));
  CHECK_FALSE(Fragment::from(parsed.site("int inner")));
}

}  // namespace aprkit::test
