#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include <aprkit/report.hpp>

#include "host/patch_sink.hpp"
#include "search/patch_ranker.hpp"

namespace aprkit::detail {

/// Decides which of the repairers' candidates are confirmed, judged and reported.
///
/// Where patches can be compared, a repair reports the best of each of the likeliest groups.
/// Otherwise, and with `Request::all`, it reports the minimal patches as they come.
class PatchCollector : public PatchSink {
public:
  PatchCollector(Session& session, const std::vector<Chosen>& oracles, RepairReport& report);

  bool submit(std::span<const Offer> offers, const std::string& repairer) override;
  bool reserve(const Offer& offer, const std::string& repairer) override;
  [[nodiscard]] bool wants_rivals() const override;
  [[nodiscard]] bool wants(std::size_t edits) const override;
  [[nodiscard]] bool has_enough() const override;

  /// The part of the budget by which the search should end, to leave time for `finish`.
  [[nodiscard]] double share_of_search() const;
  /// Assesses what has not been, as far as time allows, and fills in the report.
  void finish();

private:
  PlausiblePatch* enter(const Offer& offer, const std::string& repairer);
  bool confirm(PlausiblePatch& plausible);
  bool judge(PlausiblePatch& plausible);
  bool admit(PlausiblePatch& plausible);
  void choose_among_rivals();
  void keep(PlausiblePatch& plausible);
  void sort_by_rank();

  Session& session_;
  RunControl& run_control_;
  RepairReport& report_;
  PatchRanker ranker_;
  /// Best first.
  std::vector<const PlausiblePatch*> kept_;
  std::vector<const PlausiblePatch*> refuted_;
  /// All that were ever kept or reserved.
  std::vector<PlausiblePatch*> accepted_;
};

}  // namespace aprkit::detail
