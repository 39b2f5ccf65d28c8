#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <aprkit/edit.hpp>

namespace aprkit::witness {

/// Whether they add nothing but braces and semicolons.
bool only_deletes(std::span<const TokenChange> changes);

/// What the change adds, between `margin` of its file's lexemes on each side.
std::vector<std::string_view> in_context(const TokenChange& change, std::span<const Lexeme> lexemes,
                                         std::ptrdiff_t margin);

/// A sentence, if they add a comparison, and values that their files lack and the text of a test
/// has.
std::optional<std::string> special_case(std::span<const TokenChange> changes,
                                        std::string_view test_text);

/// A sentence for each way of passing a test without mending anything that the changes resemble:
/// deleting what ends a run, a branch or a loop's step, leaving early, or making a condition
/// constant.
std::vector<std::string> anti_patterns(std::span<const TokenChange> changes);

}  // namespace aprkit::witness
