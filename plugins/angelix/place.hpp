#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include <aprkit/concolic.hpp>
#include <aprkit/style.hpp>

#include "part.hpp"

namespace aprkit::angelix {

enum class DefectClass : std::uint8_t { if_condition, loop_condition, assignment, guard, operand };

/// As in the options and the forest's file.
std::string_view name_of(DefectClass kind);

/// An expression that may be replaced, or the `1` of an `if (1)` that is put before a statement.
class Place {
public:
  /// For a guard, `expression` is the statement. The style must outlive it.
  Place(DefectClass kind, Node statement, Node expression, std::uint32_t number,
        const Style& style);
  Place(const Place&) = delete;
  Place& operator=(const Place&) = delete;

  DefectClass kind;
  Node statement;
  Node expression;
  const Style& style;
  /// Its share of the suspicion.
  double weight = 0;

  Terms terms;
  AngelicSite opening;
  /// The type name of each entry of the state. The first `atoms` may be used anywhere.
  std::vector<std::string> type_names;
  std::size_t atoms = 0;
  /// The expression as it is. One with side effects is a single entry: the value that it gave.
  Parts original;

  [[nodiscard]] bool is_condition() const { return opening.type == Scalar::boolean; }
  [[nodiscard]] bool is_opaque() const { return !original.back().term; }
  /// What stands in its place in a concolic run.
  [[nodiscard]] Phrase call() const;

private:
  void collect_atoms();
  std::optional<std::size_t> add_entry(std::optional<Term> term, Type type);
  std::optional<PartId> read(Node node);
};

/// Places that are opened together. None holds another, though a guard may go with its statement's.
using Group = std::vector<Place*>;

bool can_join(const Place& left, const Place& right);

/// The expressions of a site that a repair may replace, and the site itself if it can be guarded.
std::vector<std::pair<DefectClass, Node>> defects_in(Node statement);

/// Puts each phrase in its place; one that is unset leaves the place as it is.
Candidate edits_for(const Group& group, std::span<const std::optional<Phrase>> phrases);
/// The same with the places' calls.
Candidate opened(const Group& group);

}  // namespace aprkit::angelix
