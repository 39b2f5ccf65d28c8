#include "symbolic/verify/native.hpp"

#include <fmt/format.h>

namespace aprkit::test {

Request request_for(const Folder& folder, const Specification& specification) {
  Request request = folder.request("-fwrapv");
  auto& files = std::get<LooseFiles>(request.input);
  files.tests.clear();
  files.specification = specification;
  return request;
}

VerifyReport verify_source(const std::string& source, const Specification& specification) {
  const Folder folder(Overlay{{"main.c", source}});
  return verify(request_for(folder, specification));
}

void check_against_native_runs(const std::string& source) {
  INFO(source);
  const std::string program =
      "#include <assert.h>\n#include <ctype.h>\n#include <math.h>\n#include <stdarg.h>\n"
      "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n" +
      source;
  const Folder folder(Overlay{{"table.c", program + R"(
int main(void) {
  for (int i = 0; i < 128; i++) printf("%lluULL,", (unsigned long long)f(i / 8 - 8, i % 8));
})"}});
  const std::string table = folder.shell("gcc -w -fwrapv table.c -lm && ./a.out");
  const auto outcome = [&](const std::string& error) {
    return verify_source(fmt::format(R"({}
static const unsigned long long table[] = {{{}}};
void check(int a, int b) {{
  if (a < -8 || a > 7 || b < 0 || b > 7) return;
  assert(f(a, b) == table[(a + 8) * 8 + b] + ({}));
}})",
                                     program, table, error),
                         {.entry = "check", .unwind = 24});
  };
  const VerifyReport exact = outcome("0");
  INFO(exact.reason);
  CHECK(exact.status == VerifyReport::Status::holds);
  CHECK(exact.complete);

  Dice dice(source.size());
  const std::string a = std::to_string(static_cast<int>(dice.below(16)) - 8);
  const std::string b = std::to_string(dice.below(8));
  const VerifyReport falsified = outcome(fmt::format("a == {} && b == {}", a, b));
  REQUIRE(falsified.status == VerifyReport::Status::violated);
  REQUIRE(falsified.counterexample.size() == 2);
  CHECK(falsified.counterexample[0].number == a);
  CHECK(falsified.counterexample[1].number == b);
}

}  // namespace aprkit::test
