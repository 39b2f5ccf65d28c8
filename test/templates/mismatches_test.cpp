#include "templates/mismatches.hpp"

#include <fmt/format.h>

#include "helpers.hpp"

namespace aprkit::test {
namespace {

using templates::Mismatch;
using templates::mismatches_in;
using Mismatches = std::vector<Mismatch>;

bool corrects(std::int64_t constant, Mismatch mismatch, std::int64_t value, bool is_direct) {
  return std::ranges::any_of(templates::corrections_of(constant, mismatch), [&](auto each) {
    return each.value == value && each.is_direct == is_direct;
  });
}

}  // namespace

TEST_CASE("the numbers of a failing check are read among other lines", "[templates]") {
  const std::vector<std::string> noise{"Running 12 of 40 tests\n", "time 0.25 s\n", "\n",
                                       "ok 7 - t_1\n", "list.c:14: done\n"};
  Dice dice(5);
  for (int round = 0; round < 300; ++round) {
    const auto first = static_cast<std::int64_t>(dice.below(70000));
    const std::int64_t second = first + 1 + static_cast<std::int64_t>(dice.below(900));
    const std::vector<std::pair<std::string, Mismatch>> messages{
        {fmt::format("t.c:31:size:FAIL: Expected {} Was {}.\n", first, second), {first, second}},
        {fmt::format("[  ERROR   ] --- {:#x} != {:#x}\n", first, second), {first, second}},
        {fmt::format("  a\n    Which is: -{}\n  b\n    Which is: {}\n", first, second),
         {-first, second}},
        {fmt::format("-row 3 has {} cells\n+row 3 has {} cells\n", first, second), {first, second}},
        {fmt::format("< {}\n---\n> {}\n", first, second), {first, second}}};
    for (const auto& [message, mismatch] : messages) {
      const std::string log = dice.text(noise, 4) + message + dice.text(noise, 4);
      INFO(log);
      CHECK(mismatches_in(log) == Mismatches{mismatch});
    }
  }
  CHECK(mismatches_in("t.c:31: expected 4\n-1 apple\n+2 pears\n").empty());
  CHECK(mismatches_in("expected 99999999999999999999 got 1").empty());
}

TEST_CASE("a constant is corrected as a whole, by a byte, or by the difference", "[templates]") {
  CHECK(corrects(1440, {1440, 3600}, 3600, true));
  CHECK(corrects(1440, {3600, 1440}, 3600, true));
  CHECK(corrects(0xd201, {0xffffffd2, 0x2d}, 0x2d01, true));
  CHECK(corrects(500, {1500, 1730}, 730, false));
}

}  // namespace aprkit::test
