#pragma once

// Lazy initialisation: the entry's parameters, and all that they point to, are unknowns that are
// made when a run first comes to them. A pointer is null, or points to an object of its own, or
// into that of its neighbour, as the two ends of a range do.

#include <deque>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "symbolic/engine/input_objects.hpp"
#include "symbolic/verify/object_types.hpp"

namespace aprkit::detail::symbolic {

/// Which inputs there are.
struct HeapShape {
  const ObjectTypes* types = nullptr;
  ObjectId first = 0;
  /// The elements of an array of numbers.
  unsigned length = 1;
  /// The pointers that lead from a parameter to the farthest object.
  unsigned depth = 1;
  /// Whether parameters may be null, and two pointers share an object. Two versions can be compared
  /// on such inputs, but a fault on them says little.
  bool is_for_comparison = false;

  /// Those of an array of anything else.
  [[nodiscard]] unsigned compound_length() const { return std::min(length, 4U); }
};

/// One input, by the names of its unknowns. Those that it lacks are 0.
using HeapValues = std::map<std::string, Bits>;

/// How the names of unknowns begin that stand for bytes between the members of a struct.
inline constexpr std::string_view padding_prefix = "the padding of ";

/// `list->next` for the path `.next` in a single object, and else `list[2].next`.
std::string name_within(const std::string& pointer, std::optional<std::uint64_t> element,
                        const std::string& path);

class InputHeap : public InputObjects {
public:
  struct Block {
    /// An expression for the pointer to it; empty for the parameters, which are the first block.
    std::string name;
    std::string type;
    /// Unset for a single struct or pointer.
    std::optional<std::uint64_t> count = {};
    unsigned depth = 0;
    std::optional<Barrier> barrier = {};
    Contents contents = {};
    std::map<std::uint64_t, Term> pointers = {};
  };
  /// A field of one of a block's elements.
  struct Part {
    std::string name;
    std::uint64_t bit;
    const Field* field;
  };

  /// With `given`, nothing is unknown.
  InputHeap(const HeapShape& shape, smt::TermGraph& graph, Symbols& symbols,
            std::optional<HeapValues> given = {});

  [[nodiscard]] ObjectId first() const override { return shape_.first; }
  [[nodiscard]] std::span<const Object> objects() const override { return objects_; }
  Contents contents_of(ObjectId number) override;
  [[nodiscard]] const std::map<std::uint64_t, Term>& pointers_in(ObjectId number) const override {
    return block(number).pointers;
  }
  [[nodiscard]] const Barrier* barrier_of(ObjectId number) const override;

  [[nodiscard]] const HeapShape& shape() const { return shape_; }
  [[nodiscard]] bool has(ObjectId number) const { return number - first() < blocks_.size(); }
  [[nodiscard]] const Block& block(ObjectId number) const { return blocks_[number - first()]; }
  /// Empty for one behind a barrier.
  [[nodiscard]] std::vector<Part> parts_of(ObjectId number) const;
  [[nodiscard]] const std::map<std::string, Term>& unknowns() const { return unknowns_; }
  /// The input under which the terms have `values`.
  [[nodiscard]] HeapValues values_under(const std::vector<Bits>& values) const;
  /// For a given input: the pointers that are not null, by their block and offset.
  [[nodiscard]] const std::map<std::pair<ObjectId, std::uint64_t>, Bits>& links() const {
    return links_;
  }

  /// Of a number that may start and end within a byte.
  Term read(const Contents& contents, std::uint64_t bit, unsigned width);

private:
  struct Pointer {
    Term object;
    Term offset;
  };

  Term unknown(const std::string& name, unsigned width);
  void write(Contents& contents, std::uint64_t bit, Term value);
  void fill_padding(ObjectId number, Contents& contents, std::span<const Part> parts);
  void fill_numbers(Contents& contents, std::span<const Part> parts);
  void fill_pointers(ObjectId number, Contents& contents, std::span<const Part> parts);
  /// `neighbour` is an earlier pointer, into whose object this one may point. It may be null.
  Pointer make_pointer(const Part& part, unsigned depth, const Pointer* neighbour,
                       std::optional<Term> length);
  [[nodiscard]] std::optional<std::uint64_t> count_of(const std::string& type) const;
  ObjectId add_block(Block block, std::optional<Term> length);

  HeapShape shape_;
  smt::TermGraph& graph_;
  Symbols& symbols_;
  ContentsBuilder builder_;
  std::optional<HeapValues> given_;
  std::deque<Block> blocks_;
  std::vector<Object> objects_;
  std::map<std::string, Term> unknowns_;
  std::map<std::pair<ObjectId, std::uint64_t>, Bits> links_;
};

}  // namespace aprkit::detail::symbolic
