#include "source/edit/diff.hpp"

#include "helpers.hpp"
#include "support/text.hpp"

namespace aprkit::test {
namespace {

std::size_t common_lines(std::string_view before, std::string_view after) {
  const auto right = split_lines(after);
  std::vector<std::size_t> row(right.size() + 1);
  for (const std::string_view line : split_lines(before)) {
    const std::vector<std::size_t> above = row;
    for (std::size_t i = 0; i < right.size(); ++i) {
      row[i + 1] = line == right[i] ? above[i] + 1 : std::max(row[i], above[i + 1]);
    }
  }
  return row.back();
}

}  // namespace

TEST_CASE("diffs are shortest, and patch and git apply them exactly", "[edit]") {
  const std::vector<std::string> lines = {"a\n", "b\n",      "a\n",    "c\r\n",
                                          "\n",  "\t\xE9\n", "-- x\n", "end"};
  const std::vector<std::string> names = {"plain", "sub/with space", "quo\"te", "tab\tbed",
                                          "caf\xC3\xA9"};
  Dice dice(5);
  std::vector<FileChange> changes;
  for (int i = 0; i < 300; ++i) {
    FileChange change{dice.pick(names) + std::to_string(i), "first\n", ""};
    change.after = dice.pick(lines);
    for (std::size_t parts = dice.below(4); parts > 0; --parts) {
      const std::string shared = dice.text(lines, 12);
      change.before += shared + dice.text(lines, 2);
      change.after += shared + dice.text(lines, 2);
    }
    const std::string diff = unified_diff({&change, 1});
    const auto removed =
        std::ranges::count_if(split_lines(diff), [](auto line) { return line[0] == '-'; });
    REQUIRE(static_cast<std::size_t>(removed - 1) ==
            split_lines(change.before).size() - common_lines(change.before, change.after));
    changes.push_back(change);
  }
  for (const char* command : {"patch -p1 --fuzz=0 <diff", "git init -q && git apply diff"}) {
    const Folder folder(Overlay{{"diff", unified_diff(changes)}});
    for (const FileChange& change : changes) folder.write(change.path, change.before);
    CHECK_FALSE(contains(folder.shell(command), "offset"));
    for (const FileChange& change : changes) REQUIRE(folder.read(change.path) == change.after);
  }
}

TEST_CASE("applying a patch changes all its files or none", "[edit]") {
  const Folder folder({{"a.c", "1"}, {"b.c", "2"}});
  fs::permissions(folder.path() / "a.c", fs::perms(0751));
  Patch patch;
  patch.changes = {{"a.c", "1", "one"}, {"b.c", "other", "two"}};
  CHECK(contains(error_from([&] { aprkit::apply(patch, folder.path()); }), "b.c has changed"));
  CHECK(folder.shell("ls; cat a.c") == "a.c\nb.c\n1");

  patch.changes[1].before = "2";
  aprkit::apply(patch, folder.path());
  CHECK(folder.shell("ls; stat -c %a a.c; cat a.c b.c") == "a.c\nb.c\n751\nonetwo");
}

}  // namespace aprkit::test
