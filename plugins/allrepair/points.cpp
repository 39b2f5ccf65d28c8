#include "points.hpp"

#include <set>

namespace aprkit::allrepair {
namespace {

class Collector {
public:
  Collector(int level, const Permission& may_edit, Space& space)
      : level_(level), may_edit_(may_edit), space_(space) {}

  void visit(Node node) {
    if (needs_constants(node)) return;
    // A macro may use its argument twice, and each node of a whole macro use has the same bytes.
    const bool is_own = !node.is_statement() && node.spelling() != Spelling::macro_body &&
                        may_edit_(node.file(), node.range()) &&
                        seen_.emplace(node.range().begin, node.range().end).second;
    if (is_own && add_constant(node, level_, space_)) return;
    if (is_own && level_ >= 2) add_truth(node, space_);
    if (is_own) add_operation(node, level_, space_);
    for (const Node child : node.children()) visit(child);
  }

private:
  static bool needs_constants(Node node) {
    const auto parent = node.parent();
    if (parent && parent->kind() == NodeKind::case_label && !node.is_statement()) return true;
    return node.kind() == NodeKind::declaration &&
           (node.text().starts_with("static") || node.text().starts_with("const static"));
  }

  int level_;
  const Permission& may_edit_;
  Space& space_;
  std::set<std::pair<std::size_t, std::size_t>> seen_;
};

}  // namespace

Space space_of(Program program, int level, const Permission& may_edit) {
  Space space;
  for (const Function function : program.functions())
    Collector(level, may_edit, space).visit(function.body());
  for (const SourceFile file : program.files()) {
    if (level >= 3) add_definitions(program, file, may_edit, space);
  }
  space.variants.choices = space.points.size();
  return space;
}

}  // namespace aprkit::allrepair
