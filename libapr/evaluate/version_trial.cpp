#include "evaluate/version_trial.hpp"

#include "evaluate/patch_files.hpp"
#include "source/edit/render.hpp"

namespace aprkit::detail {

VersionTrial try_version(const BuildRunner& runner, const Snapshot& base,
                         std::span<const FileChange> changes, std::span<const TestRecord> tests) {
  const WorkerPool& pool = runner.pool();
  const PatchFiles files(runner.program(), changes);
  Snapshot& build = pool.lead().trial();
  VersionTrial trial;
  trial.builds = runner.build(pool.lead(), base, overlay_of(files.own), BuildKind::plain, build,
                              &trial.log, files.others);
  if (!trial.builds) return trial;
  std::vector<TestOutcome> outcomes(tests.size());
  pool.for_each(tests.size(), [&](Worker& worker, std::size_t index) {
    const TestRecord& test = tests[index];
    outcomes[index] = runner.run_plain(worker, build, test, 2 * test.time_limit, false).outcome;
  });
  for (std::size_t index = 0; index < tests.size(); ++index) {
    if (outcomes[index] != TestOutcome::passed && outcomes[index] != TestOutcome::not_run)
      trial.failing.push_back(tests[index].name());
  }
  return trial;
}

}  // namespace aprkit::detail
