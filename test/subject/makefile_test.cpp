#include "subject/discovery/makefile.hpp"

#include "helpers.hpp"

namespace aprkit::test {

TEST_CASE("a makefile's variables have the words that make gives them", "[subject]") {
  Dice dice(34);
  const Folder folder;
  for (int round = 0; round < 40; ++round) {
    const std::vector<std::string> pieces{" a.sh", " sub/b", "\t c", " \\\n d", " \\\n\te"};
    const std::string text =
        "LOW = x" + dice.text(pieces, 3) + " # f\nTESTS =" + dice.text(pieces, 3) +
        "\nall: LOW\n\t@echo $(TESTS)\nLOW:\n\t@TESTS=g\nTESTS += " +
        dice.pick(std::vector<std::string>{"$(LOW)", "${LOW}", "$(NONE)", "h$(EXEEXT)"}) + "\n";
    folder.write("Makefile", text);
    const Makefile makefile(text);
    std::string words;
    for (const std::string& word : makefile.words("TESTS"))
      words += (words.empty() ? "" : " ") + word;
    INFO(text);
    REQUIRE(words + "\n" == folder.shell("make -s"));
    REQUIRE(makefile.has_target("all"));
  }
  CHECK(Makefile("A = $(A) a $(shell ls) @B@").words("A") == std::vector<std::string>{"a"});
}

}  // namespace aprkit::test
