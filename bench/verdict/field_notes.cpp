#include "verdict/field_notes.hpp"

#include <algorithm>
#include <cmath>

#include "prior/labels.hpp"

namespace aprkit::verdict {
namespace {

class Recorder : public Oracle {
public:
  Recorder(Rivals& rivals, std::vector<prior::SavedCandidate>& candidates)
      : rivals_(rivals), candidates_(candidates) {}

  Judgement judge(const OracleContext& /*context*/) override { return {}; }

  std::optional<double> estimate(const OracleContext& context) override {
    const auto tester = context.tester();
    if (!tester) return std::nullopt;
    const std::span<const Run> runs = tester->behaviour(context.edits());
    const auto alike = std::ranges::find_if(groups_, [&](std::span<const Run> other) {
      return std::ranges::equal(runs, other, [&](const Run& left, const Run& right) {
        return left.fault == right.fault && tester->agree(left, right);
      });
    });
    Rival& rival =
        rivals_.emplace_back(Rival{.group = static_cast<std::size_t>(alike - groups_.begin())});
    if (alike == groups_.end()) groups_.push_back(runs);
    for (const TokenChange& change : context.token_changes())
      rival.size += change.added.size() + change.removed.size();
    std::ranges::copy(witness::clues_of(context, *tester).values(), rival.features.begin());
    rival.features.back() = std::log(context.likelihood());
    candidates_.push_back(prior::saved(context.edits()));
    return 0;
  }

private:
  Rivals& rivals_;
  std::vector<prior::SavedCandidate>& candidates_;
  std::vector<std::span<const Run>> groups_;
};

}  // namespace

Rivals rivals_in(const std::filesystem::path& subject, const std::string& compare, Seconds time) {
  Rivals rivals;
  std::vector<prior::SavedCandidate> candidates;
  Registry registry = Registry::with_installed_plugins();
  registry.add_oracle("recorder", "",
                      [&] { return std::make_unique<Recorder>(rivals, candidates); });
  Request request;
  request.input = prior::visible_part(subject, compare);
  request.oracles = {{"recorder"}};
  request.max_patches = 1;
  request.jobs = 1;
  request.budget = time;
  repair(registry, request);

  const std::vector<std::optional<bool>> labels = prior::label_candidates(request, candidates);
  Rivals labelled;
  for (std::size_t i = 0; i < labels.size(); ++i) {
    if (const auto label = labels[i]) labelled.emplace_back(rivals[i]).is_correct = *label;
  }
  return labelled;
}

}  // namespace aprkit::verdict
