#pragma once

#include <map>
#include <span>
#include <string>

#include "symbolic/engine/memory.hpp"

namespace aprkit::detail::symbolic {

/// What a run meets in place of an object's contents.
struct Barrier {
  Hazard kind;
  std::string cause;
};

/// The heap blocks that exist before a run starts. They are made as runs come to them, and keep
/// their numbers from one execution to the next.
class InputObjects {
public:
  static constexpr ObjectId capacity = 4096;

  InputObjects() = default;
  InputObjects(const InputObjects&) = delete;
  InputObjects& operator=(const InputObjects&) = delete;
  virtual ~InputObjects() = default;

  /// The number of the first, which is above that of every global.
  [[nodiscard]] virtual ObjectId first() const = 0;
  /// Those made so far.
  [[nodiscard]] virtual std::span<const Object> objects() const = 0;
  /// What it holds at the start. This makes the objects that it points to.
  virtual Contents contents_of(ObjectId number) = 0;
  /// After `contents_of`: where it starts with a pointer, and when. In a union that is not always.
  [[nodiscard]] virtual const std::map<std::uint64_t, Term>& pointers_in(ObjectId number) const = 0;
  /// Null if it can be read and written.
  [[nodiscard]] virtual const Barrier* barrier_of(ObjectId number) const = 0;
};

/// The memory of the runs in which the entry returns.
struct FinalState {
  Term guard = smt::never;
  /// How many events came before it.
  std::size_t events = 0;
  Store store = {};
  std::vector<Object> objects = {};
  /// What the harness passed to `__aprkit_finish`.
  Term roots = 0;
};

}  // namespace aprkit::detail::symbolic
