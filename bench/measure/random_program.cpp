#include "random_program.hpp"

#include <array>
#include <random>

#include "program_grammar.hpp"

namespace bench {
namespace {

/// They take their inputs as parameters, from input functions and from standard input.
constexpr std::array entry_openings{
    "void check(int a, int b) {\n"
    "  if (a < -8 || a > 7 || b < 0 || b > 7) return;\n",
    "int nondet_int(void);\nvoid __VERIFIER_assume(int);\nvoid check(void) {\n"
    "  int a = nondet_int();\n  int b = nondet_int();\n"
    "  __VERIFIER_assume(a >= -8 && a <= 7 && b >= 0 && b <= 7);\n",
    "void check(void) {\n  int a, b;\n"
    "  if (scanf(\"%d %d\", &a, &b) != 2 || a < -8 || a > 7 || b < 0 || b > 7) return;\n"};

class ProgramWriter {
public:
  explicit ProgramWriter(unsigned seed) : random_(seed) {}

  ProgramDraft write() {
    draft_.text = program_opening;
    add_statements();
    add_fault(pick(std::array{"", "if ($E) ", "for (int i = 0; i < (b & 1) + 1; i++) "}));
    add_statements();
    add_fault("");
    draft_.text += program_closing;
    draft_.text += pick(entry_openings);
    draft_.text += "  unsigned result = f(a, b);\n  @R\n}\n";
    if (random_() % 8 == 0) draft_.flags = {"-O2"};
    return std::move(draft_);
  }

private:
  template <class Items>
  Items::value_type pick(const Items& items) {
    return items[random_() % items.size()];
  }

  void add_statements() {
    for (auto count = 1 + (random_() % 2); count > 0; --count)
      draft_.text += "  " + expand("$S", 1, 1) + "\n";
  }

  void add_fault(std::string_view control) {
    // A kind is chosen as often as it has patterns.
    std::vector<std::pair<const FaultKind*, std::string_view>> patterns;
    for (const FaultKind& kind : fault_kinds()) {
      for (const std::string_view pattern : kind.patterns) patterns.emplace_back(&kind, pattern);
    }
    const auto [kind, pattern] = pick(patterns);
    type_ = pick(std::array{"char", "unsigned char", "short", "int", "unsigned", "long"});
    length_ = std::to_string(2 + (random_() % 4));
    draft_.text +=
        "  " + expand(std::string(control) +
                          "{\n    unsigned seen = (unsigned)$E + 8 * a + b;\n    int t = @" +
                          std::to_string(draft_.faults.size()) + ";\n    " + std::string(pattern) +
                          "\n  }\n",
                      0, 1);
    draft_.faults.push_back(kind);
  }

  /// The depths say how often statements and expressions may still nest.
  std::string expand(std::string_view pattern, int statement_depth, int expression_depth) {
    const std::string name = std::to_string(names_++);
    std::string text;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
      if (pattern[at] != '$') {
        text += pattern[at];
        continue;
      }
      switch (const char letter = pattern[++at]) {
        case 'N': text += name; break;
        case 'T': text += type_; break;
        case 'L': text += length_; break;
        case 'E':
          text +=
              expand(pick(alternatives_for(letter, expression_depth > 0)), 0, expression_depth - 1);
          break;
        default: {
          auto choices = fault_parts_for(letter);
          if (choices.empty()) choices = alternatives_for(letter, statement_depth > 0);
          text += expand(pick(choices), statement_depth - 1, static_cast<int>(random_() % 2));
        }
      }
    }
    return text;
  }

  std::mt19937 random_;
  ProgramDraft draft_;
  int names_ = 0;
  std::string type_;
  std::string length_;
};

}  // namespace

ProgramDraft random_program(unsigned seed) { return ProgramWriter(seed).write(); }

}  // namespace bench
