// The part of `Memory` that holds a pointer to the member array that it was taken from. Such a
// pointer names an object of its own, which has no bytes and stands for a range of the whole one.

#include "symbolic/engine/memory.hpp"

namespace aprkit::detail::symbolic {
namespace {

using Renaming = std::function<ObjectId(ObjectId)>;

/// `objects` is a choice among objects.
Term renamed(smt::TermGraph& graph, Term objects, const Renaming& rename,
             std::unordered_map<Term, Term>& known) {
  const smt::Node node = graph.node(objects);
  if (node.op == Op::constant)
    return graph.constant(rename(static_cast<ObjectId>(node.value)), object_bits);
  if (node.op != Op::ite) return objects;
  if (const auto found = known.find(objects); found != known.end()) return found->second;
  const Term then = renamed(graph, node.operands[1], rename, known);
  const Term otherwise = renamed(graph, node.operands[2], rename, known);
  return known[objects] = graph.ite(node.operands[0], then, otherwise);
}

}  // namespace

ObjectId Memory::whole_of(ObjectId number) const {
  return number < objects_.size() && objects_[number].whole != 0 ? objects_[number].whole : number;
}

Term Memory::narrow(Term pointer, Term size) {
  const Address address = split(pointer);
  const auto member_of = [&](ObjectId number) {
    if (number == 0 || number >= objects_.size()) return number;
    const Object member{.size = graph_.resize(size, offset_bits),
                        .whole = whole_of(number),
                        .start = address.offset};
    const auto [entry, is_new] =
        members_.try_emplace({member.whole, member.start, member.size}, next_object());
    if (is_new) add_object(member);
    return entry->second;
  };
  std::unordered_map<Term, Term> known;
  return graph_.apply(Op::concat, renamed(graph_, address.object, member_of, known),
                      address.offset);
}

Term Memory::widen(Term pointer) {
  if (members_.empty()) return pointer;
  const auto [object, offset] = split(pointer);
  const Term whole =
      renamed(graph_, object, [&](ObjectId number) { return whole_of(number); }, wholes_);
  return whole == object ? pointer : graph_.apply(Op::concat, whole, offset);
}

Term Memory::leaves_member(ObjectId member, Term offset, Term length) {
  const Term within = graph_.apply(Op::subtract, offset, objects_[member].start);
  const Term room = graph_.apply(Op::subtract, objects_[member].size, length);
  return graph_.either(graph_.apply_to(Op::signed_less, within, 0),
                       graph_.apply(Op::signed_less, room, within));
}

}  // namespace aprkit::detail::symbolic
