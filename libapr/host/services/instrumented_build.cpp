#include <algorithm>
#include <numeric>
#include <ranges>
#include <set>

#include <aprkit/instrument.hpp>

#include "host/context_state.hpp"
#include "host/services/probed_version.hpp"
#include "source/edit/diff.hpp"
#include "source/edit/render.hpp"
#include "subject/executable.hpp"

namespace aprkit {

class InstrumentedBuild::Implementation {
public:
  Implementation(detail::Session& session, const Candidate& edits) : version(session, edits) {}

  detail::ProbedVersion version;
  detail::Snapshot build;
  /// The latest plan, and its build for generated tests, once one of those has needed it.
  detail::ProbedVersion::Insertions insertions;
  std::string runtime;
  std::optional<detail::Snapshot> driven;
};

InstrumentedBuild::InstrumentedBuild(const Context& context, const Candidate& edits)
    : implementation_(
          std::make_unique<Implementation>(detail::ContextState::of(context).session, edits)) {}
InstrumentedBuild::InstrumentedBuild(InstrumentedBuild&& other) noexcept = default;
InstrumentedBuild& InstrumentedBuild::operator=(InstrumentedBuild&& other) noexcept = default;
InstrumentedBuild::~InstrumentedBuild() = default;

std::vector<Function> InstrumentedBuild::functions() const {
  std::vector<Function> all;
  for (const detail::FileRecord* file : implementation_->version.files()) {
    for (const auto& function : file->functions) {
      if (function->body().site != detail::no_site) all.emplace_back(*function);
    }
  }
  return all;
}

void InstrumentedBuild::build(const Plan& plan) {
  detail::ProbedVersion::Insertions insertions;
  // A site's own probe, and the braces that it may need, go around its wrappings.
  const auto add = [&](Node node, std::size_t offset, const std::string& text, int order) {
    insertions[&node.file().record()].push_back({{offset, offset}, " " + text + " ", order});
  };
  for (const auto& [node, before, after] : plan.wrappings)
    add(node, node.range().begin, before, detail::opening(node.record()) + 1);
  for (const auto& [node, before, after] : plan.wrappings | std::views::reverse)
    add(node, node.range().end, after, detail::closing(node.record()) - 1);
  const std::string runtime =
      "#ifndef APRKIT_WORDS\n"
      "#define APRKIT_WORDS (aprkit_shared ? (unsigned long*)(aprkit_shared + 1) : 0)\n" +
      plan.runtime + "\n#endif\n";
  // Otherwise all of it would be built again, and its tests might trap on faults that it has now.
  const bool traps = plan.traps && implementation_->version.runner().subject().build().is_whole();
  implementation_->build = implementation_->version.build(
      insertions, runtime, traps ? detail::BuildKind::trapping : detail::BuildKind::woven);
  implementation_->insertions = std::move(insertions);
  implementation_->runtime = runtime;
  implementation_->driven.reset();
}

std::vector<InstrumentedBuild::Result> InstrumentedBuild::run(std::span<const Launch> launches) {
  using namespace detail;
  if (implementation_->build.folder.empty())
    throw std::logic_error("there is no instrumented build yet");
  const BuildRunner& runner = implementation_->version.runner();
  Snapshot unserved = implementation_->build;
  unserved.startup = Startup::exec;
  const auto is_driven = [](const Launch& launch) {
    return launch.test.record().source->on_driven_build != nullptr;
  };
  std::optional<Snapshot>& driven = implementation_->driven;
  if (!driven && std::ranges::any_of(launches, is_driven))
    driven = implementation_->version.build(implementation_->insertions, implementation_->runtime,
                                            BuildKind::driven);
  // A worker that changes builds must copy the other one.
  std::vector<std::size_t> order(launches.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_partition(order,
                                [&](std::size_t index) { return is_driven(launches[index]); });
  std::vector<Result> results(launches.size());
  runner.pool().for_each(launches.size(), [&](Worker& worker, std::size_t turn) {
    const std::size_t index = order[turn];
    const auto& [test, start, wanted, needs_new_process] = launches[index];
    if (std::max(wanted, start.size()) > most_words) throw std::invalid_argument("too many words");
    const std::span<std::uint64_t> words = worker.control().words();
    std::ranges::fill(words.first(std::max<std::size_t>(wanted, 1)), 0);
    std::ranges::copy(start, words.begin());
    const Snapshot& usual = needs_new_process ? unserved : implementation_->build;
    const TestRun run =
        runner.run_woven(worker, driven && is_driven(launches[index]) ? *driven : usual,
                         test.record(), {}, fill_bytes[0]);
    results[index] = {run.outcome,
                      test.record().source->has_input() ? run.output.size() : 0,
                      {words.begin(), words.begin() + static_cast<std::ptrdiff_t>(wanted)}};
  });
  return results;
}

std::optional<std::string> compile_error(const Context& context, const Candidate& edits) {
  using namespace detail;
  const auto changes = render(edits);
  if (!changes) return "the edits overlap";
  const BuildRunner& runner = ContextState::of(context).session.runner();
  const SourceView before = runner.subject().build().sources();
  SourceView after = before;
  for (const FileChange& change : *changes) after.overlay[change.path] = change.after;
  std::set<const CompileCommand*> seen;
  for (const auto& file : runner.program().files) {
    if (!after.overlay.contains(file->path) || !seen.insert(file->units.front()).second) continue;
    runner.run_control().check();
    const std::vector<CompileError> errors = check_unit(*file->units.front(), after);
    if (errors.empty()) continue;
    // Clang may reject something of the unpatched file that the project's compiler takes.
    const std::vector<CompileError> known = check_unit(*file->units.front(), before);
    for (const CompileError& error : errors) {
      if (std::ranges::count(known, error.message, &CompileError::message) == 0)
        return error.message;
    }
  }
  return std::nullopt;
}

std::string unified_diff(const Candidate& edits) {
  return detail::unified_diff(detail::render(edits).value_or(std::vector<FileChange>()));
}

std::vector<ExecutableRun> run_executable(const Context& context,
                                          const std::vector<std::string>& launcher) {
  detail::Session& session = detail::ContextState::of(context).session;
  return detail::run_tests_of_executable(session.request(), launcher, session.run_control());
}

}  // namespace aprkit
