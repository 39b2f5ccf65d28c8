#include "evaluate/coverage.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include <aprkit/error.hpp>

#include "evaluate/bisect.hpp"
#include "evaluate/flaky.hpp"
#include "subject/build/build_cache.hpp"
#include "subject/build/build_log.hpp"
#include "support/text.hpp"

namespace aprkit::detail {
namespace {

constexpr int step_limit_factor = 20;
/// Probes can slow a tight loop this much.
constexpr int probe_slowdown = 4;

using Files = std::vector<const FileRecord*>;

Overlay weave_all(const BuildRunner& runner, const Files& files, Following following) {
  Overlay texts;
  for (const FileRecord* file : files)
    texts[file->path] = runner.weave_file(*file, {}, {.following = following}).text;
  return texts;
}

/// With all that the slicer needs. The first choice is the build that an earlier run kept of the
/// same sources, and the second a less optimized one; `is_first_try` is false once that has failed.
bool build_for_slicing(const BuildRunner& runner, const Files& files, bool is_first_try,
                       ProbedBuild& probed) {
  const Overlay texts = weave_all(runner, files, Following::branches);
  std::string all;
  for (const auto& [path, text] : texts) all.append(path).append(to_hex(digest_of(text)));
  const auto digest = [&](bool is_less_optimized) {
    return digest_of(all + (is_less_optimized ? "less" : ""));
  };
  const BuildCache* cache = runner.subject().build().cache();
  const auto builds = [&](const Snapshot& base, const Overlay& changes, BuildKind kind) {
    return runner.build(runner.pool().lead(), base, changes, kind, probed.snapshot);
  };
  for (const bool is_less_optimized : {true, false}) {
    const auto kept =
        cache != nullptr && is_first_try ? cache->probed(digest(is_less_optimized)) : std::nullopt;
    if (!kept || !builds(*kept, {}, BuildKind::woven)) continue;
    runner.run_control().log(LogLevel::detail, "the build with probes was kept too");
    probed.is_less_optimized = is_less_optimized;
    return true;
  }
  // Some programs link only if the compiler inlines or drops code, as it does when it optimizes.
  probed.is_less_optimized = is_first_try && builds(runner.plain(), texts, BuildKind::probing);
  if (!probed.is_less_optimized && !builds(runner.plain(), texts, BuildKind::woven)) return false;
  if (cache != nullptr)
    cache->keep_probed(digest(probed.is_less_optimized), probed.snapshot, !probed.unwoven.empty());
  return true;
}

Files files_to_weave(const BuildRunner& runner, const ProbedBuild& probed) {
  Files files;
  for (const auto& file : runner.program().files) {
    if (!file->functions.empty() && !probed.unwoven.contains(file.get()))
      files.push_back(file.get());
  }
  return files;
}

/// Builds with probes in as many of `files` as will build so, and returns the others.
Files build_most(const BuildRunner& runner, Files files, Snapshot& result) {
  const bool has_commands = runner.subject().has_test_commands();
  const auto woven = [&](const Files& chosen) {
    return weave_all(runner, chosen, has_commands ? Following::slices : Following::nothing);
  };
  Worker& builder = runner.pool().lead();
  std::string log;
  const auto builds = [&](const Files& chosen) {
    return runner.build(builder, runner.plain(), woven(chosen), BuildKind::woven, result, &log);
  };
  Files culprits;
  while (!builds(files)) {
    const std::set<std::string> blamed = files_with_errors(log);
    const auto named = std::ranges::stable_partition(files, [&](const FileRecord* file) {
      return !blamed.contains(fs::path(file->path).filename());
    });
    if (!named.empty()) {
      std::ranges::copy(named, std::back_inserter(culprits));
      files.erase(named.begin(), named.end());
    } else if (builds({})) {
      std::ranges::copy(find_culprits<const FileRecord*>(files, builds),
                        std::back_inserter(culprits));
      break;
    } else {
      throw Error(
          "the build works once, but fails when it is run again.\n"
          "Give --build a command that can be repeated, such as mkdir -p for mkdir.");
    }
  }
  return culprits;
}

class CoverageRunner {
public:
  CoverageRunner(const BuildRunner& runner, Baseline& baseline, const ProbedBuild& probed)
      : runner_(runner),
        baseline_(baseline),
        probed_(probed),
        has_probes_(!files_to_weave(runner, probed).empty()),
        all_sites_(runner.program().sites.size()),
        costs_(baseline.tests.size()),
        slices_(runner, probed.snapshot) {
    std::iota(all_sites_.begin(), all_sites_.end(), 0);
  }

  /// Tests that end by themselves go first: they give the scale at which the others are cut off.
  SlicedTests run() {
    for (TestRecord& test : baseline_.tests) {
      test.step_limit = ControlBlock::unlimited_steps;
      test.woven_time_limit = probe_slowdown * test.time_limit;
    }
    measure_tests(false);
    runner_.pool().for_each(baseline_.tests.size(), [&](Worker& worker, std::size_t index) {
      TestRecord& test = baseline_.tests[index];
      if (test.needs_rebuild || test.reads_unset_memory) recheck(runner_, worker, test);
    });
    if (count_odd() > 0 && probed_.snapshot.startup != Startup::exec) try_without_server();
    for (TestRecord& test : baseline_.tests) {
      if (test.reads_unset_memory && test.passes()) test.outcome = TestOutcome::failed;
    }
    set_limits();
    measure_tests(true);
    return slices_.finish();
  }

private:
  struct Cost {
    std::int64_t steps = 0;
    Seconds time{0};
  };

  [[nodiscard]] std::ptrdiff_t count_odd() const {
    return std::ranges::count_if(baseline_.tests, [](const TestRecord& test) {
      return test.needs_rebuild || test.reads_unset_memory;
    });
  }

  /// A server runs constructors only once and may skip destructors, which a rare program shows.
  void try_without_server() {
    const std::ptrdiff_t odd = count_odd();
    std::vector<TestRecord> served = baseline_.tests;
    for (TestRecord& test : baseline_.tests) test.startup = Startup::exec;
    measure_tests(false);
    if (count_odd() >= odd) baseline_.tests = std::move(served);
  }

  void measure_tests(bool ran_away) {
    runner_.pool().for_each(baseline_.tests.size(), [&](Worker& worker, std::size_t index) {
      TestRecord& test = baseline_.tests[index];
      if (test.ran_away == ran_away && !test.is_flaky) measure(worker, test);
      runner_.run_control().tick();
    });
  }

  void measure(Worker& worker, TestRecord& test) {
    test.reached_sites.resize(all_sites_.size());
    // Slices tell which part of a failing test went well. Of a passing one, a review needs none.
    const bool needs_slices = !probed_.is_for_review || !test.passes();
    if (!needs_slices && !has_probes_) {
      test.reached_sites.assign(all_sites_.size(), true);
      costs_[test.index].time = test.time;
      return;
    }
    std::size_t runs = 0;
    std::size_t passes = 0;
    for (const std::uint8_t fill : fill_bytes) {
      std::optional<TestRun> sliced;
      if (runs == 0 && needs_slices) sliced = slices_.record(worker, test, all_sites_);
      const TestRun run =
          sliced ? *sliced : runner_.run_woven(worker, probed_.snapshot, test, all_sites_, fill);
      const bool passed = run.outcome == TestOutcome::passed;
      ++runs;
      passes += passed ? 1 : 0;
      record_coverage(worker.control(), test);
      // Filling a huge block makes it take memory, which the real program may never touch.
      if (run.over_limit && test.passes()) {
        test.needs_rebuild = true;
        return;
      }
      if (passed || (run.outcome == TestOutcome::failed && passes == 0)) {
        costs_[test.index] = {worker.control().steps_taken(), run.time};
      }
      if (runs == 1 && passed == test.passes() && !baseline_.is_quick) break;
    }
    test.reads_unset_memory = passes != 0 && passes != runs;
    test.needs_rebuild = !test.reads_unset_memory && (passes != 0) != test.passes();
  }

  void record_coverage(const ControlBlock& control, TestRecord& test) const {
    for (const NodeRecord* site : runner_.program().sites) {
      if (control.reached(site->site) || probed_.unwoven.contains(site->function->file)) {
        test.reached_sites[site->site] = true;
      }
    }
  }

  /// A failing test may have ended early. Where tests are slow, though, each candidate that loops
  /// would be costly if it were allowed many times the heaviest of them.
  [[nodiscard]] Cost cost_once_repaired(const TestRecord& test, Cost greatest) const {
    const Cost own = costs_[test.index];
    if (test.passes() && !test.needs_rebuild) return own;
    if (baseline_.is_quick || test.needs_rebuild || own.steps == 0) return greatest;
    constexpr int part = step_limit_factor / 2;
    return {std::max(own.steps, greatest.steps / part), std::max(own.time, greatest.time / part)};
  }

  void set_limits() {
    Cost greatest;
    for (const Cost& cost : costs_) {
      greatest = {std::max(greatest.steps, cost.steps), std::max(greatest.time, cost.time)};
    }
    for (TestRecord& test : baseline_.tests) {
      const Cost cost = cost_once_repaired(test, greatest);
      test.steps = costs_[test.index].steps;
      test.step_limit = runner_.subject().free_steps() + (step_limit_factor * cost.steps);
      test.woven_time_limit = test.time_limit + probe_slowdown * cost.time;
    }
  }

  const BuildRunner& runner_;
  Baseline& baseline_;
  const ProbedBuild& probed_;
  bool has_probes_;
  std::vector<Flag> all_sites_;
  std::vector<Cost> costs_;
  SliceRecorder slices_;
};

}  // namespace

ProbedBuild build_with_probes(const BuildRunner& runner, const std::set<std::string>& only) {
  ProbedBuild probed{runner.pool().new_snapshot(), {}};
  probed.is_for_review = !only.empty() && !runner.subject().has_driver();
  for (const auto& file : runner.program().files) {
    if (probed.is_for_review && !only.contains(file->path)) probed.unwoven.insert(file.get());
  }
  Files files = files_to_weave(runner, probed);
  if (runner.subject().has_test_commands() && build_for_slicing(runner, files, true, probed))
    return probed;
  for (const FileRecord* file : build_most(runner, std::move(files), probed.snapshot)) {
    probed.unwoven.insert(file);
    runner.run_control().log(LogLevel::warning,
                             fmt::format("{} does not build with probes, so it has no coverage and "
                                         "each edit to it needs a build (-v shows why)",
                                         file->path));
  }
  return probed;
}

SlicedTests measure_coverage(const BuildRunner& runner, ProbedBuild& probed, Baseline& baseline) {
  RunControl& run_control = runner.run_control();
  run_control.set_activity("measuring coverage");
  const std::vector<TestRecord> unmeasured = baseline.tests;
  SlicedTests slices = CoverageRunner(runner, baseline, probed).run();
  // Undefined behaviour may show only at the project's own level of optimization.
  if (probed.is_less_optimized && std::ranges::any_of(baseline.tests, &TestRecord::needs_rebuild) &&
      build_for_slicing(runner, files_to_weave(runner, probed), false, probed)) {
    baseline.tests = unmeasured;
    slices = CoverageRunner(runner, baseline, probed).run();
  }
  set_aside_unusable(baseline, run_control);

  const TestSummary summary = baseline.summary();
  if (!summary.uninitialised.empty()) {
    run_control.log(
        LogLevel::warning,
        fmt::format("the program reads uninitialised memory, and only luck can pass {}; "
                    "a patch must end that",
                    list_of(summary.uninitialised)));
  }
  if (!summary.rebuilt.empty()) {
    run_control.log(
        LogLevel::warning,
        fmt::format(
            "with probes the program behaves differently on {}, which points to "
            "undefined behaviour; each candidate is compiled for those tests, which is slow",
            list_of(summary.rebuilt)));
  }
  return slices;
}

}  // namespace aprkit::detail
