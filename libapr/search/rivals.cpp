#include "search/rivals.hpp"

#include <algorithm>

#include "search/fault_localization.hpp"
#include "search/search.hpp"
#include "source/edit/render.hpp"

namespace aprkit::detail {
namespace {

/// Enters what the repairers first find as rivals, unconfirmed.
class RivalSink : public PatchSink {
public:
  explicit RivalSink(PatchRanker& ranker) : ranker_(ranker) {}

  bool submit(std::span<const Offer> offers, const std::string& repairer) override {
    for (const Offer& offer : offers) has_enough_ = reserve(offer, repairer) || has_enough_;
    return has_enough_;
  }
  bool reserve(const Offer& offer, const std::string& repairer) override {
    auto changes = render(offer.edits);
    if (!changes || changes->empty()) return false;
    likeliest_ = std::max(
        likeliest_,
        ranker_.enter(offer.edits, std::move(*changes), repairer, offer.likelihood).likelihood);
    return true;
  }
  [[nodiscard]] bool wants_rivals() const override { return true; }
  [[nodiscard]] bool wants(std::size_t /*edits*/) const override { return !has_enough_; }
  [[nodiscard]] bool has_enough() const override { return has_enough_; }
  [[nodiscard]] double likeliest() const { return likeliest_; }

private:
  PatchRanker& ranker_;
  bool has_enough_ = false;
  double likeliest_ = 0;
};

}  // namespace

double seek_rivals(Session& session, const Selection& selection, PatchRanker& ranker) {
  std::vector<Chosen> repairers = selection.defaults(ComponentKind::repairer);
  std::erase_if(repairers, [](const Chosen& each) { return each.component->needs_specification; });
  const std::vector<Chosen> localizers = selection.defaults(ComponentKind::localizer);
  if (!ranker.can_compare() || repairers.empty() || localizers.empty() ||
      std::ranges::all_of(session.prepared().baseline.tests, &TestRecord::passes)) {
    return 0;
  }
  const Ranking suspects = rank_suspects(session, localizers.front());
  if (suspects.empty()) return 0;
  RunControl& run_control = session.run_control();
  const Seconds time =
      std::min(run_control.time_left() / 2, Seconds(4) + (5 * run_control.elapsed()));
  const RunControl::Deadline deadline(run_control, run_control.elapsed() + time);
  RivalSink sink(ranker);
  std::vector<std::string> started;
  search(session, repairers, suspects, sink, started);
  return sink.likeliest();
}

}  // namespace aprkit::detail
