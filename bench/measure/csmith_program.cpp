#include <stdexcept>

#include "process.hpp"
#include "random_program.hpp"

namespace bench {

ProgramDraft csmith_program(unsigned seed) {
  static const FaultKind wrong_checksum{"assertion", {}, false};
  const TemporaryFolder folder;
  // Packed records would be misaligned, and large programs seldom end soon.
  const Ending ending =
      run({.words = {"csmith", "--seed", std::to_string(seed), "--no-argc", "--no-packed-struct",
                     "--concise", "--max-funcs", "3", "--max-block-depth", "3",
                     "--max-expr-complexity", "3", "--max-array-len-per-dim", "4"},
           .folder = folder.path(),
           .output = folder / "made.c"});
  if (ending.status != 0) throw std::runtime_error("csmith failed on seed " + std::to_string(seed));
  return {
      "#include <assert.h>\n#define main compute_checksum\n" + read_file(folder / "made.c") + R"(
void check(int a, int b) {
  static int has_run;
  if (!has_run) compute_checksum();
  has_run = 1;
  if (a < -8 || a > 7 || b < 0 || b > 7) return;
  unsigned seen = crc32_context + 8 * a + b, result = seen;
  assert(!(@0));
  @R
}
)",
      {&wrong_checksum},
      {"-I/usr/include/csmith"}};
}

}  // namespace bench
