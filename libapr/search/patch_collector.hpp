#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include <aprkit/report.hpp>

#include "host/patch_sink.hpp"
#include "search/patch_queue.hpp"
#include "search/patch_ranker.hpp"
#include "search/stop_policy.hpp"

namespace aprkit::detail {

/// Decides which of the repairers' candidates are confirmed, judged and reported.
///
/// Where patches can be compared, a repair reports the best of each of the likeliest groups.
/// In a project without a driver, it goes through a `PatchQueue` until a patch is not doubted.
/// Otherwise, and with `Request::all`, it reports the minimal patches as they come.
class PatchCollector : public PatchSink {
public:
  PatchCollector(Session& session, const std::vector<Chosen>& oracles, RepairReport& report);

  bool submit(std::span<const Offer> offers, const std::string& repairer) override;
  bool reserve(const Offer& offer, const std::string& repairer) override;
  [[nodiscard]] std::optional<Judgement> refusal_of(const Candidate& edits) const override {
    return ranker_.refusal_of(edits);
  }
  void note_outlook(double promise) override { outlook_ = promise; }
  [[nodiscard]] bool wants_rivals() const override { return policy_.wants_rivals(); }
  [[nodiscard]] bool wants(std::size_t edits) const override {
    return policy_.wants(state(), edits);
  }
  [[nodiscard]] bool has_enough() const override { return policy_.has_enough(state()); }

  [[nodiscard]] const StopPolicy& policy() const { return policy_; }
  /// Assesses what has not been, as far as time allows, and fills in the report.
  void finish();

private:
  [[nodiscard]] SearchState state() const;
  /// What another patch must weigh to displace this one.
  [[nodiscard]] double worth_of(const PlausiblePatch& plausible) const;
  bool take_as_rivals(std::span<const Offer> offers, const std::string& repairer);
  bool take_by_coverage(std::span<const Offer> offers, const std::string& repairer);
  bool work_through_queue();
  void finish_queue();
  bool take_one_by_one(std::span<const Offer> offers, const std::string& repairer);
  PlausiblePatch* enter(const Offer& offer, const std::string& repairer);
  bool confirm(PlausiblePatch& plausible);
  bool judge(PlausiblePatch& plausible);
  bool admit(PlausiblePatch& plausible);
  void choose_among_rivals();
  void compare_and_judge_kept();
  void keep(PlausiblePatch& plausible);
  void sort_by_rank();

  Session& session_;
  RunControl& run_control_;
  RepairReport& report_;
  PatchRanker ranker_;
  StopPolicy policy_;
  PatchQueue queue_;
  /// They join the queue with the next offers.
  std::vector<PlausiblePatch*> reserved_;
  /// What the oracles took on the last patch of the queue.
  Seconds judging_time_{0};
  double outlook_ = 1;
  /// Where patches are compared: all that are kept have a grave doubt. Their weights allow for the
  /// lesser ones.
  bool has_only_suspects_ = false;
  /// Best first.
  std::vector<const PlausiblePatch*> kept_;
  std::vector<const PlausiblePatch*> refuted_;
  /// All that were ever kept or reserved.
  std::vector<PlausiblePatch*> accepted_;
};

}  // namespace aprkit::detail
