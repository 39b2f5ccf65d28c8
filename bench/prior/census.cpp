#include "prior/census.hpp"

#include <algorithm>
#include <map>

#include "prior/labels.hpp"
#include "templates/catalogue.hpp"

namespace aprkit::prior {
namespace {

namespace fs = std::filesystem;
using templates::Proposal;

constexpr std::size_t most_labelled = 300;
/// Terms that the tests cannot tell apart may still differ on held-out ones.
constexpr std::size_t most_alike = 4;

struct Found {
  Plausible plausible;
  SavedCandidate edits;
};
using Findings = std::multimap<double, Found, std::greater<>>;

void note(const Proposal& proposal, Findings& findings) {
  Found found{{std::string(proposal.kind->name), proposal.likelihood / proposal.kind->share},
              saved(proposal.edits)};
  findings.emplace(proposal.likelihood, std::move(found));
  if (findings.size() > most_labelled) findings.erase(std::prev(findings.end()));
}

void try_batch(const templates::Batch& batch, Evaluator evaluator, Findings& findings) {
  std::vector<Candidate> candidates;
  std::vector<Hole> holes;
  std::ranges::transform(batch.edits, std::back_inserter(candidates), &Proposal::edits);
  std::ranges::transform(batch.slices, std::back_inserter(holes), &templates::Slice::hole);
  const std::vector<Evaluation> evaluations = evaluator.screen(candidates);
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    if (evaluations[i].passes_all()) note(batch.edits[i], findings);
  }
  const std::vector<Sifting> siftings = evaluator.sift(holes);
  for (std::size_t i = 0; i < holes.size(); ++i) {
    const auto& [family, positions] = batch.slices[i];
    for (const std::vector<std::size_t>& group : siftings[i].passing) {
      for (const std::size_t member : std::span(group).first(std::min(group.size(), most_alike)))
        note(family->proposal(positions[member]), findings);
    }
  }
}

void collect(const RepairContext& context, Findings& findings) {
  std::vector<Test> failing = context.tests();
  std::erase_if(failing, [](Test test) { return test.passes(); });
  const Evaluator evaluator = context.evaluator();
  templates::Catalogue catalogue(
      context.program(), templates::weigh_sites(context.suspects(), failing), failing,
      [&](std::span<const Hole> holes) { return evaluator.observe(holes, failing); });
  templates::Batch batch{catalogue.queue().take_likeliest(400), {}};
  for (; !batch.empty() && !context.should_stop(); batch = catalogue.queue().take(1500, 0))
    try_batch(batch, evaluator, findings);
}

}  // namespace

std::vector<Plausible> take_census(const fs::path& subject, const std::string& compare,
                                   Seconds time) {
  Request request;
  request.input = visible_part(subject, compare);
  request.budget = time;
  Findings findings;
  run_step(request, [&](const RepairContext& context) { collect(context, findings); });

  std::vector<SavedCandidate> candidates;
  for (const auto& [likelihood, found] : findings) candidates.push_back(found.edits);
  request.budget = 2 * time;
  const std::vector<std::optional<bool>> labels = label_candidates(request, candidates);
  std::vector<Plausible> census;
  auto next = labels.begin();
  for (const auto& [likelihood, found] : findings) {
    if (const auto label = *next++) census.emplace_back(found.plausible).is_correct = *label;
  }
  return census;
}

}  // namespace aprkit::prior
