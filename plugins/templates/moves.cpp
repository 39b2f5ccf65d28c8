#include <aprkit/nodes.hpp>
#include "templates.hpp"

namespace aprkit::templates {
namespace {

/// The statement that a branch or loop ends with.
std::optional<Node> last_inside(Node statement) {
  if (statement.kind() != NodeKind::if_statement && !is_loop(statement)) return std::nullopt;
  auto body = child_with(statement, Role::else_branch);
  if (!body) body = child_with(statement, Role::body);
  if (!body || body->kind() != NodeKind::block) return body;
  const std::vector<Node> inside = body->children();
  return inside.empty() ? std::nullopt : std::optional(inside.back());
}

std::optional<Node> first_in_loop(Node statement) {
  if (!is_loop(statement)) return std::nullopt;
  const auto body = child_with(statement, Role::body);
  const bool is_block = body && body->kind() == NodeKind::block && !body->children().empty();
  return is_block ? body->children().front() : body;
}

/// What is moved behind such a statement never runs, which a deletion says better.
bool always_jumps(Node statement) {
  if (statement.kind() == NodeKind::block) {
    const std::vector<Node> inside = statement.children();
    return !inside.empty() && always_jumps(inside.back());
  }
  if (statement.kind() != NodeKind::if_statement) return is_jump(statement);
  const auto one = child_with(statement, Role::body);
  const auto other = child_with(statement, Role::else_branch);
  return one && other && always_jumps(*one) && always_jumps(*other);
}

}  // namespace

/// Past its neighbours, or across a brace in either direction.
void propose_moves(const Place& place, CandidateQueue& queue) {
  const Node site = place.statement;
  const auto fragment = Fragment::from(site);
  const auto parent = site.parent();
  if (!fragment || !parent) return;
  const auto move = [&](std::optional<Node> anchor, bool after, double weight) {
    if (!anchor || !anchor->is_site() || !fragment->fits(*anchor)) return;
    if (after && always_jumps(*anchor)) return;
    queue.add(kinds::move, place.weight * weight,
              {Edit::remove(site), after ? Edit::insert_after(*anchor, fragment->text())
                                         : Edit::insert_before(*anchor, fragment->text())});
  };
  for (int distance = 1; distance <= 4; ++distance) {
    move(sibling(site, distance), true, 1.0 / (distance * distance));
    // Moving up by one is the statement before moving down.
    if (distance > 1) move(sibling(site, -distance), false, 1.0 / (distance * distance));
  }
  if (const auto previous = sibling(site, -1)) move(last_inside(*previous), true, 1);
  if (const auto next = sibling(site, 1)) move(first_in_loop(*next), false, 1);
  const auto owner = parent->kind() == NodeKind::block ? parent->parent() : std::nullopt;
  if (owner && (sibling(site, 1) || sibling(site, -1))) {
    move(owner, true, sibling(site, 1) ? 0.2 : 1);
    move(owner, false, sibling(site, -1) ? 0.2 : 0.7);
  }
}

}  // namespace aprkit::templates
