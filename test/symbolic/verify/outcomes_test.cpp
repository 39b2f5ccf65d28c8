#include "symbolic/verify/native.hpp"

namespace aprkit::test {
namespace {

using Status = VerifyReport::Status;

VerifyReport outcome_of(const std::string& body, FaultChecks checks = {}) {
  return verify_source(
      "#include <assert.h>\n#include <stdio.h>\n#include <stdlib.h>\nint f(int n) {\n" + body +
          "\n}\n",
      {.entry = "f", .unwind = 4, .checks = checks});
}

VerifyReport against_reference(const std::string& body, const std::string& right_body) {
  const auto program = [](const std::string& text) {
    return "#include <stdio.h>\nint main(void) {\n" + text + "\nreturn 0;\n}\n";
  };
  const Folder folder({{"main.c", program(body)}, {"good.c", program(right_body)}});
  return verify(request_for(folder, {.unwind = 4, .reference = "good.c"}));
}

TEST_CASE("each checked fault is found with its one input", "[verify]") {
  const std::string body =
      GENERATE("int row[4] = {0}; return n < 0 || n > 1000 ? 0 : row[n == 77 ? 4 : 3];",
               "int* p = n == 77 ? 0 : &n; return *p;", "return 5 / (n - 77);",
               "int* p = calloc(1, 4); if (n == 77) free(p); return *p;",
               "char* p = malloc(1); if (n == 77) free(p); free(p); return 0;");
  const VerifyReport report = outcome_of(body);
  CAPTURE(body, report.reason);
  REQUIRE(report.status == Status::violated);
  CHECK(report.counterexample.at(0).number == "77");
  CHECK(contains(report.reason, "main.c:5"));
  CHECK(!report.replay.empty());
  CHECK(outcome_of(body, {false, false, false, false}).status == Status::holds);
}

TEST_CASE("a proof says whether the bound covered every run", "[verify]") {
  const std::string loop = "int i = 0; while (i < n) i++; assert(i != 9); return i;";
  const VerifyReport partial = outcome_of(loop);
  CHECK(partial.status == Status::holds);
  CHECK(!partial.complete);
  CHECK(contains(partial.reason, "bound of 4"));
  CHECK(outcome_of("if (n > 4) return 0; " + loop).complete);
  CHECK(!outcome_of("if (n > 5) return 0; " + loop).complete);
  // No input decides these rounds, so they do not count.
  CHECK(outcome_of("for (int i = 0; i < 500; i++) assert(i != 499 || n); return 0;").status ==
        Status::violated);
}

TEST_CASE("what cannot be decided is unknown, with the cause", "[verify]") {
  const auto [body, cause] = GENERATE(table<std::string, std::string>(
      {{"int elsewhere(int); assert(elsewhere(n)); return 0;", "elsewhere"},
       {"long double x = n; assert(x * 2 != 3); return 0;", "floating type"},
       {"__asm__(\"nop\"); return 0;", "assembly"},
       {"void __VERIFIER_assume(int); __VERIFIER_assume(n > n); assert(0); return 0;",
        "No run finishes"},
       {"void __CPROVER_assume(int); __CPROVER_assume(n > 20); int i = 0; while (i < n) i++; "
        "assert(0); return 0;",
        "No run finishes"}}));
  const VerifyReport report = outcome_of(body);
  CAPTURE(body, report.reason);
  CHECK(report.status == Status::unknown);
  CHECK(contains(report.reason, cause));
  CHECK(contains(report.reason, "main.c:5"));
}

TEST_CASE("programs that read and print are compared by their text", "[verify]") {
  const std::string read = R"(int a, b; scanf("%d %d", &a, &b);)";
  const std::string right = read + R"(printf("%d\n", a > b ? a : b);)";
  CHECK(
      against_reference(read + R"(if (a < b) a = b; printf("%i", a); puts("");)", right).complete);
  const VerifyReport wrong =
      against_reference(read + R"(printf("%d\n", a > b && a != 40503 ? a : b);)", right);
  REQUIRE(wrong.status == Status::violated);
  CHECK(wrong.standard_input.value().starts_with("40503"));

  // The same text may be printed in two ways.
  CHECK(against_reference(read + "if (a == 7) puts(\"7\"); else printf(\"%d\\n\", a);",
                          read + "printf(\"%d\\n\", a);")
            .status != Status::violated);

  const std::string count = "int c, n = 0; while ((c = getchar()) != EOF) n += ";
  const VerifyReport letters = against_reference(count + "c > 'a'; printf(\"%d\", n);",
                                                 count + "c >= 'a'; printf(\"%d\", n);");
  REQUIRE(letters.status == Status::violated);
  CHECK(contains(letters.standard_input.value(), "a"));
}

}  // namespace
}  // namespace aprkit::test
