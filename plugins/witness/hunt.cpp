#include "hunt.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <tuple>

#include "patched_code.hpp"

namespace aprkit::witness {
namespace {

using Fault = Run::Fault;

/// A run under the sanitizers costs as much as a hundred quick ones.
constexpr std::size_t most_sanitized = 16;
constexpr std::size_t most_shrinking_runs = 48;

struct Trial {
  Input input;
  Run before;
  Run after;
  bool is_typical;
};

bool is_new_fault(const Run& before, const Run& after) {
  return after.fault > before.fault && before.fault < Fault::unset_memory;
}

class FaultSearch {
public:
  FaultSearch(const OracleContext& context, DifferentialTester tester)
      : edits_(context.edits()),
        tester_(tester),
        sites_(patched_sites(context)),
        site_count_(context.program().sites().size()) {}

  Hunt run() {
    const std::span<const Sample> samples = tester_.samples();
    const std::span<const Run> before = tester_.behaviour({});
    const std::span<const Run> after = tester_.behaviour(edits_);
    for (std::size_t i = 0; i < after.size(); ++i) {
      add({samples[i].input, before[i], after[i],
           samples[i].origin == Sample::Origin::test || tester_.is_typical(samples[i].input)});
    }
    for (int round = 0; round < 2; ++round) explore();
    const auto reaching = std::ranges::count_if(
        trials_, [&](const Trial& trial) { return reaches(trial.before, sites_); });
    std::vector<Run> patched;
    patched.reserve(trials_.size());
    for (const Trial& trial : trials_) patched.push_back({.reached = trial.after.reached});
    return {worst(), trials_.size(), static_cast<std::size_t>(reaching), tester_.has_sanitizers(),
            runs_added_code(patched, site_count_)};
  }

private:
  void add(Trial trial) {
    const bool is_new_path =
        paths_.insert({trial.before.reached, trial.after.reached, {trial.is_typical}}).second;
    if (is_new_path && reaches(trial.before, sites_)) frontier_.push_back(trials_.size());
    seen_.insert(trial.input);
    trials_.push_back(std::move(trial));
  }

  void explore() {
    constexpr std::size_t most_seeds = 8;
    const std::size_t each = std::max<std::size_t>(2, tester_.samples().size() / 16);
    std::vector<Input> inputs;
    for (const std::size_t seed : std::span(frontier_).subspan(explored_).first(
             std::min(most_seeds, frontier_.size() - explored_))) {
      std::ranges::copy_if(tester_.variations(trials_[seed].input, each),
                           std::back_inserter(inputs),
                           [&](const Input& input) { return seen_.insert(input).second; });
    }
    explored_ = frontier_.size();
    std::vector<Run> before = tester_.run({}, inputs, Checks::quick);
    std::vector<Run> after = tester_.run(edits_, inputs, Checks::quick);
    for (std::size_t i = 0; i < inputs.size(); ++i)
      add({inputs[i], std::move(before[i]), std::move(after[i]), tester_.is_typical(inputs[i])});
  }

  /// The first of `inputs` on which only the patched program has a fault that is at least `least`.
  [[nodiscard]] std::optional<Catch> first_catch(std::span<const Input> inputs, Checks checks,
                                                 Fault least) const {
    const std::vector<Run> after = tester_.run(edits_, inputs, checks);
    for (std::size_t i = 0; i < inputs.size(); ++i) {
      if (after[i].fault >= least &&
          is_new_fault(tester_.run({}, inputs.subspan(i, 1), checks).front(), after[i]))
        return Catch{inputs[i], after[i]};
    }
    return std::nullopt;
  }

  [[nodiscard]] Catch shrunk(Catch found, Checks checks) const {
    constexpr std::size_t at_once = 4;
    std::size_t runs_left =
        checks == Checks::quick ? 10 * most_shrinking_runs : most_shrinking_runs;
    std::vector<Input> smaller;
    for (bool has_shrunk = true; has_shrunk || !smaller.empty();) {
      if (has_shrunk) smaller = tester_.reductions(found.input);
      std::erase_if(smaller, [&](const Input& input) {
        return found.is_typical && !tester_.is_typical(input);
      });
      const std::size_t count = std::min({at_once, smaller.size(), runs_left});
      if (count == 0) break;
      runs_left -= count;
      auto next = first_catch(std::span(smaller).first(count), checks, found.run.fault);
      smaller.erase(smaller.begin(), smaller.begin() + static_cast<std::ptrdiff_t>(count));
      has_shrunk = next && next->run.fault == found.run.fault;
      if (has_shrunk) found = {std::move(next->input), std::move(next->run), found.is_typical};
    }
    return found;
  }

  /// Of the trials that are typical, or of the others.
  [[nodiscard]] std::optional<Catch> quick_catch(bool is_typical) const {
    const Trial* best = nullptr;
    const auto rank = [](const Trial& trial) {
      return std::pair(trial.after.fault, -std::ssize(trial.input.text));
    };
    for (const Trial& trial : trials_) {
      if (trial.is_typical == is_typical && is_new_fault(trial.before, trial.after) &&
          (best == nullptr || rank(trial) > rank(*best)))
        best = &trial;
    }
    if (best == nullptr) return std::nullopt;
    const Catch found = shrunk({best->input, best->after, is_typical}, Checks::quick);
    auto real = first_catch({&found.input, 1}, Checks::sanitizers, Fault::undefined);
    if (real) real->is_typical = is_typical;
    return real || found.run.fault != Fault::unset_memory ? real : found;
  }

  /// What only the sanitizers see, on an input for each path through the patched code, and then for
  /// each size.
  [[nodiscard]] std::optional<Catch> sanitized_catch() const {
    std::vector<std::size_t> chosen = frontier_;
    std::set<std::size_t> sizes;
    for (std::size_t i = 0; i < trials_.size(); ++i) {
      const Trial& trial = trials_[i];
      if (trial.is_typical && reaches(trial.before, sites_) &&
          sizes.insert(trial.input.text.size()).second && std::ranges::count(chosen, i) == 0)
        chosen.push_back(i);
    }
    std::erase_if(chosen, [&](std::size_t i) {
      return !trials_[i].after.has_ended() || trials_[i].before.fault != Fault::none;
    });
    std::ranges::stable_partition(chosen, [&](std::size_t i) { return trials_[i].is_typical; });
    std::vector<Input> inputs;
    for (const std::size_t i : std::span(chosen).first(std::min(chosen.size(), most_sanitized)))
      inputs.push_back(trials_[i].input);
    auto found = first_catch(inputs, Checks::sanitizers, Fault::memory_error);
    if (!found) return std::nullopt;
    found->is_typical = std::ranges::find(trials_, found->input, &Trial::input)->is_typical;
    return shrunk(std::move(*found), Checks::sanitizers);
  }

  [[nodiscard]] std::optional<Catch> worst() const {
    const auto rank = [](const std::optional<Catch>& found) {
      return found ? std::tuple(found->run.fault >= Fault::memory_error, found->is_typical,
                                found->run.fault)
                   : std::tuple(false, false, Fault::none);
    };
    std::optional<Catch> best = quick_catch(true);
    if (rank(best) >= std::tuple(true, true, Fault::none)) return best;
    for (const auto& other : {sanitized_catch(), quick_catch(false)}) {
      if (rank(other) > rank(best)) best = other;
    }
    return best;
  }

  const Candidate& edits_;
  DifferentialTester tester_;
  std::vector<std::size_t> sites_;
  std::size_t site_count_;
  std::vector<Trial> trials_;
  std::set<Input> seen_;
  std::set<std::array<std::vector<bool>, 3>> paths_;
  /// The trials that took a new path through the patched code, and how many have been varied.
  std::vector<std::size_t> frontier_;
  std::size_t explored_ = 0;
};

}  // namespace

Hunt hunt(const OracleContext& context, DifferentialTester tester) {
  return FaultSearch(context, tester).run();
}

}  // namespace aprkit::witness
