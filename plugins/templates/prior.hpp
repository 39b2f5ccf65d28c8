#pragma once

#include <array>
#include <string_view>

namespace aprkit::templates {

/// A kind of edit. A program's edits of one kind divide `share` between them, so a kind with many
/// edits makes each of them unlikely.
struct Kind {
  std::string_view name;
  /// Roughly, how many correct patches in a hundred are of this kind: for small programs, and for
  /// projects.
  double share;
  double share_in_projects;
  /// How readily one such edit is needed at several places that look alike.
  double repeats = 1;

  /// For a program that is so much like a project, from 0 to 1.
  [[nodiscard]] constexpr double share_at(double project) const {
    return share + (project * (share_in_projects - share));
  }
};

/// The kinds of an edit that takes a new condition: one comparison, or more.
struct HoleKinds {
  Kind simple;
  Kind compound;
  /// With a condition from elsewhere in the program, if such an edit is worth trying.
  const Kind* borrowed = nullptr;
};

// The first shares come from `fit_prior`, and the second from a count of real fixes.
// docs/figures.md has both methods.
namespace kinds {
inline constexpr Kind boundary{"boundary", 9.2, 4, 9};
inline constexpr Kind other_operator{"operator", 3.3, 4, 6};
inline constexpr Kind constant{"constant", 6.4, 5, 12};
inline constexpr Kind size{"array size", 3, 1.5, 3};
inline constexpr Kind variable{"variable", 5.3, 5, 7};
inline constexpr Kind operand{"operand", 3.8, 4, 3};
inline constexpr Kind offset{"offset", 2.7, 2, 5};
inline constexpr Kind add_term{"added term", 1.4, 0.4};
inline constexpr Kind drop_term{"dropped term", 1.8, 2, 4};
inline constexpr Kind negate{"negation", 0.87, 2.5, 0.7};
inline constexpr Kind cast{"cast", 0.83, 1.5, 1};
inline constexpr Kind regroup{"parentheses", 1.1, 0.5};
inline constexpr Kind borrowed_clause{"borrowed clause", 0.2, 5};
inline constexpr Kind borrowed_guard{"borrowed guard", 0.1, 2};
inline constexpr HoleKinds add_clause{
    {"added clause", 9.5, 9}, {"added clause, compound", 2.5, 1}, &borrowed_clause};
inline constexpr HoleKinds new_condition{
    {"new condition", 0.99, 0.8}, {"new condition, compound", 1.3, 0.3}, &borrowed_clause};
inline constexpr Kind keyword{"keyword", 1.6, 0.3};
inline constexpr HoleKinds guard{
    {"guard", 3.6, 3}, {"guard, compound", 0.48, 0.4}, &borrowed_guard};
inline constexpr HoleKinds guarded_jump{
    {"guarded jump", 1.4, 5}, {"guarded jump, compound", 0.34, 0.6}, &borrowed_guard};
inline constexpr HoleKinds guarded_copy{
    {"guarded copy", 1.4, 2}, {"guarded copy, compound", 0.34, 0.6}, &borrowed_guard};
inline constexpr Kind guarded_assignment{"guarded assignment", 1.6, 1};
inline constexpr HoleKinds guarded_step{{"guarded step", 1.8, 0.4},
                                        {"guarded step, compound", 0.82, 0.1}};
inline constexpr Kind new_value{"new value", 1.8, 0.5};
inline constexpr Kind added_value{"added value", 0.65, 0.2};
inline constexpr Kind computed_assignment{"computed assignment", 0.59, 0.2};
inline constexpr Kind composed{"several edits", 3, 8};
inline constexpr Kind assignment{"assignment", 4, 4};
inline constexpr Kind jump{"jump", 1.1, 1};
inline constexpr Kind copy{"copy", 4.3, 2};
inline constexpr Kind missing_call{"missing call", 1.5, 2};
inline constexpr Kind altered_copy{"altered copy", 1.1, 1};
inline constexpr Kind removal{"removal", 2.5, 2};
inline constexpr Kind move{"move", 2.5, 1};
inline constexpr Kind call{"call", 1.7, 4};
inline constexpr Kind initializer{"initialiser", 1.9, 0.5};
inline constexpr Kind type{"type", 5.8, 0.7};
inline constexpr Kind inferred_text{"text from the expected output", 5.5, 1, 6};
inline constexpr Kind format{"format", 1.7, 0.5, 2.5};
inline constexpr Kind other_text{"other text", 0.89, 0.2};
inline constexpr Kind repeated{"one edit at look-alike places", 3, 4};
inline constexpr Kind member{"other member", 0.3, 2, 4};
inline constexpr Kind named_constant{"named constant", 0.3, 4, 4};
inline constexpr Kind alternative{"alternative value", 0.5, 4};
inline constexpr Kind missing_case{"missing case", 0.1, 1};
inline constexpr Kind wrapped{"call around a value", 0.1, 2};
inline constexpr Kind borrowed_statement{"borrowed statement", 0.2, 5};
inline constexpr Kind character_set{"set of characters", 0.1, 2};
inline constexpr HoleKinds guarded_answer{{"guarded answer", 1, 0.1},
                                          {"guarded answer, compound", 0.3, 0.03}};
inline constexpr Kind missing_answer{"missing answer", 0.7, 0.1};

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
                                &member,
                                &named_constant,
                                &alternative,
                                &missing_case,
                                &wrapped,
                                &borrowed_statement,
                                &borrowed_clause,
                                &borrowed_guard,
                                &character_set,
                                &missing_answer,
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
                                &guarded_step.compound,
                                &guarded_answer.simple,
                                &guarded_answer.compound};
}  // namespace kinds

}  // namespace aprkit::templates
