#include "host/services/outside_patches.hpp"

#include <algorithm>

#include <fmt/format.h>

#include <aprkit/repairer.hpp>

#include "host/context_state.hpp"
#include "host/patch_sink.hpp"
#include "source/edit/changes.hpp"
#include "source/edit/render.hpp"
#include "subject/build/build_log.hpp"
#include "support/text.hpp"

namespace aprkit {
namespace detail {

std::vector<std::string> paths_outside(const ProgramRecord& program,
                                       std::span<const FileChange> changes) {
  std::vector<std::string> paths;
  for (const FileChange& change : changes) {
    if (std::ranges::none_of(program.files,
                             [&](const auto& file) { return file->path == change.path; }))
      paths.push_back(change.path);
  }
  return paths;
}

}  // namespace detail

Candidate RepairContext::read_diff(std::string_view diff) const {
  detail::DiffTarget target = detail::diff_target_of(state().session.request());
  target.pending = state().session.runner().subject().undo();
  target.forgives_counts = true;
  const detail::AppliedDiff applied = detail::apply_diff(diff, target);
  if (applied.changes.empty()) throw Error(applied.problem.reason);
  if (applied.is_applied) throw Error("It is in the files already.");
  const auto outside = detail::paths_outside(program().record(), applied.changes);
  if (!outside.empty())
    throw Error(fmt::format("It changes {}, which may not be patched.", detail::list_of(outside)));
  state().reads_diffs = true;
  return detail::as_edits(program(), applied.changes);
}

Judgement RepairContext::refusal_of(const Candidate& candidate) const {
  if (auto known = state().sink->refusal_of(candidate)) return std::move(*known);
  const auto changes = detail::render(candidate);
  if (!changes) return {Finding::refutes, "Its edits overlap."};
  const detail::PreparedSubject& prepared = state().session.prepared();
  const detail::BuildRunner& runner = prepared.runner;
  const Evaluation evaluation = evaluator().screen({&candidate, 1}).front();
  if (evaluation.passes_all()) return {};
  try {
    detail::Worker& worker = runner.pool().lead();
    std::string log;
    if (!runner.build(worker, runner.plain(), detail::overlay_of(*changes),
                      detail::BuildKind::plain, worker.trial(), &log))
      return {Finding::refutes, "It does not compile.", detail::first_error(log)};
    for (const detail::TestRecord& test : prepared.baseline.tests) {
      const TestOutcome outcome = evaluation.outcomes[test.index];
      if (outcome == TestOutcome::passed || outcome == TestOutcome::not_run) continue;
      const detail::TestRun run =
          runner.run_plain(worker, worker.trial(), test, test.time_limit, false);
      return {Finding::refutes, fmt::format("It fails test {}.", test.name()),
              detail::tail(run.output, 40, "") + (run.remark.empty() ? "" : "\n" + run.remark)};
    }
  } catch (const detail::Interrupted&) {
    runner.run_control().log(LogLevel::detail, "stopped while finding out why a patch fails");
  }
  return {};
}

CommandResult RepairContext::run_command(const std::string& command, std::string_view input) const {
  namespace fs = std::filesystem;
  const detail::BuildRunner& runner = state().session.runner();
  detail::Worker& worker = state().session.command_worker();
  worker.load(runner.plain());
  const char* const out = "aprkit-out";
  const char* const errors = "aprkit-errors";
  fs::create_directory(worker.tmp() / out);
  const detail::RunResult run =
      worker.run({{"sh", "-c", R"(exec sh -c "$1" 2>"$0")", worker.tmp_inside() / errors, command},
                  runner.subject().root(),
                  {"APRKIT_OUT=" + (worker.tmp_inside() / out).string()},
                  {.file_bytes = 16UL << 20U}},
                 {.time_limit = time_left() + Seconds(1), .input = input});

  // A link could lead to a file that the sandbox hides.
  const auto is = [](fs::file_type type, const fs::path& path) {
    return fs::symlink_status(path).type() == type;
  };
  CommandResult result{run.end.succeeded(), run.output, {}, {}};
  if (is(fs::file_type::regular, worker.tmp() / errors))
    result.errors = detail::read_file(worker.tmp() / errors);
  if (!is(fs::file_type::directory, worker.tmp() / out)) return result;
  for (const fs::path& path : fs::directory_iterator(worker.tmp() / out)) {
    if (is(fs::file_type::regular, path)) result.files[path.filename()] = detail::read_file(path);
  }
  return result;
}

}  // namespace aprkit
