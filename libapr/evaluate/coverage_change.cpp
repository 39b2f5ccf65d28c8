#include "evaluate/coverage_change.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

namespace aprkit::detail {
namespace {

/// For the passing tests of one candidate.
constexpr Seconds time_for_passing_tests{0.4};

/// A candidate as it is woven.
struct WovenCandidate {
  std::vector<MutantSchema::SwitchId> switches;
  /// A statement that it puts under a condition. The spare flag tells whether that still runs.
  const NodeRecord* guarded = nullptr;
};

WovenCandidate identify_with_probe(const Candidate& edits, MutantSchema& schema) {
  std::vector<Switch> switches = plan_switches(edits).value_or(std::vector<Switch>());
  WovenCandidate woven;
  for (Switch& what : switches) {
    const std::string own = Node(*what.site).unindented_text();
    if (what.place != Switch::Place::instead || !what.text.starts_with("if") ||
        !what.text.ends_with(own) || woven.guarded != nullptr)
      continue;
    woven.guarded = what.site;
    what.text.replace(what.text.size() - own.size(), own.size(),
                      fmt::format("{{ (void)APRKIT_AT({}); {} }}", schema.spare_flag(), own));
  }
  woven.switches = schema.identify(std::move(switches));
  return woven;
}

class CoverageComparison {
public:
  CoverageComparison(const PreparedSubject& prepared, const MutantSchema& schema)
      : prepared_(prepared),
        schema_(schema),
        sites_(prepared.runner.program().sites),
        ran_well_(sites_run_with_success(prepared)),
        ran_(sites_.size()) {
    for (const TestRecord& test : prepared.baseline.tests) {
      add_sites(test.reached_sites, ran_);
      by_time_.push_back(&test);
    }
    std::ranges::stable_sort(
        by_time_, {}, [](const TestRecord* test) { return std::pair(test->passes(), test->time); });
  }

  [[nodiscard]] CoverageChange of(const WovenCandidate& woven, Worker& worker) const {
    const std::vector<SiteId> gates = schema_.gates(woven.switches);
    std::vector<bool> runs(sites_.size());
    Seconds time{0};
    double passing = 0;
    double changed = 0;
    for (const TestRecord* test : by_time_) {
      const bool is_reached =
          std::ranges::any_of(gates, [&](SiteId gate) { return test->reached_sites[gate]; });
      if (!is_reached || test->needs_rebuild ||
          (test->passes() && time + test->time > time_for_passing_tests)) {
        add_sites(test->reached_sites, runs);
        continue;
      }
      const std::vector<bool> reached = sites_reached(woven, worker, *test);
      add_sites(reached, runs);
      if (!test->passes()) continue;
      time += test->time;
      ++passing;
      changed += differs_near(gates, reached, test->reached_sites) ? 1 : 0;
    }
    CoverageChange change{.share_of_changed_tests = changed / std::max(passing, 1.0)};
    for (const NodeRecord* node : sites_) {
      const SiteId site = node->site;
      if (node->kind == NodeKind::block || runs[site] == ran_[site]) continue;
      ++(runs[site] ? change.gained : change.lost);
      change.lost_from_passing += ran_well_[site] ? 1 : 0;
    }
    return change;
  }

private:
  static void add_sites(const std::vector<bool>& more, std::vector<bool>& all) {
    for (std::size_t site = 0; site < all.size(); ++site) all[site] = all[site] || more[site];
  }

  /// Elsewhere, coverage may differ from run to run, as with a random seed.
  [[nodiscard]] bool differs_near(std::span<const SiteId> gates, const std::vector<bool>& now,
                                  const std::vector<bool>& before) const {
    return std::ranges::any_of(sites_, [&](const NodeRecord* node) {
      const FunctionRecord* edited = sites_[gates.front()]->function;
      // A new call runs new code in any test.
      return now[node->site] != before[node->site] &&
             (before[node->site] ? node->function->file == edited->file : node->function == edited);
    });
  }

  std::vector<bool> sites_reached(const WovenCandidate& woven, Worker& worker,
                                  const TestRecord& test) const {
    std::vector<Flag> flags(schema_.spare_flag() + 1);
    std::iota(flags.begin(), flags.end(), 0);
    std::ranges::copy(schema_.flags(woven.switches), std::back_inserter(flags));
    prepared_.runner.run_woven(worker, schema_.build(), test, flags, fill_bytes.front());
    std::vector<bool> reached(sites_.size());
    for (const NodeRecord* node : sites_) {
      reached[node->site] = worker.control().reached(node->site) ||
                            prepared_.probed.unwoven.contains(node->function->file);
    }
    // The copy of a statement has no probes, so its parts count as running as they did.
    for (const MutantSchema::SwitchId id : woven.switches) {
      const Switch& what = schema_.at(id);
      if (what.place != Switch::Place::instead) continue;
      // So does one that is openly deleted. Its review will speak of that.
      const bool is_run =
          reached[what.site->site] &&
          (what.site != woven.guarded || worker.control().reached(schema_.spare_flag()));
      for (const Node part : Node(*what.site).subtree()) {
        if (part.is_site())
          reached[part.record().site] = is_run && test.reached_sites[part.record().site];
      }
    }
    return reached;
  }

  const PreparedSubject& prepared_;
  const MutantSchema& schema_;
  const std::vector<const NodeRecord*>& sites_;
  std::vector<bool> ran_well_;
  std::vector<bool> ran_;
  /// The failing ones first.
  std::vector<const TestRecord*> by_time_;
};

}  // namespace

std::vector<bool> sites_run_with_success(const PreparedSubject& prepared) {
  std::vector<bool> is_run(prepared.runner.program().sites.size());
  for (const TestRecord& test : prepared.baseline.tests) {
    for (std::size_t site = 0; test.passes() && site < is_run.size(); ++site)
      is_run[site] = is_run[site] || test.reached_sites[site];
  }
  for (const std::uint64_t hash : prepared.slices.passing) {
    for (const Feature feature : prepared.slices.features.at(hash)) is_run[feature / 3] = true;
  }
  return is_run;
}

std::vector<std::optional<CoverageChange>> measure_coverage_changes(
    const PreparedSubject& prepared, MutantSchema& schema, std::span<const Candidate> candidates,
    Seconds time) {
  std::vector<WovenCandidate> woven;
  std::set<MutantSchema::SwitchId> needed;
  for (const Candidate& edits : candidates) {
    woven.push_back(identify_with_probe(edits, schema));
    needed.insert(woven.back().switches.begin(), woven.back().switches.end());
  }
  const BuildRunner& runner = prepared.runner;
  // The search may be over, so what it has announced is not worth compiling.
  for (const auto user : {MutantSchema::User::edits, MutantSchema::User::holes})
    schema.announce(user, {});
  schema.provide(runner.pool().lead(), needed, {});

  const CoverageComparison comparison(prepared, schema);
  const Seconds end = runner.run_control().elapsed() + time;
  std::vector<std::optional<CoverageChange>> changes(candidates.size());
  runner.pool().for_each(woven.size(), [&](Worker& worker, std::size_t index) {
    const auto is_woven = [&](auto id) { return schema.state(id) == MutantSchema::State::woven; };
    const std::vector<MutantSchema::SwitchId>& own = woven[index].switches;
    if (!own.empty() && std::ranges::all_of(own, is_woven) && runner.run_control().elapsed() < end)
      changes[index] = comparison.of(woven[index], worker);
  });
  return changes;
}

}  // namespace aprkit::detail
