#pragma once

#include <deque>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "evaluate/confirmer.hpp"
#include "evidence/verdict/ranking.hpp"
#include "host/registry/selection.hpp"
#include "host/session.hpp"

namespace aprkit::detail {

/// Holds the plausible patches of a run, and takes each as far as is asked: through confirmation,
/// a comparison with the others, and the oracles. Those three throw `Interrupted` when time is up.
class PatchRanker {
public:
  PatchRanker(Session& session, const std::vector<Chosen>& oracles);

  /// Whether patches can be told apart by inputs that no test has.
  [[nodiscard]] bool can_compare() const { return tester_ != nullptr; }
  /// The patch with these changes, which may have been entered before.
  PlausiblePatch& enter(Candidate edits, std::vector<FileChange> changes,
                        const std::string& repairer, double likelihood);

  /// Each returns false if the patch is out.
  bool confirm(PlausiblePatch& plausible);
  /// For someone else's patch: confirms it, and reviews all that it changes.
  bool confirm_and_review(PlausiblePatch& plausible, bool allows_old_failures);
  bool judge(PlausiblePatch& plausible);
  /// The quick part of that, which reads the code of a confirmed patch.
  void review(PlausiblePatch& plausible);
  /// The gravest finding against the patch with these edits, if there is one.
  [[nodiscard]] std::optional<Judgement> refusal_of(const Candidate& edits) const;
  /// Groups and estimates those that are confirmed, and the likeliest of the rest.
  void compare();

  [[nodiscard]] std::vector<Group> ranking();
  /// These as a report has them, with verdicts and groups as things stand.
  [[nodiscard]] std::vector<Patch> patches_of(
      std::span<const PlausiblePatch* const> plausible_patches);
  [[nodiscard]] std::vector<Question> questions(std::span<const PlausiblePatch* const> reported);

private:
  struct ActiveOracle {
    const Chosen* chosen;
    std::unique_ptr<Oracle> oracle;
    /// It is optional, and has run out of time on a patch.
    bool is_too_slow = false;
  };

  bool confirm(PlausiblePatch& plausible, Demands demands);
  [[nodiscard]] Judgement ask(ActiveOracle& judge, const PlausiblePatch& plausible);
  [[nodiscard]] std::string replay_command(const Input& input) const;
  void place_in_group(PlausiblePatch& plausible);
  void estimate(PlausiblePatch& plausible);
  [[nodiscard]] std::optional<Evidence> evidence_of_rivals(const PlausiblePatch& plausible,
                                                           std::span<const Group> groups) const;

  Session& session_;
  Confirmer confirmer_;
  std::vector<ActiveOracle> oracles_;
  /// A patch is reviewed wherever an oracle judges it, but not against a specification.
  bool reviews_;
  /// Null without oracles.
  DifferentialRunner* tester_;
  std::deque<PlausiblePatch> patches_;
  /// How many have been before the oracles, and were not refuted.
  std::size_t judged_ = 0;
  /// The behaviour of each group's first member.
  std::vector<std::span<const Run>> groups_;
};

}  // namespace aprkit::detail
