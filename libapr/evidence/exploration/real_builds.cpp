#include "evidence/exploration/real_builds.hpp"

#include <fmt/format.h>

#include "source/edit/render.hpp"
#include "support/parallel.hpp"

namespace aprkit::detail::exploration {

const RealBuilds::Pair& RealBuilds::builds(bool is_sanitized) {
  std::optional<Pair>& known = builds_.at(is_sanitized ? 1 : 0);
  if (known) return *known;
  const WorkerPool& pool = runner_.pool();
  const BuildKind kind = is_sanitized ? BuildKind::sanitized : BuildKind::plain;
  const auto built = [&](const Snapshot& base, const Overlay& texts,
                         std::span<const FileChange> others) -> std::optional<Snapshot> {
    Snapshot result = pool.new_snapshot();
    if (!runner_.build(pool.lead(), base, texts, kind, result, nullptr, others)) return {};
    return result;
  };
  // Writing a file again has it compiled again.
  Overlay texts;
  for (const auto& file : runner_.program().files) texts[file->path] = file->text;
  const auto base = is_sanitized ? built(runner_.plain(), texts, {}) : runner_.plain();
  if (!base) return known.emplace();
  const auto before =
      earlier_.own.empty() ? base : built(*base, overlay_of(earlier_.own), earlier_.others);
  const bool is_kept = !is_sanitized && version_.build->version == version_.build_version;
  const auto after =
      is_kept ? *version_.build : built(*base, overlay_of(files_.own), files_.others);
  return before && after ? known.emplace(std::array{*before, *after}) : known.emplace();
}

std::optional<RealBuilds::Results> RealBuilds::on_both(
    bool is_sanitized, const std::function<RunResult(Worker&)>& task) {
  const Pair& pair = builds(is_sanitized);
  if (!pair) return std::nullopt;
  const WorkerPool& pool = runner_.pool();
  Results results;
  parallel_for(std::min<std::size_t>(2, pool.size()), 2,
               [&](std::size_t /*thread*/, std::size_t side) {
                 Worker& worker = pool.at(side % pool.size());
                 worker.load(pair->at(side));
                 ++runner_.run_control().test_runs;
                 results.at(side) = task(worker);
               });
  return results;
}

std::optional<RealBuilds::Results> RealBuilds::run(const std::string& command, bool is_sanitized,
                                                   const Overlay& files) {
  return on_both(is_sanitized, [&](Worker& worker) {
    for (const auto& [path, text] : files) write_source(worker.tree() / path, text);
    Command shell = limited_command({"sh", "-c", command}, worker, {.fixed_addresses = false});
    shell.limits.file_bytes = 256ULL << 20U;
    shell.environment = {"ASAN_OPTIONS=symbolize=0:allocator_may_return_null=1",
                         "UBSAN_OPTIONS=", "TMPDIR=" + worker.tmp_inside().string()};
    return worker.run(shell, {.time_limit = Seconds(files.empty() ? 3 : 20), .is_log = true});
  });
}

std::optional<RealBuilds::Results> RealBuilds::run(const TestCase& test, Seconds limit) {
  return on_both(true, [&](Worker& worker) {
    const auto add_options = [&](Command& command) {
      command.environment.push_back(
          fmt::format("ASAN_OPTIONS=verify_asan_link_order=0:symbolize=0:allocator_may_return_null="
                      "1:log_path=\"{}\"",
                      sanitizer_log(worker).string()));
    };
    const TestRun run =
        runner_.subject().run_test(worker, test, {.time_limit = limit, .adapt = add_options});
    const auto end = run.outcome == TestOutcome::timed_out ? ProcessEnd::Kind::timed_out
                                                           : ProcessEnd::Kind::exited;
    return RunResult{{end}, sanitizer_reports(worker) + run.output, run.time};
  });
}

}  // namespace aprkit::detail::exploration
