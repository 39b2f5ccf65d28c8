#include "generated.hpp"

#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "plain_build.hpp"

namespace bench {
namespace {

/// Above the limit of every other function.
constexpr int faulty_limit = 901;

std::string charge_function(int index, int functions, std::optional<SeededBug> bug) {
  const bool is_middle = index == functions / 2;
  const int key = is_middle ? 0 : index + 1;
  return fmt::format(
      "int charge_{}(int units) {{\n"
      "  int price = units * {} + {};\n"
      "  if (units {} {}) price {} {};\n"
      "  return price;\n"
      "}}\n\n",
      index, 2 + (key % 7), 3 + (key % 11), is_middle && bug == SeededBug::hidden ? ">" : ">=",
      is_middle ? faulty_limit : 100 + (2 * (key * 37 % 400)),
      is_middle && bug == SeededBug::located ? "+=" : "-=", is_middle ? 97 : 20 + (key % 13));
}

std::string main_function(int functions) {
  std::string calls;
  for (int index = 0; index < functions; ++index)
    calls += fmt::format("  total += charge_{}(units);\n", index);
  return fmt::format(
      "int main(void) {{\n"
      "  int units = 0, total = 0;\n"
      "  scanf(\"%d\", &units);\n"
      "{}"
      "  printf(\"%d\\n\", total);\n"
      "}}\n",
      calls);
}

std::string tariff_program(int functions, std::optional<SeededBug> bug) {
  std::string text = "#include <stdio.h>\n\n";
  for (int index = 0; index < functions; ++index) text += charge_function(index, functions, bug);
  return text + main_function(functions);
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

void generate_project(const fs::path& folder, int functions, int files, SeededBug bug) {
  generate_subject(folder, functions, bug);
  std::vector<std::string> parts(static_cast<std::size_t>(files));
  std::string declarations = "#include <stdio.h>\n\n";
  for (int index = 0; index < functions; ++index) {
    parts[static_cast<std::size_t>(index * files / functions)] +=
        charge_function(index, functions, bug);
    declarations += fmt::format("int charge_{}(int units);\n", index);
  }
  for (std::size_t part = 0; part < parts.size(); ++part)
    write_file(folder / fmt::format("part_{}.c", part), parts[part]);
  write_file(folder / "buggy.c", declarations + "\n" + main_function(functions));
  add_makefile(folder);
}

}  // namespace bench
