#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include <aprkit/report.hpp>

#include "host/intake.hpp"
#include "search/contest.hpp"

namespace aprkit::detail {

/// Decides which of the repairers' candidates are confirmed, judged and reported.
///
/// Where patches can be compared, a repair reports the best of each of the likeliest groups.
/// Otherwise, and with `Request::all`, it reports the minimal patches as they come.
class PatchCollector : public Intake {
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
  Contender* enter(const Offer& offer, const std::string& repairer);
  bool confirm(Contender& contender);
  bool judge(Contender& contender);
  bool admit(Contender& contender);
  void choose_among_rivals();
  void keep(Contender& contender);
  void sort_by_standing();

  Session& session_;
  Monitor& monitor_;
  RepairReport& report_;
  Contest contest_;
  /// Best first.
  std::vector<const Contender*> kept_;
  std::vector<const Contender*> refuted_;
  /// All that were ever kept or reserved.
  std::vector<Contender*> accepted_;
};

}  // namespace aprkit::detail
