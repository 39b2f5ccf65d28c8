#include "symbolic/verify/bounded_check.hpp"

#include <algorithm>

#include <fmt/format.h>

#include <aprkit/error.hpp>

#include "support/text.hpp"
#include "symbolic/verify/changed_places.hpp"
#include "symbolic/verify/counterexample.hpp"
#include "symbolic/verify/premises.hpp"
#include "symbolic/verify/reproducer.hpp"
#include "symbolic/verify/samples.hpp"

namespace aprkit::detail::symbolic {
namespace {

using Status = VerifyReport::Status;

/// The steps that decide one verification condition. Each gives the answer, or nothing if the next
/// is to go on.
class BoundedCheck {
public:
  explicit BoundedCheck(const CheckRequest& request)
      : problem_(request.problem),
        changes_(request.changes),
        condition_(request.condition),
        graph_(condition_.graph),
        subject_(*condition_.subject),
        finder_(condition_.graph, condition_.symbols, request.solver),
        replayer_(request.replayer),
        reproducer_(request),
        run_control_(request.run_control),
        deadline_(request.deadline) {}

  Verification run() {
    require_results();
    if (auto answer = seek_change()) return std::move(*answer);
    if (auto answer = seek_obstacle()) return std::move(*answer);
    if (auto answer = seek_hidden_difference()) return std::move(*answer);
    if (auto answer = seek_overrun()) return std::move(*answer);
    if (auto answer = seek_finished_run()) return std::move(*answer);
    if (auto answer = try_samples()) return std::move(*answer);
    if (auto answer = seek_folded_overflow()) return std::move(*answer);
    return conclude();
  }

  /// A difference between two runs that finish says more than a fault of the older one.
  std::optional<Verification> seek_change() {
    const bool has_both = problem_.is_against_base;
    std::optional<Verification> answer = seek_violation(has_both ? 0.7 : 0.9);
    if (!has_both || (answer && answer->report.status == Status::violated)) return answer;
    std::optional<Verification> fault = seek_old_fault();
    return fault && (!answer || fault->report.status == Status::violated) ? fault : answer;
  }

private:
  std::optional<Verification> seek_violation(double share) {
    constexpr int most_tries = 4;
    std::optional<Verification> unconfirmed;
    Term goal = condition_.is_violated;
    for (int i = 0; i < most_tries; ++i) {
      const smt::Solution found = find_small(goal, condition_.is_tidy, share);
      if (!found.exists())
        return unconfirmed || found.is_impossible() ? unconfirmed : out_of_time();
      const Event* failure =
          subject_.first([&](Hazard kind) { return subject_.is_failure(kind); }, values_);
      Verification result = reproducer_.replay(found.model, failure);
      if (result.report.status == Status::violated) return result;
      if (!unconfirmed) unconfirmed = reproducer_.unconfirmed(result);
      Term is_alike = failure != nullptr ? failure->guard : smt::always;
      for (const Term part :
           std::span(condition_.difference.witnesses)
               .first(failure != nullptr ? 0 : condition_.difference.witnesses.size()))
        is_alike = graph_.both(is_alike, graph_.equals(part, values_[part]));
      goal = graph_.unless(goal, is_alike);
    }
    return unconfirmed;
  }

  /// Looks for an input on which the older version has a fault, and this one finishes without any.
  std::optional<Verification> seek_old_fault() {
    constexpr int most_tries = 3;
    const Runs& old = yardstick();
    const auto fails = [&](Hazard kind) { return old.is_failure(kind); };
    Term goal =
        graph_.unless(graph_.both(old.fails(), condition_.is_definite),
                      graph_.either(subject_.is_troubled(), subject_.meets(Hazard::uninitialised)));
    std::optional<Verification> unconfirmed;
    for (int i = 0; i < most_tries; ++i) {
      const smt::Solution found = find_small(goal, subject_.is_tidy(), 0.5);
      if (!found.exists())
        return unconfirmed || found.is_impossible() ? unconfirmed : out_of_time();
      const Event& fault = *old.first(fails, values_);
      Verification result = reproducer_.replay_old_fault(found.model, fault);
      if (result.report.status == Status::violated) return result;
      if (!unconfirmed) unconfirmed = reproducer_.unconfirmed(result);
      goal = graph_.unless(goal, old.meets_event([&](const Event& each) {
        return each.place == fault.place && fails(each.kind);
      }));
    }
    return unconfirmed;
  }

  /// Also keeps the terms' values under the solution.
  smt::Solution find_small(Term goal, Term preferred, double share) {
    smt::Solution found = finder_.find(goal, preferred, share * time_left());
    if (!found.exists()) return found;
    if (condition_.heap) {
      smt::evaluate(graph_.nodes(), found.model, values_);
      const Term kept = values_[preferred] != 0 ? graph_.both(goal, preferred) : goal;
      found.model = with_small_heap(condition_, kept, std::move(found.model));
    }
    smt::evaluate(graph_.nodes(), found.model, values_);
    return found;
  }

  [[nodiscard]] Seconds time_left() const { return deadline_ - run_control_.elapsed(); }
  [[nodiscard]] const Runs& yardstick() const {
    return condition_.reference ? *condition_.reference : subject_;
  }

  /// Also keeps the terms' values under the solution.
  smt::Solution find(Term goal, Term preferred, double share) {
    smt::Solution found = preferred == smt::always
                              ? finder_.find(graph_.formula(goal), share * time_left())
                              : finder_.find(goal, preferred, share * time_left());
    if (found.exists()) smt::evaluate(graph_.nodes(), found.model, values_);
    return found;
  }

  /// Of the last solution.
  [[nodiscard]] std::string first_event(const Runs::Filter& filter) const {
    return condition_.first_event(filter, values_);
  }

  [[nodiscard]] static Verification out_of_time() {
    return unknown("The solver did not finish in time. Raise --budget, or lower --unwind.");
  }

  void require_results() const {
    if (!condition_.reference || condition_.heap || problem_.specification.entry == "main") return;
    const auto is_silent = [&](const Runs& runs) {
      return runs.execution().output.empty() && runs.execution().assertions.empty() &&
             runs.is_cut() == smt::never;
    };
    if (is_silent(subject_) && is_silent(*condition_.reference)) {
      throw Error(fmt::format(
          "{} returns and prints nothing, so there is nothing to compare; globals are no results.\n"
          "Give --entry a function that returns or prints them.",
          problem_.specification.entry));
    }
  }

  [[nodiscard]] Term finishes() const {
    return graph_.unless(condition_.domain, subject_.is_cut());
  }

  /// The violation that a few inputs which satisfy `goal` give on the real builds.
  std::optional<Verification> try_really(Term goal) {
    constexpr std::size_t most_samples = 12;
    goal = graph_.unless(graph_.both(goal, finishes()), condition_.effects.has_unset);
    if (auto answer = reproducer_.try_samples(boundary_models(condition_, goal, most_samples)))
      return answer;
    return reproducer_.try_samples(covering_models(condition_, finder_, goal, most_samples,
                                                   std::min(Seconds(1), time_left() / 8)));
  }

  std::optional<Verification> try_samples() { return try_really(smt::always); }

  /// Where a run that counts meets such an event, in the subject or in its reference.
  [[nodiscard]] Term either_meets(const Runs::Filter& filter) const {
    const Term own = subject_.meets(filter);
    if (!condition_.reference) return own;
    return graph_.either(graph_.both(condition_.domain, own), condition_.reference->meets(filter));
  }

  std::optional<Verification> seek_obstacle() {
    const auto is_open = [&](Hazard kind) {
      return kind == Hazard::undefined ||
             (kind == Hazard::wide_shift && !subject_.is_failure(kind));
    };
    const auto blocks = [&](Hazard kind) { return kind == Hazard::unsupported || is_open(kind); };
    const smt::Solution found =
        find(graph_.unless(either_meets(blocks), condition_.is_ill_formed), smt::always, 0.5);
    if (found.is_impossible()) return std::nullopt;
    if (!found.exists()) return out_of_time();
    const std::string obstacle = first_event(blocks);
    if (const Term open = subject_.meets(is_open); open != smt::never && !condition_.heap) {
      if (auto answer = try_really(open)) return answer;
    }
    return unknown("The engine cannot follow " + obstacle +
                   ". Write that another way, or keep it from the entry.");
  }

  std::optional<Verification> seek_hidden_difference() {
    const std::map<std::string, Term>& hidden = condition_.effects.hidden;
    Term any = smt::never;
    for (const auto& [name, differs] : hidden) any = graph_.either(any, differs);
    const smt::Solution found = find(graph_.both(any, finishes()), smt::always, 0.5);
    if (found.is_impossible()) return std::nullopt;
    if (!found.exists()) return out_of_time();
    const auto place =
        std::ranges::find_if(hidden, [&](const auto& each) { return values_[each.second] != 0; });
    return unknown(
        fmt::format("The two versions may differ in {}, which a real run cannot show. Give --entry "
                    "a function that uses it.",
                    place->first));
  }

  /// A proof that leaves out every run through a changed line says nothing about that change.
  std::optional<Verification> seek_unreached_change() {
    if (!problem_.is_against_base || !problem_.reference) return std::nullopt;
    const std::vector<FileChange>& changes = problem_.reference->undo();
    for (const Runs* runs : {&subject_, &yardstick()}) {
      std::map<Place, Term> visits;
      for (const Place place :
           changed_places(runs->code(), problem_.specification.entry, changes,
                          runs == &subject_ ? &FileChange::before : &FileChange::after))
        visits[place] = smt::never;
      for (const auto& [guard, place] : runs->execution().visits)
        visits[place] = graph_.either(visits[place], guard);
      while (!visits.empty()) {
        const auto [place, guard] = *visits.begin();
        const smt::Solution found = find(graph_.both(guard, finishes()), smt::always, 0.5);
        if (found.is_impossible())
          return unknown(fmt::format(
              "No difference was found, but no run that the bound and the assumptions cover comes "
              "to the changed line {}{}. Raise --unwind, or give --entry a function that sets up "
              "such a run.",
              runs->code().name_of(place), runs == &subject_ ? "" : " of the older version"));
        if (!found.exists()) return out_of_time();
        std::erase_if(visits, [&](const auto& each) { return values_[each.second] != 0; });
      }
    }
    return std::nullopt;
  }

  /// The engine lets signed arithmetic wrap around, which is true only where the compiler does.
  std::optional<Verification> seek_folded_overflow() {
    if (problem_.specification.checks.overflow) return std::nullopt;
    const auto overflows = [](Hazard kind) {
      return kind == Hazard::overflow || kind == Hazard::lost_bits;
    };
    const smt::Solution any =
        find(graph_.both(finishes(), either_meets(overflows)), smt::always, 0.2);
    if (any.is_impossible()) return std::nullopt;
    overflow_ = any.exists() ? "A run has undefined behaviour: " + first_event(overflows) + "."
                             : "There was no time to rule out signed overflow.";
    FoldedOverflows folded;
    Term folds = smt::never;
    const auto add = [&](const Runs& runs, const HarnessedProgram& program,
                         const Overlay& changes) {
      if (runs.meets(Hazard::overflow) == smt::never) return;
      folds = graph_.either(
          folds, folded.add(runs, replayer_.folded_lines(program, changes), program, changes));
    };
    add(subject_, problem_.program, changes_);
    if (problem_.reference) add(*condition_.reference, *problem_.reference, {});
    const Term is_excused = condition_.reference ? yardstick().meets(Hazard::overflow) : smt::never;
    folds = graph_.both(folds, finishes());
    if (find(folds, smt::always, 0.3).is_impossible()) return std::nullopt;
    if (auto answer = try_really(graph_.unless(folds, is_excused))) return answer;
    const smt::Solution own = find(graph_.unless(folds, is_excused), smt::always, 0.5);
    if (own.exists())
      return unknown("A run reaches " + folded.describe_first(subject_, values_) +
                     ", and the compiler may make use of that. Rule it out, build with -fwrapv, or "
                     "see its input with --check overflow.");
    if (!own.is_impossible()) return out_of_time();
    gap_ = "Runs in which the reference has a signed overflow are not covered.";
    return std::nullopt;
  }

  /// Looks for an input on which the subject has to finish, and does not.
  std::optional<Verification> seek_overrun() {
    if (!condition_.reference && changes_.empty()) return std::nullopt;
    const auto counts = [&](Hazard kind) {
      return subject_.is_cut(kind) && (kind != Hazard::assumption || !changes_.empty());
    };
    const smt::Solution found =
        find(graph_.both(condition_.domain, subject_.meets(counts)), condition_.is_tidy, 0.5);
    if (found.is_impossible()) return std::nullopt;
    if (!found.exists()) return out_of_time();
    const Event* event = subject_.first(counts, values_);
    if (condition_.heap) {
      // A real run would go past the ends of the input's objects, which proves nothing.
      Verification result = unknown(
          "On some input the reference finishes within the bound, but the engine loses this "
          "version at " +
          subject_.describe(*event) + ".");
      result.needs_spare_round = true;
      return result;
    }
    Verification result = reproducer_.replay(found.model, event);
    if (result.report.status == Status::violated) return result;
    if (changes_.empty() && event->kind != Hazard::malformed) return std::nullopt;
    return unknown(fmt::format(
        "On {}, the {} finishes within the bound, but the engine loses this one at {}.",
        describe_input(result.report), condition_.reference ? "reference" : "unpatched program",
        subject_.describe(*event)));
  }

  std::optional<Verification> seek_finished_run() {
    const smt::Solution found = find(finishes(), smt::always, 0.5);
    if (found.exists()) return std::nullopt;
    if (!found.is_impossible()) return out_of_time();
    const auto ends = [&](Hazard kind) {
      return subject_.is_cut(kind) || subject_.is_failure(kind) || kind == Hazard::uninitialised;
    };
    if (!find(yardstick().meets(Hazard::bound), smt::always, 0.3).exists())
      smt::evaluate(graph_.nodes(), {}, values_);
    return unknown(fmt::format(
        "No run finishes within the bound of {}, so there is nothing to check. One meets {}. "
        "Raise --unwind, or check the assumptions.",
        problem_.specification.unwind, first_event(ends)));
  }

  /// Why the bound does not cover every run; empty if it does.
  std::string find_gap() {
    if (!gap_.empty()) return gap_;
    const auto is_gap = [&](Hazard kind) {
      return kind == Hazard::uninitialised ||
             (subject_.is_cut(kind) && kind != Hazard::assumption && kind != Hazard::malformed) ||
             (condition_.reference && subject_.is_failure(kind) && problem_.is_against_base);
    };
    const smt::Solution found = find(either_meets(is_gap), smt::always, 0.5);
    if (found.exists()) return "Other runs are not covered: one meets " + first_event(is_gap) + ".";
    if (!found.is_impossible()) return "There was no time to tell whether that covers every run.";
    return gap_in_harness(problem_, condition_);
  }

  Verification conclude() {
    const Specification& specification = problem_.specification;
    std::string proved = subject_.execution().assertions.empty()
                             ? "no run reaches an assertion, or has a checked fault"
                             : "no assertion fails, and there is no checked fault";
    if (condition_.reference)
      proved = fmt::format("it agrees with {} wherever that finishes without a fault",
                           problem_.reference_name);
    const std::string gap = find_gap();
    Verification result{
        {.status = Status::holds,
         .reason = fmt::format("Proved within the bound of {}: {}. {}", specification.unwind,
                               proved, gap.empty() ? "The bound covers every run." : gap),
         .complete = gap.empty(),
         .assumptions = assumptions_of(problem_, condition_)}};
    if (!gap.empty() || !result.report.assumptions.empty()) {
      if (auto answer = seek_unreached_change()) return std::move(*answer);
    }
    if (!overflow_.empty() && gap_.empty()) {
      result.report.reason += " " + overflow_;
      result.report.assumptions.emplace_back(
          "signed arithmetic wraps around, as it does in this compiler's code");
    }
    if (!replayer_.can_build())
      result.report.assumptions.emplace_back(
          "a real build agrees, which could not be tried, since there is none (-v shows why)");
    result.escape = find_escape(condition_, specification.entry, [&](Term goal) {
      return !find(goal, smt::always, 0.3).is_impossible();
    });
    return result;
  }

  VerificationProblem& problem_;
  const Overlay& changes_;
  VerificationCondition& condition_;
  smt::TermGraph& graph_;
  const Runs& subject_;
  ModelFinder finder_;
  Replayer& replayer_;
  Reproducer reproducer_;
  const RunControl& run_control_;
  Seconds deadline_;
  std::vector<Bits> values_;
  /// What `seek_folded_overflow` leaves for the conclusion. Both are sentences.
  std::string overflow_;
  std::string gap_;
};

}  // namespace

std::string describe_input(const VerifyReport& report) {
  std::vector<std::string> parts;
  parts.reserve(report.counterexample.size() + 1);
  if (report.standard_input) parts.push_back("the input " + excerpt(*report.standard_input));
  for (const auto& [name, number] : report.counterexample)
    parts.push_back(fmt::format("{} = {}", name, number));
  return parts.empty() ? "no input" : list_of(parts, 16);
}

Verification decide(const CheckRequest& request) { return BoundedCheck(request).run(); }

std::optional<Verification> find_violation(const CheckRequest& request) {
  auto found = BoundedCheck(request).seek_change();
  return found && found->report.status == Status::violated ? found : std::nullopt;
}

}  // namespace aprkit::detail::symbolic
