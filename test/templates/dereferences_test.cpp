#include "templates/dereferences.hpp"

#include "helpers.hpp"

namespace aprkit::test {
namespace {

/// Whether `p` counts as dereferenced at the call of `here`.
bool is_dereferenced(const std::string& body) {
  const Parsed parsed(
      "struct node { struct node* next; int n; }; void here(void);\n"
      "void f(struct node* p, int c) { " +
      body + " }");
  REQUIRE(parsed.problems().empty());
  return templates::dereferenced_before(parsed.site("here()")).contains("p");
}

}  // namespace

TEST_CASE("a pointer is known not to be null only if every path has used it", "[templates]") {
  for (const char* body : {"c = p->n; here();", "if (p[0].n) { c++; here(); }",
                           "while (p->n) { here(); p = p->next; }", "c = (*p).n; p++; here();"}) {
    INFO(body);
    CHECK(is_dereferenced(body));
  }
  for (const char* body :
       {"here(); c = p->n;", "p = p->next; here();", "if (c) c = p->n; here();",
        "c = c && p->n; here();", "c = sizeof *p; here();", "c = p->n; again: c++; here();",
        "c = p->n; while (c--) { here(); p = p->next; }", "do here(); while (p->n);",
        "switch (c) { case 1: c++; c = p->n; case 2: c++; here(); }"}) {
    INFO(body);
    CHECK_FALSE(is_dereferenced(body));
  }
}

}  // namespace aprkit::test
