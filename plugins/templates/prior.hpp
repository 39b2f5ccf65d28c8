#pragma once

#include <string_view>

namespace aprkit::templates {

/// A kind of edit. A program's edits of one kind divide `share` between them, so a kind with many
/// edits makes each of them unlikely.
struct Kind {
  std::string_view name;
  /// Roughly, how many real small fixes in a hundred are of this kind.
  double share;
};

// These are estimates from reading fixes to contest programs; they are not fitted.
namespace kinds {
inline constexpr Kind boundary{"boundary", 9};
inline constexpr Kind other_operator{"operator", 6};
inline constexpr Kind constant{"constant", 12};
inline constexpr Kind size{"array size", 3};
inline constexpr Kind variable{"variable", 7};
inline constexpr Kind operand{"operand", 3};
inline constexpr Kind offset{"offset", 5};
inline constexpr Kind add_term{"added term", 3};
inline constexpr Kind drop_term{"dropped term", 4};
inline constexpr Kind negate{"negation", 0.7};
inline constexpr Kind cast{"cast", 1};
inline constexpr Kind regroup{"parentheses", 1.2};
inline constexpr Kind add_clause{"added clause", 6};
inline constexpr Kind new_condition{"new condition", 1};
inline constexpr Kind keyword{"keyword", 1.5};
inline constexpr Kind guard{"guard", 2};
inline constexpr Kind guarded_jump{"guarded jump", 1.5};
inline constexpr Kind guarded_assignment{"guarded assignment", 1.5};
inline constexpr Kind assignment{"assignment", 3};
inline constexpr Kind jump{"jump", 1.5};
inline constexpr Kind copy{"copy", 2.5};
inline constexpr Kind altered_copy{"altered copy", 1};
inline constexpr Kind removal{"removal", 4};
inline constexpr Kind move{"move", 3};
inline constexpr Kind call{"call", 1.5};
inline constexpr Kind initializer{"initialiser", 2};
inline constexpr Kind type{"type", 4};
inline constexpr Kind inferred_text{"text from the expected output", 6};
inline constexpr Kind format{"format", 2.5};
inline constexpr Kind other_text{"other text", 1};
inline constexpr Kind repeated{"one edit at look-alike places", 4};
}  // namespace kinds

}  // namespace aprkit::templates
