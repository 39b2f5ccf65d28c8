#include <fmt/format.h>
#include <llvm/Support/JSON.h>

#include "helpers.hpp"

namespace aprkit::test {
namespace {

std::string random_integer(Dice& dice, int depth) {
  constexpr std::array leaves{"i", "sum",        "small",      "wide",    "3",
                              "0", "2147483647", "row[i & 3]", "again(i)"};
  constexpr std::array operators{"+", "-", "&", "/", "%", "*", "<", ">=", "==", "&&"};
  if (depth == 0 || dice.below(4) == 0) return dice.pick(leaves);
  const std::string left = random_integer(dice, depth - 1);
  const std::string name = dice.pick(operators);
  const bool divides = name == "/" || name == "%";
  return fmt::format("({} {} {})", left, name,
                     divides ? "(i + 1)" : random_integer(dice, depth - 1));
}

TEST_CASE("shared runs count as a process for each would", "[perturb]") {
  const unsigned seed = GENERATE(range(0U, 6U));
  Dice dice(seed);
  std::string body;
  for (int i = 0; i < 3; ++i) {
    const std::string test = random_integer(dice, 2);
    body += fmt::format("    if ({} < 4) sum += {} % 7;\n", test, random_integer(dice, 2));
  }
  const std::string source = R"(#include <stdio.h>
static int again(int n) { return n < 1 ? n : again(n - 2) + 1; }
int main(void) {
  int sum = -2, row[4] = {5, -6, 7, 0};
  unsigned char small = 255;
  unsigned wide = 0;
  for (int i = 0; i < 3; i++) {
)" + body + "  }\n  printf(\"%d\\n\", sum / 2);\n}\n";
  const Folder folder({{"main.c", source}, {"tests/one.in", ""}});
  folder.write("tests/one.out", folder.shell("gcc -w -fwrapv main.c && ./a.out"));
  Request request = folder.request("-w");
  request.budget = Seconds(300);
  request.options["perturb.model"] = std::array{"pone", "mone", "pzero"}.at(seed % 3);
  const auto explored = [&](const char* is_fast) {
    request.options["perturb.fast"] = is_fast;
    const AnalysisReport report = analyze(Registry::with_installed_plugins(), "perturb", request);
    const llvm::json::Value json = llvm::cantFail(llvm::json::parse(report.result.json));
    return std::pair(report.result.text,
                     json.getAsObject()->getObject("stats")->getInteger("executions"));
  };
  const auto [fast, fast_executions] = explored("true");
  const auto [slow, slow_executions] = explored("false");
  INFO(source);
  CHECK(fast == slow);
  CHECK(fast_executions < slow_executions);
}

}  // namespace
}  // namespace aprkit::test
