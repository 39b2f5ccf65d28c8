#include <algorithm>
#include <bit>
#include <set>

#include <aprkit/trace.hpp>

#include "edit/render.hpp"
#include "evaluate/patched_probes.hpp"
#include "pipeline/context_state.hpp"
#include "support/text.hpp"
#include "trace/decoder.hpp"
#include "verify/specimen.hpp"

namespace aprkit {

using detail::BuildKind;
using detail::Snapshot;
using detail::Worker;
using detail::trace::RawLog;

class Tracer::Implementation {
public:
  Implementation(detail::Session& session, const std::function<bool(Function)>& wanted,
                 const Candidate& edits)
      : session_(session),
        workshop_(session.workshop()),
        changes_(detail::overlay_of(detail::render(edits).value_or(std::vector<FileChange>()))),
        patched_(changes_.empty() ? nullptr : detail::read_changed(workshop_, changes_)),
        probes_(detail::trace::plan_probes(files_to_weave(wanted),
                                           [&](Function function) {
                                             return is_own(function.body().file().record()) &&
                                                    wanted(function);
                                           })),
        decoder_(probes_) {}

  [[nodiscard]] Program program() const {
    return Program(patched_ ? *patched_ : workshop_.program());
  }
  [[nodiscard]] std::span<const TracePoint> points() const { return probes_.points; }

  std::vector<TracedRun> run(std::span<const Test> tests, std::size_t dense) {
    using detail::Patience;
    return run_each(
        tests.size(), dense, BuildKind::woven,
        [&](Worker& worker, const Snapshot& build, std::size_t index, std::uint8_t fill) {
          const detail::TestRecord& test = tests[index].record();
          workshop_.run_woven(worker, build, test, {}, fill,
                              test.ran_away ? Patience::searching : Patience::confirming);
          return true;
        });
  }

  std::vector<TracedRun> run(std::span<const Input> inputs, std::size_t dense) {
    if (!workshop_.target().takes_inputs()) throw Error("a project takes no generated inputs.");
    return run_each(
        inputs.size(), dense, BuildKind::trapping,
        [&](Worker& worker, const Snapshot& build, std::size_t index, std::uint8_t fill) {
          worker.load(build);
          worker.control().reset(workshop_.target().free_steps(), fill);
          ++workshop_.monitor().test_runs;
          const detail::RunResult result =
              workshop_.target().run_input(worker, inputs[index],
                                           {.build = BuildKind::trapping,
                                            .time_limit = Seconds(1),
                                            .usual_output = 1U << 20U,
                                            .startup = build.startup});
          return result.end.kind == detail::ProcessEnd::Kind::exited &&
                 !worker.control().out_of_steps();
        });
  }

private:
  /// Returns whether the run finished.
  using Launch = std::function<bool(Worker&, const Snapshot&, std::size_t, std::uint8_t)>;

  [[nodiscard]] bool is_own(const detail::FileRecord& file) const {
    return !patched_ || changes_.contains(file.path);
  }

  /// Callers own the objects that they pass, so all files are woven where that is cheap.
  [[nodiscard]] std::vector<const detail::FileRecord*> files_to_weave(
      const std::function<bool(Function)>& wanted) const {
    std::vector<const detail::FileRecord*> files;
    for (const auto& original : workshop_.program().files) {
      if (session_.has_tests() && session_.subject().probed.unwoven.contains(original.get()))
        continue;
      const detail::FileRecord* file = original.get();
      for (const SourceFile own : program().files()) {
        if (own.path() == file->path) file = &own.record();
      }
      if (file == original.get() && changes_.contains(file->path)) continue;
      const bool has_points =
          is_own(*file) && std::ranges::any_of(file->functions, [&](const auto& function) {
            return wanted(Function(*function));
          });
      if (has_points || workshop_.target().takes_inputs() || workshop_.builds_quickly())
        files.push_back(file);
    }
    return files;
  }

  const Snapshot& build(BuildKind kind) {
    if (const auto built = builds_.find(kind); built != builds_.end()) return built->second;
    detail::Overlay texts = changes_;
    for (const auto& [file, insertions] : probes_.insertions)
      texts[file->path] = workshop_.weave_file(*file, {}, insertions).text;
    const detail::Crew& crew = workshop_.crew();
    Snapshot result = crew.new_snapshot(crew.new_name("traced"));
    const Snapshot& base =
        session_.has_tests() ? session_.subject().probed.snapshot : workshop_.plain();
    // A build may run what it has compiled.
    RawLog::clear(crew.lead().control().trace(), 0, 0);
    std::string log;
    if (!workshop_.build(crew.lead(), base, texts, kind, result, &log)) {
      throw Error("the program does not build with the probes that trace it:\n" +
                  detail::tail(log, 6, "  ") + "\nLeave that file out with --only.");
    }
    return builds_[kind] = std::move(result);
  }

  std::vector<TracedRun> run_each(std::size_t count, std::size_t dense, BuildKind kind,
                                  const Launch& launch) {
    // Logs are large, so only a few wait to be read.
    constexpr std::size_t batch = 16;
    std::vector<TracedRun> runs(count);
    for (std::size_t first = 0; first < count; first += batch) {
      const Snapshot& built = build(kind);
      std::vector<std::array<RawLog, 2>> logs(std::min(batch, count - first));
      workshop_.crew().for_each(logs.size(), [&](Worker& worker, std::size_t index) {
        for (std::size_t side = 0; side < 2; ++side) {
          RawLog::clear(worker.control().trace(), probes_.points.size(), dense);
          if (!launch(worker, built, first + index, detail::fill_bytes.at(2 * side)))
            runs[first + index].has_finished = false;
          logs[index].at(side) = RawLog(worker.control().trace());
        }
      });
      for (std::size_t i = 0; i < logs.size(); ++i)
        runs[first + i].visits = decoder_.decode(logs[i][0], logs[i][1]);
    }
    return runs;
  }

  detail::Session& session_;
  const detail::Workshop& workshop_;
  detail::Overlay changes_;
  std::unique_ptr<detail::ProgramRecord> patched_;
  detail::trace::Probes probes_;
  detail::trace::Decoder decoder_;
  std::map<BuildKind, Snapshot> builds_;
};

Tracer::Tracer(const Context& context, const std::function<bool(Function)>& wanted,
               const Candidate& edits)
    : implementation_(std::make_unique<Implementation>(detail::ContextState::of(context).session,
                                                       wanted, edits)) {}
Tracer::Tracer(Tracer&& other) noexcept = default;
Tracer& Tracer::operator=(Tracer&& other) noexcept = default;
Tracer::~Tracer() = default;

Program Tracer::program() const { return implementation_->program(); }
std::span<const TracePoint> Tracer::points() const { return implementation_->points(); }

std::vector<TracedRun> Tracer::run(std::span<const Test> tests, std::size_t dense) {
  return implementation_->run(tests, dense);
}

std::vector<TracedRun> Tracer::run(std::span<const Input> inputs, std::size_t dense) {
  return implementation_->run(inputs, dense);
}

namespace {

Scalar scalar_of_leaf(const detail::symbolic::Leaf& leaf) {
  using Kind = detail::symbolic::DataType::Kind;
  if (leaf.kind == Kind::real) return leaf.width == 32 ? Scalar::float32 : Scalar::float64;
  if (leaf.width == 1) return Scalar::boolean;
  const int size = std::countr_zero(std::bit_ceil(std::clamp(leaf.width, 8U, 64U)) / 8);
  return static_cast<Scalar>((2 * size) + (leaf.kind == Kind::signed_integer ? 1 : 2));
}

}  // namespace

std::optional<std::vector<EntryInput>> entry_inputs(const Context& context) {
  constexpr std::size_t most_calls = 24;
  const detail::symbolic::Specimen* specimen = detail::ContextState::of(context).session.specimen();
  if (specimen == nullptr || !specimen->takes_values()) return std::nullopt;
  if (const std::string& obstacle = specimen->signature().obstacle; !obstacle.empty()) {
    throw Error("no input can be made for " + obstacle +
                ".\nGive --entry a function that takes numbers, or add a small one that does.");
  }
  std::vector<EntryInput> inputs;
  for (const detail::symbolic::Argument& argument : specimen->signature().arguments) {
    for (const detail::symbolic::Leaf& leaf : argument.leaves)
      inputs.push_back({argument.name + leaf.path, scalar_of_leaf(leaf)});
  }
  if (const auto result = specimen->result_of_inputs())
    inputs.resize(inputs.size() + most_calls, {"", scalar_of_leaf(*result)});
  return inputs;
}

}  // namespace aprkit
