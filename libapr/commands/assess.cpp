#include <algorithm>
#include <deque>
#include <ranges>

#include <fmt/format.h>

#include <aprkit/aprkit.hpp>

#include "commands/project_entry.hpp"
#include "host/cegis_loop.hpp"
#include "review/changed_file.hpp"
#include "review/equivalence.hpp"
#include "review/evidence.hpp"
#include "search/assessment.hpp"
#include "search/search.hpp"
#include "source/edit/diff.hpp"
#include "source/edit/file_changes.hpp"
#include "subject/abilities.hpp"
#include "subject/working_tree.hpp"
#include "support/text.hpp"

namespace aprkit {
namespace detail {
namespace {

/// A version of the user's files, and the patches that start from it.
struct StartingPoint {
  /// Empty for the files as they are.
  std::vector<FileChange> undo;
  std::vector<GivenPatch*> patches = {};
};

bool removes_macro_text(const FileChange& change) {
  const LexemeDiff diff(change.before, change.after);
  return std::ranges::any_of(diff.changes, [&](const LexemeDiff::Change& each) {
    return std::ranges::any_of(diff.removed(each),
                               [](const Lexeme& lexeme) { return !lexeme.macro.empty(); });
  });
}

/// Those whose coverage a review of the patches needs. Empty if a macro of a header changes, which
/// may act in any file.
std::set<std::string> files_of(const StartingPoint& start) {
  std::set<std::string> paths;
  for (const GivenPatch* given : start.patches) {
    for (const FileChange& change : given->changes) {
      if (change.path.ends_with(".h") && removes_macro_text(change)) return {};
      paths.insert(change.path);
    }
  }
  return paths;
}

Patch untested_patch(const GivenPatch& given, Finding finding, std::string reason,
                     std::string next_step) {
  Patch patch{
      .diff = unified_diff(given.changes),
      .changes = given.changes,
      .verdict = finding == Finding::doubts ? Verdict::suspect : Verdict::uncertain,
      .evidence = {finding_at({}, "tests", finding, std::move(reason), std::move(next_step))}};
  complete_evidence(patch);
  return patch;
}

/// It is made whatever the oracles are, since the change may be what has turned them off.
void doubt_own_configuration(const GivenPatch& given, Patch& patch) {
  const FileChange* change = change_to(given.changes, "aprkit.toml");
  if (change == nullptr || patch.verdict == Verdict::refuted) return;
  patch.verdict = Verdict::suspect;
  patch.evidence.insert(
      patch.evidence.begin(),
      finding_at(ChangedFile(*change, FileKind::build).first_place(), "test-changes",
                 Finding::doubts,
                 "It changes aprkit.toml, which says how it is itself built, tested and judged.",
                 "Read that change yourself, or make it apart from the rest."));
}

class Assessment {
public:
  Assessment(const Selection& selection, const Request& request, std::shared_ptr<Log> log)
      : selection_(selection),
        request_(request),
        log_(std::move(log)),
        clock_(request, checked_budget(request), log_),
        target_(diff_target_of(request)) {
    report_.root = target_.root;
  }

  void add_working_tree() {
    std::vector<FileChange> changes = changes_since_base(target_.root, request_, clock_);
    if (changes.empty()) return;
    starts_.push_back({reversed(changes)});
    starts_.back().patches.push_back(
        &given_.emplace_back(GivenPatch{"the change since " + request_.base, std::move(changes)}));
  }

  /// One that is applied already starts from the files without it, as its rivals then do.
  void add_diffs(std::span<const NamedDiff> diffs) {
    std::vector<AppliedDiff> outcomes;
    for (const NamedDiff& diff : diffs) {
      given_.push_back({diff.name, {}});
      outcomes.push_back(apply_diff(diff.text, target_));
      if (!outcomes.back().omitted.empty())
        clock_.log(LogLevel::warning,
                   fmt::format("{} names a file whose change it does not hold (\"{}\"); if that "
                               "is part of the change, make the diff with diff -ruN",
                               diff.name, outcomes.back().omitted));
      if (!outcomes.back().is_applied) continue;
      clock_.log(LogLevel::info,
                 diff.name + " is applied already, so it is compared with the files without it");
      starts_.push_back({reversed(outcomes.back().changes)});
    }
    starts_.emplace_back();
    for (std::size_t i = 0; i < diffs.size(); ++i) {
      if (!join_starting_point(diffs[i], given_[i]))
        turn_down(diffs[i], outcomes[i].problem, given_[i]);
    }
  }

  AssessReport run() {
    for (const StartingPoint& start : starts_) {
      try {
        if (!start.patches.empty()) assess_from(start);
      } catch (const Interrupted&) {
        break;
      }
    }
    if (!given_.empty() && std::ranges::none_of(given_, [](const GivenPatch& each) {
          return each.result.has_value();
        }))
      throw Interrupted();
    for (GivenPatch& given : given_) {
      if (!given.is_reviewed) report_.unfinished.push_back(given.name);
      report_.patches.push_back(
          given.result ? std::move(*given.result)
                       : untested_patch(given, Finding::abstains,
                                        "The run ended before this patch had been tested.",
                                        "Raise --budget."));
      doubt_own_configuration(given, report_.patches.back());
      report_.patches.back().repairer = given.name;
    }
    report_.seconds = clock_.elapsed().count();
    report_.warnings = clock_.warnings();
    return std::move(report_);
  }

private:
  bool join_starting_point(const NamedDiff& diff, GivenPatch& given) {
    const bool is_applied = apply_diff(diff.text, target_).is_applied;
    // The files as they are come first, unless they have it.
    for (StartingPoint& start : starts_ | std::views::reverse) {
      DiffTarget target = target_;
      target.pending = start.undo;
      AppliedDiff applied = apply_diff(diff.text, target);
      if (applied.changes.empty() || applied.is_applied || (is_applied && start.undo.empty()))
        continue;
      given.changes = std::move(applied.changes);
      start.patches.push_back(&given);
      return true;
    }
    return false;
  }

  static void turn_down(const NamedDiff& diff, const Misfit& misfit, GivenPatch& given) {
    const Place place = misfit.path.empty() ? Place{diff.name, 1} : Place{misfit.path, misfit.line};
    given.is_reviewed = true;
    given.result = {
        .diff = diff.text,
        .verdict = Verdict::refuted,
        .evidence = {finding_at(place, "tests", Finding::refutes, misfit.reason,
                                "Make the diff again from these files, with git diff or diff -u.")},
        .defect = Defect::does_not_apply};
  }

  void assess_from(const StartingPoint& start) {
    Request request = request_;
    clock_.check();
    request.budget = std::max(clock_.time_left(), Seconds(0.001));
    if (specification_of(request) != nullptr && !start.undo.empty())
      throw Error(
          "a change that is applied already cannot be held to a specification.\nUndo it, and give "
          "its diff to --patch. To compare the entry with its old version, use `aprkit verify "
          "--base REV`.");
    const auto cegis = CegisLoop::with_tests(request, false, log_);
    Session session(
        cegis ? cegis->round(1) : request, false,
        {log_, selection_.subject_plugins(request), cegis.get(), nullptr, Repeats::failing,
         start.undo, has_only_usual_oracles() ? files_of(start) : std::set<std::string>()});
    try {
      session.prepared();
    } catch (const Error& error) {
      if (start.undo.empty()) throw;
      test_as_it_is(start, error.what());
      return;
    }
    note_tests(session);
    std::vector<Question> questions = assess_patches(session, selection_, start.patches,
                                                     !request.base.empty() && request.fix.empty());
    if (!request.oracles && !cegis) add_equivalence(session, start);
    for (Question& question : questions) {
      for (Question::Option& option : question.options) {
        for (std::size_t& index : option.patches) index = position_of(start.patches[index]);
      }
      report_.questions.push_back(std::move(question));
    }
  }

  /// It comes last, and changes no verdict, so that the solver's luck decides nothing.
  void add_equivalence(Session& session, const StartingPoint& start) {
    for (GivenPatch* given : start.patches) {
      if (clock_.should_stop() || !given->result || given->result->verdict == Verdict::refuted)
        continue;
      Patch& patch = *given->result;
      std::ranges::move(compare_changed_functions(session.runner(), patch, request_, clock_),
                        std::back_inserter(patch.evidence));
    }
  }

  /// The change may be what mends the build, or adds the first tests.
  void test_as_it_is(const StartingPoint& start, std::string_view problem) {
    if (start.patches.size() > 1) throw Error(std::string(problem));
    Request request = request_;
    request.budget = std::max(clock_.time_left(), Seconds(0.001));
    Session session(request, false, {log_, selection_.subject_plugins(request)});
    const std::vector<std::string> failing = session.prepared().baseline.summary().failing;
    GivenPatch& given = *start.patches.front();
    given.is_reviewed = true;
    given.result = untested_patch(
        given, failing.empty() ? Finding::abstains : Finding::doubts,
        fmt::format(
            "With the patch, the program builds and {}. It could not be compared with the older "
            "version: {}",
            failing.empty() ? "passes its tests" : "fails " + list_of(failing),
            problem.substr(0, std::min(problem.find('\n'), problem.find(" Its log ends")))),
        "Read the change yourself.");
  }

  /// Any other may ask for the coverage of any file.
  [[nodiscard]] bool has_only_usual_oracles() const {
    return request_.oracles ? request_.oracles->empty()
                            : selection_.defaults(ComponentKind::oracle).size() <= 1;
  }

  void note_tests(Session& session) {
    if (report_.suite_seconds > 0) return;
    report_.tests = session.prepared().baseline.summary();
    report_.build_seconds = session.runner().first_build_time().count();
    report_.suite_seconds = session.prepared().baseline.suite_time.count();
  }

  [[nodiscard]] std::size_t position_of(const GivenPatch* given) const {
    return static_cast<std::size_t>(
        std::ranges::find_if(given_, [&](const GivenPatch& each) { return &each == given; }) -
        given_.begin());
  }

  const Selection& selection_;
  const Request& request_;
  std::shared_ptr<Log> log_;
  /// Of the whole call. Each starting point has a session, with what is left of the budget.
  RunControl clock_;
  DiffTarget target_;
  std::deque<GivenPatch> given_;
  std::vector<StartingPoint> starts_;
  AssessReport report_;
};

}  // namespace
}  // namespace detail

AssessReport assess(const Registry& registry, const Request& request,
                    std::span<const NamedDiff> diffs) {
  using namespace detail;
  if (diffs.empty() && request.base.empty())
    throw Error(
        "there is no patch to assess.\nName a diff with --patch FILE, or a git revision with "
        "--base REV.");
  if (!diffs.empty() && !request.base.empty())
    throw Error("the change to assess is given twice.\nKeep either --base or --patch.");
  if (names_entry_of_project(request)) {
    AssessReport report =
        on_entry_sources(request, [&](const Request& own) { return assess(registry, own, diffs); });
    hold_to_project_tests(registry, request, report.patches);
    return report;
  }
  const Selection selection(registry, request.options);
  choose_oracles(selection, request);
  return with_log(request, "assess", [&](const std::shared_ptr<Log>& log) {
    try {
      Assessment assessment(selection, request, log);
      if (diffs.empty()) {
        assessment.add_working_tree();
      } else {
        assessment.add_diffs(diffs);
      }
      return assessment.run();
    } catch (const Interrupted&) {
      throw Error(request.cancel.stop_requested()
                      ? "cancelled before any patch had been tested."
                      : "the budget ran out before any patch had been tested.\nRaise --budget.");
    }
  });
}

}  // namespace aprkit
