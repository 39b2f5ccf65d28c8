#include "evidence/exploration/exploration.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "evidence/exploration/examples.hpp"
#include "evidence/exploration/fuzz_targets.hpp"
#include "evidence/exploration/rechecks.hpp"
#include "evidence/exploration/replays.hpp"
#include "evidence/exploration/sanitized_tests.hpp"
#include "evidence/exploration/variant_tests.hpp"
#include "source/edit/changes.hpp"
#include "support/text.hpp"

namespace aprkit::detail::exploration {
namespace {

constexpr std::size_t most_differences = 8;
constexpr std::size_t most_differences_of_parts = 3;

std::vector<std::string> removed_texts(std::span<const FileChange> changes) {
  std::vector<std::string> texts;
  for (const FileChange& change : changes) {
    for (const auto& [before, after] : changed_bytes(change.before, change.after))
      texts.push_back(change.before.substr(before.begin, before.size()));
  }
  return texts;
}

/// Adds the differences of unneeded parts. Only faults stay ahead of them.
void add_first(std::vector<Difference> more, std::vector<Difference>& differences) {
  std::erase_if(more, [&](const Difference& each) {
    return each.parts.empty() &&
           std::ranges::count(differences, each.after, &Difference::after) > 0;
  });
  differences.insert(differences.end(), more.begin(), more.end());
  std::ranges::stable_sort(differences, std::greater(), [](const Difference& each) {
    return std::tuple(each.is_reachable, each.fault != Run::Fault::none || each.leaks,
                      !each.parts.empty());
  });
  if (differences.size() > most_differences) differences.resize(most_differences);
}

/// All the steps for one patch.
class PatchExploration {
public:
  PatchExploration(const PreparedSubject& prepared, const Patch& patch,
                   const PatchedVersion& version, const DrivenBuilds& builds, DrivenPair pair)
      : prepared_(prepared),
        runner_(prepared.runner),
        patch_(patch),
        version_(version),
        builds_(builds),
        pair_(std::move(pair)),
        root_inside_(runner_.pool().lead().tree_inside()),
        client_(runner_.program(), builds.links(), runner_.subject().root(), root_inside_),
        paired_(runner_, pair_),
        turns_(pair_.marks, version.probes),
        real_(prepared, patch.changes, version) {}

  /// Comes first. Gives the reason if the sanitizers are of no use here.
  std::optional<std::string> record_tests(std::span<const std::string> mended) {
    set_activity("recording the tests");
    tests_ = tests_to_record(prepared_, version_, pair_.marks, mended);
    Seconds time{0};
    for (const RecordedTest& each : tests_) time += each.test->time;
    record(runner_, pair_.after.build, within_budget(std::clamp(5 * time, Seconds(6), Seconds(20))),
           tests_);
    return builds_.kind() != BuildKind::hooked ? find_old_crash(runner_, pair_, tests_)
                                               : std::nullopt;
  }

  ExploredChange run(std::span<const std::string> mended, std::uint64_t seed, RivalValues& rivals,
                     GeneratedTests& tests) {
    result_.has_sanitizers = builds_.kind() != BuildKind::hooked;
    if (auto fault = find_fault_in_tests(runner_, pair_, tests_, real_))
      result_.differences.push_back(std::move(*fault));
    find_seeds();
    if (std::ranges::all_of(seeds_.all, [](const Seed& each) { return each.slots.empty(); }))
      result_.obstacle = obstacle();
    const Seconds usual = std::clamp(
        2 * (runner_.first_build_time() + prepared_.baseline.suite_time), Seconds(15), Seconds(25));
    generate(patch_.changes, {within_budget(usual), within_budget(Seconds(35)), seed}, rivals);
    count_inputs();
    result_.tests = tests_of_variants(explored_, shared_seeds_, paired_, tests);
    show_examples(most_differences, replay_tools(real_));
    Extent extent = mended.empty()
                        ? Extent()
                        : extent_of(explored_, result_, turns_, runner_.program(), version_.probes);
    return {std::move(result_), std::move(extent)};
  }

  /// In the place of `run`, for a pair that differs in those parts.
  /// It begins with `known`, which has inputs that the whole patch changes.
  std::vector<Difference> run_on_parts(const UnneededParts& unneeded, std::uint64_t seed,
                                       RivalValues known) {
    find_seeds();
    generate(changes_between(unneeded.rest, patch_.changes),
             {within_budget(Seconds(10)), within_budget(Seconds(30)), seed, true}, known);
    runner_.run_control().log(
        LogLevel::detail, fmt::format("of {}, {} run what no test needs, and {} are changed by it",
                                      counted(explored_.inputs.generated, "more input"),
                                      explored_.inputs.reached, explored_.inputs.changed));
    RealBuilds without_parts(prepared_, patch_.changes, version_, unneeded.rest);
    show_examples(most_differences_of_parts, replay_tools(without_parts, unneeded.places));
    return std::move(result_.differences);
  }

private:
  void set_activity(const char* activity) const { runner_.run_control().set_activity(activity); }

  /// Each step leaves time for those after it.
  [[nodiscard]] Seconds within_budget(Seconds wanted) const {
    return std::min(wanted, runner_.run_control().time_left() / 4);
  }

  void find_seeds() {
    const std::vector<Launch> targets = build_fuzz_targets(runner_, client_, builds_.kind(), pair_);
    seeds_ = seeds_of(tests_,
                      {root_inside_, pair_.after.build.folder, runner_.pool().lead().tmp_inside()});
    set_activity("running the recorded inputs");
    try_seeds(seeds_, paired_, turns_, explored_);
    for (const Launch& target : targets) add_fuzz_seeds(target, pair_.after.build.folder, seeds_);
    try_seeds(seeds_, paired_, turns_, explored_);
    const auto count = [&](auto holds) {
      return static_cast<std::size_t>(std::ranges::count_if(seeds_.all, holds));
    };
    runner_.run_control().log(
        LogLevel::detail,
        fmt::format(
            "{} gave {} and {} to vary, {} of them near a failure, with {}",
            counted(tests_.size(), "test"),
            counted(count([](const Seed& each) { return !each.slots.empty() && each.point; }),
                    "call"),
            counted(count([](const Seed& each) { return !each.slots.empty() && !each.point; }),
                    "run"),
            count([](const Seed& each) {
              return !each.slots.empty() && each.near == Difference::Near::failing;
            }),
            counted(targets.size(), "fuzz target")));
  }

  /// `changes` lead from one of the pair to the other.
  void generate(std::span<const FileChange> changes, const ExplorationLimits& limits,
                RivalValues& rivals) {
    set_activity("generating inputs");
    const VariantMutator mutator(seeds_, pair_.marks,
                                 removed_texts(PatchFiles(runner_.program(), changes).own),
                                 runner_.program());
    explore(seeds_, mutator, paired_, turns_, limits, rivals, explored_);
  }

  [[nodiscard]] std::string obstacle() const {
    if (tests_.empty()) return "no test runs the functions that it changes";
    if (std::ranges::all_of(tests_,
                            [](const RecordedTest& test) { return test.processes.empty(); }))
      return "the tests' programs could not be recorded, as when they are linked statically or "
             "started without the environment";
    return "the tests give the program no text or number that could be varied";
  }

  void count_inputs() {
    result_.inputs = explored_.inputs;
    result_.near_failing = explored_.near_failing;
    const Turns fix = causes_of_fix(explored_);
    result_.changed_otherwise = static_cast<std::size_t>(std::ranges::count_if(
        explored_.changed,
        [&](const ChangedVariant& each) { return is_changed_otherwise(each, fix); }));
    const std::size_t marks = pair_.marks.patched_sites.size();
    result_.runs_all_changed_code =
        marks > 0 && std::ranges::count_if(explored_.marks_run, [&](std::size_t mark) {
                       return mark < marks;
                     }) == static_cast<std::ptrdiff_t>(marks);
    runner_.run_control().log(
        LogLevel::detail,
        fmt::format("the patch changes {} of the {} inputs near a failure that run it, and {} of "
                    "the tests' own {}; it ends {} of {}",
                    result_.near_failing.changed, result_.near_failing.reached,
                    explored_.changed_seeds.size(), explored_.reaching_seeds, explored_.cured,
                    counted(explored_.faulty, "old fault")));
  }

  [[nodiscard]] ReplayTools replay_tools(RealBuilds& builds, std::string parts = "") const {
    return {builds,
            client_,
            *pair_.after.table,
            runner_.subject().root(),
            root_inside_,
            runner_.run_control(),
            std::move(parts)};
  }

  void show_examples(std::size_t count, const ReplayTools& tools) {
    set_activity("shrinking inputs");
    std::vector<ChangedVariant> examples = choose_examples(explored_, count);
    shrink(examples, paired_, turns_, explored_.statistics, within_budget(Seconds(7)));
    keep_steady(paired_, examples);
    std::vector<Variant> variants;
    variants.reserve(examples.size());
    for (const ChangedVariant& example : examples) variants.push_back(example.variant);
    const std::vector<PairedRun> runs = paired_.run(variants, {.wants_history = true});

    set_activity("trying replays");
    for (std::size_t i = 0; i < examples.size(); ++i) {
      const auto is_same = [&](const Variant& other) {
        return other.values == variants[i].values &&
               other.seed->function == variants[i].seed->function;
      };
      if (!runs[i].has_started() || std::ranges::any_of(std::span(variants).first(i), is_same))
        continue;
      // A fault is new only if the unpatched program, too, is seen to be without it.
      const bool is_fault = examples[i].has_new_fault();
      std::optional<Difference> difference =
          replay(examples[i], runs[i], is_fault ? replay_tools(real_) : tools);
      if (!difference || (is_fault && !tools.parts.empty() && difference->test.empty())) continue;
      if (!is_fault) difference->parts = tools.parts;
      difference->is_reachable = difference->is_reachable && !goes_further(runs[i]);
      result_.differences.push_back(std::move(*difference));
    }
    std::ranges::stable_partition(result_.differences, &Difference::is_reachable);
  }

  /// Whether the patch lets the input into old code that it did not get to before. A fault may have
  /// lain there all along.
  [[nodiscard]] bool goes_further(const PairedRun& run) const {
    constexpr int few = 3;
    int newly_run = 0;
    for (std::size_t site = 0; site < runner_.program().sites.size(); ++site) {
      if (run.after.run.reached[site] && !run.before.run.reached[site])
        newly_run += turns_.is_watched(site) ? 1 : few + 1;
    }
    return newly_run > few;
  }

  static std::optional<Difference> replay(const ChangedVariant& example, const PairedRun& run,
                                          const ReplayTools& tools) {
    const Seed& seed = *example.variant.seed;
    if (seed.point) return replay_call(example, run, tools);
    return seed.launch->fuzz_target.empty() ? replay_process(example, run, tools)
                                            : replay_fuzz_target(example, run, tools);
  }

  const PreparedSubject& prepared_;
  const BuildRunner& runner_;
  const Patch& patch_;
  const PatchedVersion& version_;
  const DrivenBuilds& builds_;
  DrivenPair pair_;
  fs::path root_inside_;
  ClientBuild client_;
  PairedRunner paired_;
  TurnFinder turns_;
  RealBuilds real_;

  std::vector<RecordedTest> tests_;
  std::shared_ptr<SeedSet> shared_seeds_ = std::make_shared<SeedSet>();
  SeedSet& seeds_ = *shared_seeds_;
  Explored explored_;
  BehaviourChange result_;
};

}  // namespace

std::vector<Difference> Exploration::differences_of(const UnneededParts& unneeded,
                                                    const Patch& patch,
                                                    const PatchedVersion& version) {
  // The budget must leave the oracles their turn.
  constexpr Seconds least_time(30);
  if (unneeded.places.empty() || prepared_.runner.run_control().time_left() < least_time) return {};
  std::optional<DrivenPair> pair = builds_.for_parts(patch.changes, version, unneeded.rest);
  if (!pair) return {};
  PatchExploration exploration(prepared_, patch, version, builds_, std::move(*pair));
  if (exploration.record_tests({})) return {};
  return exploration.run_on_parts(unneeded, seed_, rivals_);
}

ExploredChange Exploration::of_patch(const Patch& patch, const PatchedVersion& version,
                                     std::span<const std::string> mended,
                                     const UnneededParts& unneeded) {
  if (!version.probes.program || version.probes.program->files.empty())
    return {{.obstacle = "it changes none of the program's C files"}};
  // A second round has no sanitizers, and is the last.
  while (std::optional<DrivenPair> pair = builds_.for_patch(patch.changes, version)) {
    base_ = {pair->before.build, builds_.kind(), pair->after.table->bytes};
    PatchExploration exploration(prepared_, patch, version, builds_, std::move(*pair));
    const std::optional<std::string> problem = exploration.record_tests(mended);
    if (problem) {
      builds_.drop_sanitizers(*problem);
      continue;
    }
    ExploredChange explored = exploration.run(mended, seed_, rivals_, tests_);
    if (explored.change.obstacle.empty() &&
        std::ranges::none_of(explored.change.differences, &Difference::is_reachable))
      add_first(differences_of(unneeded, patch, version), explored.change.differences);
    // The patch is not confined after all, whatever the inputs for the whole of it showed.
    if (explored.extent.finding &&
        explored.extent.finding->judgement.finding == Finding::supports &&
        std::ranges::any_of(explored.change.differences,
                            [](const Difference& each) { return !each.parts.empty(); }))
      explored.extent = {};
    return explored;
  }
  return {{.obstacle =
               "the program does not build with the probes for that (" + builds_.problem() + ")"}};
}

}  // namespace aprkit::detail::exploration
