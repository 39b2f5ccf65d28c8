#pragma once

#include <span>

#include <aprkit/repairer.hpp>

#include "evaluate/caching_evaluator.hpp"

namespace aprkit::detail {

/// Drops from each offer the parts without which it still passes the tests.
///
/// A part is an edit, or edits that make sense only together: those on one line, and a pair of
/// parentheses. Edits within string literals are kept, since a format
/// must fit its arguments and a misspelt word is wrong wherever it stands.
void minimize(std::span<Offer> offers, CachingEvaluator& evaluator);

}  // namespace aprkit::detail
