#include <regex>

#include <fmt/format.h>

#include "invariants/induction.hpp"
#include "invariants/inferred.hpp"
#include "scripted.hpp"
#include "support/text.hpp"

namespace aprkit::test {
namespace {

/// Each loop's head, and the end, has a mark on its line where a check can go.
class RandomFunction {
public:
  explicit RandomFunction(unsigned seed) : dice_(seed) {}

  std::string write(const std::string& name) {
    std::string text = fmt::format("int {}(int a, int b) {{\n", name);
    text += fmt::format("  int x = {}; {} y = {}; int z = 0, *p = &{};\n", operand(false),
                        dice_.pick(types), dice_.below(3), dice_.pick(std::array{"g", "g", "z"}));
    for (int i = 0; i < 2; ++i) text += loop(0);
    return text + statement(1) + "  /*check*/ return x;\n}\n";
  }

private:
  static constexpr std::array types{"int",         "unsigned", "unsigned char",
                                    "signed char", "long",     "_Bool"};

  std::string operand(bool has_locals = true) {
    constexpr std::array all{"a", "b", "1", "2", "3", "x", "y", "z", "g"};
    return all.at(dice_.below(has_locals ? all.size() : 5));
  }

  std::string value() {
    constexpr std::array forms{
        "{0}",        "{0} + {1}", "{0} - {1}",       "{0} * {1}",     "{0} / 2",
        "{0} % 3",    "-{0}",      "{0} >> 1",        "{0} & 3",       "{0} < {1}",
        "!{0}",       "(char){0}", "({0} ? {1} : 2)", "twice({0})",    "{0} + 1",
        "{0} && {1}", "{0} ^ {1}", "{0} - 1u",        "{0} % (b | 1)", "bump()"};
    const std::string first = operand();
    return fmt::format(fmt::runtime(dice_.pick(forms)), first, operand());
  }

  std::string condition() {
    constexpr std::array relations{"<", "<=", "==", "!=", ">", ">="};
    const std::string left = value();
    const char* relation = dice_.pick(relations);
    return fmt::format("({}) {} {}", left, relation,
                       dice_.pick(std::array{"a", "b", "x", "0", "7"}));
  }

  std::string statement(int depth) {
    const std::string target = dice_.pick(std::array{"x", "y", "z", "g", "x", "*p"});
    const std::size_t kind = dice_.below(depth < 2 ? 9 : 5);
    if (kind == 0) return fmt::format("  ({}){};\n", target, dice_.pick(std::array{"++", "--"}));
    if (kind < 5) {
      const char* assignment = dice_.pick(std::array{"=", "+=", "+=", "-=", "*="});
      return fmt::format("  {} {} {};\n", target, assignment, value());
    }
    const std::string test = condition();
    const std::string first = statement(depth + 1);
    const std::string second = statement(depth + 1);
    if (kind == 8)
      return fmt::format("  switch (x % 3) {{\n case 0: {} case -1: break;\n default: {} }}\n",
                         first, second);
    return fmt::format("  if ({}) {{\n{}  }} else {{\n{}  }}\n", test, first, second);
  }

  std::string loop(int depth) {
    const std::string counter = fmt::format("i{}", loops_++);
    std::string body = statement(0);
    if (dice_.below(3) == 0) {
      const std::string test = condition();
      body += fmt::format("  if ({}) {};\n", test, dice_.pick(std::array{"break", "continue"}));
    }
    body += depth == 0 && dice_.below(4) == 0 ? loop(1) : statement(1);
    const char* bound = dice_.pick(std::array{"a", "b", "3"});
    return fmt::format("  for (int {0} = 0; /*head*/ {0} < {1}; {0}++) {{\n{2}  }}\n", counter,
                       bound, body);
  }

  Dice dice_;
  int loops_ = 0;
};

/// The program with a check of each proved invariant. They are computed in 128 bits, as the numbers
/// that they are about.
std::string with_checks(const std::string& source, const std::vector<Inferred>& all,
                        std::size_t& checks) {
  std::map<std::size_t, std::string> by_line;
  for (const Inferred& each : all) {
    if (!each.is_proved || contains(each.text, "power of") || !each.function.starts_with('f'))
      continue;
    std::string text = replace_all(replace_all(each.text, "return", "x"), "orig(g)", "old");
    text = std::regex_replace(text, std::regex(R"(\b[a-z]\w*)"), "(__int128)$&");
    by_line[each.line] += fmt::format(R"(({} || printf("{} at %d\n", __LINE__)), )", text,
                                      replace_all(each.text, "%", "%%"));
    ++checks;
  }
  std::string result;
  std::size_t number = 0;
  for (const std::string_view line : split_lines(source)) {
    const std::string& own = by_line[++number];
    result += replace_all(replace_all(line, "/*head*/", own), "/*check*/", own + "0;");
  }
  return result;
}

TEST_CASE("no native run violates a proved invariant", "[invariants]") {
  constexpr unsigned functions = 6;
  const unsigned seed = GENERATE(range(0U, 5U));
  std::string source = R"(#include <stdio.h>
int g, old;
static int twice(int n) { return n + n; }
static int bump(void) { for (int i = 0; i < 2; i++) g++; return 1; }
)";
  std::string calls;
  for (unsigned i = 0; i < functions; ++i) {
    source += RandomFunction((seed * functions) + i).write(fmt::format("f{}", i));
    calls += fmt::format("f{}, ", i);
  }
  source += "int (*const all[])(int, int) = {" + calls + "0};\n";
  // Few and similar inputs make many false conjectures.
  const Folder folder({{"main.c", source + R"(int main(void) {
  for (int i = 0; all[i]; i++) { all[i](2, 3); g = 0; all[i](3, 5); g = 1; all[i](4, 4); g = 0; }
})"},
                       {"tests/one.out", ""}});
  Request request = folder.request("-w");
  request.budget = Seconds(600);
  request.options = {{"invariants.suppress", "false"}, {"invariants.derive", "false"}};
  std::size_t checks = 0;
  // A run ends where a signed integer overflows, since proofs assume that none does.
  folder.write("checked.c", with_checks(source, invariants_for(request), checks) + R"(
#include <setjmp.h>
#include <signal.h>
static sigjmp_buf start;
static void leave(int number) { siglongjmp(start, 1); }
int main(void) {
  static const int values[] = {-300, -129, -7, -2, -1, 0, 1, 2, 3, 4, 6, 7, 8, 13, 128, 257};
  signal(SIGILL, leave); signal(SIGTRAP, leave); signal(SIGFPE, leave);
  for (volatile int n = 0; all[n / 1024]; n++) {
    old = g = values[n / 256 % 4 * 5];
    if (!sigsetjmp(start, 1)) all[n / 1024](values[n % 16], values[n / 16 % 16]);
  }
})");
  INFO(source);
  const std::string violations =
      folder.shell(APRKIT_CLANG
                   " -w -fsanitize=signed-integer-overflow -fsanitize-trap=all checked.c && "
                   "./a.out >seen && sort -u seen | head");
  INFO(violations);
  CHECK(violations.empty());
  CHECK(checks > 100);
}

TEST_CASE("a deeper induction proves what one step cannot", "[invariants]") {
  const Folder folder({{"main.c", R"(void turn(int n) {
  int a = 0, b = 1, c = 2;
  while (n-- > 0) { int t = a; a = b; b = c; c = t; }
}
int main(void) { turn(1); }
)"},
                       {"tests/one.out", "fails"}});
  during_repair(folder.request(), [](const RepairContext& context) {
    using namespace invariants;
    const Transitions transitions =
        transitions_of(context.program().functions()[0], context.program());
    const Polynomial a = Polynomial::of(first_slot + 1);
    const Polynomial b = Polynomial::of(first_slot + 2);
    Solver solver(context);
    const auto proves = [&](const Atom& atom, std::size_t depth) {
      std::vector<Conjecture> conjectures{{2, {atom}}};
      prove(transitions, conjectures, depth, solver, [] { return false; });
      return conjectures[0].is_proved;
    };
    CHECK_FALSE(proves(not_zero(a - b), 2));
    CHECK(proves(not_zero(a - b), 3));
    CHECK_FALSE(proves(negative(a - b), 5));
  });
}

TEST_CASE("what the prover cannot follow leaves an invariant unproved", "[invariants]") {
  const auto [body, is_proved] =
      GENERATE(table<std::string, bool>({{"n++;", true},
                                         {R"(printf("%.0d", n - 1);)", true},
                                         {"assert(n != 99);", true},
                                         {"if (n == 12345) goto end; n++; end:;", true},
                                         {"again: if (n == 12345) { n++; goto again; }", false},
                                         {R"(if (n == 12345) sscanf("1", "%d", &k);)", false},
                                         {"int *p = &k; if (n == 12345) *p = 1;", false},
                                         {"if (n == 12345) k = n ?: k++;", false},
                                         {"if (n == 12345) ({ while (k < 9) k++; });", false},
                                         {R"(__asm__("" : "+r"(k));)", false}}));
  const Folder folder(
      {{"main.c", "#include <assert.h>\n#include <stdio.h>\nvoid f(int n) {\n  int k = 5;\n" +
                      body + "\n}\nint main(void) { f(1); }\n"},
       {"tests/one.out", ""}});
  const std::vector<Inferred> all = invariants_for(folder.request());
  const auto found = std::ranges::find(all, "k == 5", &Inferred::text);
  INFO(body);
  REQUIRE(found != all.end());
  CHECK(found->is_proved == is_proved);
}

}  // namespace
}  // namespace aprkit::test
