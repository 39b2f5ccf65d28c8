#include "templates/catalogue.hpp"

#include "helpers.hpp"
#include "source/edit/render.hpp"
#include "support/text.hpp"

namespace aprkit::test {
namespace {

/// Every program that the templates make of one function.
class Offers {
public:
  explicit Offers(const std::string& body, const std::string& before = "", std::size_t depth = 0)
      : source_(before + "\nint f(int a, int b, int* v) { " + body + " }\n") {
    const Parsed parsed(source_);
    REQUIRE(parsed.problems().empty());
    std::vector<Suspect> suspects;
    for (const Node site : parsed.program().sites()) {
      if (site.kind() != NodeKind::block) suspects.push_back({site, 1});
    }
    templates::Catalogue catalogue(parsed.program(), suspects, {}, [](std::span<const Hole> holes) {
      std::vector<Observation> seen;
      for (const Hole& hole : holes)
        seen.emplace_back(hole.choices.size(), std::vector<long double>{4711});
      return seen;
    });
    // Of the long lists of terms, only the start.
    std::multimap<double, std::string, std::greater<>> ranked;
    for (const templates::Family& family : catalogue.queue().families()) {
      const bool is_long = family.hole && family.hole->write_list;
      for (std::size_t i = 0; i < std::min(family.size(), is_long ? depth : SIZE_MAX); ++i) {
        const auto changes = family.has(i) ? render(family.proposal(i).edits) : std::nullopt;
        if (changes && !changes->empty())
          ranked.emplace(family.likelihood(i), changes->front().after);
      }
    }
    for (auto& [likelihood, program] : ranked) programs_.push_back(std::move(program));
  }

  /// Whether the program with `from` changed to `to` is among them.
  [[nodiscard]] bool has(std::string_view from, std::string_view to) const {
    return rank(from, to) < programs_.size();
  }
  [[nodiscard]] std::size_t rank(std::string_view from, std::string_view to) const {
    REQUIRE(contains(source_, from));
    return static_cast<std::size_t>(std::ranges::find(programs_, replace_all(source_, from, to)) -
                                    programs_.begin());
  }
  [[nodiscard]] bool any_contains(std::string_view text) const {
    return std::ranges::any_of(programs_,
                               [&](const std::string& program) { return contains(program, text); });
  }

private:
  std::string source_;
  std::vector<std::string> programs_;
};

}  // namespace

TEST_CASE("expressions change with only the parentheses that they need", "[templates]") {
  const Offers offers("v[a + b % 12] = (a - b) * 0x0f; return a / LIMIT;", "#define LIMIT 40");
  CHECK(offers.has("a + b % 12", "(a + b) % 12"));
  CHECK(offers.has("a + b % 12", "a + b % 12 + 1"));
  CHECK(offers.has("b % 12", "(b - 1) % 12"));
  CHECK(offers.has("b % 12", "b % LIMIT"));
  CHECK(offers.has("(a - b)", "a"));
  for (const char* other : {"a + b)", "a * b)", "a / b)", "a % b)"})
    CHECK(offers.has("a - b)", other));
  CHECK(offers.has("(a - b)", "(b - a)"));
  CHECK(offers.has("(a - b)", "a - b"));
  CHECK(offers.has("0x0f", "0x10"));
  CHECK(offers.has("] =", "] +="));
  CHECK(offers.has("a / LIMIT", "(double)a / LIMIT"));
  CHECK(offers.has("a / LIMIT", "a / LIMIT - b"));
  CHECK(offers.has("40", "400"));
}

TEST_CASE("new code has the file's spacing, and fuses with no token", "[templates]") {
  const Offers offers("if(a>b) return a-0; a=b; return a;");
  CHECK(offers.has("a>b", "a>b&&b!=0"));
  CHECK(offers.has("a=b;", "if(a==0) a=b;"));
  CHECK(offers.has("a-0", "a- -1"));
  CHECK_FALSE(offers.any_contains("a--1"));
}

TEST_CASE("conditions gain and lose clauses, and keywords change", "[templates]") {
  const Offers offers(
      "if (a < 5 && b > 2) a++; if (*v > 5) b--; do b++; while (a < b); return a ? 1 : 2;");
  CHECK(offers.has("a < 5 && b > 2", "(a < 5 && b > 2) || a == 0"));
  CHECK(offers.has("a < 5 && b > 2", "a < 5 && b > 2 && a != 1"));
  CHECK(offers.has("a < 5 && b > 2", "b > 2"));
  CHECK(offers.has("*v > 5", "v && *v > 5"));
  CHECK(offers.has("*v > 5", "*v >= 5"));
  CHECK(offers.has("if (*v", "else if (*v"));
  CHECK(offers.has("if (a < 5", "while (a < 5"));
  CHECK(offers.has("(a < b)", "(a <= b)"));
  CHECK(offers.has("a ? 1", "!a ? 1"));
  CHECK(offers.has(" 5", " 6"));
  CHECK(offers.rank("*v > 5", "*v >= 5") < offers.rank("*v > 5", "*v > 5 && a != 1"));
}

TEST_CASE("larger expressions are written, also with the values that were seen", "[templates]") {
  const Offers offers("if (a == 1) return b; return 0;", "", 3000);

  CHECK(offers.has("a == 1", "a == 1 && b % 2 == 0"));
  CHECK(offers.has("a == 1", "a == 1 || b == 4711"));
  CHECK(offers.has("a == 1", "a == 1 || a == -1"));
  CHECK_FALSE(offers.has("a == 1", "a == 1 || a > 1"));
  CHECK(offers.has("return b", "return (b + a) / 2"));
  CHECK(offers.has("return b", "return b - a % 2"));
}

TEST_CASE("no edit makes the two sides of a condition the same", "[templates]") {
  const Offers offers("if ((a != 0) && (b != 0)) return a < b; return 0;");
  CHECK(offers.has("(b != 0)", "(b != a)"));
  CHECK_FALSE(offers.has("(b != 0)", "(a != 0)"));
  CHECK_FALSE(offers.has("a < b", "a < a"));
  CHECK_FALSE(Offers("if (a && !v) return 1; return 0;").has("a && !v", "(a && !v) || !v"));
}

TEST_CASE("side effects are neither dropped nor copied", "[templates]") {
  const Offers offers("if (v[++a] && b) return 1; return 0;");
  CHECK(offers.has("v[++a] && b", "v[++a]"));
  CHECK_FALSE(offers.has("v[++a] && b", "b"));
  CHECK_FALSE(offers.has("v[++a] && b", "b > 0"));
  CHECK_FALSE(offers.any_contains("return v[++a]"));
}

TEST_CASE("a variable is offered only where it is surely set", "[templates]") {
  const Offers offers("int both, one; if (a) both = one = 1; else both = 2; return a * b;");
  CHECK(offers.has("a * b", "a * both"));
  CHECK_FALSE(offers.has("a * b", "a * one"));
  CHECK_FALSE(offers.has("if (a)", "if (both)"));
  CHECK(offers.has("one;", "one = 0;"));
}

TEST_CASE("statements are inserted, removed and moved", "[templates]") {
  const Offers offers("while (a) { b += v[a]; a--; } b *= 2; if (b) b++; return b;");
  CHECK(offers.has("a--;", "if (b > 0) break; a--;"));
  CHECK(offers.has("return b;", "if (b < 0) b = 0; return b;"));
  CHECK(offers.has("b *= 2;", "a = b; b *= 2;"));
  CHECK(offers.has("return b;", "a *= 2; return b;"));
  CHECK(offers.has("if (b) b++; ", ""));
  CHECK(offers.has("if (b) b++;", "b++;"));
  CHECK(offers.has("b += v[a]; a--;", "a--; b += v[a];"));
  CHECK(offers.has("} b *= 2;", "b *= 2; }"));
  CHECK_FALSE(offers.any_contains("break; return"));
}

TEST_CASE("nothing is moved to where it can never run", "[templates]") {
  const std::string leaves = "if (a) { return a; } else return b;";
  const Offers offers("b *= 2; a--; " + leaves);
  CHECK(offers.has("b *= 2; a--;", "a--; b *= 2;"));
  CHECK_FALSE(offers.has("a--; " + leaves, leaves + " a--;"));
}

TEST_CASE("a new check can act as one of the function's own does", "[templates]") {
  const Offers offers("if ( a < 0 ) { fail(1); return 7; } b++; return b;", "void fail(int);");
  CHECK(offers.has("return b;", "if ( b == 0 ) { fail(1); return 7; } return b;"));
}

TEST_CASE("a named constant gives way to a variable, first to one that other calls pass",
          "[templates]") {
  const Offers offers("use(b); use(OFF); return a;", "#define OFF ((int)0)\nvoid use(int);");
  CHECK(offers.has("use(OFF)", "use(a)"));
  CHECK(offers.rank("use(OFF)", "use(b)") < offers.rank("use(OFF)", "use(a)"));
}

TEST_CASE("a missing call is copied from another function, and a pointer is cleared",
          "[templates]") {
  const Offers offers("a++; return a + *v;", "void flush(void) {}\nvoid g(void) { flush(); }");
  CHECK(offers.has("a++;", "flush(); a++;"));
  CHECK(offers.has("a++;", "v = 0; a++;"));
}

TEST_CASE("calls, macros' arguments, types and formats change", "[templates]") {
  const Offers offers(
      R"x(float x = 0; scanf("%f%d", &x, a); printf("%f", x); return low(a, b) + SAME(a < 3);)x",
      "#include <stdio.h>\n#define SAME(x) (x)\nint low(int, int), high(int, int);");
  CHECK(offers.has("&x, a", "&x, &a"));
  CHECK(offers.has("low(a, b)", "low(b, a)"));
  CHECK(offers.has("low(a, b)", "high(a, b)"));
  CHECK(offers.has("a < 3", "a <= 3"));
  CHECK(offers.has(R"(float x = 0; scanf("%f)", R"(double x = 0; scanf("%lf)"));
  CHECK(offers.has(R"(printf("%f)", R"(printf("%.9f)"));
}

TEST_CASE("members, enumerators and macros stand in for each other", "[templates]") {
  const Offers offers(
      "if (list.head == KIND_WORD) return IS_BLANK(a); switch (a) { case KIND_WORD: b++; } return "
      "b;",
      "struct { int head, tail; char* name; } list;\n"
      "enum { KIND_WORD, KIND_NUMBER };\n"
      "#define IS_BLANK(c) ((c) == 32)\n#define IS_DIGIT(c) ((c) < 58)\n"
      "int g(int c) { return IS_DIGIT(c); }");
  CHECK(offers.has("list.head", "list.tail"));
  CHECK(offers.has("== KIND_WORD", "== KIND_NUMBER"));
  CHECK(offers.has("== KIND_WORD", "== KIND_WORD || list.head == KIND_NUMBER"));
  CHECK(offers.has("== KIND_WORD", "== KIND_WORD && list.name"));
  CHECK(offers.has("IS_BLANK(a)", "IS_DIGIT(a)"));
  CHECK(offers.has("case KIND_WORD:", "case KIND_NUMBER: case KIND_WORD:"));
}

TEST_CASE("code is borrowed from a like context, and takes the place's variables", "[templates]") {
  const Offers offers(
      "int* made = make(a); fill(made); if (b) b = 0; return b;",
      "int* make(int); void fill(int*); void seal(int*, int); int count;\n"
      "int is_full(int* p) { return *p > 9; } int take(int* p) { return count++; }\n"
      "int* keep(int* p) { return p; } void reset(int* p) { *p = 0; }\n"
      "int g(int n) { int* item = make(n); if (item == 0) return -1; fill(item);\n"
      "  seal(item, 3); if (is_full(item) && take(item)) n = 1; return n; }");
  CHECK(offers.any_contains("if (made == 0) return -1;"));
  CHECK(offers.any_contains("seal(made, 3);"));
  CHECK(offers.any_contains("reset(made);"));
  CHECK(offers.has("fill(made)", "fill(keep(made))"));
  CHECK(offers.has("if (b)", "if (b && !is_full(made))"));
  // A condition must not act.
  CHECK_FALSE(offers.has("if (b)", "if (b && take(made))"));
}

TEST_CASE("what is read through a constant structure is as good as any other value",
          "[templates]") {
  const Offers offers("const struct list* list = (void*)v; return size(list->head);",
                      "struct list { struct item* head; }; int size(const struct item*);\n"
                      "struct item* keep(struct item* item) { return item; }\n"
                      "void g(struct item* other) { keep(other); }");
  CHECK(offers.has("size(list->head)", "size(keep(list->head))"));
  CHECK_FALSE(offers.any_contains("keep(keep("));
}

TEST_CASE("a project's new conditions compare what it compares elsewhere", "[templates]") {
  std::string project =
      "enum { plain, quoted }; struct line { int kind, end, depth; };\n"
      "int fits(int at, struct line* l) { return at < l->end && l->kind == quoted; }\n";
  for (int i = 0; i < 20; ++i) project += "void other" + std::to_string(i) + "(void) {}\n";
  const Offers offers(
      "struct line* line = (void*)v; int at = line->depth; if (b) a = at; return a;", project);
  CHECK(offers.rank("(b)", "(b && at < line->end)") < offers.rank("(b)", "(b && at < line->kind)"));
  CHECK(offers.has("(b)", "(b && line->kind != quoted)"));
  CHECK(offers.has("(b)", "(b && at + 1 < line->end)"));
  // It has been dereferenced already.
  CHECK(offers.rank("(b)", "(b && a == 2)") < offers.rank("(b)", "(b && line)"));
}

TEST_CASE("a limit that nothing uses, and a function for the same names, are ingredients",
          "[templates]") {
  const Offers offers("if (a) return used + spare; return b;",
                      "#define MOST 80\nint used, spare, calls;\n"
                      "int room(void) { return spare ? used + spare : used + 8; }\n"
                      "int counted(void) { calls++; return used + spare; }");
  CHECK(offers.has("(a)", "(a && b <= MOST)"));
  CHECK(offers.has("(a) return used + spare", "(a) return room()"));
  CHECK_FALSE(offers.has("(a) return used + spare", "(a) return counted()"));
}

TEST_CASE("sets of signs and signed characters are mended", "[templates]") {
  const Offers offers(
      "char* s = (char*)v; if (s[0] == 0xEF && s[1] == 0xBB) return has(\"-_.!\"); return 0;",
      "int has(const char*);");
  CHECK(offers.has("s[0] == 0xEF && s[1]", "(unsigned char)s[0] == 0xEF && (unsigned char)s[1]"));
  CHECK(offers.has("-_.!", "-_."));
  CHECK(offers.has("-_.!", "-_.!~"));
}

TEST_CASE("nothing is offered that computes nothing, or prints the wrong size", "[templates]") {
  const Offers offers(
      R"(long long n = a - 2; char s[9]; scanf("%s", s); printf("%lld", n * b); return 0;)",
      "int printf(const char*, ...), scanf(const char*, ...);");
  for (const char* nonsense : {"a - 0;", "a - a;", "n * 1)", "s[0];", "printf(\"%d\", n * b)"})
    CHECK_FALSE(offers.any_contains(nonsense));
  CHECK(offers.has("%s", " %[^\\n]"));
}

}  // namespace aprkit::test
