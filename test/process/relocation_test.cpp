#include "process/relocation.hpp"

#include "helpers.hpp"

namespace aprkit::test {
namespace {

TEST_CASE("a folder is moved only where it starts a path", "[process]") {
  const std::vector<detail::MovedFolder> folders{{"/src", "/copy/tree"}};
  const auto moved = [&](const std::string& text) {
    return detail::with_moved_folders(text, folders);
  };
  CHECK(moved("cc -I/src/lib -Wl,-rpath,/src \"/src/src/a.c\" X=/src:/src") ==
        "cc -I/copy/tree/lib -Wl,-rpath,/copy/tree \"/copy/tree/src/a.c\" X=/copy/tree:/copy/tree");
  const std::string other =
      GENERATE(as<std::string>(), "../src", "/usr/src/a", "/src2", "/src.old", "$(top)/src",
               "${top}/src", "@srcdir@/src", "a-b/src", "//src");
  CHECK(moved(other) == other);
}

TEST_CASE("a relocation and its reverse leave any file as it was", "[process]") {
  detail::Relocation there("/w-0", "/w-1");
  there.learn_from_ninja("# ninja log v5\n1\t2\t3\t/w-0/a.o\tabc\n",
                         "# ninja log v5\n1\t2\t3\t/w-1/a.o\tabc\n4\t5\t6\t/w-1/a.o\tf\n");
  CHECK(there.apply_to_file("b/.ninja_log", "1\t2\t3\t/w-0/a.o\tabc\n") ==
        "1\t2\t3\t/w-1/a.o\tf\n");
  Dice dice(3);
  for (int round = 0; round < 500; ++round) {
    const std::string text = dice.text({"/w-0", "/", "a", "\t", "abc", "\n"}, 20) + "a\n";
    for (const char* name : {"a.o", ".ninja_log"})
      REQUIRE(there.reversed().apply_to_file(name, there.apply_to_file(name, text)) == text);
  }
}

}  // namespace
}  // namespace aprkit::test
