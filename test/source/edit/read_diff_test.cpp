#include "source/edit/read_diff.hpp"

#include <fmt/format.h>

#include "helpers.hpp"
#include "source/edit/changes.hpp"
#include "source/edit/diff.hpp"
#include "source/edit/file_changes.hpp"
#include "source/edit/render.hpp"
#include "support/text.hpp"

namespace aprkit::test {
namespace {

std::string outcome_of(const std::string& diff, const Folder& folder) {
  const AppliedDiff applied = apply_diff(diff, {folder.path()});
  std::string text = applied.problem.reason + (applied.is_applied ? "applied:" : "");
  for (const FileChange& change : applied.changes)
    text += change.path + (deletes(change) ? " gone" : "=" + change.after) + ";";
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
    const AppliedDiff applied = apply_diff(diff, {folder.path(), "old.c"});
    REQUIRE(applied.problem.reason.empty());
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
        "gone.c gone;moved.c gone;new.c=n\n;src/a b.c=1\n2\n3\n;there.c=1\n2\n3\n4\n5\n;é.h=y\n;");
}

TEST_CASE("a hunk may have moved, but must match", "[edit]") {
  const Folder folder(Overlay{{"a.c", "0\n1\n\n2\n3\n"}});
  const std::string names = "Here it is:\n```diff\n--- x/y/a.c\t2020-01-01\n+++ z/a.c\n";
  CHECK(outcome_of(names + "@@ -40,3 +40,3 @@\n 1\n\n-2\n+two\n```\n", folder) ==
        "a.c=0\n1\n\ntwo\n3\n;");
  CHECK(outcome_of(names + "@@ ... @@\n-3\n+three", folder) == "a.c=0\n1\n\n2\nthree\n;");
  CHECK(contains(outcome_of(names + "@@ -1 +1 @@\n-9\n+8\n", folder),
                 "line 1 of a.c does not match"));
  CHECK(contains(outcome_of(names + "@@ -1 +1 @@\n-9\n+0\n@@ -5 +5 @@\n-3\n+4\n", folder),
                 "in the file already"));
  CHECK(contains(outcome_of("hello\n", folder), "no diff"));
  CHECK(contains(outcome_of("1c1\n< 0\n---\n> 5\n", folder), "names no file"));
}

TEST_CASE("a diff that is cut within a hunk is refused, wherever that is", "[edit]") {
  const std::string tool = GENERATE("diff -u", "diff -c", "diff", "git diff --no-index");
  const Folder folder({{"a.c", "1\n2\n3\n4\n5\n6\n"}, {"new", "1\ntwo\nthree\n4\nfive\nsix\n"}});
  const std::string diff = folder.shell(tool + " a.c new; rm new");
  std::string part;
  for (const std::string_view line : split_lines(diff)) {
    const AppliedDiff applied = apply_diff(part, {folder.path(), "a.c"});
    // A normal diff has two hunks here, and nothing says that a second is to come.
    INFO(part);
    CHECK((applied.changes.empty() || (tool == "diff" && line == "5,6c5,6\n")));
    part += line;
  }
  CHECK(apply_diff(part, {folder.path(), "a.c"}).changes.size() == 1);
}

TEST_CASE("a damaged diff is read whole or refused", "[edit]") {
  const Folder folder(Overlay{{"a.c", "1\n2\n3\n4\n"}});
  const auto of = [&](const std::string& hunks) {
    return outcome_of("--- a/a.c\n+++ b/a.c\n" + hunks, folder);
  };
  CHECK(contains(of("@@ -1,4 +1,4 @@\n-1\n+one\n2\n-3\n+three\n 4\n"), "damaged"));
  CHECK(contains(of("@@ -1 +1 @@\n-1\n+one\n@ -4 +3,0 @@\n-4\n"), "damaged"));
  CHECK(contains(of("@@ -1 +1 @@\n-1\n+one\n 9\n+more\n"), "more lines"));
  CHECK(of("@@ -1 +1 @@\n-1\n+one\n 2\n-3\n+three\n") == "a.c=one\n2\nthree\n4\n;");
  CHECK(of("@@ -1 +1 @@\n-1\n+one\n- A remark.\n") == "a.c=one\n2\n3\n4\n;");
  CHECK(of("@@ -4 +4 @@\n-4\n+four\n@@ -1 +1 @@\n-1\n+one\n") == "a.c=one\n2\n3\nfour\n;");
  CHECK(outcome_of("\xEF\xBB\xBF--- a/a.c\r\n+++ b/a.c\r\n@@ -1 +1 @@\r\n-1\r\n+one\r\n", folder) ==
        "a.c=one\n2\n3\n4\n;");
  CHECK(contains(outcome_of(std::string("\xFF\xFE-\0-\0", 6), folder), "UTF-16"));
}

TEST_CASE("in code that repeats itself, a diff is read where it says it belongs", "[edit]") {
  const std::string diff = "--- a/a.c\n+++ b/a.c\n@@ -1,2 +1,2 @@\n x\n-old\n+new\n";
  CHECK(outcome_of(diff, Folder(Overlay{{"a.c", "x\nnew\nx\nold\n"}})) ==
        "applied:a.c=x\nnew\nx\nold\n;");
  CHECK(outcome_of(diff, Folder(Overlay{{"a.c", "x\nold\nx\nnew\n"}})) == "a.c=x\nnew\nx\nnew\n;");
}

TEST_CASE("a diff of two folders may only add files, or leave some out", "[edit]") {
  const Folder versions({{"old/a.c", "1\n"}, {"new/a.c", "1\n"}, {"new/src/b.c", "2\n"}});
  const Folder folder(Overlay{{"a.c", "1\n"}});
  CHECK(outcome_of(versions.shell("diff -ruN old new; true"), folder) == "src/b.c=2\n;");
  CHECK(apply_diff(versions.shell("echo 2 >new/a.c; diff -ru old new; true"), {folder.path()})
            .omitted == "Only in new: src");
}

TEST_CASE("a copy that has been made is known as applied", "[edit]") {
  const std::string diff = "diff --git a/a.c b/b.c\ncopy from a.c\ncopy to b.c\n";
  CHECK(outcome_of(diff, Folder({{"a.c", "1\n"}, {"b.c", "1\n"}})) == "applied:b.c=1\n;");
  CHECK(contains(outcome_of(diff, Folder({{"a.c", "1\n"}, {"b.c", "2\n"}})), "which exists"));
}

TEST_CASE("copies, modes, links and empty files are read, written, and known once applied",
          "[edit]") {
  const Folder folder(
      {{"part/a.c", "1\n2\n3\n4\n5\n6\n"}, {"part/run", "x\n"}, {"part/old", "o\n"}});
  const std::string diff = folder.shell(
      "git init -q && git add . && git -c user.name=n -c user.email=e commit -qm 1 && cd part && "
      "sed s/6/six/ a.c >b.c && chmod +x run && ln -s run link && touch empty && rm old && "
      "git add -A && git diff --cached -C -C && git reset -q --hard");
  const DiffTarget target{folder.path() / "part"};
  const AppliedDiff applied = apply_diff(diff, target);
  const std::string written = unified_diff(applied.changes);
  CHECK(applied.changes.size() == 5);
  CHECK(change_to(applied.changes, "a.c") == nullptr);
  folder.write("written.diff", written);
  CHECK(folder.shell("git apply --directory=part written.diff && cd part && test -x run && "
                     "readlink link && ls && tail -1 b.c") ==
        "run\na.c\nb.c\nempty\nlink\nrun\nsix\n");
  const AppliedDiff again = apply_diff(written, target);
  CHECK(again.is_applied);
  CHECK(unified_diff(again.changes) == written);
}

TEST_CASE("a new file needs no git header, and lines at a file's end are not added twice",
          "[edit]") {
  const Folder folder({{"old/a.c", "1\n"}, {"new/a.c", "1\n2\n"}, {"new/b.h", "b\n"}});
  const std::string diff = folder.shell("diff -ruN old new; true");
  const AppliedDiff before = apply_diff(diff, {folder.path() / "old"});
  REQUIRE(before.changes.size() == 2);
  CHECK((!before.is_applied && creates(before.changes[1])));
  CHECK(apply_diff(diff, {folder.path() / "new"}).is_applied);
  CHECK(apply_diff(folder.shell("diff -u old/a.c new/a.c; true"), {folder.path() / "new"})
            .is_applied);
}

TEST_CASE("no diff reaches outside the root", "[edit]") {
  const Folder outside(Overlay{{"secret", "s\n"}});
  const Folder folder(Overlay{{"a.c", "1\n"}});
  CHECK(folder.shell("ln -s " + outside.path().string() + " link").empty());
  const std::string secret = outside.path() / "secret";
  for (const std::string& name : {secret, std::string("link/secret"), "../../../.." + secret}) {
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
    const AppliedDiff applied = apply_diff(dice.text(pieces, 14), {folder.path(), "a.c"});
    REQUIRE(applied.changes.empty() != applied.problem.reason.empty());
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
