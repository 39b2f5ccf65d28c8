#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "source/syntax/records.hpp"
#include "symbolic/smt/term_graph.hpp"

namespace aprkit::detail::symbolic {

/// What is known at one point of a function. Each value has 64 bits, extended as its type says.
struct AbstractState {
  smt::Term guard = smt::always;
  /// A local that is missing may have any value.
  std::map<const SymbolRecord*, smt::Term> locals = {};
  /// What has been read from memory since the last write or call, by the form of its address.
  std::map<std::string, smt::Term> reads = {};
};

/// Evaluates the expressions of one function on such states.
class AbstractValues {
public:
  AbstractValues(const FunctionRecord& function, smt::TermGraph& graph);

  smt::Term value_of(const NodeRecord& node, AbstractState& state);
  /// One bit.
  smt::Term truth_of(const NodeRecord& node, AbstractState& state);
  /// `left` and `right` are compared as C would, by `name`.
  smt::Term compare(const std::string& name, const NodeRecord& left, const NodeRecord& right,
                    AbstractState& state);
  void declare(const NodeRecord& declaration, AbstractState& state);

  /// The guards must exclude each other.
  AbstractState join(const AbstractState& left, const AbstractState& right);
  /// Forgets memory, and each local that something below `node` writes.
  void forget_writes_of(const NodeRecord& node, AbstractState& state);
  smt::Term any_bit() { return graph_.symbol(symbols_++, 1); }

private:
  smt::Term any_value(const TypeRecord* type);
  smt::Term converted(smt::Term value, const TypeRecord* from, const TypeRecord* to);
  smt::Term as_value(smt::Term bit) { return graph_.resize(bit, 64); }
  [[nodiscard]] const SymbolRecord* tracked_local(const NodeRecord& node) const;
  smt::Term read(const NodeRecord& place, AbstractState& state);
  std::string address_of(const NodeRecord& place, AbstractState& state);
  smt::Term write(const NodeRecord& place, smt::Term value, AbstractState& state);
  smt::Term unary(const NodeRecord& node, AbstractState& state);
  smt::Term binary(const NodeRecord& node, AbstractState& state);
  smt::Term arithmetic(const std::string& name, smt::Term left, smt::Term right,
                       const TypeRecord* type);
  smt::Term assignment(const NodeRecord& node, AbstractState& state);
  smt::Term logical(const NodeRecord& node, AbstractState& state);
  smt::Term call(const NodeRecord& node, AbstractState& state);
  smt::Term unknown(const NodeRecord& node, AbstractState& state);

  const FunctionRecord& function_;
  smt::TermGraph& graph_;
  std::size_t symbols_ = 0;
  std::set<const SymbolRecord*> address_taken_;
};

}  // namespace aprkit::detail::symbolic
