#pragma once

#include <string>
#include <vector>

#include "agenda.hpp"
#include "source.hpp"

namespace aprkit::templates {

/// A variable or element that new code can read.
struct Value {
  std::string text;
  Type type;
  /// Higher for what the code nearby already uses.
  double weight;
  bool is_variable;
};

/// A suspicious statement, and what new code there can be made of.
struct Place {
  Place(const Source& file_source, Node site, double suspicion);

  const Source& source;
  Node statement;
  double weight;
  std::vector<Node> expressions;
  /// Only those that are surely set; the likeliest first.
  std::vector<Value> values;
  /// Comparisons of those values with each other and with constants.
  Choices predicates;
};

/// Whether a value of one type is a sensible stand-in for one of the other.
bool is_like(Type left, Type right);

}  // namespace aprkit::templates
