#include "subject.hpp"

#include <algorithm>
#include <cctype>
#include <sstream>
#include <stdexcept>
#include <utility>

#include <fmt/format.h>

namespace bench {
namespace {

fs::path sibling(fs::path file, const char* extension) { return file.replace_extension(extension); }

/// Follows a shell's quoting, and expands nothing.
std::vector<std::string> arguments_in(const fs::path& file) {
  const std::string text = read_file(file);
  std::vector<std::string> words;
  bool is_between_words = true;
  char quote = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (quote == 0 && std::isspace(static_cast<unsigned char>(letter)) != 0) {
      is_between_words = true;
      continue;
    }
    if (std::exchange(is_between_words, false)) words.emplace_back();
    const bool escapes =
        letter == '\\' && at + 1 < text.size() &&
        (quote == 0 || (quote == '"' && text.find_first_of("\"\\$`", at + 1) == at + 1));
    if (escapes) {
      words.back() += text[++at];
    } else if (quote == 0 && (letter == '"' || letter == '\'')) {
      quote = letter;
    } else if (letter == quote) {
      quote = 0;
    } else {
      words.back() += letter;
    }
  }
  if (quote != 0) throw std::runtime_error(file.string() + " has an unclosed quote");
  return words;
}

Test test_of(const fs::path& input) {
  Test test{.input = input, .expected = sibling(input, ".out")};
  if (!fs::exists(test.expected)) throw std::runtime_error(test.expected.string() + " is missing");
  if (const fs::path file = sibling(input, ".args"); fs::exists(file))
    test.arguments = arguments_in(file);
  if (const fs::path file = sibling(input, ".exit"); fs::exists(file)) {
    std::istringstream text(read_file(file));
    if (!(text >> test.status)) throw std::runtime_error(file.string() + " holds no exit status");
  }
  return test;
}

}  // namespace

std::vector<Test> tests_in(const fs::path& folder) {
  std::vector<Test> tests;
  if (fs::is_directory(folder)) {
    for (const auto& entry : fs::directory_iterator(folder))
      if (entry.path().extension() == ".in") tests.push_back(test_of(entry.path()));
  }
  if (tests.empty())
    throw std::runtime_error(folder.string() + " has no tests; add NAME.in and NAME.out");
  std::ranges::sort(tests, {}, &Test::input);
  return tests;
}

void copy_visible_parts(const fs::path& subject, const fs::path& destination) {
  write_file(destination / "buggy.c", read_file(subject / "buggy.c"));
  // Made here, so that the copy of a read-only folder can be written to and removed.
  fs::create_directory(destination / "tests");
  fs::copy(subject / "tests", destination / "tests", fs::copy_options::recursive);
}

void add_makefile(const fs::path& folder) {
  write_file(folder / "Makefile",
             "program: $(patsubst %.c,%.o,$(wildcard *.c))\n\tgcc -o $@ $^ -lm\n"
             "%.o: %.c\n\tgcc -w -c $<\n");
  write_file(folder / "check.sh",
             "./program $(cat \"tests/$1.args\" 2>/dev/null) <\"tests/$1.in\" |"
             " cmp -s - \"tests/$1.out\"\n");
  std::string names;
  for (const Test& test : tests_in(folder / "tests")) names += test.input.stem().string() + "\n";
  write_file(folder / "names", names);
}

bool has_makefile(const fs::path& folder) { return fs::exists(folder / "check.sh"); }

void multiply_tests(const fs::path& folder, int times) {
  for (const Test& test : tests_in(folder)) {
    for (const char* extension : {".in", ".out", ".args", ".exit"}) {
      const fs::path file = sibling(test.input, extension);
      if (!fs::exists(file)) continue;
      for (int copy = 1; copy < times; ++copy)
        fs::copy_file(file, folder / fmt::format("copy{}-{}", copy, file.filename().string()));
    }
  }
}

}  // namespace bench
