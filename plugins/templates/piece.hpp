#pragma once

#include <span>
#include <vector>

#include <aprkit/terms.hpp>

#include "algebra.hpp"

namespace aprkit::templates {

/// A term, with what is needed to combine it without saying anything twice.
struct Piece {
  Term term;
  Scalar type;
  double weight;
  Form form;
  /// A bit for each variable or element in it; 0 for a constant.
  std::uint32_t values = 0;
  Span range = {};
  /// Its outermost operator, if it has one.
  char operation = 0;
  /// A `char`, or a constant that is written as one.
  bool is_character = false;
  /// As in `Value`.
  bool is_new = false;
  double chance_of_null = 1;
  /// As `Relations` knows an atom.
  std::string_view name = {};

  [[nodiscard]] bool is_constant() const { return values == 0; }
  [[nodiscard]] bool is_real() const { return type > Scalar::pointer; }
  [[nodiscard]] bool is_number() const { return type != Scalar::pointer; }
};

/// The `index`th value of a place, written as `text`.
Piece value_piece(const Terms& terms, Term term, std::string_view text, std::size_t index,
                  double weight);
/// `term` must be a constant.
Piece constant_piece(const Terms& terms, Term term, double weight);

}  // namespace aprkit::templates
