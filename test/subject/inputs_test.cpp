#include "helpers.hpp"
#include "source/syntax/clang_flags.hpp"
#include "subject/build/build_log.hpp"
#include "subject/build/compile_database.hpp"
#include "subject/build/file_selection.hpp"
#include "subject/build/observed_build.hpp"
#include "subject/tests/test_folder.hpp"

namespace aprkit::test {

using Strings = std::vector<std::string>;

TEST_CASE("a test folder may use every spelling", "[subject]") {
  const Folder folder({{"a.in", "1"},
                       {"a.out", "2"},
                       {"b.in", ""},
                       {"b.ans", "3"},
                       {"c.expected", "4"},
                       {"c.args", "\xEF\xBB\xBF-n 'x y'\r\n"},
                       {"input-d", "5"},
                       {"output-d", "6"},
                       {"e.in", ""},
                       {"e.exit", "3\r\n"},
                       {"README", ""},
                       {".#a.in", ""}});
  const std::vector<TestCase> tests = read_test_folder(folder.path(), "tests");
  REQUIRE(tests.size() == 5);
  CHECK(tests[0].input == "1");
  CHECK(tests[1].expected_output == "3");
  CHECK(tests[2].arguments == Strings{"-n", "x y"});
  CHECK(tests[3].name == "d");
  CHECK(tests[3].expected_output == "6");
  CHECK(tests[4].expected_exit == 3);
  CHECK_FALSE(tests[4].expected_output);
}

TEST_CASE("a faulty test folder is refused by name", "[subject]") {
  const auto refusal = [](const Overlay& files) {
    return error_from([&] { read_test_folder(Folder(files).path(), "tests"); });
  };
  CHECK(contains(refusal({{"a.in", ""}, {"a.exit", "256"}}), "tests/a.exit"));
  CHECK(contains(refusal({{"a.out", ""}, {"a.args", "'"}}), "tests/a.args"));
  CHECK(contains(refusal({{"a.out", "1"}, {"a.ans", "2"}}), "both a.ans and a.out"));
}

TEST_CASE("compile commands are read in both forms", "[subject]") {
  const auto commands = parse_compile_database(R"([
    {"directory": "/p/build", "file": "../src/./a.c", "command": "cc -DPKG='\"my pkg\"' -I .. -MF a.d -c a.c"},
    {"directory": "/p", "file": "/p/b.c", "arguments": ["gcc", "-std=c89", "-fno-gnu-thing"]}])",
                                               "");
  REQUIRE(commands.size() == 2);
  CHECK(commands[0].file == "/p/src/a.c");
  CHECK(flags_for_parsing(commands[0].arguments) == Strings{"-DPKG=\"my pkg\"", "-I", ".."});
  CHECK(flags_for_parsing(commands[1].arguments) == Strings{"-std=c89"});
  for (const char* json :
       {"", "{}", "[1]", R"([{"file": "a.c"}])", R"([{"file": "a", "directory": "/"}])"}) {
    CHECK(contains(error_from([&] { parse_compile_database(json, "db.json"); }), "db.json is not"));
  }
}

TEST_CASE("an observed build gives each compiled file, wherever its records are cut", "[subject]") {
  std::string records =
      "6|/p/b|/usr/bin/gcc-12|||gcc-12|-DX=a.c|-c|../a.c|b.c|-O2|2|/p|cat|||cat|a.c|"
      "3|/p|cc|||cc|-E|a.c|3|/p|cc|||cc|-M|c.c|2|/p|cc|inner||cc|@\n'd.c'|";
  std::ranges::replace(records, '|', '\0');
  const Strings files = {"/p/a.c", "/p/b/b.c", "/p/d.c"};
  for (std::size_t size = 0; size <= records.size(); ++size) {
    Strings found;
    for (const CompileCommand& command : parse_build_records(records.substr(0, size)))
      found.push_back(command.file);
    const int complete = size > records.find("-O2") + 3 ? 2 : 0;
    REQUIRE(found ==
            Strings(files.begin(), files.begin() + (size == records.size() ? 3 : complete)));
  }
}

TEST_CASE("a build's log gives the lines of its errors, and of the macro uses behind them",
          "[subject]") {
  CHECK(lines_with_errors(
            "a.c:3:1: warning: odd\na.c:4:1: note: see\n"
            "a.c: In function 'f':\ndir/a.h:12:5: error: bad\n   12 | x:99:1\n"
            "a.c:70:2: note: in expansion of macro 'M'\na.c:71:2: note: declared here\n"
            "\x1b[01m\x1b[Kb.c:8: \x1b[m\x1b[Kerror: bad\nmake: *** [Makefile:5: all] Error 1\n") ==
        std::set<std::size_t>{8, 12, 70});
}

TEST_CASE("a build's log gives the files with errors, and the names that are undefined",
          "[subject]") {
  using Names = std::set<std::string>;
  CHECK(files_with_errors(
            "a.c:3:1: warning: odd\n../dir/b.h:12:5: error: bad\nc.c:1: error: bad\n") ==
        Names{"b.h", "c.c"});
  CHECK(
      undefined_names(
          "ld: a.c:(.text+0x5): undefined reference to `min'\nld.lld: error: undefined symbol: f2\n"
          "a.o:a.c:function main: error: undefined reference to '_'") == Names{"_", "f2", "min"});
}

TEST_CASE("test code is not patched unless it is asked for", "[subject]") {
  const FileSelection usual({});
  for (const char* path : {"a.c", "src/contest.c", "lib/attest/x.h", "checksum.c"})
    CHECK(usual.selects(path));
  for (const char* path : {"test.c", "tests/x.c", "src/test_x.c", "x_test.c", "gnulib-tests/x.c"}) {
    CHECK_FALSE(usual.selects(path));
  }
  const FileSelection chosen({"./lib/", "src/*.c", "check_x.c"});
  for (const char* path : {"lib/a/b.h", "src/deep/a.c", "tests/check_x.c"})
    CHECK(chosen.selects(path));
  for (const char* path : {"library/a.c", "src/a.h"}) CHECK_FALSE(chosen.selects(path));
}

}  // namespace aprkit::test
