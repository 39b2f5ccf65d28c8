#include "induction.hpp"

#include <algorithm>
#include <set>

#include "obligation.hpp"

namespace aprkit::invariants {
namespace {

/// Paths that follow one another.
using Chain = std::vector<const Path*>;

/// Those of one more path, other than those that start at the entry already.
std::vector<Chain> lengthened(const std::vector<Chain>& chains, const Transitions& transitions) {
  std::vector<Chain> longer;
  for (const Chain& chain : chains) {
    if (chain.front()->from == Transitions::entry) longer.push_back(chain);
    for (const Path& path : transitions.paths) {
      if (path.to != chain.front()->from) continue;
      Chain& joined = longer.emplace_back(Chain{&path});
      joined.insert(joined.end(), chain.begin(), chain.end());
    }
  }
  return longer;
}

class Prover {
public:
  Prover(const Transitions& transitions, std::vector<Conjecture>& conjectures, Solver& solver)
      : transitions_(transitions),
        conjectures_(conjectures),
        solver_(solver),
        is_false_at_once_(conjectures.size()) {
    for (std::size_t slot = 0; slot < transitions.slots.size(); ++slot) {
      const auto& [symbol, type, is_original] = transitions.slots[slot];
      if (!symbol || is_original || symbol->kind() != SymbolKind::parameter) continue;
      parameters_.push_back(first_slot + static_cast<Unknown>(slot));
      parameter_names_.push_back(symbol->name());
    }
  }

  /// Returns false if a deeper induction has nothing to try.
  bool induce(std::vector<Chain> chains, const std::function<bool()>& should_stop) {
    std::ranges::stable_sort(chains, {}, [](const Chain& chain) {
      return std::pair(chain.back()->to == Transitions::exit, chain.front()->from);
    });
    is_alive_.assign(conjectures_.size(), false);
    for (std::size_t i = 0; i < conjectures_.size(); ++i) is_alive_[i] = !is_false_at_once_[i];
    std::set<std::size_t> pending;
    for (std::size_t i = 0; i < chains.size(); ++i) pending.insert(i);
    while (!pending.empty()) {
      if (should_stop()) return false;
      const Chain& chain = chains[pending.extract(pending.begin()).value()];
      if (!drop_failures(chain)) continue;
      for (std::size_t i = 0; i < chains.size(); ++i) {
        if (std::ranges::count(chains[i], chain.back()->to, &Path::from) > 0) pending.insert(i);
      }
    }
    bool has_more = false;
    for (std::size_t i = 0; i < conjectures_.size(); ++i) {
      conjectures_[i].is_proved = is_alive_[i];
      has_more = has_more || (!is_alive_[i] && !is_false_at_once_[i]);
    }
    return has_more;
  }

  std::vector<Arguments> take_counterexamples() { return {found_.begin(), found_.end()}; }

private:
  /// Returns whether any conjecture at the chain's end did not follow.
  bool drop_failures(const Chain& chain) {
    std::vector<std::size_t> open;
    for (std::size_t i = 0; i < conjectures_.size(); ++i) {
      if (conjectures_[i].cut == chain.back()->to && is_alive_[i] && !conjectures_[i].is_proved)
        open.push_back(i);
    }
    if (open.empty()) return false;

    std::vector<Claim> premises;
    std::vector<Unknown> residues;
    const Path whole = follow(chain, premises, residues);
    std::vector<Claim> goals;
    goals.reserve(open.size());
    for (const std::size_t i : open) goals.push_back(in_terms_of(whole, conjectures_[i].claim));
    const bool is_base = chain.front()->from == Transitions::entry;
    Obligation obligation(solver_, premises, std::move(residues));
    const std::vector<bool> follows =
        obligation.decide(goals, is_base ? std::span(parameters_) : std::span<Unknown>());
    for (std::size_t i = 0; i < open.size(); ++i) {
      is_alive_[open[i]] = follows[i];
      is_false_at_once_[open[i]] = !follows[i] && is_base;
    }
    for (const std::vector<mpz_class>& values : obligation.counterexamples()) {
      Arguments arguments;
      for (std::size_t i = 0; i < values.size(); ++i) arguments[parameter_names_[i]] = values[i];
      if (!arguments.empty()) found_.insert(std::move(arguments));
    }
    return std::ranges::count(follows, false) > 0;
  }

  static Claim in_terms_of(const Path& before, const Claim& claim) {
    return substitute(claim, [&](Unknown each) { return before.value_of(each - first_slot); });
  }

  /// The chain as one path. Its guards, and what is conjectured on the way, join the premises.
  Path follow(const Chain& chain, std::vector<Claim>& premises,
              std::vector<Unknown>& residues) const {
    for (std::size_t slot = 0; slot < transitions_.slots.size(); ++slot) {
      std::ranges::move(within(Polynomial::of(first_slot + slot), transitions_.slots[slot].type),
                        std::back_inserter(premises));
    }
    Path whole;
    Unknown shift = 0;
    for (const Path* path : chain) {
      for (std::size_t i = 0; i < conjectures_.size(); ++i) {
        if (conjectures_[i].cut == path->from && is_alive_[i])
          premises.push_back(in_terms_of(whole, conjectures_[i].claim));
      }
      const auto renamed = [&](Unknown each) {
        return each >= first_slot ? whole.value_of(each - first_slot)
                                  : Polynomial::of(each - shift);
      };
      for (const Claim& guard : path->guards) premises.push_back(substitute(guard, renamed));
      for (const Unknown residue : path->residues) residues.push_back(residue - shift);
      Path next = whole;
      for (const auto& [slot, value] : path->values) next.values[slot] = value.substitute(renamed);
      whole = std::move(next);
      shift += static_cast<Unknown>(transitions_.arising);
    }
    return whole;
  }

  const Transitions& transitions_;
  std::vector<Conjecture>& conjectures_;
  Solver& solver_;
  std::vector<Unknown> parameters_;
  std::vector<std::string> parameter_names_;
  std::vector<bool> is_alive_;
  /// It failed on paths from the entry, which no depth would change.
  std::vector<bool> is_false_at_once_;
  std::set<Arguments> found_;
};

/// Substitution multiplies degrees, so a chain of nonlinear paths soon outgrows any use.
bool is_tractable(const std::vector<Chain>& chains) {
  constexpr std::size_t most_chains = 24;
  constexpr std::size_t highest_degree = 8;
  return chains.size() <= most_chains && std::ranges::all_of(chains, [](const Chain& chain) {
           std::size_t degree = 1;
           for (const Path* path : chain) {
             std::size_t own = 1;
             for (const auto& [slot, value] : path->values) own = std::max(own, value.degree());
             degree *= own;
           }
           return degree <= highest_degree;
         });
}

}  // namespace

std::vector<Arguments> prove(const Transitions& transitions, std::vector<Conjecture>& conjectures,
                             std::size_t depth, Solver& solver,
                             const std::function<bool()>& should_stop) {
  if (!transitions.obstacle.empty()) return {};
  Prover prover(transitions, conjectures, solver);
  std::vector<Chain> chains;
  chains.reserve(transitions.paths.size());
  for (const Path& path : transitions.paths) chains.push_back({&path});
  for (std::size_t k = 1; k <= depth && prover.induce(chains, should_stop); ++k) {
    chains = lengthened(chains, transitions);
    if (!is_tractable(chains)) break;
  }
  return prover.take_counterexamples();
}

}  // namespace aprkit::invariants
