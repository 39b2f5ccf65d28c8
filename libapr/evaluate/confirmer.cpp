#include "evaluate/confirmer.hpp"

#include <atomic>
#include <numeric>

#include <fmt/core.h>

#include "evaluate/patched_probes.hpp"
#include "source/edit/render.hpp"
#include "subject/build/build_log.hpp"

namespace aprkit::detail {

Confirmer::Confirmer(const PreparedSubject& prepared)
    : prepared_(prepared),
      runner_(prepared.runner),
      real_(runner_.pool().new_snapshot()),
      filled_(runner_.pool().new_snapshot()) {}

template <class Passes>
std::optional<std::string> Confirmer::first_failure(std::size_t rounds, Passes passes) const {
  const std::vector<TestRecord>& tests = prepared_.baseline.tests;
  std::atomic<const TestRecord*> failed = nullptr;
  runner_.pool().for_each(rounds * tests.size(), [&](Worker& worker, std::size_t index) {
    const TestRecord& test = tests[index % tests.size()];
    if (failed == nullptr && !passes(worker, test, index / tests.size())) failed = &test;
  });
  if (failed == nullptr) return std::nullopt;
  return failed.load()->name();
}

Confirmation Confirmer::confirm_with_probes(const std::vector<bool>& is_gone) const {
  std::vector<Flag> all_sites(is_gone.size());
  std::iota(all_sites.begin(), all_sites.end(), 0);
  std::vector<std::atomic<bool>> is_run(is_gone.size());
  const auto passes = [&](Worker& worker, const TestRecord& test, std::size_t round) {
    const std::span<const Flag> flags =
        std::span(all_sites).first(round == 0 ? all_sites.size() : 0);
    const TestRun run =
        runner_.run_woven(worker, filled_, test, flags, fill_bytes.at(round), Patience::confirming);
    for (const Flag site : flags) {
      if (worker.control().reached(site)) is_run[site] = true;
    }
    // Where probes alone break a passing test, a failure says nothing about the patch.
    return run.outcome == TestOutcome::passed || (test.needs_rebuild && test.passes());
  };
  if (const auto name = first_failure(fill_bytes.size(), passes))
    return {Defect::fails_tests,
            fmt::format("With uninitialised memory filled, it fails {}.", *name)};

  Confirmation result{.is_dead = std::vector<bool>(is_gone.size())};
  for (const NodeRecord* site : runner_.program().sites) {
    result.is_dead[site->site] =
        !is_run[site->site] && !is_gone[site->site] &&
        !prepared_.probed.unwoven.contains(site->function->file) &&
        std::ranges::any_of(prepared_.baseline.tests,
                            [&](const TestRecord& test) { return test.reached_sites[site->site]; });
  }
  return result;
}

Confirmation Confirmer::confirm(std::span<const FileChange> changes) {
  bool builds = false;
  std::string log;
  std::optional<PatchedProbes> probes;
  runner_.pool().for_each(2, [&](Worker& worker, std::size_t which) {
    if (which == 0) {
      builds = runner_.build(worker, runner_.plain(), overlay_of(changes), BuildKind::plain, real_,
                             &log);
    } else if (!runner_.build(worker, prepared_.probed.snapshot,
                              probes.emplace(with_probes(prepared_, changes)).files,
                              BuildKind::woven, filled_)) {
      probes.reset();
    }
  });
  if (!builds)
    return {Defect::does_not_build, fmt::format("It does not build: {}", first_error(log))};

  // Addresses are random here, as they are for the user, so each repeat is another chance to fail.
  const std::size_t repeats = prepared_.baseline.is_quick ? 3 : 1;
  if (const auto name = first_failure(repeats, [&](Worker& worker, const TestRecord& test, auto) {
        return runner_.run_plain(worker, real_, test, 2 * test.time_limit, false).outcome ==
               TestOutcome::passed;
      })) {
    return {Defect::fails_tests, fmt::format("Really built, it fails {}.", *name)};
  }
  if (probes) return confirm_with_probes(probes->is_gone);
  runner_.run_control().log(LogLevel::warning,
                            "a patch does not build with probes, so it was not checked for reads "
                            "of uninitialised memory");
  return {};
}

}  // namespace aprkit::detail
