#pragma once

#include <string_view>
#include <vector>

#include <aprkit/program.hpp>

namespace aprkit::templates {

/// Distinct, and in order of their spelling.
using Words = std::vector<std::string_view>;

/// The identifiers in some C text, without keywords and what stands in literals.
Words words_in(std::string_view text);
/// Those of a statement outside the statements within it.
Words own_words(Node statement);

bool is_identifier(std::string_view text);
/// The last identifier outside brackets, which names a value best: `size` for `list[i]->size`.
std::string_view last_name_in(std::string_view text);

/// From 0 to 1: how much of the longer name the two have in common at their start and end.
double likeness_of_names(std::string_view left, std::string_view right);

}  // namespace aprkit::templates
