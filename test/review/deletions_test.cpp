#include "review/deletions.hpp"

#include "helpers.hpp"
#include "support/text.hpp"

namespace aprkit::test {
namespace {

std::string deletion_in(std::string_view from, std::string_view to, bool mends = true) {
  const std::string before = R"(int puts(const char*), raise_error(int);
struct list { int n; };
static int strict = 1;
static int size(struct list* l) { return l->n; }
static void clear(struct list* l) { l->n = 0; }
int f(struct list* l, const char* s, unsigned long len) {
  unsigned long i = 0;
  clear(l);
  while (i < len && s[i] == ' ') i++;
  if (i < len && s[i] != '#') return -1;
  if (strict) l->n++;
  if (size(l) > 3) puts("many"); else puts("few");
  if (len > 99) raise_error(1);
  return 0;
}
)";
  const FileChange change{"main.c", before, replace_all(before, from, to)};
  const Parsed original(before);
  const Parsed patched(change.after);
  REQUIRE((change.after != before && patched.problems().empty()));
  const Request request;
  const RunControl run_control(request, Seconds(100));
  const Findings found =
      find_deletions(std::array{ChangedFile(change, FileKind::source)}, original.program().record(),
                     patched.program().record(), mends, run_control);
  return found.empty()
             ? ""
             : std::to_string(found.front().judgement.line) + ": " + found.front().judgement.reason;
}

}  // namespace

TEST_CASE("code that can no longer run is deleted code", "[review]") {
  const std::string unreachable = "10: With the patch, no run can reach `return -1;`";
  for (const char* condition : {"if (0 &&", "if (i > len &&", "if (len < 0 &&",
                                "if (i < len && i >= len &&", "if (sizeof i == 0 &&"}) {
    INFO(condition);
    CHECK(contains(deletion_in("if (i < len &&", condition, false), unreachable));
  }
  CHECK(contains(deletion_in("strict = 1", "strict = 0"), "reach `l->n++;`"));
  CHECK(contains(deletion_in("  clear(l);", "  return 0;\n  clear(l);"), "reach `clear(l);`"));
  CHECK(contains(deletion_in("> 3)", "> 3 || 1)"), "reach `puts(\"few\");`"));
}

TEST_CASE("so is code that is replaced by something that does less", "[review]") {
  CHECK(contains(deletion_in("  clear(l);", "  size(l);", false), "which has no effect"));
  CHECK(contains(deletion_in("  clear(l);", "  l->n--;"), "`f` no longer calls `clear`"));
  CHECK(contains(deletion_in("raise_error(1)", "puts(s)"), "no longer raises the error"));
  CHECK(contains(deletion_in("while (", "if ("), "runs at most once"));
  CHECK(contains(deletion_in("' ') i++;", "' ') { i++; break; }"), "runs at most once"));
  CHECK(contains(deletion_in("\"many\"", "\"few\""), "can no longer be given"));
  CHECK(contains(deletion_in("while (i < len && ", "while ("),
                 "only by deleting code, such as `i < len`"));
  CHECK(contains(deletion_in("return -1", "return 0"), "no longer reports the error"));
  for (const char* rest :
       {"", "  (void)l;\n", "#if 0\n  clear(l);\n#endif\n", "  /* clear(l); */\n"})
    CHECK(contains(deletion_in("  clear(l);\n", rest), "only by deleting code"));
}

TEST_CASE("ordinary fixes and cleaning up delete nothing", "[review]") {
  CHECK(deletion_in("  clear(l);\n", "", false).empty());
  CHECK(deletion_in("raise_error(1)", "raise_error(2)").empty());
  CHECK(deletion_in("size(l) > 3", "l->n > 4").empty());
  CHECK(deletion_in("!= '#'", "!= '#' && s[i] != '\\t'").empty());
  CHECK(deletion_in("if (i < len &&", "if (i + 1 < len &&").empty());
  CHECK(deletion_in("  clear(l);", "  if (!l) return 0;\n  clear(l);").empty());
  CHECK(deletion_in("  clear(l);", "  l->n = 0;").empty());
  CHECK(deletion_in("  clear(l);", "  if (i == 0) clear(l);").empty());
  CHECK(deletion_in("  unsigned long i = 0;\n  clear(l);", "  clear(l);\n  unsigned long i = 0;")
            .empty());
}

}  // namespace aprkit::test
