#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <aprkit/edit.hpp>

#include "source/syntax/records.hpp"

namespace aprkit::detail {

/// Code woven in at a site, which runs only while the host has switched it on.
struct Switch {
  /// The first three take statements. The rest take an expression for that part of the site's
  /// header.
  enum class Place : std::uint8_t { before, instead, after, initializer, condition, increment };

  const NodeRecord* site;
  Place place;
  std::string text;

  /// A run that does not reach this site is not changed by the switch.
  [[nodiscard]] SiteId gate() const;
  /// Whether it stands for a whole function's body, with labels of its own.
  [[nodiscard]] bool copies_function() const { return site->parent == nullptr; }

  friend bool operator==(const Switch&, const Switch&) = default;
};

/// The expression that a switch at `place` would stand for; null if there is none in the file.
const NodeRecord* header_part(const NodeRecord& site, Switch::Place place);

/// The switches that together behave as the compatible `edits` do, each as small as is right:
///
/// - a statement edit that affects nothing around it is a switch by itself;
/// - a splice in the header of an `if` or a loop switches that one expression;
/// - any other edit switches the smallest statement that contains all its effects, such as the
///   block of a changed declaration, or the function's body if labels are involved.
///
/// Insertions at one place keep their order. Empty if some edit needs a rebuild: it lies outside
/// every function, or changes the preprocessor's state.
std::optional<std::vector<Switch>> plan_switches(std::span<const Edit> edits);

}  // namespace aprkit::detail
