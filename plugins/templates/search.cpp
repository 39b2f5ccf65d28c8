#include "search.hpp"

#include <algorithm>
#include <set>
#include <span>
#include <string>

#include "catalogue.hpp"

namespace aprkit::templates {
namespace {

/// Statements are taken this many at a time, which bounds memory in a large program.
constexpr std::size_t statements_at_once = 120;
constexpr std::size_t round_size = 64;
constexpr std::size_t first_batch = 192;
constexpr std::size_t largest_batch = 3072;
/// This many of the likeliest candidates are also tried together.
constexpr std::size_t composed_candidates = 1344;
constexpr int most_parts = 3;

/// One suspect for each site. A place that some failing test never runs cannot fix all of them.
std::vector<Suspect> weigh_sites(const Ranking& ranking, std::span<const Test> failing) {
  std::vector<Suspect> sites;
  std::set<std::pair<std::string_view, std::size_t>> seen;
  for (const auto& [node, score] : ranking) {
    std::optional<Node> site = node;
    while (site && !site->is_site()) site = site->parent();
    if (!site || site->kind() == NodeKind::block ||
        !seen.emplace(site->file().path(), site->range().begin).second)
      continue;
    const bool fails_all =
        std::ranges::all_of(failing, [node = *site](Test test) { return test.executes(node); });
    const double relative = score / ranking.front().score;
    sites.push_back({*site, relative * (fails_all ? 1 : 0.15)});
  }
  std::ranges::stable_sort(sites, std::greater(), &Suspect::score);
  return sites;
}

class Search {
public:
  explicit Search(const RepairContext& context)
      : context_(context),
        evaluator_(context.evaluator()),
        tests_(context.tests()),
        failing_(tests_) {
    std::erase_if(failing_, [](Test test) { return test.passes(); });
  }

  SearchEnd run() {
    const std::vector<Suspect> sites = weigh_sites(context_.suspects(), failing_);
    for (std::size_t first = 0; first < sites.size(); first += statements_at_once) {
      Catalogue catalogue(
          context_.program(),
          std::span(sites).subspan(first, std::min(statements_at_once, sites.size() - first)),
          failing_, first == 0);
      if (!work_through(catalogue.agenda())) return SearchEnd::stopped;
    }
    return SearchEnd::exhausted;
  }

private:
  /// A candidate that fixes some failing tests and breaks no passing one.
  struct Partial {
    Candidate edits;
    std::size_t fixed = 0;
  };

  /// This and the methods that it calls return false once they are told to stop.
  bool work_through(Agenda& agenda) {
    std::vector<Proposal> likeliest;
    bool composes = failing_.size() > 1 && context_.max_edits() > 1;
    for (std::size_t size = first_batch; !agenda.empty();
         size = std::min(2 * size, largest_batch)) {
      std::vector<Proposal> batch;
      while (batch.size() < size && !agenda.empty()) {
        Proposal proposal = agenda.take();
        if (proposal.edits.size() <= context_.max_edits()) batch.push_back(std::move(proposal));
      }
      if (!screen(batch)) return false;
      if (!composes) continue;
      std::ranges::move(batch, std::back_inserter(likeliest));
      if (likeliest.size() >= composed_candidates || agenda.empty()) {
        composes = false;
        context_.set_activity("edits together");
        if (!extend({}, likeliest, most_parts)) return false;
      }
    }
    return true;
  }

  /// Each of `proposals` on top of `base`, all announced for one build.
  [[nodiscard]] std::vector<Candidate> prepared(const Candidate& base,
                                                std::span<const Proposal> proposals) const {
    std::vector<Candidate> candidates(proposals.size(), base);
    for (std::size_t i = 0; i < proposals.size(); ++i) {
      std::ranges::copy(proposals[i].edits, std::back_inserter(candidates[i]));
    }
    evaluator_.prepare(candidates);
    return candidates;
  }

  [[nodiscard]] bool screen(std::span<const Proposal> batch) const {
    context_.set_activity("single edits");
    const std::vector<Candidate> candidates = prepared({}, batch);
    for (std::size_t first = 0; first < batch.size(); first += round_size) {
      const auto round =
          std::span(candidates).subspan(first, std::min(round_size, batch.size() - first));
      const std::vector<Evaluation> evaluations = evaluator_.screen(round);
      for (std::size_t i = 0; i < round.size(); ++i) {
        if (!evaluations[i].passes_all() || !context_.submit(round[i])) continue;
        context_.log(LogLevel::detail,
                     "a patch of the kind: " + std::string(batch[first + i].kind->name));
        if (context_.should_stop()) return false;
      }
      if (context_.should_stop()) return false;
    }
    return true;
  }

  [[nodiscard]] std::size_t count_passed(const Evaluation& evaluation, bool passed_before) const {
    return static_cast<std::size_t>(std::ranges::count_if(tests_, [&](Test test) {
      return test.passes() == passed_before && evaluation.passes(test);
    }));
  }

  /// Adds each proposal to `base`, and goes on from the best of those that fix more.
  [[nodiscard]] bool extend(const Partial& base, std::span<const Proposal> proposals,
                            int parts_left) const {
    std::vector<Candidate> candidates = prepared(base.edits, proposals);
    std::erase_if(candidates,
                  [&](const Candidate& edits) { return edits.size() > context_.max_edits(); });
    const std::vector<Evaluation> on_failing = evaluator_.measure(candidates, failing_);
    std::vector<Candidate> better;
    for (std::size_t i = 0; i < candidates.size(); ++i) {
      if (count_passed(on_failing[i], false) > base.fixed)
        better.push_back(std::move(candidates[i]));
    }
    const std::vector<Evaluation> on_all = evaluator_.measure(better, tests_);
    std::vector<Partial> partials;
    for (std::size_t i = 0; i < better.size(); ++i) {
      if (on_all[i].passes_all()) {
        context_.submit(better[i]);
      } else if (count_passed(on_all[i], true) == tests_.size() - failing_.size()) {
        partials.push_back({better[i], count_passed(on_all[i], false)});
      }
      if (context_.should_stop()) return false;
    }
    std::ranges::stable_sort(partials, std::greater(), &Partial::fixed);
    partials.resize(std::min(partials.size(), static_cast<std::size_t>(parts_left - 1)));
    return !context_.should_stop() && std::ranges::all_of(partials, [&](const Partial& partial) {
      return extend(partial, proposals, parts_left - 1);
    });
  }

  const RepairContext& context_;
  Evaluator evaluator_;
  std::vector<Test> tests_;
  std::vector<Test> failing_;
};

}  // namespace

SearchEnd search(const RepairContext& context) { return Search(context).run(); }

}  // namespace aprkit::templates
