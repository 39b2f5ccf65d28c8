#include "helpers.hpp"

namespace aprkit::test {
namespace {

using Texts = std::vector<std::string>;

/// The sites that have no statement inside them.
Texts simple_sites(const Parsed& parsed) {
  Texts texts;
  for (const Node site : parsed.program().sites()) {
    const bool is_simple = std::ranges::count_if(site.subtree(), &Node::is_site) == 1;
    if (is_simple) texts.emplace_back(site.text());
  }
  return texts;
}

}  // namespace

TEST_CASE("whatever gcc builds is read", "[syntax]") {
  const Parsed parsed(R"(#define _GNU_SOURCE
#include <math.h>
#include <pthread.h>
#include <stdatomic.h>
static count;
twice(n) int n; { return 2 * n; }
nothing() { return; }
main() { char *p = 1; typeof(p) q = ({ p; }); printf("%f", sqrt(twice(2) ?: 1)); }
)");
  CHECK(parsed.problems().empty());
  Texts names;
  for (const Function function : parsed.program().functions()) names.push_back(function.name());
  CHECK(names == Texts{"twice", "nothing", "main"});
}

TEST_CASE("a function that Clang rejects is left out, and the rest stay", "[syntax]") {
  const Parsed parsed(
      "int outer(void) {\n int inner(void) { return 1; }\n return inner(); }\nint other(void) { "
      "return 2; }");
  CHECK(simple_sites(parsed) == Texts{"return 2;"});
  CHECK(parsed.problems().at(0).starts_with("main.c:2:"));
}

TEST_CASE("sites are the statements that stand by themselves in the file", "[syntax]") {
  const Parsed parsed(R"(#define SET(x) do { x = 1; } while (0)
#define BOTH a = 1; b = 1
#define RUN(s) s; a++
#define TRACE(x)
int a, b;
void f(void) {
  TRACE(a);
  a = 2 /* why */ ;
  SET(a);
  BOTH;
  RUN(b = 3);
  for (int i = 0; i < 2; i++) ;
  here: b = ({ a = 4; 5; });
#ifdef NEVER
  if (a &&
#else
  if (b &&
#endif
      a) return;
})");
  CHECK(simple_sites(parsed) ==
        Texts{"a = 2 /* why */ ;", "SET(a);", ";", "b = ({ a = 4; 5; });", "return;"});
  CHECK_FALSE(parsed.site("return").parent()->is_site());
}

TEST_CASE("names are looked up by C's scopes", "[syntax]") {
  const Parsed parsed(R"(typedef long wide; wide n;
void f(char p) { p++; { double n = 0; n++; } for (int i;;) i--; p--; int late; }
int after;)");
  CHECK(parsed.site("p++").lookup("n")->type().name() == "long");
  CHECK(parsed.site("n++").lookup("n")->type().kind() == TypeKind::floating);
  CHECK(parsed.site("n++").lookup("n")->declaration() == parsed.site("double n"));
  CHECK(parsed.site("n++").lookup("p")->kind() == SymbolKind::parameter);
  CHECK(parsed.site("i--").lookup("i"));
  CHECK(parsed.site("p--").lookup("f"));
  for (const char* name : {"i", "late", "after"}) CHECK_FALSE(parsed.site("p--").lookup(name));
}

TEST_CASE("expressions know their operator and how they are spelled", "[syntax]") {
  const Parsed parsed(
      "#define CAP 9\n#define LESS(a) (a < 1)\nint f(int n) { return n > CAP && LESS(n + 2); }");
  const std::string_view text = parsed.program().files().front().text();
  std::map<std::string, Node> binary;
  for (const Node node : parsed.site("return").subtree()) {
    if (node.kind() == NodeKind::binary) binary.emplace(node.name(), node);
  }
  CHECK(binary.at(">").text() == "n > CAP");
  CHECK(binary.at(">").operator_range()->begin == text.find('>'));
  CHECK(binary.at(">").children().front().symbol()->name() == "n");
  CHECK(binary.at("+").spelling() == Spelling::macro_argument);
  CHECK(binary.at("+").text() == "n + 2");
  CHECK(binary.at("<").spelling() == Spelling::macro_body);
  CHECK_FALSE(binary.at("<").operator_range());
}

TEST_CASE("lexemes are whole operators and numbers, and reach into macros", "[syntax]") {
  const Parsed parsed(
      "#include <stddef.h>\n#define BIG(a) a<<=1e-9\nint n = 0x1f- -1, *p; char c = '<';");
  std::string found;
  for (const Lexeme& lexeme : parsed.program().files().front().lexemes())
    found.append(lexeme.text).append(lexeme.macro == "BIG" ? "|" : " ");
  CHECK(found == "(|a|)|a|<<=|1e-9|int n = 0x1f - - 1 , * p ; char c = '<' ; ");
}

TEST_CASE("a very long chain of operators is read", "[syntax]") {
  std::string sum = "n";
  for (int i = 0; i < 20000; ++i) sum += "+n";
  CHECK(Parsed("int f(int n) { return " + sum + "; }").site("return").text().size() ==
        sum.size() + 8);
}

}  // namespace aprkit::test
