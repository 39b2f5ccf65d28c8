#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <aprkit/export.hpp>
#include <aprkit/program.hpp>

namespace aprkit {

namespace detail {
struct FragmentRecord;
}

/// A statement or expression that could be copied elsewhere, with what it needs there.
class APRKIT_API Fragment {
public:
  /// Empty for text that is not in the file, for blocks, declarations, empty statements and other
  /// statements that are no site, and for one with a label that the code around it depends on.
  static std::optional<Fragment> from(Node top);

  [[nodiscard]] Node node() const;
  /// Unindented, as `Edit` expects it.
  [[nodiscard]] const std::string& text() const;
  /// The variables and functions that it uses and does not declare.
  [[nodiscard]] const std::vector<Symbol>& outer_symbols() const;

  /// Whether those names are in scope at `place`, with the same types, and its `break`,
  /// `continue`, `return` and `goto` have somewhere to go.
  [[nodiscard]] bool fits(Node place) const;
  [[nodiscard]] bool shares_variable_with(const Fragment& other) const;

private:
  explicit Fragment(std::shared_ptr<const detail::FragmentRecord> record)
      : record_(std::move(record)) {}

  std::shared_ptr<const detail::FragmentRecord> record_;
};

}  // namespace aprkit
