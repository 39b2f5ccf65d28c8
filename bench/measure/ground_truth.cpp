#include "ground_truth.hpp"

#include <algorithm>
#include <map>
#include <random>
#include <sstream>
#include <stdexcept>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "process.hpp"

namespace bench {
namespace {

/// It offers each input in all the ways in which an entry may take it.
constexpr std::string_view driver_text = R"(#include <stdio.h>
#include <stdlib.h>
void check(int a, int b);
static int given[2], taken;
static FILE* observed;
const char* __asan_default_options(void) {
  return "detect_leaks=0:detect_stack_use_after_return=1:symbolize=0";
}
int nondet_int(void) { return given[taken++]; }
void __VERIFIER_assume(int holds) { if (!holds) exit(0); }
int observe(int blank, unsigned value) {
  if (!observed) observed = fopen("observed", "w");
  fprintf(observed, "%d %u\n", blank, value);
  return 0;
}
static void run(int a, int b) {
  char text[32];
  stdin = fmemopen(text, sprintf(text, "%d %d\n", a, b), "r");
  given[0] = a, given[1] = b, taken = 0;
  check(a, b);
  fclose(stdin);
}
int main(int count, char** words) {
  if (count == 3) run(atoi(words[1]), atoi(words[2]));
  for (int i = 0; count == 1 && i < 128; i++) run(i / 8 - 8, i % 8);
}
)";

constexpr int result_blank = -1;

/// By blank, in the order of the runs.
using Observations = std::map<int, std::vector<unsigned>>;

void fill(std::string& text, int blank, const std::string& filling) {
  const std::string mark = blank == result_blank ? "@R" : fmt::format("@{}", blank);
  text.replace(text.rfind(mark), mark.size(), filling);
}

/// In it no fault is set off.
std::string observing_text(const ProgramDraft& draft) {
  std::string text = "int observe(int, unsigned);\n" + draft.text;
  for (int blank = 0; blank < std::ssize(draft.faults); ++blank)
    fill(text, blank, fmt::format("observe({}, seen)", blank));
  fill(text, result_blank, fmt::format("observe({}, result);", result_blank));
  return text;
}

Observations read_observations(const fs::path& file) {
  Observations observations;
  std::istringstream lines(read_file(file));
  int blank = 0;
  for (unsigned value = 0; lines >> blank >> value;) observations[blank].push_back(value);
  return observations;
}

/// One of the values or, unless it `is_hit`, the next number that is none of them.
unsigned value_near(const std::vector<unsigned>& values, bool is_hit, std::mt19937& random) {
  unsigned value = values.empty() ? 0 : values[random() % values.size()];
  while (!is_hit && std::ranges::count(values, value) > 0) ++value;
  return value;
}

std::string assertion_on(const std::vector<unsigned>& results, std::mt19937& random) {
  switch (random() % 3) {
    case 0: return fmt::format("assert(result != {}u);", value_near(results, false, random));
    case 1: return fmt::format("assert(result <= {}u);", std::ranges::max(results));
    default:
      return fmt::format(
          "static const unsigned expected[] = {{{}}};\n  assert(result == expected[8 * a + 64 + "
          "b]);",
          fmt::join(results, ","));
  }
}

}  // namespace

GroundTruth::GroundTruth() {
  write_file(folder_ / "driver.c", driver_text);
  if (run({.words = {"gcc", "-c", "driver.c"}, .folder = folder_.path()}).status != 0 ||
      !build("void check(int a, int b) {}", {}, true) || !passes(true))
    throw std::runtime_error("gcc cannot build a program that runs under the sanitizers");
}

bool GroundTruth::build(const std::string& text, std::vector<std::string> flags,
                        bool is_sanitized) const {
  write_file(folder_ / "program.c", text);
  flags.insert(flags.begin(), {"gcc", "-w", "program.c", "driver.o", "-lm", "-o",
                               is_sanitized ? "sanitized" : "plain"});
  if (is_sanitized) {
    flags.insert(flags.end(), {"-O0", "-fsanitize=address,undefined,float-cast-overflow",
                               "-fno-sanitize-recover=all"});
  }
  return run({.words = flags, .folder = folder_.path()}).status == 0;
}

bool GroundTruth::passes(bool is_sanitized, const std::vector<std::string>& input) const {
  std::vector<std::string> words{is_sanitized ? "./sanitized" : "./plain"};
  words.insert(words.end(), input.begin(), input.end());
  return run({.words = words, .folder = folder_.path(), .time_limit = is_sanitized ? 30.0 : 3.0})
             .status == 0;
}

bool GroundTruth::fails_on(long a, long b) const {
  const std::vector input{std::to_string(a), std::to_string(b)};
  return !passes(true, input) || (build(last_.text, last_.flags, false) && !passes(false, input));
}

std::optional<KnownProgram> GroundTruth::complete(const ProgramDraft& draft, bool plants_fault,
                                                  unsigned seed) {
  if (!build(observing_text(draft), draft.flags, false) || !passes(false)) return std::nullopt;
  Observations seen = read_observations(folder_ / "observed");
  std::mt19937 random(~seed);
  const auto last = static_cast<int>(draft.faults.size()) - 1;
  auto planted = static_cast<int>(random() % draft.faults.size());
  if (seen[planted].empty()) planted = last;

  KnownProgram program{draft.text, draft.flags};
  for (int blank = 0; blank <= last; ++blank) {
    const unsigned value = value_near(seen[blank], plants_fault && blank == planted, random);
    fill(program.text, blank, fmt::format("seen == {}u", value));
  }
  // A fault that changes the result must be found as the fault that it is.
  fill(program.text, result_blank, plants_fault ? "" : assertion_on(seen[result_blank], random));
  if (!build(program.text, draft.flags, true)) return std::nullopt;
  // Without a fault, the plain runs would be those that were observed.
  program.is_fault_seen =
      !passes(true) || (plants_fault && build(program.text, draft.flags, false) && !passes(false));
  if (program.is_fault_seen && !plants_fault) return std::nullopt;
  if (plants_fault && (program.is_fault_seen || draft.faults[planted]->is_undefined))
    program.fault = draft.faults[planted];
  last_ = program;
  return program;
}

}  // namespace bench
