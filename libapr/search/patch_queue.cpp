#include "search/patch_queue.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "review/changed_file.hpp"

namespace aprkit::detail {
namespace {

constexpr std::size_t most_measured = 16;
/// The factor for a patch whose coverage is not known.
constexpr double unmeasured_factor = 0.2;
/// On the projects that the weights were chosen for, no right patch was less likely than this.
constexpr double far_fetched = 3e-6;
constexpr std::size_t many_candidates = 20'000;
/// On those projects, a right patch that was less likely than this had fewer rivals than that.
constexpr double obvious = 5e-4;
constexpr std::ptrdiff_t many_rivals = 8;

double log_count(std::size_t count) { return std::log1p(static_cast<double>(count)); }

/// A test that is mended gets further, so a patch under which it gets less far than under another
/// may have found a way out.
double factor_for(const CoverageChange& change, std::size_t most_gained) {
  return std::exp(-(change.lost_from_passing > 0 ? 3 : 0) - (0.6 * log_count(change.lost)) -
                  (1.5 * change.share_of_changed_tests) -
                  (0.3 * (log_count(most_gained) - log_count(change.gained))));
}

std::size_t first_line_of(const PlausiblePatch& plausible) {
  const Edit& edit = plausible.edits.front();
  return edit.file().line_at(edit.range().begin);
}

bool lie_within(std::size_t lines, const PlausiblePatch& one, const PlausiblePatch& other) {
  const auto [first, last] = std::minmax({first_line_of(one), first_line_of(other)});
  return one.edits.front().file() == other.edits.front().file() && last - first <= lines;
}

}  // namespace

void PatchQueue::add(std::vector<PlausiblePatch*> patches) {
  std::ranges::stable_sort(patches, std::greater(), &PlausiblePatch::likelihood);
  const std::size_t first = entries_.size();
  std::vector<Candidate> candidates;
  for (PlausiblePatch* each : patches) {
    if (std::ranges::count(entries_, each, &Entry::plausible) > 0) continue;
    entries_.push_back({each, unmeasured_factor * each->likelihood});
    if (candidates.size() < most_measured) candidates.push_back(each->edits);
  }
  if (entries_.size() == 1) entries_.front().weight = entries_.front().plausible->likelihood;
  if (entries_.size() < 2 || candidates.empty()) return;

  RunControl& run_control = session_.run_control();
  run_control.set_activity("comparing patches");
  const auto changes = session_.evaluator().coverage_changes(
      candidates, std::min(Seconds(6), run_control.time_left() / 8));
  std::size_t most_gained = 0;
  for (const auto& change : changes)
    most_gained = std::max(most_gained, change ? change->gained : 0);
  for (std::size_t i = 0; i < changes.size(); ++i) {
    const std::optional<CoverageChange>& change = changes[i];
    auto& [plausible, weight] = entries_[first + i];
    if (change) weight = factor_for(*change, most_gained) * plausible->likelihood;
    const Edit& edit = plausible->edits.front();
    run_control.log(LogLevel::detail,
                    fmt::format("likelihood {:.1e}, with coverage {:.1e}: {} at {}:{}",
                                plausible->likelihood, weight, quoted_code(edit.text()),
                                edit.file().path(), first_line_of(*plausible)));
  }
}

PlausiblePatch* PatchQueue::best() const {
  const Entry* best = nullptr;
  for (const Entry& entry : entries_) {
    if (entry.plausible->stage == PlausiblePatch::Stage::offered &&
        (best == nullptr || entry.weight > best->weight))
      best = &entry;
  }
  return best != nullptr ? best->plausible : nullptr;
}

double PatchQueue::weight_of(const PlausiblePatch& plausible) const {
  const auto entry = std::ranges::find(entries_, &plausible, &Entry::plausible);
  return entry != entries_.end() ? entry->weight : plausible.likelihood;
}

std::optional<Evidence> PatchQueue::doubt_from_rivals(const PlausiblePatch& plausible) const {
  const std::size_t tried = session_.run_control().candidates;
  if (plausible.likelihood < far_fetched && tried > many_candidates) {
    return finding_at({}, "rivals", Finding::doubts,
                      fmt::format("It is an unusual edit, and one of {} that were tried. Among so "
                                  "many, one may well pass the tests by chance.",
                                  tried),
                      "Read it as a hint to where the fault is, and add a test for a second case.");
  }
  const auto rivals = std::ranges::count_if(entries_, [&](const Entry& entry) {
    return entry.plausible != &plausible && entry.plausible->stage != PlausiblePatch::Stage::out;
  });
  if (plausible.likelihood < obvious && rivals >= many_rivals) {
    return finding_at({}, "rivals", Finding::doubts,
                      fmt::format("The tests leave it open which edit is right. At least {} others "
                                  "pass them too, and this one is no obvious choice.",
                                  rivals),
                      "Read it as a hint to where the fault is, and add a test for a second case.");
  }
  // One fault can often be mended in several ways within a few lines.
  constexpr std::size_t same_place = 3;
  double here = 0;
  double elsewhere = 0;
  const Entry* rival = nullptr;
  for (const Entry& entry : entries_) {
    if (entry.plausible->stage == PlausiblePatch::Stage::out) continue;
    const bool is_here = lie_within(same_place, *entry.plausible, plausible);
    (is_here ? here : elsewhere) += entry.weight;
    if (!is_here && (rival == nullptr || entry.weight > rival->weight)) rival = &entry;
  }
  if (rival == nullptr || elsewhere < here / 2) return std::nullopt;
  return finding_at(
      {}, "rivals", Finding::doubts,
      fmt::format("The tests leave it open where the fault is. Edits elsewhere, as at "
                  "{}:{}, pass them too, and are about as likely.",
                  rival->plausible->edits.front().file().path(), first_line_of(*rival->plausible)),
      "Add a test that tells them apart, or name the place with --function or --at.");
}

}  // namespace aprkit::detail
