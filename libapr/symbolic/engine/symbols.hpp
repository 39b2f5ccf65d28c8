#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "symbolic/smt/term_graph.hpp"

namespace aprkit::detail::symbolic {

using smt::Term;

/// What a run starts from.
struct GivenInput {
  /// For the entry's parameters and the calls of input functions, in order.
  std::vector<std::uint64_t> values;
  /// Standard input.
  std::string text;
};

/// Open standard input is a row of cells: a character, or one of these. A number has a cell to
/// itself, so that no solver has to deal with its digits. model/intrinsics.h has the same codes.
inline constexpr std::uint16_t whole_number = 256;
inline constexpr std::uint16_t real_number = 257;
inline constexpr std::uint16_t end_of_input = 258;

/// The unknowns of a problem, which all its programs share. The choices are the first symbols.
class Symbols {
public:
  enum class Role : std::uint8_t {
    choice,   ///< Which variant of the program runs; 0 for the program as written
    value,    ///< The next three are rows of inputs, read by position
    cell,     ///< With 0, numbers and line ends take turns
    number,   ///< What a cell holds if it is a number
    garbage,  ///< What unset memory holds
    probe,    ///< A place at which two outputs are compared
  };

  /// With `given`, the inputs are not open.
  Symbols(smt::TermGraph& graph, std::size_t choices, std::optional<GivenInput> given = {})
      : graph_(graph), given_(std::move(given)), roles_(choices, Role::choice) {}

  [[nodiscard]] bool has_given_input() const { return given_.has_value(); }
  [[nodiscard]] std::size_t count() const { return roles_.size(); }
  [[nodiscard]] Role role(std::size_t symbol) const { return roles_[symbol]; }
  [[nodiscard]] bool is_garbage(Term term) const;

  Term choice(std::size_t number) { return graph_.symbol(number, 64, true); }
  Term garbage(unsigned width) { return fresh(Role::garbage, width); }
  Term fresh(Role role, unsigned width);
  /// 16 bits for a cell, and else 64.
  Term read(Role row, Term position);

  /// What `read` gives under a model.
  [[nodiscard]] std::uint64_t read(Role row, std::uint64_t position, const smt::Model& model) const;

private:
  Term at(Role row, std::uint64_t position);

  smt::TermGraph& graph_;
  std::optional<GivenInput> given_;
  std::vector<Role> roles_;
  std::map<std::pair<Role, std::uint64_t>, std::size_t> inputs_;
};

}  // namespace aprkit::detail::symbolic
