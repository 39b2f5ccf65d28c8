#include <regex>
#include <sstream>

#include <fmt/format.h>

#include "symbolic/engine/execution.hpp"
#include "symbolic/verify/harnessed_program.hpp"
#include "symbolic/verify/native.hpp"

namespace aprkit::test {
namespace {

/// Each call gets fresh arguments: the texts `s` and `t` with room behind them, a character or
/// `EOF` in `c`, `n` in 0..8, and `big` of any size.
constexpr std::string_view library_prologue = R"(#define _GNU_SOURCE
#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
char* gets(char*);
static unsigned long long state = SEED;
static char s[64], t[64];
static int c, n;
static long long big;
static unsigned below(unsigned bound) {
  state = state * 6364136223846793005ULL + 1442695040888963407ULL;
  return (state >> 33) % bound;
}
static void fill(char* text, const char* letters, unsigned count, unsigned longest) {
  unsigned length = below(longest + 1);
  for (unsigned i = 0; i < 24; i++) text[i] = i < length ? letters[below(count)] : i == length ? 0 : '#';
}
#define FILL(text, letters, longest) fill(text, letters, sizeof letters - 1, longest)
static void draw(void) {
  FILL(s, "aabAB ,\xe9", 8);
  FILL(t, "aabA,\xe9", 3);
  c = below(2) ? s[below(4)] : (int)below(384) - 128;
  n = below(9);
  unsigned shift = below(64);
  big = (long long)state >> shift;
}
static void show(long long value) { printf("%lld ", value); }
static void show_sign(int value) { show((value > 0) - (value < 0)); }
static void show_place(const void* at) { show(at ? (const char*)at - s : -1); }
static void show_bytes(void) { for (int i = 0; i < 24; i++) show(s[i]); }
static int by_case(const void* x, const void* y) { return (*(char*)x | 32) - (*(char*)y | 32); }
)";

constexpr std::array library_cases{
    "show(isalnum(c)); show(isalpha(c)); show(isblank(c)); show(iscntrl(c)); show(isascii(c));",
    "show(!isdigit(c)); show(isgraph(c)); show(islower(c)); show(isprint(c)); show(ispunct(c));",
    "show(isspace(c)); show(isupper(c)); show(isxdigit(c)); show(tolower(c)); show(toupper(c));",
    "show(strlen(s)); show(strnlen(s, n)); show(strspn(s, t)); show(strcspn(s, t));",
    "show_sign(strcmp(s, t)); show_sign(strncmp(s, t, n)); show_sign(memcmp(s, t, n));",
    "show_sign(strcasecmp(s, t)); show_sign(strncasecmp(s, t, n));",
    "show_place(strchr(s, c)); show_place(strrchr(s, c)); show_place(memchr(s, c, n));",
    "show_place(strstr(s, t)); show_place(strpbrk(s, t));",
    "show_place(strtok(s, t)); show_place(strtok(NULL, t)); show_place(strtok(NULL, \",\"));",
    "show_place(strcpy(s + n, t)); show_bytes();",
    "show_place(strncpy(s, t, n)); show_bytes();",
    "show_place(strcat(s, t)); show_place(strncat(s, t, n / 2)); show_bytes();",
    "show_place(memcpy(s + 9, t, n)); show_place(memmove(s + (c & 3), s + 2, n)); show_bytes();",
    "show_place(memset(s + 1, c, n)); bzero(s + 12, n); show_bytes();",
    "char *all = strdup(s), *part = strndup(s, n); puts(all); puts(part); free(all); free(part);",
    "char* p = calloc(n + 1, 2); p[n] = c; p = realloc(p, n + 1); show(p[n] + *p); free(p);",
    "char* p = malloc(n + 1); show(realloc(p, 0) == NULL); free(NULL);",
    "qsort(s, n, 1, by_case); show_bytes(); show_place(bsearch(t, s, n, 1, by_case));",
    "show(abs(c)); show(labs(big / 2)); show(llabs(big / 3)); show(div(c, n + 1).quot);"
    "show(div(c, -n - 1).rem);",
    "FILL(s, \" -+00179xfz\", 6); char* end; int base = n ? \"\\0\\3\\10\\12\\20\\44\"[n % 6] : 0;"
    "show(strtol(s, &end, base)); show_place(end); show(strtoul(s, &end, base)); show_place(end);",
    "sprintf(s, \"%lld%d\", big, c & 0x7F); errno = 0; show(strtoll(s, NULL, 10)); show(errno);"
    "errno = 0; show(strtoull(s, NULL, 16)); show(errno); show(atoll(s));",
    "FILL(s, \" -+0123456789x\", 12); show(atoi(s)); show(atol(s));",
    "FILL(s, \" -.01259\", 7); show(atof(s) * 1e9);",
    "show(sprintf(s, \"%d %hhu %hx\", (int)big, c, c)); show_bytes();",
    "show(sprintf(s, \"%+*d|%-4o|%05X\", n, c, n, c & 255)); puts(s);",
    "show(snprintf(s, n, \"% ld%%%lu\", (long)c, (long)big)); show_bytes();",
    R"(show(printf("%*s|%-4.2s|%.*s|%2c", n, t, s, n, s, c)); fprintf(stdout, "%u %i", c, c);)",
    "show(putchar(c)); show(putchar_unlocked(c)); show(putc(c, stdout)); show(fputc(c, stdout));",
    "show(puts(s)); show(fputs(t, stdout)); show(fflush(stdout));",
    "show(setvbuf(stderr, NULL, _IONBF, 0)); setbuf(stderr, NULL); if (n == 0) perror(\"\");",
    "FILL(s, \"  -+1279,ab\", 9); int x = 0; short y = 0; char z = 0;"
    "show(sscanf(s, \"%d,%2hd %c\", &x, &y, &z)); show(x); show(y); show(z);",
    "FILL(s, \" 179af-\", 8); unsigned x = 0, y = 0; show(sscanf(s, \"%o%x\", &x, &y)); show(x);"
    "show(y);",
    "show(sscanf(s, \"%2[a-b]%*[^ ]%3s\", t, t + 8)); puts(t); show(t[8]);",
    R"(FILL(s, " -.125", 6); float x = 0; show(sscanf(s, "%f", &x)); show(x * 1e9);)",
    "show(getchar()); show(getchar_unlocked()); show(getc(stdin)); show(fgetc(stdin));",
    R"(int x = 0; show(scanf("%d", &x)); show(x); show(fscanf(stdin, "%2s", s)); puts(s);)",
    "show_place(fgets(s, n + 2, stdin)); puts(s); show(feof(stdin));",
    "if (n < 3) show_place(gets(s)); puts(s);"};

std::string library_program(unsigned seed) {
  std::string text = fmt::format("#define SEED {}\n{}", seed, library_prologue);
  text += "int main(void) {\nfor (int round = 0; round < 12; round++) {\n";
  for (std::size_t i = 0; i < library_cases.size(); ++i)
    text += fmt::format("draw(); printf(\"\\ncase {}: \"); {{ {} }}\n", i, library_cases.at(i));
  return text + "}\nexit(0);\n}\n";
}

/// What `main.c` prints when the engine runs it. It must meet nothing but its exit.
std::string output_in_engine(const Folder& folder, const std::string& input) {
  using namespace symbolic;
  const Request request = request_for(folder, {});
  RunControl run_control(request, Seconds(600));
  HarnessedProgram program(std::get<LooseFiles>(request.input), request, run_control);
  smt::TermGraph graph;
  Symbols symbols(graph, 0, GivenInput{{}, input});
  const Execution execution = execute(program.code(), {}, graph, symbols, run_control);
  for (const Event& event : execution.events) {
    if (graph.usual(event.guard) != 0 && event.kind != Hazard::exit)
      FAIL("line " << event.place.line << " meets " << event.cause);
  }
  std::string text;
  for (const Printed& item : execution.output) {
    if (graph.usual(item.guard) == 0) continue;
    const auto value = static_cast<std::uint64_t>(graph.usual(item.value));
    if (item.format == Printed::character) {
      text += static_cast<char>(value);
    } else {
      text += item.format == Printed::decimal ? std::to_string(static_cast<std::int64_t>(value))
                                              : std::to_string(value);
    }
  }
  return text;
}

TEST_CASE("each modelled function does what glibc's does, on random arguments", "[verify]") {
  const unsigned seed = GENERATE(range(1U, 5U));
  const std::string input = Dice(seed).text({"12", "-7", " ", "\n", "\n", "ab", "+", "\t"}, 300);
  const Folder folder({{"main.c", library_program(seed)}, {"input", input}});
  std::istringstream real(
      folder.shell("gcc -w -fno-builtin main.c 2>errors && ./a.out <input 2>errors"));
  std::istringstream modelled(output_in_engine(folder, input));
  std::string wanted;
  std::string got;
  CAPTURE(seed);
  while (std::getline(real, wanted)) {
    std::getline(modelled, got);
    REQUIRE(got == wanted);
  }
  CHECK_FALSE(std::getline(modelled, got));
}

TEST_CASE("no modelled function is left out of that comparison", "[verify]") {
  // These only end a run, which the tests of outcomes cover.
  const std::string program = library_program(0) + " assert( abort( reach_error(";
  const std::regex definition(R"(\n(?!static|typedef)[a-z][a-z *]* ([a-z][a-z_]*)\()");
  std::size_t count = 0;
  for (const auto& file : fs::directory_iterator(APRKIT_SOURCE_DIR "/libapr/symbolic/model")) {
    if (!file.is_regular_file()) continue;
    const std::string text = read_file(file);
    for (std::sregex_iterator match(text.begin(), text.end(), definition), end; match != end;
         ++match, ++count) {
      const std::string name = (*match)[1];
      CAPTURE(name);
      CHECK(std::regex_search(program, std::regex("\\b" + name + "\\(")));
    }
  }
  CHECK(count > 80);
}

}  // namespace
}  // namespace aprkit::test
