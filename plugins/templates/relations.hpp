#pragma once

#include <map>
#include <string_view>
#include <unordered_set>
#include <utility>

#include <aprkit/program.hpp>

namespace aprkit::templates {

/// Which values a program uses together. A value is known by its last name, as `end` for
/// `line->end`, and a constant by its text. A missing check mostly compares two values that the
/// program compares, adds or assigns to each other somewhere else.
class Relations {
public:
  /// Takes in one expression or declaration, without its parts.
  void read(Node node);

  /// From 0 to 1.
  [[nodiscard]] double between(std::string_view left, std::string_view right) const;
  /// Whether a pointer of this name is anywhere tested for null, set to null, or set by a call.
  [[nodiscard]] bool may_be_null(std::string_view name) const { return nullable_.contains(name); }

private:
  void relate(std::string_view name, Node value);

  /// The lesser name comes first.
  std::map<std::pair<std::string_view, std::string_view>, double> counts_;
  std::unordered_set<std::string_view> nullable_;
};

}  // namespace aprkit::templates
