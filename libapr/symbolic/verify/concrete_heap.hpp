#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include <aprkit/report.hpp>

#include "symbolic/verify/effects.hpp"

namespace aprkit::detail::symbolic {

/// One input heap, for real runs of the harness that heap_harness.hpp describes.
class ConcreteHeap {
public:
  /// Of the globals, only `compared_globals` count among a run's effects.
  ConcreteHeap(const HeapShape& shape, const HeapValues& values,
               std::set<std::string> compared_globals);

  [[nodiscard]] std::vector<std::string> arguments();
  /// The parameters, and whatever else is not 0 or null.
  [[nodiscard]] std::vector<VerifyReport::Value> named_values();
  /// A run's output, with a line such as `list->size = 3` for each of its effects in the place of
  /// its memory.
  [[nodiscard]] std::string with_effects(std::string_view output);

private:
  [[nodiscard]] std::uint64_t size_of(ObjectId block) const;
  [[nodiscard]] std::string describe_pointer(const std::string& name, Bits pointer) const;

  smt::TermGraph graph_;
  Symbols symbols_;
  HeapValues values_;
  InputHeap heap_;
  std::set<ObjectId> blocks_;
  std::set<std::string> compared_globals_;
};

/// "`result = 1`, where the reference has `result = 0`", for two outputs of `with_effects`.
std::string contrast_effects(std::string_view own, std::string_view reference);

}  // namespace aprkit::detail::symbolic
