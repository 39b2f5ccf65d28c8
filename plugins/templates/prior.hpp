#pragma once

#include <array>
#include <string_view>

namespace aprkit::templates {

/// A kind of edit. A program's edits of one kind divide `share` between them, so a kind with many
/// edits makes each of them unlikely.
struct Kind {
  std::string_view name;
  /// Roughly, how many correct patches in a hundred are of this kind.
  double share;
  /// How readily one such edit is needed at several places that look alike.
  double repeats = 1;
};

/// The kinds of an edit that takes a new condition: one comparison, or more.
struct HoleKinds {
  Kind simple;
  Kind compound;
};

// The shares come from `fit_prior`; docs/figures.md has the method.
namespace kinds {
inline constexpr Kind boundary{"boundary", 9.2, 9};
inline constexpr Kind other_operator{"operator", 3.3, 6};
inline constexpr Kind constant{"constant", 6.4, 12};
inline constexpr Kind size{"array size", 3, 3};
inline constexpr Kind variable{"variable", 5.3, 7};
inline constexpr Kind operand{"operand", 3.8, 3};
inline constexpr Kind offset{"offset", 2.7, 5};
inline constexpr Kind add_term{"added term", 1.4};
inline constexpr Kind drop_term{"dropped term", 1.8, 4};
inline constexpr Kind negate{"negation", 0.87, 0.7};
inline constexpr Kind cast{"cast", 0.83, 1};
inline constexpr Kind regroup{"parentheses", 1.1};
inline constexpr HoleKinds add_clause{{"added clause", 9.5}, {"added clause, compound", 2.5}};
inline constexpr HoleKinds new_condition{{"new condition", 0.99}, {"new condition, compound", 1.3}};
inline constexpr Kind keyword{"keyword", 1.6};
inline constexpr HoleKinds guard{{"guard", 3.6}, {"guard, compound", 0.48}};
inline constexpr HoleKinds guarded_jump{{"guarded jump", 1.4}, {"guarded jump, compound", 0.34}};
inline constexpr HoleKinds guarded_copy{{"guarded copy", 1.4}, {"guarded copy, compound", 0.34}};
inline constexpr Kind guarded_assignment{"guarded assignment", 1.6};
inline constexpr HoleKinds guarded_step{{"guarded step", 1.8}, {"guarded step, compound", 0.82}};
inline constexpr Kind new_value{"new value", 1.8};
inline constexpr Kind added_value{"added value", 0.65};
inline constexpr Kind computed_assignment{"computed assignment", 0.59};
inline constexpr Kind composed{"several edits", 3};
inline constexpr Kind assignment{"assignment", 4};
inline constexpr Kind jump{"jump", 1.1};
inline constexpr Kind copy{"copy", 4.3};
inline constexpr Kind missing_call{"missing call", 1.5};
inline constexpr Kind altered_copy{"altered copy", 1.1};
inline constexpr Kind removal{"removal", 2.5};
inline constexpr Kind move{"move", 2.5};
inline constexpr Kind call{"call", 1.7};
inline constexpr Kind initializer{"initialiser", 1.9};
inline constexpr Kind type{"type", 5.8};
inline constexpr Kind inferred_text{"text from the expected output", 5.5, 6};
inline constexpr Kind format{"format", 1.7, 2.5};
inline constexpr Kind other_text{"other text", 0.89};
inline constexpr Kind repeated{"one edit at look-alike places", 3};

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
                                &missing_call,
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
                                &guarded_copy.simple,
                                &guarded_copy.compound,
                                &guarded_step.simple,
                                &guarded_step.compound};
}  // namespace kinds

}  // namespace aprkit::templates
