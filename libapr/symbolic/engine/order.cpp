#include <algorithm>
#include <numeric>

#include "symbolic/engine/code.hpp"

namespace aprkit::detail::symbolic {
namespace {

using Blocks = std::vector<std::uint32_t>;

/// Tarjan's strongly connected components, of the graph that some of a routine's blocks make.
class ComponentFinder {
public:
  ComponentFinder(const Routine& routine, const Blocks& blocks)
      : routine_(routine), low_(routine.blocks.size(), done) {
    for (const std::uint32_t block : blocks) low_[block] = unseen;
    for (const std::uint32_t block : blocks) {
      if (low_[block] == unseen) visit(block);
    }
    std::ranges::reverse(components);
  }

  /// Edges between them go forward.
  std::vector<Blocks> components;

private:
  static constexpr std::size_t unseen = 0;
  static constexpr std::size_t done = SIZE_MAX;

  void visit(std::uint32_t block) {
    stack_.push_back(block);
    const std::size_t depth = low_[block] = stack_.size();
    // Later blocks are visited first, so that the order follows the source where it may.
    Blocks targets;
    std::ranges::transform(routine_.blocks[block].edges, std::back_inserter(targets),
                           &Edge::target);
    std::ranges::sort(targets, std::greater());
    for (const std::uint32_t target : targets) {
      if (low_[target] == unseen) visit(target);
      low_[block] = std::min(low_[block], low_[target]);
    }
    if (low_[block] < depth) return;
    Blocks& component = components.emplace_back(
        stack_.begin() + static_cast<std::ptrdiff_t>(depth) - 1, stack_.end());
    stack_.resize(depth - 1);
    for (const std::uint32_t member : component) low_[member] = done;
    std::ranges::sort(component);
  }

  const Routine& routine_;
  std::vector<std::size_t> low_;
  Blocks stack_;
};

void append_in_order(Routine& routine, const Blocks& blocks) {
  const ComponentFinder finder(routine, blocks);
  for (const Blocks& component : finder.components) {
    const std::size_t head = routine.order.size();
    routine.order.push_back({component.front()});
    const std::vector<Edge>& edges = routine.blocks[component.front()].edges;
    if (component.size() == 1 && std::ranges::count(edges, component.front(), &Edge::target) == 0)
      continue;
    append_in_order(routine, Blocks(component.begin() + 1, component.end()));
    routine.order[head].loop_end = static_cast<std::uint32_t>(routine.order.size());
  }
}

/// A temporary has one value for all paths, so runs that left a loop early would see a later one.
bool temporaries_stay_in_loops(const Routine& routine) {
  std::vector<std::uint32_t> valid_until(routine.temporaries, UINT32_MAX);
  std::vector<std::uint32_t> ends{UINT32_MAX};
  bool holds = true;
  for (std::uint32_t position = 0; position < routine.order.size(); ++position) {
    while (ends.back() <= position) ends.pop_back();
    const Stop stop = routine.order[position];
    if (stop.loop_end != 0) ends.push_back(stop.loop_end);
    const auto use = [&](const Operand& operand) {
      if (operand.kind == Operand::Kind::temporary)
        holds = holds && position < valid_until[static_cast<std::size_t>(operand.value)];
    };
    const Block& block = routine.blocks[stop.block];
    for (const std::uint32_t parameter : block.parameters) valid_until[parameter] = ends.back();
    for (const Instruction& instruction : block.instructions) {
      std::ranges::for_each(instruction.operands, use);
      if (instruction.width != 0) valid_until[instruction.result] = ends.back();
    }
    if (block.operand) use(*block.operand);
    for (const Edge& edge : block.edges) std::ranges::for_each(edge.carried, use);
  }
  return holds;
}

}  // namespace

bool find_order(Routine& routine) {
  Blocks all(routine.blocks.size());
  std::iota(all.begin(), all.end(), 0);
  append_in_order(routine, all);
  return temporaries_stay_in_loops(routine);
}

}  // namespace aprkit::detail::symbolic
