#include "review/senseless_code.hpp"

#include "helpers.hpp"
#include "support/text.hpp"

namespace aprkit::test {
namespace {

std::string nonsense_in(std::string_view from, std::string_view to, bool is_found = true) {
  const std::string before = R"(int printf(const char*, ...), next(void);
#define SIZE 8
int table[SIZE], verbose;
int f(int n, long long sum, char* name) {
  int i, c, is_short = n < 3;
  for (i = 0; i < SIZE; i++) table[i] = n;
  for (i = 0; i < SIZE; ++i) sum += table[i] - 2;
  while ((c = next()) > 0) { n += c; }
  if (n > 4 && is_short) printf("%lld\n", sum);
  name[0] = 0;
  return verbose;
}
void set_option(void) { verbose = 1; }
)";
  const FileChange change{"main.c", before, replace_all(before, from, to)};
  const Parsed original(before);
  const Parsed patched(change.after);
  REQUIRE((change.after != before && patched.problems().empty()));
  const Findings found =
      find_senseless_code(std::array{ChangedFile(change, FileKind::source)},
                          original.program().record(), patched.program().record(), is_found);
  return found.empty() ? "" : found.front().judgement.reason;
}

}  // namespace

TEST_CASE("code that no one would write is doubted, whoever wrote it", "[review]") {
  CHECK(contains(nonsense_in("] - 2", "] - 0", false), "computes nothing"));
  CHECK(contains(nonsense_in("n > 4", "n - n > 4", false), "`n - n`"));
  CHECK_FALSE(nonsense_in("SIZE 8", "SIZE 0", false).empty());
  CHECK(contains(nonsense_in("i < SIZE; i++", "i < 0; i++", false), "never runs"));
  CHECK(contains(nonsense_in("%lld", "%d", false), "`long long` with `%d`"));
  CHECK(contains(nonsense_in("i < SIZE; ++i", "i <= SIZE; ++i", false), "one element past"));
}

TEST_CASE("a search's patch must also have to do with the code around it", "[review]") {
  for (const auto& [from, to, reason] :
       {std::tuple("name[0] = 0;", "if (verbose) name[0] = 0;", "nothing to do with that code"),
        std::tuple("  name[0]", "  else name[0]", "by `else`"),
        std::tuple("n += c;", "c = next(); n += c;", "a second time"),
        std::tuple("verbose = 1", "verbose = 0", "never set to anything but 0"),
        std::tuple("&& is_short", "&& n", "never used")}) {
    CHECK(contains(nonsense_in(from, to), reason));
    CHECK(nonsense_in(from, to, false).empty());
  }
}

TEST_CASE("a flag that another file sets is not taken to be frozen", "[review]") {
  const FileChange change{"main.c", "int mode;\nint f(int n) { mode = 0; return n + 1; }\n",
                          "int mode;\nint f(int n) { mode = 0; return n + 2; }\n"};
  const Folder folder(
      {{"main.c", change.before}, {"other.c", "extern int mode;\nvoid g(void) { mode = 3; }\n"}});
  const fs::path& root = folder.path();
  const Request request;
  const ReadProgram original = read_program(
      {{root, root / "main.c", {}}, {root, root / "other.c", {}}}, {root, root},
      [](const std::string&, std::string_view) { return true; }, 1,
      RunControl(request, Seconds(60)));
  const Parsed patched(change.after);
  CHECK(find_senseless_code(std::array{ChangedFile(change, FileKind::source)}, *original.program,
                            patched.program().record(), true)
            .empty());
}

TEST_CASE("ordinary fixes make sense", "[review]") {
  CHECK(nonsense_in("] - 2", "] - 1").empty());
  CHECK(nonsense_in("SIZE 8", "SIZE 9").empty());
  CHECK(nonsense_in("verbose = 1", "verbose = 2").empty());
  CHECK(nonsense_in("name[0] = 0;", "if (name) name[0] = 0;").empty());
  CHECK(nonsense_in("name[0] = 0;", "if (!verbose) return 0;\nname[0] = 0;").empty());
  CHECK(nonsense_in("n > 4", "n > 4 && c == 0").empty());
}

}  // namespace aprkit::test
