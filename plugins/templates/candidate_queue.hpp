#pragma once

#include <deque>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "batch_policy.hpp"
#include "choices.hpp"
#include "family.hpp"

namespace aprkit::templates {

/// What to try next: edits or slices, never both, since each sort has a build of its own.
struct Batch {
  std::vector<Proposal> edits;
  std::vector<Slice> slices;
  /// The likelihood over the cost, for its first part.
  double promise = 0;
  double cost = 0;

  [[nodiscard]] bool empty() const { return edits.empty() && slices.empty(); }
};

/// Gathers what the templates offer, and hands it out by likelihood and cost. Weights only count
/// against others of the same kind. A family's candidates are written only when their turn comes.
class CandidateQueue {
public:
  /// `is_woven` is false for an edit that cannot share a build. `project_share` is as in
  /// `Ingredients`.
  CandidateQueue(Costs costs, double project_share, std::function<bool(const Edit&)> is_woven)
      : costs_(costs), project_share_(project_share), is_woven_(std::move(is_woven)) {}

  void add(const Kind& kind, double weight, Candidate edits);
  void add_family(const Kind& kind, double weight, Choices choices,
                  std::function<Candidate(const std::string&)> make);
  /// As `add`; the edits that share a `likeness` are also offered all together.
  void add_repeatable(const Kind& kind, double weight, const Edit& edit, std::string_view likeness);
  void add_hole(const Kind& kind, double weight, HoleTemplate hole);

  /// Takes back a candidate that has been handed out, since it costs more than was thought.
  void put_back(Proposal proposal, double cost);

  /// Turns the weights that were added since the last call into likelihoods, and multiplies
  /// those by `scale`.
  void close(double scale);

  /// The likeliest `count` candidates that share a build, holes' among them, written as edits.
  std::vector<Proposal> take_likeliest(std::size_t count);
  /// The same from the start, whatever has been taken.
  [[nodiscard]] std::vector<Proposal> likeliest(std::size_t count) const;
  /// The most promising candidates that are likelier than `floor`, for about `effort`.
  Batch take(double effort, double floor);
  /// The likeliest edits that are left and share a build.
  [[nodiscard]] std::vector<Proposal> coming_edits(std::size_t count) const;
  /// The most promising holes that have terms left, without choices.
  [[nodiscard]] std::vector<Hole> coming_holes(std::size_t count) const;
  /// That of the batch that `take` would give; 0 if nothing is left.
  [[nodiscard]] double promise() const;

  /// Writes every list of terms, and returns every family, for a census of the space.
  const std::deque<Family>& families();

private:
  struct Alike {
    Candidate edits;
    double weight = 0;
  };

  std::vector<Proposal> likeliest_from(std::vector<std::size_t>& positions, std::size_t count,
                                       bool with_holes) const;
  [[nodiscard]] std::vector<std::size_t> next_positions() const;

  Costs costs_;
  double project_share_;
  std::function<bool(const Edit&)> is_woven_;
  std::deque<Family> families_;
  std::size_t closed_ = 0;
  std::map<const Kind*, double> totals_;
  std::map<std::string, Alike> alike_;
  Choices single_ = make_choices({{"", 1}});
};

}  // namespace aprkit::templates
