#include <algorithm>
#include <set>
#include <sstream>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "symbolic/verify/native.hpp"

namespace aprkit::test {
namespace {

/// Tokens. Each that may be mutated stands in parentheses with its operands, so that a change of
/// the text is a change of one operation.
using Tokens = std::vector<std::string>;

/// The second level's mutations, stated apart from the plugin's. `@` marks a constant.
Tokens alternatives_to(const std::string& token) {
  Tokens set;
  for (const Tokens& each : std::vector<Tokens>{
           {"+", "-", "*"}, {">", ">=", "<", "<="}, {"==", "!="}, {"&&", "||"}, {"&", "|", "^"}}) {
    if (std::ranges::count(each, token) > 0) set = each;
  }
  if (token.starts_with('@')) {
    const int value = std::stoi(token.substr(1));
    for (const int other : std::set{value + 1, value - 1, -value, 0})
      set.push_back(fmt::format("@{}", other));
  }
  std::erase(set, token);
  return set;
}

Tokens random_body(Dice& dice) {
  Tokens tokens;
  const std::function<void(const std::string&)> expand = [&](const std::string& pattern) {
    std::istringstream words(pattern);
    for (std::string word; words >> word;) {
      if (word == "NUMBER") {
        expand(
            dice.pick(std::array{"( LEAF + LEAF )", "( LEAF - LEAF )", "( LEAF & LEAF )", "LEAF"}));
      } else if (word == "TEST") {
        expand(dice.pick(
            std::array{"( x < LEAF )", "( y >= LEAF )", "( ( a == LEAF ) || ( y > b ) )"}));
      } else {
        tokens.push_back(word == "LEAF" ? dice.pick(std::array{"a", "b", "x", "y", "@2", "@3"})
                                        : word);
      }
    }
  };
  expand("int x = a , y = b , row [ two ] = { a , b } ;");
  for (int i = 0; i < 3; ++i) {
    expand(dice.pick(std::array{"x = NUMBER ;", "if ( TEST ) y = NUMBER ; else x = LEAF ;",
                                "row [ ODD( NUMBER ) ] = y ; x = row [ ODD( b ) ] ;",
                                "REPEAT { if ( TEST ) break ; y = NUMBER ; }"}));
  }
  expand("return ( x + y ) ;");
  return tokens;
}

std::string function_of(const std::string& name, const Tokens& body) {
  std::string text = fmt::format("int {}(int a, int b) {{ {} }}\n", name, fmt::join(body, " "));
  std::erase(text, '@');
  return text;
}

std::string without_blanks(std::string text) {
  std::erase_if(text, [](char letter) {
    return letter == ' ' || letter == '\n' || letter == '(' || letter == ')';
  });
  return text;
}

const std::string definitions =
    "#include <assert.h>\n#include <stdio.h>\nenum { two = 2 };\n"
    "static int lowest(int n) { return n & 1; }\n#define ODD(n) lowest(n)\n"
    "#define REPEAT for (int i = 0; i < b; i++)\n";

/// The minimal repairs of up to two edits, by compiling and running every mutant on every input.
std::set<std::string> brute_force(const Tokens& buggy, const Tokens& right) {
  struct Mutant {
    Tokens body;
    std::vector<std::size_t> parents;
  };
  std::vector<Mutant> mutants{{buggy, {}}};
  std::vector<std::size_t> places{0};
  for (std::size_t place = 0; place < buggy.size(); ++place) {
    for (const std::string& other : alternatives_to(buggy[place])) {
      mutants.emplace_back(Mutant{buggy, {0}}).body[place] = other;
      places.push_back(place);
    }
  }
  for (std::size_t i = 1; i < places.size(); ++i) {
    for (std::size_t j = i + 1; j < places.size(); ++j) {
      if (places[i] == places[j]) continue;
      Mutant both{mutants[i].body, {0, i, j}};
      both.body[places[j]] = mutants[j].body[places[j]];
      mutants.push_back(std::move(both));
    }
  }
  std::string source = definitions + function_of("right", right);
  std::string calls;
  for (std::size_t i = 0; i < mutants.size(); ++i) {
    source += function_of(fmt::format("f{}", i), mutants[i].body);
    calls += fmt::format("judge(f{});", i);
  }
  const Folder folder(Overlay{{"all.c", source + R"(
void judge(int (*f)(int, int)) {
  int agrees = 1;
  for (int a = -4; a < 4; a++) for (int b = 0; b < 4; b++) agrees &= f(a, b) == right(a, b);
  putchar('0' + agrees);
}
int main(void) {)" + calls + "}"}});
  const std::string agrees = folder.shell("gcc -w -fwrapv all.c && ./a.out");
  const auto is_right = [&](std::size_t i) { return agrees.at(i) == '1'; };
  std::set<std::string> repairs;
  for (std::size_t i = 1; i < mutants.size(); ++i) {
    if (is_right(i) && std::ranges::none_of(mutants[i].parents, is_right))
      repairs.insert(without_blanks(function_of("buggy", mutants[i].body)));
  }
  return repairs;
}

RepairReport all_repairs(const Tokens& buggy, const Tokens& right, bool prunes) {
  const Folder folder(Overlay{
      {"main.c",
       definitions + function_of("buggy", buggy) + function_of("right", right) +
           "void check(int a, int b) {\n"
           "  if (a >= -4 && a < 4 && b >= 0 && b < 4) assert(buggy(a, b) == right(a, b));\n}\n"}});
  Request request = request_for(folder, {.entry = "check", .unwind = 4});
  request.repairers = {"allrepair"};
  request.options = {{"allrepair.prune", prunes ? "true" : "false"}};
  request.exclude = {"right", "check", "lowest"};
  request.all = true;
  request.max_edits = 2;
  request.max_patches = 0;
  return repair(Registry::with_installed_plugins(), request);
}

std::set<std::string> repaired_functions(const RepairReport& report) {
  std::set<std::string> functions;
  for (const Patch& patch : report.patches) {
    const std::size_t begin = patch.diff.find("+int buggy") + 1;
    functions.insert(
        without_blanks(patch.diff.substr(begin, patch.diff.find('\n', begin) - begin)));
  }
  return functions;
}

TEST_CASE("AllRepair finds just the repairs that brute force does, pruned or not", "[allrepair]") {
  std::size_t programs = 0;
  std::size_t spared = 0;
  for (unsigned seed = 0; programs < 6; ++seed) {
    Dice dice(seed);
    const Tokens right = random_body(dice);
    Tokens buggy = right;
    for (std::size_t bugs = 1 + (seed % 2); bugs > 0;) {
      std::string& token = buggy[dice.below(buggy.size())];
      if (alternatives_to(token).empty()) continue;
      token = dice.pick(alternatives_to(token));
      --bugs;
    }
    const std::set<std::string> expected = brute_force(buggy, right);
    if (expected.empty()) continue;
    ++programs;
    CAPTURE(seed, function_of("buggy", buggy), function_of("right", right));
    const RepairReport pruned = all_repairs(buggy, right, true);
    const RepairReport unpruned = all_repairs(buggy, right, false);
    CHECK(repaired_functions(pruned) == expected);
    CHECK(repaired_functions(unpruned) == expected);
    CHECK(pruned.ended == EndReason::exhausted);
    CHECK(std::ranges::is_sorted(pruned.patches, {}, &Patch::edits));
    spared += pruned.stats.candidates < unpruned.stats.candidates ? 1 : 0;
  }
  CHECK(spared > 0);
}

}  // namespace
}  // namespace aprkit::test
