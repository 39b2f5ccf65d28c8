#include "shortlist.hpp"

#include <algorithm>

namespace aprkit::templates {

void Shortlist::add(Proposal proposal) {
  const double likelihood = proposal.likelihood;
  entries_.emplace(likelihood, Entry{std::move(proposal)});
}

void Shortlist::add_next(const Family& family, std::vector<std::size_t> alike, double discount) {
  Proposal proposal = family.proposal(alike.back());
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
  if (!context.wants_patch(proposal.edits.size()) || !context.submit(proposal.edits)) return false;
  context.log(LogLevel::detail, "a patch of the kind: " + std::string(proposal.kind->name));
  if (!entry.alike.empty()) add_next(*entry.family, std::move(entry.alike), discount_of_twins);
  return true;
}

}  // namespace aprkit::templates
