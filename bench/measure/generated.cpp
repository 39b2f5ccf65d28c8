#include "generated.hpp"

#include <optional>
#include <stdexcept>
#include <string>

#include <fmt/core.h>

#include "plain_build.hpp"

namespace bench {
namespace {

/// Above the limit of every other function.
constexpr int faulty_limit = 901;

std::string tariff_program(int functions, std::optional<SeededBug> bug) {
  std::string text = "#include <stdio.h>\n\n";
  std::string calls;
  for (int index = 0; index < functions; ++index) {
    const bool is_middle = index == functions / 2;
    const int key = is_middle ? 0 : index + 1;
    text += fmt::format(
        "static int charge_{}(int units) {{\n"
        "  int price = units * {} + {};\n"
        "  if (units {} {}) price {} {};\n"
        "  return price;\n"
        "}}\n\n",
        index, 2 + (key % 7), 3 + (key % 11), is_middle && bug == SeededBug::hidden ? ">" : ">=",
        is_middle ? faulty_limit : 100 + (2 * (key * 37 % 400)),
        is_middle && bug == SeededBug::located ? "+=" : "-=", is_middle ? 97 : 20 + (key % 13));
    calls += fmt::format("  total += charge_{}(units);\n", index);
  }
  return text + fmt::format(
                    "int main(void) {{\n"
                    "  int units = 0, total = 0;\n"
                    "  scanf(\"%d\", &units);\n"
                    "{}"
                    "  printf(\"%d\\n\", total);\n"
                    "}}\n",
                    calls);
}

}  // namespace

void generate_subject(const fs::path& folder, int functions, SeededBug bug) {
  const TemporaryFolder correct;
  write_file(correct / "buggy.c", tariff_program(functions, std::nullopt));
  if (build_plainly(correct.path()).status != 0)
    throw std::runtime_error("gcc does not build the generated subject");

  fs::create_directories(folder / "tests");
  write_file(folder / "buggy.c", tariff_program(functions, bug));
  for (const int units :
       {0, 150, 290, 420, 640, 780, faulty_limit - 1, faulty_limit, faulty_limit + 1, 950}) {
    const Test test{.input = folder / "tests" / fmt::format("{}.in", units),
                    .expected = folder / "tests" / fmt::format("{}.out", units)};
    write_file(test.input, fmt::format("{}\n", units));
    write_file(test.expected, run_plainly(correct.path(), test).output);
  }
}

}  // namespace bench
