#include "evaluate/journal.hpp"

#include "helpers.hpp"

namespace aprkit::test {

TEST_CASE("a journal that is cut or damaged anywhere gives back only what was added",
          "[evaluate]") {
  Dice dice(30);
  const Folder folder;
  const fs::path path = folder.path() / "journal";
  std::map<Digest, std::string> added;
  {
    Journal journal(path);
    for (int i = 0; i < 20; ++i) {
      const Digest key = digest_of(std::to_string(i));
      journal.add(key, added[key] = dice.text({"a", " ", "0", "ran"}, 6));
    }
  }
  const std::string whole = folder.read("journal");
  for (int round = 0; round < 200; ++round) {
    std::string text = whole.substr(0, dice.below(whole.size() + 1));
    const auto lines = static_cast<std::size_t>(std::ranges::count(text, '\n'));
    const bool is_damaged = !text.empty() && round % 2 == 0;
    if (is_damaged) text[dice.below(text.size())] = dice.pick(std::string("x \n0"));
    folder.write("journal", text);
    Journal(path).add(digest_of("later"), "kept");

    const Journal journal(path);
    REQUIRE(journal.find(digest_of("later")) == "kept");
    REQUIRE(journal.size() + (is_damaged ? 2 : 0) >= lines + 1);
    for (const auto& [key, value] : added) REQUIRE(journal.find(key).value_or(value) == value);
  }
}

}  // namespace aprkit::test
