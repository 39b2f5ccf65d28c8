#include "composition.hpp"

#include <algorithm>
#include <map>

namespace aprkit::templates {
namespace {

constexpr int most_parts = 3;
constexpr std::size_t near_lines = 12;

std::size_t lines_between(const Proposal& one, const Proposal& other) {
  const Edit& left = one.edits.front();
  const Edit& right = other.edits.front();
  if (left.file() != right.file()) return SIZE_MAX;
  const auto [first, last] = std::minmax(
      {left.file().line_at(left.range().begin), right.file().line_at(right.range().begin)});
  return last - first;
}

class Composer {
public:
  Composer(const RepairContext& context, std::span<const Proposal> proposals, std::size_t most)
      : context_(context),
        proposals_(proposals),
        most_(most),
        tests_(context.tests()),
        failing_(tests_) {
    std::erase_if(failing_, [](Test test) { return test.passes(); });
  }

  std::vector<Proposal> run() {
    extend({{&kinds::composed, 1, {}}, {0, 0}}, most_parts);
    if (found_.empty() && proposals_.size() > most_ && !context_.should_stop()) try_pairs();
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

  [[nodiscard]] std::vector<const Proposal*> partners_of(const Proposal& base) const {
    std::vector<const Proposal*> partners;
    partners.reserve(proposals_.size());
    for (const Proposal& proposal : proposals_) partners.push_back(&proposal);
    if (!base.edits.empty() && partners.size() > most_) {
      std::stable_partition(
          partners.begin() + static_cast<std::ptrdiff_t>(most_ / 4), partners.end(),
          [&](const Proposal* each) { return lines_between(base, *each) <= near_lines; });
    }
    partners.resize(std::min(partners.size(), most_));
    return partners;
  }

  /// The likeliest pairs among the likeliest single edits, as many as a step has.
  void try_pairs() {
    constexpr std::size_t most_paired = 400;
    const auto some = proposals_.first(std::min(proposals_.size(), most_paired));
    std::multimap<double, std::pair<std::size_t, std::size_t>, std::greater<>> pairs;
    for (std::size_t i = 0; i < some.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) {
        const std::size_t lines = lines_between(some[i], some[j]);
        if (lines > 0 && lines <= near_lines && some[i].edits.size() + some[j].edits.size() == 2)
          pairs.emplace(some[i].likelihood * some[j].likelihood, std::pair(j, i));
        if (pairs.size() > most_) pairs.erase(std::prev(pairs.end()));
      }
    }
    std::vector<Candidate> candidates;
    candidates.reserve(pairs.size());
    for (const auto& [likelihood, pair] : pairs)
      candidates.push_back({some[pair.first].edits.front(), some[pair.second].edits.front()});
    const std::vector<Evaluation> evaluations = context_.evaluator().screen(candidates);
    for (std::size_t i = 0; const auto& [likelihood, pair] : pairs) {
      if (evaluations[i].passes_all())
        found_.push_back({&kinds::composed, likelihood, std::move(candidates[i])});
      ++i;
    }
  }

  /// Each proposal on top of `base`, if that gains on the failing tests; the best first.
  [[nodiscard]] std::vector<Partial> improvements(const Partial& base) const {
    std::vector<Partial> all;
    for (const Proposal* next : partners_of(base.proposal)) {
      const Proposal& proposal = *next;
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
  std::size_t most_;
  std::vector<Test> tests_;
  std::vector<Test> failing_;
  std::vector<Proposal> found_;
};

}  // namespace

std::vector<Proposal> compose(const RepairContext& context, std::span<const Proposal> proposals,
                              std::size_t most) {
  return Composer(context, proposals, most).run();
}

}  // namespace aprkit::templates
