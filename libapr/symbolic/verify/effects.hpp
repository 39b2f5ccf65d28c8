#pragma once

// What a call has left behind, in a form that does not depend on where objects lie. The engine's
// memory and that of a real run are read by the same code.

#include <map>
#include <set>
#include <string>
#include <vector>

#include "symbolic/verify/input_heap.hpp"

namespace aprkit::detail::symbolic {

/// How far blocks that the call allocates are followed: in elements, in bytes of no known type,
/// and in pointers.
inline constexpr std::uint64_t most_compared_bytes = 512;
inline constexpr std::uint64_t most_compared_elements = 64;
inline constexpr unsigned deepest_compared_block = 4;

struct Effect {
  /// For a pointer, a `PointerNames` number above a 64-bit offset.
  Term value;
  /// `other` for a pointer.
  DataType::Kind kind;
  unsigned width;
};

struct Effects {
  /// By name, as `result->size`. Where a run has no such place, its value is 0.
  std::map<std::string, Effect> shown;
  /// Those that the harness of a real run cannot show.
  std::map<std::string, Effect> hidden;
  /// Something cannot be compared at all.
  Term is_unclear = smt::never;
  /// A place that existed before the call holds what was never set, which a real run leaves open.
  Term has_unset = smt::never;
  bool has_new_blocks = false;
};

/// Numbers what pointers point to, for all versions alike.
class PointerNames {
public:
  std::size_t number_of(const std::string& name);
  /// "NULL", "list->next", or "text + 3 bytes".
  [[nodiscard]] std::string describe(Bits pointer) const;

private:
  std::vector<std::string> names_ = {""};
  std::map<std::string, std::size_t> numbers_;
};

/// The memory after a call, and which of it to read.
struct EffectSource {
  const FinalState& state;
  /// The result, if there is one, and then the globals of `ObjectTypes`.
  std::vector<ObjectId> roots;
  /// The input objects and the globals, by name, that some version writes.
  const std::set<ObjectId>& inputs;
  const std::set<std::string>& globals;
  /// Null for a real run, whose memory holds no addresses: `links` has its pointers.
  const Code* code = nullptr;
  std::map<std::pair<ObjectId, std::uint64_t>, Bits> links = {};
};

Effects effects_of(const EffectSource& source, InputHeap& heap, PointerNames& names,
                   smt::TermGraph& graph, Symbols& symbols);

/// The program's variables, and `errno`, by names that tell apart those that share one.
std::map<std::string, ObjectId> variables_of(const Code& code);

/// What a real run's harness fills new blocks with.
inline constexpr std::uint8_t unset_byte = 0xa5;

}  // namespace aprkit::detail::symbolic
