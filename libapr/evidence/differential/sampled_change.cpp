#include "evidence/differential/sampled_change.hpp"

#include <algorithm>
#include <map>

#include "evidence/differential/shown_outcomes.hpp"

namespace aprkit::detail {
namespace {

struct ChangedSample {
  Input input;
  Run before;
  Run after;
};

bool is_comparable(const Run& before) { return before.fault <= Run::Fault::undefined; }

/// The numbers of the sites that the patch has changed or added; none if it may act anywhere.
std::vector<std::size_t> changed_site_numbers(const PatchedProbes& probes) {
  std::vector<std::size_t> sites;
  if (probes.changes_file_scope) return sites;
  for (const NodeRecord* site : probes.changed_sites) {
    // In a build that holds many patches, only the sites of the unpatched program report.
    while (site != nullptr && site->site >= probes.is_gone.size())
      site = enclosing_site(site->parent);
    if (site == nullptr) return {};
    sites.push_back(site->site);
  }
  return sites;
}

void shrink_sample(DifferentialRunner& runner, const Candidate& edits, ChangedSample& sample) {
  constexpr int most_rounds = 4;
  constexpr std::size_t at_once = 6;
  const bool is_typical = runner.is_typical(sample.input);
  for (int round = 0; round < most_rounds; ++round) {
    std::vector<Input> smaller = runner.reductions(sample.input);
    std::erase_if(smaller,
                  [&](const Input& input) { return is_typical && !runner.is_typical(input); });
    smaller.resize(std::min(smaller.size(), at_once));
    const std::vector<Run> before = runner.run({}, smaller, Checks::quick);
    const std::vector<Run> after = runner.run(edits, smaller, Checks::quick);
    std::size_t i = 0;
    while (i < smaller.size() &&
           (before[i].fault != sample.before.fault || after[i].fault != sample.after.fault ||
            runner.agree(before[i], after[i])))
      ++i;
    if (i == smaller.size()) return;
    sample = {smaller[i], before[i], after[i]};
  }
}

class SampleComparison {
public:
  SampleComparison(DifferentialRunner& runner, const Candidate& edits, const PatchedProbes& probes,
                   GeneratedTests& tests)
      : runner_(runner), edits_(edits), sites_(changed_site_numbers(probes)), tests_(tests) {}

  BehaviourChange run(const Subject& subject) {
    const std::span<const Sample> samples = runner_.samples();
    const std::span<const Run> before = runner_.behaviour({});
    const std::span<const Run> after = runner_.behaviour(edits_);
    for (std::size_t i = 0; i < after.size(); ++i) {
      const auto& [input, origin, test, twin, wording, relation] = samples[i];
      if (origin != Sample::Origin::test && origin != Sample::Origin::example)
        add({input, before[i], after[i]}, test && !test->passes() ? Near::failing : Near::passing);
    }
    std::set<Input> shown;
    for (auto& [kind, sample] : kinds_) {
      const auto [near, changes_status, is_unusual] = kind;
      if (is_unusual && kinds_.contains({near, changes_status, false})) continue;
      shrink_sample(runner_, edits_, sample);
      if (!shown.insert(sample.input).second) continue;
      Difference difference{excerpt(sample.input), "", "", near,
                            subject.replay_command(sample.input)};
      show_outcomes(sample.before, sample.after, difference);
      difference.test = script_for(difference, sample.after, sample.before, false);
      result_.differences.push_back(std::move(difference));
    }
    result_.has_sanitizers = runner_.has_sanitizers();
    return std::move(result_);
  }

private:
  using Near = Difference::Near;

  void count(Near near, std::size_t InputCounts::* which) {
    ++(result_.inputs.*which);
    if (near == Near::failing) ++(result_.near_failing.*which);
  }

  void add(const ChangedSample& sample, Near near) {
    constexpr std::size_t most_tests = 64;
    const auto& [input, before, after] = sample;
    count(near, &InputCounts::generated);
    const bool is_changed = !runner_.agree(before, after);
    const bool reaches = sites_.empty() || std::ranges::any_of(sites_, [&](std::size_t site) {
                           return site < before.reached.size() && before.reached[site];
                         });
    if (!is_comparable(before) || !(reaches || is_changed)) return;
    count(near, &InputCounts::reached);
    if (is_changed) count(near, &InputCounts::changed);
    if (before.fault != Run::Fault::none || after.fault != Run::Fault::none) return;
    const bool is_typical = runner_.is_typical(input);
    if (is_typical && result_.tests.size() < most_tests) {
      result_.tests.push_back(
          tests_.add({excerpt(input), input.text, input.arguments, after.output, after.status},
                     is_changed, near, before, after));
    }
    if (!is_changed) return;
    ChangedSample& known =
        kinds_.try_emplace({near, before.status != after.status, !is_typical}, sample)
            .first->second;
    if (input.text.size() < known.input.text.size()) known = sample;
  }

  DifferentialRunner& runner_;
  const Candidate& edits_;
  std::vector<std::size_t> sites_;
  GeneratedTests& tests_;
  BehaviourChange result_;
  /// The shortest, by where it is near, whether its status changes, and whether it is unusual.
  std::map<std::tuple<Near, bool, bool>, ChangedSample> kinds_;
};

}  // namespace

BehaviourChange change_on_samples(DifferentialRunner& runner, const Subject& subject,
                                  const Candidate& edits, const PatchedVersion& version,
                                  GeneratedTests& tests) {
  return SampleComparison(runner, edits, version.probes, tests).run(subject);
}

}  // namespace aprkit::detail
