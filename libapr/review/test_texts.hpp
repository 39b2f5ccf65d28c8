#pragma once

#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "evaluate/prepared_subject.hpp"

namespace aprkit::detail {

/// The bytes that a string or character literal of C stands for.
std::string value_of_literal(std::string_view spelling);

/// What the tests spell out, and so what a patch could copy from them.
class TestTexts {
public:
  /// With `is_input`, the text is exactly a failing test's input or expected output. Otherwise it
  /// is a file that may hold many tests.
  void add(std::string name, std::string_view text, bool is_input);

  /// Each gives the name of a text that has it, or null.
  [[nodiscard]] const std::string* find_bytes(std::string_view bytes) const;
  /// As a whole literal or line.
  [[nodiscard]] const std::string* find_whole(std::string_view bytes) const;
  /// With no letter or digit beside it.
  [[nodiscard]] const std::string* find_word(std::string_view word, bool in_inputs_only) const;

private:
  struct Text {
    std::string name;
    /// Followed by the values of its literals.
    std::string bytes;
    std::set<std::string, std::less<>> wholes;
    bool is_input;
  };

  std::vector<Text> texts_;
};

/// Those of `tests` that are named `failing` and have an input.
void add_inputs(std::span<const TestRecord> tests, std::span<const std::string> failing,
                TestTexts& texts);

/// The subject's files of tests, as `changes` leave them. Those that the changes are to come first.
void add_test_files(const PreparedSubject& prepared, std::span<const FileChange> changes,
                    TestTexts& texts);

}  // namespace aprkit::detail
