#include <fmt/core.h>

#include "symbolic/verify/native.hpp"

namespace aprkit::test {
namespace {

/// Writes programs without undefined behaviour, whose loops end.
class ProgramWriter {
public:
  explicit ProgramWriter(unsigned seed) : dice_(seed) {}

  std::string program() {
    return R"(
struct record { short x; unsigned low : 3; int high : 5; long long wide; };
static int global;
static int twice(int n) { return n + n; }
static int mix(int n) { return n ^ n >> 3; }
long long f(int a, int b) {
  signed char c = a * 19; unsigned char u = b * 37; unsigned w = a; long long l = a - b;
  int row[4] = {1, a, b, -7}, *p = &row[b & 3];
  struct record r = {a, b, a, 5}, saved = r;
  union { unsigned whole; unsigned char part[4]; } v = {a * 1001};
  global = 3;
)" + block(2, 7) +
           R"(
  return c + 3 * u + 5LL * w + 7 * l + (row[0] ^ row[1] << 1 ^ row[2] << 2 ^ row[3] << 3) + *p +
         r.x + r.low + r.high + r.wide + saved.x + v.whole + global;
})";
  }

private:
  /// Fills the pattern from the left: E is an expression, P a place, B a block, and # a number that
  /// makes names unique.
  std::string fill(std::string_view pattern, int depth) {
    const std::string name = std::to_string(names_++);
    std::string text;
    for (const char letter : pattern) {
      switch (letter) {
        case 'E': text += expression(depth); break;
        case 'P': text += place(); break;
        case 'B': text += block(depth, 2); break;
        case '#': text += name; break;
        default: text += letter;
      }
    }
    return text;
  }

  std::string place() {
    return dice_.pick(std::array{"c", "u", "w", "l", "global", "*p", "row[u & 3]", "row[2]", "r.x",
                                 "r.low", "r.high", "r.wide", "v.whole", "v.part[c & 3]"});
  }

  std::string expression(int depth) {
    if (depth < 0)
      return fill(dice_.pick(std::array{"a", "b", "P", "P", "P", "3", "(-2)", "255u"}), 0);
    return fill(dice_.pick(std::array{"(E + E)",
                                      "(E - E)",
                                      "(E * 5)",
                                      "(E & E)",
                                      "(E | E)",
                                      "(E ^ E)",
                                      "((short)E / (b + 1))",
                                      "((short)E % 7)",
                                      "(E << (E & 7))",
                                      "(E >> (E & 7))",
                                      "(E < E)",
                                      "(E >= E)",
                                      "(E == E)",
                                      "(E && E)",
                                      "(E || E)",
                                      "(E ? E : E)",
                                      "(~E)",
                                      "(!E)",
                                      "(signed char)E",
                                      "(unsigned short)E",
                                      "(E ? twice : mix)(E)"}),
                depth - 1);
  }

  std::string block(int depth, std::size_t length) {
    constexpr std::array plain{
        "P = E;",     "P += E;",          "P ^= E;", "P--;", "p = row + (E & 3);",
        "saved = r;", "if (E) r = saved;"};
    constexpr std::array nested{"if (E) { B } else { B }",
                                "for (int i# = 0; i# < (b & 3); i#++) { B if (E) continue; B }",
                                "{ int n# = 3; do { B if (E) break; } while (--n#); }",
                                "switch (E & 3) { case 0: B case 2: B break; default: B }",
                                "if (E) goto skip#; B skip#:;",
                                "if (a > 5 && E) return E;"};
    std::string text;
    for (std::size_t i = 0; i < length; ++i) {
      const bool nests = depth > 0 && dice_.below(2) == 0;
      text += (nests ? fill(dice_.pick(nested), depth - 1) : fill(dice_.pick(plain), 1)) + "\n";
    }
    return text;
  }

  Dice dice_;
  int names_ = 0;
};

TEST_CASE("verify agrees with exhaustive native runs of generated programs", "[verify]") {
  for (unsigned seed = 0; seed < 12; ++seed) {
    CAPTURE(seed);
    check_against_native_runs(ProgramWriter(seed).program(), seed);
  }
}

}  // namespace
}  // namespace aprkit::test
