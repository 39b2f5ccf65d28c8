#include "process/tree.hpp"

#include "helpers.hpp"
#include "process/change_watch.hpp"

namespace aprkit::test {

TEST_CASE("the watch sees any damage, and mirroring what it names undoes it", "[process]") {
  const std::vector<std::string> damage = {"echo more >>a",
                                           "rm -rf sub",
                                           "rm -rf a && mkdir a",
                                           "echo new >sub/new",
                                           "chmod 600 a",
                                           "rm -rf sub; >sub",
                                           "mkdir -p x/y; chmod 0 x",
                                           "echo 2 >sub/deep/b",
                                           "ln -sfn /missing link",
                                           "mv a moved",
                                           "mv sub x; echo 3 >x/deep/b",
                                           "rm -rf sub; mkdir -p sub/deep; >sub/deep/c",
                                           "chmod 0 sub/deep",
                                           "touch .",
                                           "rm -rf sub; ln -s ../outside sub"};
  const Folder folder({{"from/a", "1\n"}, {"from/sub/deep/b", "1\n"}, {"outside/kept", ""}});
  CHECK(folder.shell("ln -s a from/link && touch -d 2001-01-01 from/a from/sub/deep/b").empty());
  const auto listing = [&](const std::string& tree) {
    return folder.shell(
        "cd " + tree +
        " && find . -type d -print -o -printf '%p %m %s %T@ %l\\n' | sort; cat a sub/deep/b");
  };
  Dice dice(7);
  ChangeWatch watch;
  int partial_rounds = 0;
  for (int round = 0; round < 80; ++round) {
    if (const auto changes = watch.changes()) {
      for (const fs::path& entry : *changes)
        mirror_entry(folder.path() / "from", folder.path() / "to", entry);
      watch.renew(*changes);
      ++partial_rounds;
    } else {
      mirror(folder.path() / "from", folder.path() / "to");
      watch.watch(folder.path() / "to");
    }
    REQUIRE(listing("to") == listing("from"));
    REQUIRE_FALSE(watch.saw_change());
    const std::string first = dice.pick(damage);
    CHECK(folder.shell("cd to; (" + first + "; " + dice.pick(damage) + ") 2>&-; :").empty());
    REQUIRE(watch.saw_change());
  }
  CHECK(partial_rounds > 40);
  CHECK(fs::exists(folder.path() / "outside/kept"));
}

}  // namespace aprkit::test
