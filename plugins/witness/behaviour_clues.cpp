#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <set>
#include <sstream>

#include "clues.hpp"
#include "patched_code.hpp"

namespace aprkit::witness {
namespace {

using Origin = Sample::Origin;

double logged(std::size_t count) { return std::log1p(static_cast<double>(count)); }
double share(std::size_t part, std::size_t whole) {
  return static_cast<double>(part) / static_cast<double>(std::max<std::size_t>(whole, 1));
}
double flag(bool holds) { return holds ? 1 : 0; }

/// Its words and runs of numbers, as `W` and `N`.
std::string shape_of(const std::string& output) {
  std::string shape;
  std::istringstream words(output);
  for (std::string word; words >> word;) {
    const bool is_number = word.find_first_not_of("-.0123456789") == std::string::npos;
    if (!is_number || !shape.ends_with("NN")) shape += is_number ? 'N' : 'W';
  }
  return shape;
}

class Observer {
public:
  Observer(const OracleContext& context, DifferentialTester tester, Clues& clues)
      : context_(context),
        tester_(tester),
        samples_(tester.samples()),
        before_(tester.behaviour({})),
        after_(tester.behaviour(context.edits())),
        clues_(clues) {
    for (std::size_t i = 0; i < after_.size(); ++i) {
      const std::optional<Test> test = samples_[i].test;
      if (samples_[i].origin != Origin::test) {
        generated_.push_back(i);
      } else if (test) {
        (test->passes() ? passing_ : failing_).push_back(i);
      }
    }
  }

  void run() {
    clues_.note(Clue::constant, 1);
    // Many more tests than the weights were fitted with must not outweigh all else.
    clues_.note(Clue::passing_tests, logged(std::min<std::size_t>(passing_.size(), 5)));
    note_changes();
    note_outputs();
    note_faults();
    note_coverage();
    note_relations(true, {Clue::breaks_symmetry, Clue::leaves_asymmetry, Clue::completes_symmetry});
    note_relations(false, {Clue::breaks_trend, Clue::leaves_exception, Clue::completes_trend});
  }

private:
  using Positions = std::vector<std::size_t>;

  template <class Holds>
  static Positions where(Positions positions, Holds holds) {
    std::erase_if(positions, std::not_fn(holds));
    return positions;
  }
  [[nodiscard]] Positions changed(const Positions& positions) const {
    return where(positions, [&](std::size_t i) { return !tester_.agree(before_[i], after_[i]); });
  }
  [[nodiscard]] std::size_t shortest(const Positions& positions) const {
    return positions.empty() ? 0 : std::ranges::min(positions, {}, [&](std::size_t i) {
      return samples_[i].input.text.size();
    });
  }
  [[nodiscard]] std::string example(const Positions& positions) const {
    return excerpt(samples_[shortest(positions)].input);
  }

  void note_changes() {
    const std::size_t count = changed(generated_).size();
    const Positions near = where(
        generated_, [&](std::size_t i) { return samples_[i].test && !samples_[i].test->passes(); });
    const double overall = share(count, generated_.size());
    const std::string total = std::to_string(generated_.size()) + " generated inputs";
    // That nothing changes speaks for the patch only if the inputs have run it.
    const std::vector<std::size_t> sites = patched_sites(context_);
    std::vector<Run> reaching;
    for (const std::size_t i : generated_) {
      if (reaches(before_[i], sites)) reaching.push_back({.reached = after_[i].reached});
    }
    const bool is_run =
        !reaching.empty() && runs_added_code(reaching, context_.program().sites().size());
    clues_.note(Clue::changes_only_tests, flag(count == 0 && is_run),
                "It changes the output on none of " + total + ".");
    clues_.note(Clue::change_despite_passes, passing_.empty() ? 0 : overall,
                2 * count > generated_.size()
                    ? "It changes the output on " + std::to_string(count) + " of " + total + "."
                    : "");
    clues_.note(Clue::change_near_failure,
                near.empty() ? overall : share(changed(near).size(), near.size()));
  }

  void note_outputs() {
    const auto variety = [&](std::span<const Run> runs) {
      std::set<std::string_view> outputs;
      for (const std::size_t i : generated_) outputs.insert(runs[i].output);
      return std::log(static_cast<double>(std::max<std::size_t>(outputs.size(), 1)));
    };
    const double usual = variety(before_);
    const double gain = variety(after_) - usual;
    clues_.note(Clue::variety_of_outputs, usual);
    clues_.note(Clue::more_outputs, std::clamp(gain, 0.0, 1.0));
    clues_.note(Clue::fewer_outputs, std::clamp(-gain, 0.0, 1.0));

    std::set<std::string> shapes;
    for (const Positions* tests : {&passing_, &failing_}) {
      for (const std::size_t i : *tests) shapes.insert(shape_of(after_[i].output));
    }
    const Positions odd = where(changed(generated_), [&](std::size_t i) {
      return after_[i].has_ended() && shapes.contains(shape_of(before_[i].output)) &&
             !shapes.contains(shape_of(after_[i].output));
    });
    clues_.note(Clue::odd_outputs, logged(odd.size()),
                "On " + example(odd) + " it prints " + excerpt(after_[shortest(odd)].output) +
                    ", which is unlike any expected output.");
  }

  void note_faults() {
    Positions all = generated_;
    all.insert(all.end(), passing_.begin(), passing_.end());
    all.insert(all.end(), failing_.begin(), failing_.end());
    const Positions worse =
        where(all, [&](std::size_t i) { return after_[i].fault > before_[i].fault; });
    // An input beyond the tests' ranges may be forbidden, so it lowers the odds but is no reason.
    const Positions typical =
        where(worse, [&](std::size_t i) { return tester_.is_typical(samples_[i].input); });
    clues_.note(Clue::new_faults, logged(worse.size()),
                typical.empty()
                    ? ""
                    : "It adds undefined behaviour or a fault, as on " + example(typical) + ".");
    const Positions cured = where(failing_, [&](std::size_t i) {
      return after_[i].fault == Run::Fault::none && before_[i].fault != Run::Fault::none;
    });
    clues_.note(Clue::cures_fault, flag(!cured.empty()),
                "It ends the fault or undefined behaviour of a failing test.");
  }

  void note_coverage() {
    const std::vector<Node> sites = context_.program().sites();
    const auto is_run = [](std::span<const Run> runs, std::size_t site) {
      return std::ranges::any_of(
          runs, [&](const Run& run) { return site < run.reached.size() && run.reached[site]; });
    };
    std::vector<std::string> dead;
    std::vector<std::string> revived;
    for (std::size_t site = 0; site < sites.size(); ++site) {
      const bool was_run = is_run(before_, site);
      if (was_run != is_run(after_, site))
        (was_run ? dead : revived)
            .push_back(sites[site].file().path() + ":" + std::to_string(sites[site].line()));
    }
    if (!dead.empty())
      clues_.note(Clue::dead_code, logged(dead.size()),
                  "With the patch, no input gets to " + dead.front() + " any more.");
    if (!revived.empty())
      clues_.note(Clue::revived_code, 1,
                  "With the patch, inputs get to " + revived.front() + ", which none did before.");
  }

  /// A program that nearly always keeps a relation between two inputs is mostly meant to keep it.
  void note_relations(bool are_symmetries, const std::array<Clue, 3>& clues) {
    std::map<std::string, Positions> relations;
    for (const std::size_t i : generated_) {
      if (samples_[i].origin == Origin::twin &&
          (samples_[i].relation == Sample::Relation::same) == are_symmetries)
        relations[samples_[i].difference].push_back(i);
    }
    const auto& [breaks, leaves, completes] = clues;
    Positions broken;
    for (const auto& [difference, follow_ups] : relations) {
      const Positions old_exceptions =
          where(follow_ups, [&](std::size_t i) { return !tester_.keeps_relation(i, before_); });
      const Positions exceptions =
          where(follow_ups, [&](std::size_t i) { return !tester_.keeps_relation(i, after_); });
      if (old_exceptions.empty()) {
        broken.insert(broken.end(), exceptions.begin(), exceptions.end());
      } else if (exceptions.empty()) {
        // A trend is also completed by making the output constant, so that earns no praise.
        clues_.note(completes, 1,
                    are_symmetries ? "It also removes an irregularity: the output now always " +
                                         rule_of(follow_ups.front()) + "."
                                   : "");
      } else {
        clues_.note(leaves, 1,
                    "The output mostly " + rule_of(follow_ups.front()) + ", but still not" +
                        exception_in(exceptions));
      }
    }
    if (!broken.empty())
      clues_.note(breaks, logged(broken.size()),
                  "Without the patch, the output always " + rule_of(shortest(broken)) +
                      "; with it, not" + exception_in(broken));
  }

  [[nodiscard]] std::string rule_of(std::size_t twin) const {
    constexpr std::array verbs{"stays the same ", "stays or rises ", "stays or falls "};
    return verbs.at(static_cast<std::size_t>(samples_[twin].relation)) + samples_[twin].difference;
  }
  [[nodiscard]] std::string exception_in(const Positions& follow_ups) const {
    return " for " + excerpt(samples_[samples_[shortest(follow_ups)].twin].input) + ".";
  }

  const OracleContext& context_;
  DifferentialTester tester_;
  std::span<const Sample> samples_;
  std::span<const Run> before_;
  std::span<const Run> after_;
  Clues& clues_;
  Positions passing_;
  Positions failing_;
  Positions generated_;
};

}  // namespace

void note_behaviour(const OracleContext& context, DifferentialTester tester, Clues& clues) {
  Observer(context, tester, clues).run();
}

}  // namespace aprkit::witness
