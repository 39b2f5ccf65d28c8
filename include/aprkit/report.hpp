#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <aprkit/analysis.hpp>
#include <aprkit/export.hpp>
#include <aprkit/oracle.hpp>
#include <aprkit/registry.hpp>

namespace aprkit {

enum class Verdict : std::uint8_t { trusted, uncertain, suspect, refuted };

struct Evidence {
  std::string oracle;
  Judgement judgement;
};

struct FileChange {
  /// Relative to the report's root.
  std::string path;
  std::string before;
  std::string after;
  /// As git writes them, and 0 where there is no file. The text of a link is its target.
  std::uint32_t old_mode = 0100644;
  std::uint32_t new_mode = 0100644;
};

/// Why a diff is not even plausible.
enum class Defect : std::uint8_t {
  does_not_apply,
  does_not_build,
  fails_tests,
  timed_out,  ///< No test failed, but a time limit stopped one
};

/// What a patch does to the tests, by their names.
struct TestChanges {
  std::vector<std::string> fixed;
  std::vector<std::string> broken;
  std::vector<std::string> still_failing;
};

/// Unless it has a defect, a plausible patch: really built, it passes every test that it
/// must.
struct Patch {
  /// A unified diff for `patch -p1` or `git apply` in the report's root.
  std::string diff;
  std::vector<FileChange> changes = {};
  /// From `assess`, the diff's name.
  std::string repairer = {};
  std::size_t edits = 0;
  Verdict verdict = Verdict::uncertain;
  /// From each oracle, and then from sources that are none, such as `tests` for a defect.
  /// docs/reference.md lists those.
  std::vector<Evidence> evidence = {};
  /// Only from `assess`. The verdict is then `refuted`, or `suspect` if the patch may only have
  /// made a test longer, which used to end early.
  std::optional<Defect> defect = {};
  /// A score from 0 to 1 that is higher for patches likelier to be correct. Only runs like those
  /// that it was calibrated on have one.
  std::optional<double> confidence = {};
  /// From 1. Patches that share it behaved alike on every generated input.
  std::optional<std::size_t> group = {};
  /// All empty if it does not build.
  TestChanges tests = {};
  /// What it changes on generated inputs. Both are empty if no oracle ran.
  std::vector<Difference> differences = {};
  InputCounts inputs = {};
};

/// The candidate that came closest, when none passed every test.
struct PartialResult {
  std::string diff;
  /// Failing tests that it makes pass, and passing tests that it was seen to break.
  std::vector<std::string> fixes;
  std::vector<std::string> breaks;
};

enum class EndReason : std::uint8_t {
  found,      ///< A patch was found, and no more were asked for
  exhausted,  ///< Every repairer covered its space
  gave_up,    ///< The repairers stopped at limits of their own
  budget,
  cancelled,
};

struct Statistics {
  /// Distinct, and actually decided. Those that do not compile are not counted.
  std::size_t candidates = 0;
  /// More candidates, whose outcomes came from the run that was resumed.
  std::size_t recalled = 0;
  std::size_t test_runs = 0;
  std::size_t compilations = 0;
  /// Candidates that passed the evaluator but not their confirmation.
  std::size_t unconfirmed = 0;
  double seconds = 0;
  /// The part of `seconds` before the search began.
  double setup_seconds = 0;
  std::optional<double> first_patch_seconds;
  /// More patches exist than were reported.
  bool truncated = false;
};

/// What the unpatched program does, by test name.
struct TestSummary {
  std::vector<std::string> passing;
  std::vector<std::string> failing;
  /// Skipped or flaky: no patch is held to these.
  std::vector<std::string> set_aside;
  /// Those on which the instrumented build disagrees with the real one, so that each candidate
  /// is really built for them.
  std::vector<std::string> rebuilt;
  /// Those whose outcome was shown to depend on uninitialised memory. They count as failing.
  std::vector<std::string> uninitialised;
  /// Those that fail, and that a patch need not mend: `Request::fix` leaves them out, or one of
  /// aprkit's own limits stopped them while another test fails. They are not in `failing`.
  std::vector<std::string> excused = {};
};

struct Location {
  std::string file;
  std::size_t line = 0;
  double score = 0;
  std::string function;
  /// The source line, trimmed.
  std::string text;
};

/// How far a run had come.
struct Moment {
  double seconds = 0;
  std::size_t candidates = 0;
  /// What it did from then on: "building", or a component's id.
  std::string phase;
};

struct RepairReport {
  /// The folder that paths in patches start from.
  std::filesystem::path root;
  /// Best first.
  std::vector<Patch> patches;
  /// Plausible, but refuted by an oracle.
  std::vector<Patch> rejected;
  /// Inputs whose right output would tell most about the patches, the most telling first.
  std::vector<Question> questions;
  /// The tests that `Request::ask` added.
  std::vector<Example> answers;
  std::optional<PartialResult> best_partial;
  EndReason ended = EndReason::budget;
  /// The repairers that ran; none if the run ended during set-up.
  std::vector<std::string> repairers;
  TestSummary tests;
  /// The 200 most suspicious lines, best first.
  std::vector<Location> locations;
  Statistics stats;
  /// In order, and thinned out in a long run.
  std::vector<Moment> timeline;
  std::vector<std::string> warnings;
};

struct AssessReport {
  std::filesystem::path root;
  /// In the order given.
  std::vector<Patch> patches;
  std::vector<Question> questions;
  TestSummary tests;
  double seconds = 0;
  std::vector<std::string> warnings;
  /// The names of the patches that the run ended before it had tested and reviewed.
  std::vector<std::string> unfinished = {};
  /// As in `LocalizeReport`.
  double build_seconds = 0;
  double suite_seconds = 0;
};

struct LocalizeReport {
  std::filesystem::path root;
  std::string localizer;
  /// Best first, one for each line.
  std::vector<Location> locations;
  TestSummary tests;
  std::vector<std::string> warnings;
  /// What the subject's own first build took, also if an earlier run made it, and what its tests
  /// take one after the other.
  double build_seconds = 0;
  double suite_seconds = 0;
};

struct VerifyReport {
  enum class Status : std::uint8_t { holds, violated, unknown };
  struct Value {
    std::string name;
    /// In decimal; also `inf`, `-inf` or `nan`.
    std::string number;
  };
  struct Step {
    std::string file;
    std::size_t line = 0;
    /// "a[2] = 7", "calls f".
    std::string text;
  };

  Status status = Status::unknown;
  /// Sentences: what was proved and within which bound, what goes wrong, or what stood in the way.
  std::string reason;
  /// It holds, and the bound covered every run.
  bool complete = false;
  /// What a proof took for granted.
  std::vector<std::string> assumptions = {};

  /// The rest is for a violation, which has been reproduced with the user's compiler.
  std::vector<Value> counterexample = {};
  std::optional<std::string> standard_input = {};
  /// Its last steps. Where one line is at fault, that comes last, as "fails".
  std::vector<Step> trace = {};
  /// What the real program did: "is killed by signal 6".
  std::string replay = {};
  /// Only a build with the address and undefined-behaviour sanitizers showed it.
  bool needs_sanitizers = false;

  double seconds = 0;
  std::vector<std::string> warnings = {};
  /// The folder that the paths in `trace` start from.
  std::filesystem::path root = {};
};

struct AnalysisReport {
  std::string analysis;
  AnalysisResult result;
};

struct Diagnosis {
  enum class State : std::uint8_t { ok, degraded, broken };

  std::string subject;
  State state = State::ok;
  /// What was found and, unless it is ok, the remedy.
  std::string detail;
};

/// Valid UTF-8 JSON, whatever the encoding of the sources; docs/reference.md lists the fields.
APRKIT_API std::string to_json(const RepairReport& report);
APRKIT_API std::string to_json(const AssessReport& report);
APRKIT_API std::string to_json(const LocalizeReport& report);
APRKIT_API std::string to_json(const VerifyReport& report);
APRKIT_API std::string to_json(const AnalysisReport& report);
APRKIT_API std::string to_json(const std::vector<ComponentInfo>& components);
APRKIT_API std::string to_json(const std::vector<Diagnosis>& findings);

/// These take a JSON report, of this release or an earlier one, and throw `Error` for other text.
/// `folder` is where its paths start, if it has no `root`.
///
/// One page that loads nothing else. It shows sources as they are now, so make it before `apply`.
APRKIT_API std::string to_html(std::string_view json_report, const std::filesystem::path& folder);
/// The same, with the sections that this registry's plugins write in the place of the installed
/// ones'.
APRKIT_API std::string to_html(const Registry& registry, std::string_view json_report,
                               const std::filesystem::path& folder);
/// SARIF 2.1.0, with patches as fixes. Only for `repair`, `assess`, `localize`, `verify` and
/// `batch`.
APRKIT_API std::string to_sarif(std::string_view json_report, const std::filesystem::path& folder);

/// A few lines for a person: why the run ended, the evidence, and what to try next.
APRKIT_API std::string summarize(const RepairReport& report);
APRKIT_API std::string summarize(const AssessReport& report);
APRKIT_API std::string summarize(const VerifyReport& report);

APRKIT_API std::string_view to_string(Verdict verdict);
APRKIT_API std::string_view to_string(VerifyReport::Status status);
APRKIT_API std::string_view to_string(Defect defect);
APRKIT_API std::string_view to_string(Finding finding);
APRKIT_API std::string_view to_string(EndReason reason);
APRKIT_API std::string_view to_string(Diagnosis::State state);

}  // namespace aprkit
