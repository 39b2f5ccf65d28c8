#include "composition.hpp"

#include <algorithm>

namespace aprkit::templates {
namespace {

constexpr int most_parts = 3;

class Composer {
public:
  Composer(const RepairContext& context, std::span<const Proposal> proposals)
      : context_(context), proposals_(proposals), tests_(context.tests()), failing_(tests_) {
    std::erase_if(failing_, [](Test test) { return test.passes(); });
  }

  std::vector<Proposal> run() {
    extend({{&kinds::composed, 1, {}}, {0, 0}}, most_parts);
    return std::move(found_);
  }

private:
  /// The failing tests that it fixes, and those whose output it only brings closer.
  using Gain = std::pair<std::size_t, std::size_t>;
  struct Partial {
    Proposal proposal;
    Gain gain;
  };

  [[nodiscard]] std::size_t count_passed(const Evaluation& evaluation, bool passed_before) const {
    return static_cast<std::size_t>(std::ranges::count_if(tests_, [&](Test test) {
      return test.passes() == passed_before && evaluation.passes(test);
    }));
  }

  [[nodiscard]] std::vector<Evaluation> measure(std::span<const Partial> partials,
                                                std::span<const Test> tests) const {
    std::vector<Candidate> candidates;
    candidates.reserve(partials.size());
    for (const Partial& partial : partials) candidates.push_back(partial.proposal.edits);
    return context_.evaluator().measure(candidates, tests);
  }

  /// Each proposal on top of `base`, if that gains on the failing tests; the best first.
  [[nodiscard]] std::vector<Partial> improvements(const Partial& base) const {
    std::vector<Partial> all;
    for (const Proposal& proposal : proposals_) {
      Proposal both = base.proposal;
      both.likelihood = std::min(both.likelihood, proposal.likelihood);
      std::ranges::copy(proposal.edits, std::back_inserter(both.edits));
      if (both.edits.size() <= context_.max_edits()) all.push_back({std::move(both), {}});
    }
    const std::vector<Evaluation> evaluations = measure(all, failing_);
    for (std::size_t i = 0; i < all.size(); ++i)
      all[i].gain = {count_passed(evaluations[i], false), evaluations[i].came_closer};
    std::erase_if(all, [&](const Partial& partial) { return partial.gain <= base.gain; });
    std::ranges::stable_sort(all, std::greater(), &Partial::gain);
    return all;
  }

  void extend(const Partial& base, int parts_left) {
    std::vector<Partial> better = improvements(base);
    const std::vector<Evaluation> evaluations = measure(better, tests_);
    std::vector<Partial> harmless;
    for (std::size_t i = 0; i < better.size(); ++i) {
      if (evaluations[i].passes_all()) {
        // One edit that passes alone is the search's own to find.
        if (!base.proposal.edits.empty()) found_.push_back(std::move(better[i].proposal));
      } else if (count_passed(evaluations[i], true) == tests_.size() - failing_.size()) {
        harmless.push_back(std::move(better[i]));
      }
    }
    for (std::size_t i = 0; i < std::min(harmless.size(), static_cast<std::size_t>(parts_left - 1));
         ++i) {
      if (found_.empty() && !context_.should_stop()) extend(harmless[i], parts_left - 1);
    }
  }

  const RepairContext& context_;
  std::span<const Proposal> proposals_;
  std::vector<Test> tests_;
  std::vector<Test> failing_;
  std::vector<Proposal> found_;
};

}  // namespace

std::vector<Proposal> compose(const RepairContext& context, std::span<const Proposal> proposals) {
  return Composer(context, proposals).run();
}

}  // namespace aprkit::templates
