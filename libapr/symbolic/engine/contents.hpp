#pragma once

// The bytes of one object, as layers of writes. A read becomes a choice among the writes that its
// offset can meet, so formulas need no theory of arrays, and a huge array costs only what is used.

#include <cstdint>
#include <map>
#include <memory>
#include <unordered_map>
#include <vector>

#include "symbolic/engine/symbols.hpp"

namespace aprkit::detail::symbolic {

struct Layer;
/// A value: what is shared is never changed.
using Contents = std::shared_ptr<Layer>;

/// Offsets and lengths have `offset_bits`, and values are whole bytes, the lowest first.
class ContentsBuilder {
public:
  ContentsBuilder(smt::TermGraph& graph, Symbols& symbols) : graph_(graph), symbols_(symbols) {}

  static Contents unset();
  static Contents filled_with(Term byte);
  Term read(const Contents& contents, Term offset, unsigned bytes);
  void write(Contents& contents, Term offset, Term value);
  static void copy(Contents& contents, Term offset, Term length, Contents source, Term from);
  Contents merge(Term condition, const Contents& then, const Contents& otherwise);

private:
  Term at(std::int64_t offset);
  Term plus(Term offset, std::int64_t distance);
  [[nodiscard]] bool is_multiple(Term term, unsigned bytes) const;
  Term read_anew(const Contents& contents, Term offset, unsigned bytes);
  Term read_bytewise(const Contents& contents, Term offset, unsigned bytes);
  Term read_unset(Layer& layer, Term offset, unsigned bytes);
  Term read_cell(const Contents& contents, std::int64_t offset, unsigned bytes);
  Term read_any_cell(const Contents& contents, Term offset, unsigned bytes);
  Term read_past_write(const Contents& contents, Term offset, unsigned bytes);
  Term read_past_copy(const Contents& contents, Term offset, unsigned bytes);
  void set_cell(Layer& layer, std::int64_t offset, Term value);

  smt::TermGraph& graph_;
  Symbols& symbols_;
};

}  // namespace aprkit::detail::symbolic
