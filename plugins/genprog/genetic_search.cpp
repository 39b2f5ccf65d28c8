#include <algorithm>
#include <deque>
#include <set>
#include <string>

#include "breeder.hpp"
#include "searches.hpp"

namespace aprkit::genprog {
namespace {

/// Mutations are drawn this many ahead and woven together, so most generations need no build.
constexpr std::size_t draws_ahead = 1600;
/// While few distinct genes have been drawn all stay woven, and soon no draw needs a build.
constexpr std::size_t most_woven_genes = 2000;

/// So low that breeding mostly waits for the time that is reserved for it.
constexpr double promise_of_breeding = 1e-8;

class GeneticSearch {
public:
  GeneticSearch(const RepairContext& context, Space& space, Trials& trials)
      : context_(context),
        space_(space),
        trials_(trials),
        random_(context.seed()),
        breeder_({count("tournament"), context.option<double>("crossover"),
                  [&space](const Genome& genome) { return space.is_viable(genome); }},
                 random_) {}

  void run() {
    const std::size_t generations = count("generations");
    const std::size_t patience = count("restart");
    std::size_t stale = 0;
    for (std::size_t generation = 1;
         !context_.should_stop() && (generations == 0 || generation <= generations); ++generation) {
      context_.take_turn(promise_of_breeding);
      context_.set_activity("generation " + std::to_string(generation));
      if (population_.empty()) start_afresh();
      stale = advance() ? 0 : stale + 1;
      if (patience != 0 && stale == patience) {
        if (!champion_.empty()) champions_.insert(champion_);
        population_.clear();
        stale = 0;
      }
    }
  }

private:
  [[nodiscard]] std::size_t count(std::string_view option) const {
    return static_cast<std::size_t>(context_.option<std::int64_t>(option));
  }

  [[nodiscard]] double weight(Test test) const {
    return test.passes() ? 1 : context_.option<double>("failing-weight");
  }

  /// The unpatched program, and the tests that will measure its descendants.
  void start_afresh() {
    std::vector<Test> passing;
    sample_.clear();
    for (const Test test : context_.tests()) (test.passes() ? passing : sample_).push_back(test);
    const std::size_t limit = count("sample");
    while (limit != 0 && passing.size() > limit) {
      passing.erase(passing.begin() + static_cast<std::ptrdiff_t>(random_.below(passing.size())));
    }
    sample_.insert(sample_.end(), passing.begin(), passing.end());
    best_ = static_cast<double>(passing.size());
    population_ = {{{}, best_}};
    champion_.clear();

    // Every other start brings back earlier champions, so that fixes of separate bugs can meet.
    recalls_champions_ = !recalls_champions_;
    if (!recalls_champions_ || champions_.empty()) return;
    std::vector<Genome> returning(champions_.begin(), champions_.end());
    while (returning.size() > count("population") / 2) {
      returning.erase(returning.begin() +
                      static_cast<std::ptrdiff_t>(random_.below(returning.size())));
    }
    admit(returning);
  }

  /// None if the search must stop. In a long function, the first draw at each statement is slow.
  std::vector<Gene> take_mutations(std::size_t wanted) {
    if (drawn_.size() < wanted) {
      if (woven_.size() > most_woven_genes) woven_.clear();
      while (drawn_.size() < std::max(draws_ahead, wanted)) {
        context_.take_turn(promise_of_breeding);
        if (context_.should_stop()) return {};
        drawn_.push_back(space_.draw(random_));
      }
      woven_.insert(drawn_.begin(), drawn_.end());
      for (const Individual& each : population_)
        woven_.insert(each.genome.begin(), each.genome.end());
      for (const Genome& genome : champions_) woven_.insert(genome.begin(), genome.end());
      trials_.announce(std::vector(woven_.begin(), woven_.end()));
    }
    const auto end = drawn_.begin() + static_cast<std::ptrdiff_t>(wanted);
    std::vector<Gene> taken(drawn_.begin(), end);
    drawn_.erase(drawn_.begin(), end);
    return taken;
  }

  /// One generation. Returns whether it brought a fitter variant than any before.
  bool advance() {
    const std::size_t size = count("population");
    const std::vector<Gene> mutations = take_mutations(size);
    if (mutations.empty()) return false;
    population_ = breeder_.select(population_, size);
    const double best_before = best_;
    admit(breeder_.breed(population_, mutations));
    return best_ > best_before;
  }

  /// Measures the variants, adds those that compile to the population, and submits any repair.
  void admit(const std::vector<Genome>& children) {
    const std::vector<Evaluation> evaluations = trials_.measure(children, sample_);
    std::vector<Genome> promising;
    for (std::size_t i = 0; i < children.size(); ++i) {
      if (evaluations[i].status != Evaluation::Status::ran) continue;
      const auto passes = [&](Test test) { return evaluations[i].passes(test); };
      double fitness = 0;
      for (const Test test : sample_) fitness += passes(test) ? weight(test) : 0;
      if (std::ranges::all_of(sample_, passes)) promising.push_back(children[i]);
      if (fitness > best_ || (fitness == best_ && children[i].size() < champion_.size())) {
        best_ = fitness;
        champion_ = children[i];
      }
      population_.push_back({children[i], fitness});
    }
    trials_.submit_passing(promising);
  }

  const RepairContext& context_;
  Space& space_;
  Trials& trials_;
  Random random_;
  Breeder breeder_;
  std::vector<Test> sample_;
  /// Parents and their children compete together.
  std::vector<Individual> population_;
  double best_ = 0;
  /// The fittest since the last start, if it beats the unpatched program; and those of earlier
  /// starts.
  Genome champion_;
  std::set<Genome> champions_;
  bool recalls_champions_ = true;
  std::deque<Gene> drawn_;
  std::set<Gene> woven_;
};

}  // namespace

void search_genetically(const RepairContext& context, Space& space, Trials& trials) {
  GeneticSearch(context, space, trials).run();
}

}  // namespace aprkit::genprog
