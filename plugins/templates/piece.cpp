#include "piece.hpp"

#include <cmath>

namespace aprkit::templates {
namespace {

Span range_of(Scalar type) {
  switch (type) {
    case Scalar::boolean: return {0, 1};
    case Scalar::int8: return {INT8_MIN, INT8_MAX};
    case Scalar::uint8: return {0, UINT8_MAX};
    case Scalar::int16: return {INT16_MIN, INT16_MAX};
    case Scalar::uint16: return {0, UINT16_MAX};
    case Scalar::int32: return {INT32_MIN, INT32_MAX};
    case Scalar::uint32: return {0, UINT32_MAX};
    case Scalar::uint64:
    case Scalar::pointer: return {0, INT64_MAX};
    default: return {};
  }
}

}  // namespace

Piece value_piece(const Terms& terms, Term term, std::string_view text, std::size_t index,
                  double weight) {
  const Scalar type = terms.type(term);
  return {term,        type,           weight, Form::named(text),
          1U << index, range_of(type), 0,      type == Scalar::int8 || type == Scalar::uint8};
}

Piece constant_piece(const Terms& terms, Term term, double weight) {
  const long double value = terms.constant(term).value_or(0);
  const bool is_whole = std::abs(value) < 1e18L && value == std::floor(value);
  const Form form =
      is_whole ? Form{0, static_cast<std::int64_t>(value)} : Form::named(std::to_string(value));
  return {term, terms.type(term), weight, form, 0, {}, 0, terms.phrase(term).text.ends_with('\'')};
}

}  // namespace aprkit::templates
