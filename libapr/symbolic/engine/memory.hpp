#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <vector>

#include "symbolic/engine/code.hpp"
#include "symbolic/engine/contents.hpp"

namespace aprkit::detail::symbolic {

using ObjectId = std::uint32_t;

/// The cause of a `Hazard::undefined`.
inline constexpr std::string_view order_of_two_objects =
    "the order or distance of pointers into two objects";

struct Object {
  enum class Kind : std::uint8_t { none, global, constant, function, undefined, stack, heap, gone };

  Kind kind = Kind::none;
  /// It stands for an array of any length, so its end is the bound's and not the program's.
  bool is_open_ended = false;
  /// In bytes; it has `offset_bits`.
  Term size = 0;
  std::uint32_t variable = 0;
  /// For a local of an inner block: the depth of its function's call, and that block.
  std::uint32_t frame = 0;
  std::uint32_t scope = 0;
  /// For a member array: the object that it lies in, and at which offset.
  ObjectId whole = 0;
  Term start = 0;
  /// When an open-ended one really ends at its size.
  Term is_whole = smt::never;
  /// The entry got it as a pointer to `const`, so a caller may have passed a constant.
  bool is_read_only = false;
};

/// An object's bytes, and two sets of marks on them: which belong to an address, and which to a
/// NaN.
enum Plane : std::uint8_t { value_plane, address_plane, nan_plane };
using Planes = std::array<Contents, 3>;

class InputObjects;
struct Barrier;

struct Slot {
  ObjectId object;
  Planes planes;
  Term is_freed = smt::never;
};

/// The memory of some runs, ordered by object. It lacks the globals that they have not written.
using Store = std::vector<Slot>;

/// C's memory: objects, and pointers into them. What goes wrong is reported, and then has any
/// effect.
class Memory {
public:
  /// Takes the condition under which it happens.
  using Reporter = std::function<void(Hazard, Term, std::string_view)>;
  struct Target {
    ObjectId object;
    Term condition;
    /// The member array of that object which the pointer is held to, if any.
    ObjectId member = 0;
  };

  /// Whether the block of a local is being run.
  using ScopeTest = std::function<bool(const Object&)>;

  /// `inputs` may be null.
  Memory(const Code& code, smt::TermGraph& graph, Symbols& symbols, Reporter report,
         ScopeTest is_in_scope, InputObjects* inputs);

  [[nodiscard]] const std::vector<Object>& objects() const { return objects_; }
  /// Null unless it is an input object that has one.
  [[nodiscard]] const Barrier* barrier_of(ObjectId number) const;
  [[nodiscard]] Object& object(ObjectId number) { return objects_[number]; }
  [[nodiscard]] ObjectId next_object() const { return static_cast<ObjectId>(objects_.size()); }

  /// `size` has 64 bits.
  Term allocate(Store& store, Object::Kind kind, Term size, std::uint32_t variable = 0);
  void release(Store& store, Term pointer);
  /// Ends the stack objects from `first` on.
  void pop(Store& store, ObjectId first);

  Term advance(Term pointer, Term distance);
  /// The objects that it may point into.
  std::vector<Target> targets_of(Term pointer);
  Term size_of(Term pointer);

  // In members.cpp. Pointers must be widened before they are compared.
  Term narrow(Term pointer, Term size);
  Term widen(Term pointer);
  [[nodiscard]] ObjectId whole_of(ObjectId number) const;

  // In addresses.cpp. The engine's addresses are made up, so these report what would depend on
  // them.
  void check_equality(Store& store, Term left, Term right);
  void check_order(Term left, Term right);
  void check_confinement(Term pointer);
  void check_exposure(Term pointer);
  void check_alignment(Term pointer, unsigned alignment);
  /// Whether two ranges share a byte.
  Term overlap(Term left, Term left_length, Term right, Term right_length);

  /// `layout` is an instruction's `text`.
  Term load(Store& store, Term pointer, unsigned bytes, std::string_view layout = "");
  void store(Store& store, Term pointer, Term value, std::string_view layout = "");
  /// `pointer` is a constant.
  void forget(Store& store, Term pointer);
  /// Reports what a write of that length would, and writes nothing.
  void check_room(Store& store, Term pointer, Term length);
  void fill(Store& store, Term pointer, Term byte, Term length);
  void copy(Store& store, Term pointer, Term source, Term length);
  /// When a value that was loaded had never been set.
  Term is_unset(Term value);

  /// Leaves in `otherwise` the memory of both.
  void merge(Term condition, const Store& then, Store& otherwise);

private:
  struct Address {
    Term object;
    Term offset;
  };

  void add_object(const Object& object);
  [[nodiscard]] bool is_input(ObjectId number) const;
  void adopt_inputs();
  Address split(Term pointer);
  /// As `targets_of`, and reports nothing. `is_other` is set if it may point to none of them.
  std::vector<Target> known_targets_of(Term pointer, Term* is_other = nullptr);
  Term length_of(Term bytes);
  /// When it points to no live byte, so that another object may have its address; and when it
  /// points into a literal, which may share its bytes with another.
  std::pair<Term, Term> ambiguity_of(Store& store, Term pointer);
  /// Those of the targets that can be read or written, after reporting what is wrong with each.
  std::vector<Target> accessible(Store& store, Term pointer, Term length, bool writes);
  const Planes& planes_of(const Store& store, ObjectId number);
  Slot& slot_of(Store& store, ObjectId number);
  /// With `only_clears`, a plane without marks is left as it is.
  void change(Store& store, const std::vector<Target>& targets, Plane plane, bool only_clears,
              const std::function<void(Contents&, ObjectId)>& write);
  void merge(Term condition, const Planes& then, const Planes& otherwise, Planes& merged);
  Term leaves_member(ObjectId member, Term offset, Term length);

  // In representation.cpp.
  Term is_made_nan(Term real);
  Term marks_for(Term value, std::string_view layout, Plane plane);
  void report_number_as_pointer(const Target& target, Term when);
  void check_representation(const Store& store, const Target& target, Term offset, Term value,
                            std::string_view layout);

  const Code& code_;
  smt::TermGraph& graph_;
  Symbols& symbols_;
  ContentsBuilder builder_;
  Reporter report_;
  ScopeTest is_in_scope_;
  InputObjects* inputs_;
  std::vector<Object> objects_;
  /// All planes without marks share it.
  Contents unmarked_;
  /// Of globals, made when first needed.
  std::unordered_map<ObjectId, Planes> initial_;
  /// By whole object, start and size.
  std::map<std::tuple<ObjectId, Term, Term>, ObjectId> members_;
  std::unordered_map<Term, Term> wholes_;
  std::unordered_map<Term, Address> addresses_;
  std::unordered_map<Term, Term> unset_when_;
};

}  // namespace aprkit::detail::symbolic
