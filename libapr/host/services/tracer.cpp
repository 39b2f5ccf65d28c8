#include <algorithm>
#include <bit>

#include <aprkit/trace.hpp>

#include "host/context_state.hpp"
#include "host/services/probed_version.hpp"
#include "instrument/trace/decoder.hpp"
#include "instrument/weave/runtime_text.hpp"
#include "symbolic/verify/harnessed_program.hpp"

namespace aprkit {

using detail::BuildKind;
using detail::Snapshot;
using detail::Worker;
using detail::trace::RawLog;

class Tracer::Implementation {
public:
  Implementation(detail::Session& session, const std::function<bool(Function)>& wanted,
                 const Candidate& edits)
      : version_(session, edits),
        runner_(version_.runner()),
        probes_(plan([&](Function function) {
          return version_.is_own(function.body().file().record()) && wanted(function);
        })),
        decoder_(probes_) {}

  [[nodiscard]] Program program() const { return version_.program(); }
  [[nodiscard]] std::span<const TracePoint> points() const { return probes_.points; }

  std::vector<TracedRun> run(std::span<const Test> tests, const Options& options) {
    using detail::Patience;
    const auto is_driven = [](Test test) {
      return test.record().source->on_driven_build != nullptr;
    };
    // Each stretch of tests that need one kind of build is run by itself.
    const auto alike = static_cast<std::size_t>(
        std::ranges::find_if(
            tests, [&](Test test) { return is_driven(test) != is_driven(tests.front()); }) -
        tests.begin());
    if (alike < tests.size()) {
      std::vector<TracedRun> runs = run(tests.first(alike), options);
      std::ranges::move(run(tests.subspan(alike), options), std::back_inserter(runs));
      return runs;
    }
    return run_each(
        tests.size(), options,
        !tests.empty() && is_driven(tests.front()) ? BuildKind::driven : BuildKind::woven,
        [&](Worker& worker, const Snapshot& build, std::size_t index, std::uint8_t fill) {
          const detail::TestRecord& test = tests[index].record();
          const bool may_hang = test.ran_away || options.choice != 0;
          return runner_
              .run_woven(worker, build, test, {}, fill,
                         may_hang ? Patience::searching : Patience::confirming)
              .outcome;
        });
  }

  std::vector<TracedRun> run(std::span<const Input> inputs, const Options& options) {
    if (!inputs.empty() && !runner_.subject().has_driver())
      throw Error("this project cannot be run on an input.\nAdd --run CMD and --inputs DIR.");
    return run_each(
        inputs.size(), options, BuildKind::trapping,
        [&](Worker& worker, const Snapshot& build, std::size_t index, std::uint8_t fill) {
          return detail::test_run(runner_.run_input(worker, build, inputs[index],
                                                    {.build = BuildKind::trapping,
                                                     .time_limit = Seconds(1),
                                                     .usual_output = 1U << 20U,
                                                     .startup = build.startup},
                                                    {runner_.subject().free_steps(), fill}),
                                  TestOutcome::passed)
              .outcome;
        });
  }

private:
  using Launch = std::function<TestOutcome(Worker&, const Snapshot&, std::size_t, std::uint8_t)>;

  /// Callers own the objects that they pass, so all files get probes where that is cheap.
  [[nodiscard]] detail::trace::Probes plan(const std::function<bool(Function)>& wanted) const {
    std::vector<const detail::FileRecord*> files = version_.files();
    std::erase_if(files, [&](const detail::FileRecord* file) {
      return !runner_.subject().build().is_whole() && !runner_.builds_quickly() &&
             std::ranges::none_of(file->functions, [&](const auto& function) {
               return wanted(Function(*function));
             });
    });
    return detail::trace::plan_probes(files, wanted);
  }

  std::vector<TracedRun> run_each(std::size_t count, const Options& options, BuildKind kind,
                                  const Launch& launch) {
    // Logs are large, so only a few wait to be read.
    constexpr std::size_t batch = 16;
    if (count > 0 && !builds_.contains(kind))
      builds_.emplace(kind, version_.build(probes_.insertions, detail::tracing_text, kind));
    std::vector<TracedRun> runs(count);
    for (std::size_t first = 0; first < count; first += batch) {
      std::vector<std::array<RawLog, 2>> logs(std::min(batch, count - first));
      runner_.pool().for_each(logs.size(), [&](Worker& worker, std::size_t index) {
        for (std::size_t side = 0; side < 2; ++side) {
          RawLog::clear(worker.control().trace(), probes_.points.size(), options);
          const TestOutcome outcome =
              launch(worker, builds_.at(kind), first + index, detail::fill_bytes.at(2 * side));
          if (outcome != TestOutcome::passed) runs[first + index].outcome = outcome;
          logs[index].at(side) = RawLog(worker.control().trace());
        }
      });
      for (std::size_t i = 0; i < logs.size(); ++i)
        runs[first + i].visits = decoder_.decode(logs[i][0], logs[i][1]);
    }
    return runs;
  }

  detail::ProbedVersion version_;
  const detail::BuildRunner& runner_;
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

std::vector<TracedRun> Tracer::run(std::span<const Test> tests, const Options& options) {
  return implementation_->run(tests, options);
}

std::vector<TracedRun> Tracer::run(std::span<const Input> inputs, const Options& options) {
  return implementation_->run(inputs, options);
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
  const detail::symbolic::HarnessedProgram* harnessed =
      detail::ContextState::of(context).session.harnessed();
  if (harnessed == nullptr || !harnessed->takes_values()) return std::nullopt;
  if (const std::string& obstacle = harnessed->signature().obstacle; !obstacle.empty()) {
    throw Error("no input can be made for " + obstacle +
                ".\nGive --entry a function that takes numbers, or add a small one that does.");
  }
  std::vector<EntryInput> inputs;
  for (const detail::symbolic::Argument& argument : harnessed->signature().arguments) {
    for (const detail::symbolic::Leaf& leaf : argument.leaves)
      inputs.push_back({argument.name + leaf.path, scalar_of_leaf(leaf)});
  }
  if (const auto result = harnessed->result_of_inputs())
    inputs.resize(inputs.size() + most_calls, {"", scalar_of_leaf(*result)});
  return inputs;
}

}  // namespace aprkit
