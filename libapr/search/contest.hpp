#pragma once

#include <deque>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "evaluate/confirmer.hpp"
#include "evidence/verdict/standings.hpp"
#include "host/registry/selection.hpp"
#include "host/session.hpp"

namespace aprkit::detail {

/// Holds the plausible patches of a run, and takes each as far as is asked: through confirmation,
/// a comparison with the others, and the oracles. Those three throw `Interrupted` when time is up.
class Contest {
public:
  Contest(Session& session, const std::vector<Chosen>& oracles);

  /// Whether patches can be told apart by inputs that no test has.
  [[nodiscard]] bool can_compare() const { return lab_ != nullptr; }
  /// The contender with these changes, which may have been entered before.
  Contender& enter(Candidate edits, std::vector<FileChange> changes, const std::string& repairer,
                   double likelihood);

  /// Each returns false if the contender is out.
  bool confirm(Contender& contender);
  bool judge(Contender& contender);
  /// Groups and estimates those that are confirmed, and the likeliest of the rest.
  void compare();

  [[nodiscard]] std::vector<Group> standings();
  /// The contenders' patches, with verdicts and groups as things stand.
  [[nodiscard]] std::vector<Patch> patches_of(std::span<const Contender* const> contenders);
  [[nodiscard]] std::vector<Question> questions(std::span<const Contender* const> reported);

private:
  struct Judge {
    const Chosen* chosen;
    std::unique_ptr<Oracle> oracle;
  };

  void place_in_group(Contender& contender);
  void estimate(Contender& contender);
  [[nodiscard]] std::optional<Evidence> evidence_of_rivals(const Contender& contender,
                                                           std::span<const Group> groups) const;

  Session& session_;
  Confirmer confirmer_;
  std::vector<Judge> judges_;
  /// Null without oracles.
  Laboratory* lab_;
  std::deque<Contender> contenders_;
  /// The behaviour of each group's first member.
  std::vector<std::span<const Run>> groups_;
};

}  // namespace aprkit::detail
