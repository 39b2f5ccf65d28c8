#include "shortlist.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "ingredients.hpp"
#include "orphans.hpp"

namespace aprkit::templates {

Proposal Shortlist::weighed(Proposal proposal) const {
  if (orphans_variable(proposal.edits, program_))
    proposal.likelihood *= 0.3 * std::pow(0.02, Ingredients::project_share_of(program_));
  return proposal;
}

void Shortlist::add(Proposal proposal) {
  proposal = weighed(std::move(proposal));
  const double likelihood = proposal.likelihood;
  entries_.emplace(likelihood, Entry{std::move(proposal)});
}

void Shortlist::add_next(const Family& family, std::vector<std::size_t> alike, double discount) {
  Proposal proposal = weighed(family.proposal(alike.back()));
  alike.pop_back();
  const double likelihood = discount * proposal.likelihood;
  entries_.emplace(likelihood, Entry{std::move(proposal), &family, std::move(alike)});
}

void Shortlist::add_alike(const Family& family, std::vector<std::size_t> positions) {
  std::ranges::reverse(positions);
  add_next(family, std::move(positions), 1);
}

bool Shortlist::submit_best(const RepairContext& context) {
  constexpr double discount_of_twins = 1e-3;
  Entry entry = std::move(entries_.extract(entries_.begin()).mapped());
  const Proposal& proposal = entry.proposal;
  if (!context.wants_patch(proposal.edits.size()) ||
      !context.submit(std::array{Offer{proposal.edits, proposal.likelihood}}))
    return false;
  context.log(LogLevel::detail, "a patch of the kind: " + std::string(proposal.kind->name));
  if (!entry.alike.empty()) add_next(*entry.family, std::move(entry.alike), discount_of_twins);
  return true;
}

bool Shortlist::reserve_best(const RepairContext& context) {
  const Proposal& best = entries_.begin()->second.proposal;
  if (context.reserve({best.edits, best.likelihood})) return true;
  entries_.erase(entries_.begin());
  return false;
}

bool Shortlist::submit_rivals(const RepairContext& context) {
  constexpr std::size_t most_rivals = 64;
  // Equivalent edits differ on inputs that no test has, but must not crowd out other kinds of edit.
  constexpr double discount_of_twin = 0.3;
  std::vector<Offer> offers;
  while (!entries_.empty() && offers.size() < most_rivals) {
    auto node = entries_.extract(entries_.begin());
    auto& [proposal, family, alike] = node.mapped();
    if (!alike.empty())
      add_next(*family, std::move(alike), discount_of_twin * node.key() / proposal.likelihood);
    offers.push_back({std::move(proposal.edits), proposal.likelihood});
  }
  return context.submit(offers);
}

}  // namespace aprkit::templates
