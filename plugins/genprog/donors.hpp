#pragma once

#include <optional>
#include <string>
#include <vector>

#include <aprkit/program.hpp>

namespace aprkit::genprog {

/// A statement that can be removed, replaced or copied elsewhere, with what it needs there.
class Donor {
public:
  /// Empty for blocks, declarations and empty statements, and for a statement with a label that
  /// the code around it depends on.
  static std::optional<Donor> from(Node statement);

  [[nodiscard]] Node node() const { return node_; }
  [[nodiscard]] const std::string& text() const { return text_; }

  /// Whether its names are in scope at `site`, with the same types, and its `break`, `continue`,
  /// `return` and `goto` have somewhere to go.
  [[nodiscard]] bool fits(Node site) const;
  [[nodiscard]] bool shares_variable_with(const Donor& other) const;

private:
  explicit Donor(Node node) : node_(node), text_(node.unindented_text()) {}

  Node node_;
  std::string text_;
  std::vector<Symbol> outer_symbols_;
  bool breaks_ = false;
  bool continues_ = false;
  bool returns_ = false;
  bool jumps_ = false;
};

}  // namespace aprkit::genprog
