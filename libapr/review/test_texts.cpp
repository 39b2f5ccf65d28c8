#include "review/test_texts.hpp"

#include <unistd.h>

#include <algorithm>
#include <charconv>

#include <llvm/ADT/StringExtras.h>

#include "source/edit/file_changes.hpp"
#include "subject/build/project_copy.hpp"
#include "support/text.hpp"

namespace aprkit::detail {
namespace {

/// Takes the escape, without its backslash, off the text.
char take_escape(std::string_view& text) {
  const bool is_hexadecimal = text.starts_with('x');
  const std::string_view digits = is_hexadecimal ? text.substr(1, 2) : text.substr(0, 3);
  unsigned code = 0;
  const char* end =
      std::from_chars(digits.begin(), digits.end(), code, is_hexadecimal ? 16 : 8).ptr;
  if (end != digits.begin()) {
    text = {end, text.end()};
    return static_cast<char>(code);
  }
  const char letter = text.front();
  text.remove_prefix(1);
  const std::size_t control = std::string_view("abtnvfr").find(letter);
  return control != std::string_view::npos ? static_cast<char>('\a' + control) : letter;
}

}  // namespace

std::string value_of_literal(std::string_view spelling) {
  std::string value;
  for (std::string_view rest = spelling.size() < 2 ? "" : spelling.substr(1, spelling.size() - 2);
       !rest.empty();) {
    const char first = rest.front();
    rest.remove_prefix(1);
    value += first == '\\' && !rest.empty() ? take_escape(rest) : first;
  }
  return value;
}

void TestTexts::add(std::string name, std::string_view text, bool is_input) {
  Text& own = texts_.emplace_back(
      Text{std::move(name), std::string(text), {std::string(trim(text))}, is_input});
  for (const std::string_view line : split_lines(text)) own.wholes.emplace(trim(line));
  if (is_input || is_binary_text(text)) return;
  // Most languages quote as C does, and C joins literals that follow each other.
  std::string joined;
  for (const Token& token : tokenize(text).list) {
    if (token.text.starts_with('"') || token.text.starts_with('\'')) {
      joined += value_of_literal(token.text);
    } else if (!joined.empty()) {
      own.bytes.append(1, '\n').append(joined);
      own.wholes.emplace(trim(std::exchange(joined, "")));
    }
  }
}

const std::string* TestTexts::find_bytes(std::string_view bytes) const {
  const auto found = std::ranges::find_if(
      texts_, [&](const Text& text) { return text.bytes.find(bytes) != std::string::npos; });
  return found != texts_.end() ? &found->name : nullptr;
}

const std::string* TestTexts::find_whole(std::string_view bytes) const {
  const auto found = std::ranges::find_if(
      texts_, [&](const Text& text) { return text.wholes.contains(trim(bytes)); });
  return found != texts_.end() && !trim(bytes).empty() ? &found->name : nullptr;
}

const std::string* TestTexts::find_word(std::string_view word, bool in_inputs_only) const {
  for (const Text& text : texts_) {
    if (word.empty() || (in_inputs_only && !text.is_input)) continue;
    const auto is_part = [&](std::size_t at) {
      return at < text.bytes.size() && llvm::isAlnum(text.bytes[at]);
    };
    for (std::size_t at = text.bytes.find(word); at != std::string::npos;
         at = text.bytes.find(word, at + 1)) {
      if (!is_part(at - 1) && !is_part(at + word.size())) return &text.name;
    }
  }
  return nullptr;
}

void add_inputs(std::span<const TestRecord> tests, std::span<const std::string> failing,
                TestTexts& texts) {
  for (const TestRecord& test : tests) {
    if (!test.source->has_input() || std::ranges::count(failing, test.name()) == 0) continue;
    const std::string name = "the test " + test.name();
    texts.add(name, test.source->input, true);
    texts.add(name, test.source->expected_output.value_or(""), true);
    for (const std::string& argument : test.source->arguments) texts.add(name, argument, true);
  }
}

void add_test_files(const PreparedSubject& prepared, std::span<const FileChange> changes,
                    TestTexts& texts) {
  constexpr std::uintmax_t largest_file = 2UL << 20U;
  std::uintmax_t room = 32UL << 20U;
  const Subject& subject = prepared.runner.subject();
  if (!subject.has_test_commands()) return;
  for (const FileChange& change : changes) {
    if (subject.kind_of(change.path) == FileKind::test) texts.add(change.path, change.after, false);
  }
  for (const auto& [path, stamp] : stamps_of({subject.root()})) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(subject.root() / path, error);
    if (error || size > std::min(room, largest_file) || subject.kind_of(path) != FileKind::test ||
        change_to(changes, path) != nullptr || ::access((subject.root() / path).c_str(), R_OK) != 0)
      continue;
    const std::string text = read_file(subject.root() / path);
    // A test program that has been built holds the program's own literals too.
    if (text.starts_with("\177ELF") || text.starts_with("!<arch>")) continue;
    room -= size;
    texts.add(path, text, false);
  }
  // A test's command may hold its input.
  for (const TestRecord& test : prepared.baseline.tests)
    texts.add("the name of a test", test.name(), false);
}

}  // namespace aprkit::detail
