#pragma once

#include <map>
#include <optional>
#include <vector>

#include <z3++.h>

#include "symbolic/smt/formula.hpp"

namespace aprkit::detail::smt {

/// A formula in Z3's terms.
class Translation {
public:
  Translation(z3::context& context, const Formula& formula);

  [[nodiscard]] z3::expr goal() const { return truth(static_cast<Term>(terms_.size() - 1)); }
  [[nodiscard]] const std::map<std::size_t, z3::expr>& symbols() const { return symbols_; }
  [[nodiscard]] bool has_reals() const { return has_reals_; }

private:
  // A term keeps the sort that its operation gives, and these convert it where it is used.
  [[nodiscard]] z3::expr truth(Term term) const;
  [[nodiscard]] z3::expr bits(Term term) const;
  z3::expr real(Term term);

  [[nodiscard]] z3::expr number(Bits value, unsigned width) const;
  [[nodiscard]] z3::sort real_sort(unsigned width) const;
  [[nodiscard]] z3::expr wrap(Z3_ast ast) const { return z3::to_expr(context_, ast); }

  z3::expr translate(const Node& node);
  [[nodiscard]] std::optional<z3::expr> translate_logic(const Node& node) const;
  [[nodiscard]] std::optional<z3::expr> translate_binary(const Node& node) const;
  z3::expr translate_real(const Node& node);

  z3::context& context_;
  std::vector<z3::expr> terms_;
  std::map<std::size_t, z3::expr> symbols_;
  bool has_reals_ = false;
};

}  // namespace aprkit::detail::smt
