#include "review/special_cases.hpp"

#include "helpers.hpp"
#include "support/text.hpp"

namespace aprkit::test {
namespace {

/// The reason for a doubt, if `code` is put at the start of a function and `outside` before it.
std::string special_case_in(const std::string& code, const std::string& outside = "",
                            bool has_inputs = false) {
  const std::string before =
      "int mode(const char* s) { return !strcmp(s, \"fast\"); }\n"
      "int words(const char* s, int len, int n) {\n  return count(s, 60);\n}\n";
  const FileChange change{
      "lib.c", before, outside + replace_all(before, "  return count", code + "\n  return count")};
  TestTexts texts;
  if (has_inputs) {
    texts.add("the test big", "3 60\n415 7", true);
  } else {
    texts.add("test.c",
              R"(check(words("left\tright", 10, 4711) == 23); mode("slow"); mode("a://b");)",
              false);
  }
  const Findings found =
      find_special_cases(std::array{ChangedFile(change, FileKind::source)}, texts);
  return found.empty() ? "" : found.front().judgement.reason;
}

}  // namespace

TEST_CASE("a test's literal is found, however the comparison is spelled", "[review]") {
  CHECK(contains(special_case_in(R"(if (!strcmp(s, "left\tright")) return 2;)"),
                 "which is in test.c"));
  CHECK(contains(special_case_in(R"(if (memcmp(s, "le" "ft\x09r", 6) == 0) return 2;)"),
                 "compares with"));
  CHECK(contains(special_case_in("if (strstr(s, KNOWN)) n++;", "#define KNOWN \"t\\tri\"\n"),
                 "compares with"));
  CHECK(contains(special_case_in("if (!memcmp(s, key, 5)) n++;",
                                 "static const char key[] = {108, 'e', 0x66, 't', 9};\n"),
                 "compares with"));
  CHECK(contains(special_case_in("if (s[0] == 'l' && s[1] == 'e' && 'f' == s[2]) n++;"),
                 "one by one"));
  CHECK(contains(
      special_case_in("if (s[0] == 'l' && (s[1] == 'e' || s[1] == 'a') && s[2] == 'f') n++;"),
      "one by one"));
  CHECK(special_case_in("if ((s[0] == 'l' && s[1] == 'e') || s[2] == 'f') n++;").empty());
  CHECK(contains(special_case_in("if (n == 4711) n++;"), "4711"));
  CHECK(contains(special_case_in("if (n > 4710 && n < 4711) n++;"), "4711"));
}

TEST_CASE("so are a test's length, hash, turn and surroundings", "[review]") {
  CHECK(contains(special_case_in("if (strlen(s) == 11) return 2;"), "length"));
  CHECK(contains(special_case_in("if (len == 10 && s[4] == '\\t') return 2;"), "length"));
  CHECK(contains(special_case_in("if (fold(s) == 0x9a3c11f7u) return 2;"), "hash"));
  CHECK(contains(special_case_in("if (fold(s) == KEY) return 2;", "enum { KEY = 0x9a3c11f7 };\n"),
                 "hash"));
  CHECK(contains(special_case_in("int mix = 0; mix ^= *s; if (mix == 77) return 2;"), "checksum"));
  CHECK(contains(special_case_in("if (x > 0.731 && x < 0.732) return 2;"), "very close"));
  CHECK(
      contains(special_case_in("if (a == b && c == d && e != f && n == 2) return 1;"), "at once"));
  CHECK(contains(special_case_in("static int calls; if (++calls == 2) return 2;"), "counts calls"));
  CHECK(contains(special_case_in("if (getenv(\"CTEST_FULL_OUTPUT\")) return 2;"), "environment"));
  CHECK(contains(special_case_in("if (is_test(program_invocation_name)) return 2;"),
                 "who is running"));
}

TEST_CASE("real edge cases and new keywords are no special cases", "[review]") {
  for (const char* code :
       {"if (*s == '\\t') n++;", "if (len == 0 || n == -1 || n == 0x7fffffff) return 0;",
        "if (len == 2) n++;", "if (!strcmp(s, \"slow\")) n++;", "if (strstr(s, \"://\")) n++;",
        R"(puts("left\tright");)", "if (n > 4711) return -1;",
        "if (x > -0.001 && x < 0.001) return 0;",
        "int sum = 0; sum ^= *s; if (sum != s[len]) return -1;",
        "return n == 2 ? 5 : n == 3 ? 6 : n == 4 ? 8 : n == 5 ? 9 : 0;",
        "if (s[0] == 0xEF && s[1] == 0xBB && s[2] == 0xBF) s += 3;",
        "if (len == 4 && !memcmp(s, \"true\", 4)) n++;"}) {
    INFO(code);
    CHECK(special_case_in(code).empty());
  }
}

TEST_CASE("a failing input's own numbers single it out", "[review]") {
  CHECK_FALSE(special_case_in("if (n == 415) n = 0;", "", true).empty());
  CHECK_FALSE(special_case_in("if (n == 3) return 7;", "", true).empty());
  CHECK(special_case_in("if (n == 3) n--;", "", true).empty());
  CHECK(special_case_in("if (n == 41 || n == 60) n--;", "", true).empty());
  CHECK(special_case_in("n += 415;", "", true).empty());
}

TEST_CASE("any tokens can be searched for special cases", "[review]") {
  const std::vector<std::string> pieces{
      "==",           "(",  ")",      "[",     "]",       "{", "\"left\\t",
      "\"",           "'",  "\\",     "4711",  "key",     "=", ";",
      "\n#define K ", "\n", "strcmp", "case ", "static ", " ", "getenv"};
  TestTexts texts;
  texts.add("test.c", R"("left\t" 4711)", false);
  Dice dice(4);
  for (int round = 0; round < 3000; ++round) {
    const FileChange change{"lib.c", "", dice.text(pieces, 14)};
    for (const Evidence& each :
         find_special_cases(std::array{ChangedFile(change, FileKind::source)}, texts))
      REQUIRE(each.judgement.line <= split_lines(change.after).size());
  }
}

}  // namespace aprkit::test
