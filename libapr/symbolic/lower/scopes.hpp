#pragma once

// The blocks of a function's source, as its debug information has them. Markers of lifetimes would
// tell the same, but they send each `break` and `return` through shared code, which hides loops.

#include <cstdint>
#include <vector>

#include <llvm/ADT/DenseMap.h>

namespace llvm {
class AllocaInst;
class DILocalScope;
class DILocalVariable;
}  // namespace llvm

namespace aprkit::detail::symbolic {

class Scopes {
public:
  /// It adds to `Routine::outer_scopes`.
  explicit Scopes(std::vector<std::uint32_t>& outer) : outer_(outer) {}

  std::uint32_t number_of(const llvm::DILocalScope* scope);
  /// The block outside of which the object may not be used. It is 0 if no pointer can lead to it.
  /// `variable` is null for an object without a name.
  std::uint32_t lifetime_of(const llvm::AllocaInst& object, const llvm::DILocalVariable* variable);

private:
  std::vector<std::uint32_t>& outer_;
  llvm::DenseMap<const llvm::DILocalScope*, std::uint32_t> numbers_;
};

}  // namespace aprkit::detail::symbolic
