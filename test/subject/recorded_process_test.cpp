#include "subject/drivers/recorded_process.hpp"

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>

#include "helpers.hpp"

namespace aprkit::test {

TEST_CASE("a driver's log gives back what was written, wherever it is cut", "[subject]") {
  Dice dice(4);
  const std::vector<std::string> pieces{"a", " ", "\n", ":", std::string(1, '\0'), "\xFF"};
  for (int round = 0; round < 200; ++round) {
    const std::string argument = dice.text(pieces, 6);
    const std::string bytes = dice.text(pieces, 6);
    const std::string text = fmt::format(
        "A {}\nc 2\ne\no\nc 1f\na 3 item->name s7f00:{}\nr 4 return iffffffffffffffff\nm 5\ne\nh "
        "10 2\n",
        llvm::toHex(argument), llvm::toHex(bytes));
    const DriverLog log = parse_driver_log(text);
    REQUIRE(log.arguments == std::vector{argument});
    REQUIRE(log.calls.size() == 2);
    const LoggedCall& call = log.calls.at(log.varied);
    REQUIRE((call.function == 31 && call.has_returned));
    REQUIRE((call.before.at(0).path == "item->name" && call.before[0].number == 0x7F00 &&
             call.before[0].text == bytes));
    REQUIRE(call.after.at(0).number == UINT64_MAX);
    REQUIRE(log.heap_growth == 16);

    const DriverLog cut = parse_driver_log(text.substr(0, dice.below(text.size())));
    REQUIRE_FALSE(cut.heap_growth);
    for (const LoggedCall& each : cut.calls)
      REQUIRE((each.before.empty() || each.before[0].text == bytes));
  }
}

TEST_CASE("damaged lines of a driver's log are left out", "[subject]") {
  CHECK(
      parse_driver_log("c 1\na 1 x q5\na zz x i1\nr 1 x s1:0g\n\nm\n").calls.at(0).before.empty());
  Dice dice(9);
  for (int round = 0; round < 2000; ++round) {
    const DriverLog log =
        parse_driver_log(dice.text({"a", "r", "c", "o", "s", "x", "F", " ", "1", ":", "\n"}, 30));
    REQUIRE(log.varied <= log.calls.size());
  }
}

TEST_CASE("a recorded process takes the files that it read along", "[subject]") {
  const Folder copy(Overlay{{"data/large.bin", ""}});
  DriverLog log;
  log.folder = "/project/tests";
  log.arguments = {"tool",       "-f/tmp/x/rules", "--in=cases/one", "../data/large.bin",
                   "/tmp/x/out", "/tmp/y/rules",   "s/a/b/"};
  log.files_read = {{"/tmp/x/rules", "1"},
                    {"cases/one/input", "2"},
                    {"/tmp/y/rules", "3"},
                    {"settings", "4"},
                    {"/etc/passwd", "5"}};
  const ProcessInput input = portable_input(log, {"/project", copy.path(), "/tmp"});
  CHECK(input.arguments == std::vector<std::string>{"-frules", "--in=one",
                                                    "/project/data/large.bin", "out", "other-rules",
                                                    "s/a/b/"});
  CHECK(input.files ==
        std::map<std::string, std::string>{
            {"rules", "1"}, {"one/input", "2"}, {"other-rules", "3"}, {"settings", "4"}});
}

TEST_CASE("a replay gives a program just its input, whatever that holds", "[subject]") {
  const Folder project(Overlay{
      {"bin/show",
       "#!/bin/sh\nprintf '[%s]' \"$@\" \"$MODE\"; cat; ! test -f 'a b/c' || cat 'a b/c'\n"}});
  fs::permissions(project.path() / "bin/show", fs::perms::owner_all);
  Dice dice(2);
  const std::vector<std::string> pieces{"a", " ",  "\n", "'", "\"",   "$(echo x)",
                                        "`", "\\", "%s", "-", "\xFF", "\t"};
  for (int round = 0; round < 40; ++round) {
    const std::string argument = dice.text(pieces, 5);
    const std::string text = dice.text(pieces, 5);
    ShellReplay replay{"bin/show", {"MODE=" + argument}, {{argument}, text, {}}};
    if (round % 2 == 1) replay.input.files["a b/c"] = text;
    const std::string command = replay.command("/project");
    INFO(command);
    REQUIRE(llvm::isASCII(command));
    REQUIRE(project.shell(fmt::format("export TMPDIR=\"$PWD\"; {}", command)) ==
            fmt::format("[{0}][{0}]{1}{2}", argument, text, round % 2 == 1 ? text : ""));
  }
}

}  // namespace aprkit::test
