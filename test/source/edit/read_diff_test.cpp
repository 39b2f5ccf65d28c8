#include "source/edit/read_diff.hpp"

#include <fmt/core.h>

#include "helpers.hpp"
#include "source/edit/changes.hpp"
#include "source/edit/render.hpp"

namespace aprkit::test {
namespace {

std::string outcome_of(const std::string& diff, const Folder& folder) {
  const AppliedDiff applied = apply_diff(diff, folder.path(), std::nullopt);
  std::string text = applied.problem;
  for (const FileChange& change : applied.changes) text += change.path + "=" + change.after + ";";
  return text;
}

}  // namespace

TEST_CASE("every sort of diff that diff and git write is read back", "[edit]") {
  const std::vector<std::string> pieces{"a\n",    "b\n",  "c\r\n", "\n",  "-- x\n",
                                        "++ y\n", "@@\n", "! z\n", " \n", "end"};
  const std::string tool =
      GENERATE("diff", "diff -u", "diff -U0", "diff -c", "git diff --no-index");
  const Folder folder;
  Dice dice(5);
  for (int round = 0; round < 25; ++round) {
    const std::string before = "first\n" + dice.text(pieces, 20);
    const std::string after = dice.text(pieces, 20);
    folder.write("old.c", before);
    folder.write("new.txt", after);
    const std::string diff = folder.shell(tool + " old.c new.txt; rm new.txt");
    INFO(diff);
    const AppliedDiff applied = apply_diff(diff, folder.path(), "old.c");
    REQUIRE(applied.problem.empty());
    REQUIRE(applied.changes.at(0).after == after);
  }
}

TEST_CASE("a commit's mail applies to its files, new and renamed ones too", "[edit]") {
  const Folder folder(
      {{"src/a b.c", "1\n2\n"}, {"é.h", "x\n"}, {"moved.c", "1\n2\n3\n4\n5\n"}, {"gone.c", "g\n"}});
  const std::string mail = folder.shell(
      "git() { command git -c user.name=n -c user.email=e \"$@\"; }; git init -q && git add . && "
      "git commit -qm 1 &&"
      "echo 3 >>'src/a b.c' && echo y >é.h && echo n >new.c && git mv moved.c there.c && git rm -q "
      "gone.c &&"
      "git add . && git commit -qm 'Say - this' && git format-patch -1 --stdout && git reset -q "
      "--hard HEAD~");
  CHECK(outcome_of(mail, folder) ==
        "gone.c=;moved.c=;new.c=n\n;src/a b.c=1\n2\n3\n;there.c=1\n2\n3\n4\n5\n;é.h=y\n;");
}

TEST_CASE("a hunk may have moved or be miscounted, but must match", "[edit]") {
  const Folder folder(Overlay{{"a.c", "0\n1\n\n2\n3\n"}});
  const std::string names = "Here it is:\n```diff\n--- x/y/a.c\t2020-01-01\n+++ z/a.c\n";
  CHECK(outcome_of(names + "@@ -40,9 +40,2 @@\n 1\n\n-2\n+two\n```\n", folder) ==
        "a.c=0\n1\n\ntwo\n3\n;");
  CHECK(outcome_of(names + "@@ ... @@\n-3\n+three", folder) == "a.c=0\n1\n\n2\nthree\n;");
  CHECK(contains(outcome_of(names + "@@ -1 +1 @@\n-9\n+8\n", folder),
                 "line 1 of a.c does not match"));
  CHECK(contains(outcome_of(names + "@@ -1 +1 @@\n-9\n+0\n", folder), "in the file already"));
  CHECK(contains(outcome_of("hello\n", folder), "no diff"));
  CHECK(contains(outcome_of("1c1\n< 0\n---\n> 5\n", folder), "names no file"));
}

TEST_CASE("no diff reaches outside the root", "[edit]") {
  const Folder outside(Overlay{{"secret", "s\n"}});
  const Folder folder(Overlay{{"a.c", "1\n"}});
  CHECK(
      folder.shell("ln -s " + outside.path().string() + " link; ln -s /missing dangling").empty());
  const std::string secret = outside.path() / "secret";
  for (const std::string& name :
       {secret, std::string("link/secret"), "../../../.." + secret, std::string("dangling")}) {
    CHECK(contains(outcome_of(fmt::format("--- {0}\n+++ {0}\n@@ -1 +1 @@\n-s\n+t\n", name), folder),
                   "There is no"));
    CHECK(contains(
        outcome_of(fmt::format("--- /dev/null\n+++ {}\n@@ -0,0 +1 @@\n+t\n", name), folder),
        "no file of the project"));
  }
}

TEST_CASE("any text can be read as a diff", "[edit]") {
  const std::vector<std::string> pieces{"--- a.c\n",
                                        "+++ a.c\n",
                                        "@@ -1,2 +1 @@\n",
                                        "@@",
                                        "-1\n",
                                        "+",
                                        " ",
                                        "\n",
                                        "\\ No\n",
                                        "diff ",
                                        "*** a.c\n",
                                        "***************\n",
                                        "*** 1,2 ****\n",
                                        "! 1\n",
                                        "1c1\n",
                                        "< 1\n",
                                        "> ",
                                        "--- \"\\",
                                        "rename to ",
                                        "99999999999999999999"};
  const Folder folder(Overlay{{"a.c", "1\n"}});
  Dice dice(9);
  for (int round = 0; round < 3000; ++round) {
    const AppliedDiff applied = apply_diff(dice.text(pieces, 14), folder.path(), "a.c");
    REQUIRE(applied.changes.empty() != applied.problem.empty());
  }
}

TEST_CASE("the splices of a change give its text, and its tokens leave layout aside", "[edit]") {
  const std::vector<std::string> pieces{"a = 1;",   "\n",   " ",       "if (a <= b) ",
                                        "/* c\n*/", "b++;", "a = b;\n"};
  const auto program_with = [](const std::string& body) {
    return "int a, b;\nvoid f(void) {\n" + body + ";}\n";
  };
  Dice dice(3);
  const std::string before = program_with("a = 1;\nif (a < b) b++;\n/* c\n*/ a = b;\n");
  const Parsed parsed(before);
  for (int round = 0; round < 200; ++round) {
    const std::vector<FileChange> change{{"main.c", before, program_with(dice.text(pieces, 12))}};
    REQUIRE(render(as_edits(parsed.program(), change)).value().at(0).after == change[0].after);
  }
  const std::vector<FileChange> change{
      {"main.c", before, program_with("a  =  1;\nif (a <= b)\n  b++;\n/* d\n*/ a = b;\n")}};
  const std::vector<TokenChange> tokens = changed_tokens(parsed.program(), change);
  REQUIRE(tokens.size() == 1);
  CHECK(tokens[0].removed == std::vector<std::string>{"<"});
  CHECK(tokens[0].added == std::vector<std::string>{"<="});
  CHECK(tokens[0].range.begin == before.find('<'));
}

}  // namespace aprkit::test
