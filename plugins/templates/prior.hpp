#pragma once

#include <array>
#include <string_view>

namespace aprkit::templates {

/// A kind of edit. A program's edits of one kind divide `share` between them, so a kind with many
/// edits makes each of them unlikely.
struct Kind {
  std::string_view name;
  /// Roughly, how many real small fixes in a hundred are of this kind.
  double share;
  /// How readily one such edit is needed at several places that look alike.
  double repeats = 1;
};

/// The kinds of an edit that takes a new condition: one comparison, or more.
struct HoleKinds {
  Kind simple;
  Kind compound;
};

// These are estimates from reading fixes to contest programs; they are not fitted.
namespace kinds {
inline constexpr Kind boundary{"boundary", 9, 9};
inline constexpr Kind other_operator{"operator", 6, 6};
inline constexpr Kind constant{"constant", 12, 12};
inline constexpr Kind size{"array size", 3, 3};
inline constexpr Kind variable{"variable", 7, 7};
inline constexpr Kind operand{"operand", 3, 3};
inline constexpr Kind offset{"offset", 5, 5};
inline constexpr Kind add_term{"added term", 3};
inline constexpr Kind drop_term{"dropped term", 4, 4};
inline constexpr Kind negate{"negation", 0.7, 0.7};
inline constexpr Kind cast{"cast", 1, 1};
inline constexpr Kind regroup{"parentheses", 1.2};
inline constexpr HoleKinds add_clause{{"added clause", 6}, {"added clause, compound", 1.5}};
inline constexpr HoleKinds new_condition{{"new condition", 1}, {"new condition, compound", 1}};
inline constexpr Kind keyword{"keyword", 1.5};
inline constexpr HoleKinds guard{{"guard", 2}, {"guard, compound", 0.4}};
inline constexpr HoleKinds guarded_jump{{"guarded jump", 1.5}, {"guarded jump, compound", 0.3}};
inline constexpr Kind guarded_assignment{"guarded assignment", 1.5};
inline constexpr HoleKinds guarded_step{{"guarded step", 1}, {"guarded step, compound", 0.3}};
inline constexpr Kind new_value{"new value", 2};
inline constexpr Kind added_value{"added value", 0.5};
inline constexpr Kind computed_assignment{"computed assignment", 0.5};
inline constexpr Kind composed{"several edits", 3};
inline constexpr Kind assignment{"assignment", 3};
inline constexpr Kind jump{"jump", 1.5};
inline constexpr Kind copy{"copy", 2.5};
inline constexpr Kind altered_copy{"altered copy", 1};
inline constexpr Kind removal{"removal", 4};
inline constexpr Kind move{"move", 3};
inline constexpr Kind call{"call", 1.5};
inline constexpr Kind initializer{"initialiser", 2};
inline constexpr Kind type{"type", 4};
inline constexpr Kind inferred_text{"text from the expected output", 6, 6};
inline constexpr Kind format{"format", 2.5, 2.5};
inline constexpr Kind other_text{"other text", 1};
inline constexpr Kind repeated{"one edit at look-alike places", 4};

inline constexpr std::array all{&boundary,
                                &other_operator,
                                &constant,
                                &size,
                                &variable,
                                &operand,
                                &offset,
                                &add_term,
                                &drop_term,
                                &negate,
                                &cast,
                                &regroup,
                                &keyword,
                                &guarded_assignment,
                                &new_value,
                                &added_value,
                                &computed_assignment,
                                &composed,
                                &assignment,
                                &jump,
                                &copy,
                                &altered_copy,
                                &removal,
                                &move,
                                &call,
                                &initializer,
                                &type,
                                &inferred_text,
                                &format,
                                &other_text,
                                &repeated,
                                &add_clause.simple,
                                &add_clause.compound,
                                &new_condition.simple,
                                &new_condition.compound,
                                &guard.simple,
                                &guard.compound,
                                &guarded_jump.simple,
                                &guarded_jump.compound,
                                &guarded_step.simple,
                                &guarded_step.compound};
}  // namespace kinds

}  // namespace aprkit::templates
