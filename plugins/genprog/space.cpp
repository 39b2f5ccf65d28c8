#include "space.hpp"

#include <algorithm>

namespace aprkit::genprog {
namespace {

using Kind = Mutation::Kind;

/// A colleague does not paste more than this as a fix.
constexpr std::size_t longest_donor = 1000;

bool ends_flow(Node statement) {
  const NodeKind kind = statement.kind();
  return kind == NodeKind::return_statement || kind == NodeKind::break_statement ||
         kind == NodeKind::continue_statement || kind == NodeKind::goto_statement;
}

std::optional<Node> previous_in_block(Node statement) {
  const auto parent = statement.parent();
  if (!parent || parent->kind() != NodeKind::block) return std::nullopt;
  const std::vector<Node> siblings = parent->children();
  const auto own = std::ranges::find(siblings, statement);
  return own == siblings.begin() ? std::nullopt : std::optional(*std::prev(own));
}

/// Whether appending to the statement before already fills the gap in front of this one.
bool follows_location(Node statement) {
  const auto previous = previous_in_block(statement);
  return previous && !ends_flow(*previous) && Fragment::from(*previous);
}

/// Real fixes are mostly short, come from nearby, and concern the variables at hand.
double likelihood(const Mutation& mutation) {
  if (mutation.kind == Kind::remove) return 1;
  const Node site = mutation.site->node();
  const Node donor = mutation.donor->node();
  double result = mutation.inserts() ? 0.5 : 0.25;
  if (mutation.kind == Kind::swap) {
    result = previous_in_block(site) == donor || previous_in_block(donor) == site ? 0.5 : 0.05;
  }
  if (site.function() != donor.function()) result *= 0.3;
  if (!mutation.donor->shares_variable_with(*mutation.site)) result *= 0.5;
  return result / (1 + static_cast<double>(mutation.donor->text().size()) / 80);
}

/// Whether `mutation` removes or replaces `node`, or a statement around it.
bool takes_away(const Mutation& mutation, Node node, bool counts_itself) {
  const auto covers = [&](const Fragment* gone) {
    return gone->node().contains(node) && (counts_itself || gone->node() != node);
  };
  return !mutation.inserts() &&
         (covers(mutation.site) || (mutation.kind == Kind::swap && covers(mutation.donor)));
}

bool undoes(const Mutation& mutation, const Mutation& other) {
  return takes_away(mutation, other.site->node(), !other.inserts()) ||
         (other.kind == Kind::swap && takes_away(mutation, other.donor->node(), true));
}

}  // namespace

std::vector<Edit> Mutation::edits() const {
  switch (kind) {
    case Kind::remove: return {Edit::remove(site->node())};
    case Kind::append: return {Edit::insert_after(site->node(), donor->text())};
    case Kind::prepend: return {Edit::insert_before(site->node(), donor->text())};
    case Kind::replace: return {Edit::replace(site->node(), donor->text())};
    case Kind::swap:
      return {Edit::replace(site->node(), donor->text()),
              Edit::replace(donor->node(), site->text())};
  }
  return {};
}

Space::Space(const RepairContext& context, bool offers_replace)
    : offers_replace_(offers_replace), max_edits_(context.max_edits()) {
  for (const Suspect& suspect : context.suspects()) donors_[suspect.node.file().path()];
  using Place = std::pair<std::string_view, std::size_t>;
  const auto place_of = [](Node node) { return Place(node.file().path(), node.range().begin); };
  std::map<Place, const Fragment*> unused;
  for (const Node site : context.program().sites()) {
    const auto file = donors_.find(site.file().path());
    if (auto donor = file != donors_.end() ? Fragment::from(site) : std::nullopt) {
      unused[place_of(site)] = &file->second.emplace_back(std::move(*donor));
    }
  }
  double total = 0;
  for (const auto& [node, score] : context.suspects()) {
    std::optional<Node> statement = node;
    while (statement && !statement->is_site()) statement = statement->parent();
    const auto site = statement ? unused.find(place_of(*statement)) : unused.end();
    if (site == unused.end()) continue;
    locations_.push_back({site->second, score});
    cumulative_weights_.push_back(total += score);
    unused.erase(site);
  }
  genes_.resize(locations_.size());
}

std::vector<Mutation> Space::enumerate(const Fragment& site) const {
  const Node node = site.node();
  const bool prepends = !follows_location(node);
  std::vector<Mutation> found{{Kind::remove, &site, nullptr}};
  // Of donors with the same text, the one in the site's own function counts.
  std::map<std::string_view, const Fragment*> distinct;
  for (const Fragment& donor : donors_.at(node.file().path())) {
    if (donor.text().size() > longest_donor || !donor.fits(node)) continue;
    const bool is_near = donor.node().function() == node.function();
    const Fragment*& known = distinct[donor.text()];
    if (known == nullptr || is_near) known = &donor;
    if (is_near && max_edits_ > 1 && donor.text() != site.text() && !node.contains(donor.node()) &&
        !donor.node().contains(node) && site.text().size() <= longest_donor &&
        site.fits(donor.node())) {
      found.push_back({Kind::swap, &site, &donor});
    }
  }
  for (const auto& [text, donor] : distinct) {
    if (!ends_flow(node)) found.push_back({Kind::append, &site, donor});
    if (prepends) found.push_back({Kind::prepend, &site, donor});
    if (offers_replace_ && text != site.text()) found.push_back({Kind::replace, &site, donor});
  }
  return found;
}

const std::vector<Gene>& Space::genes_at(std::size_t location) {
  std::vector<Gene>& genes = genes_[location];
  if (!genes.empty()) return genes;
  std::multimap<double, Mutation, std::greater<>> ordered;
  for (const Mutation& mutation : enumerate(*locations_[location].site)) {
    ordered.emplace(likelihood(mutation), mutation);
  }
  for (const auto& [chance, mutation] : ordered) {
    genes.push_back(mutations_.size());
    mutations_.push_back(mutation);
  }
  return genes;
}

Gene Space::draw(Random& random) {
  const double point = random.fraction() * cumulative_weights_.back();
  const auto location =
      std::ranges::lower_bound(cumulative_weights_, point) - cumulative_weights_.begin();
  std::map<Kind, std::vector<Gene>> operators;
  for (const Gene gene : genes_at(static_cast<std::size_t>(location))) {
    const Mutation& mutation = mutations_[gene];
    operators[mutation.inserts() ? Kind::append : mutation.kind].push_back(gene);
  }
  const auto chosen = static_cast<std::ptrdiff_t>(random.below(operators.size()));
  const std::vector<Gene>& genes = std::next(operators.begin(), chosen)->second;
  return genes[random.below(genes.size())];
}

bool Space::is_viable(const Genome& genome) const {
  std::size_t edits = 0;
  for (const Gene gene : genome) {
    edits += mutations_[gene].edit_count();
    if (std::ranges::any_of(genome, [&](Gene other) {
          return other != gene && undoes(mutations_[gene], mutations_[other]);
        })) {
      return false;
    }
  }
  return edits <= max_edits_;
}

}  // namespace aprkit::genprog
