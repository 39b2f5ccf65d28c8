#include "evidence/differential/seeds.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include <aprkit/error.hpp>

#include "support/text.hpp"

namespace aprkit::detail {
namespace {

constexpr std::size_t most_tests = 12;
constexpr std::size_t most_examples = 100;
/// Every version of the program runs on all of them, and its outputs are kept.
constexpr std::size_t most_example_bytes = 4UL << 20U;
constexpr Seconds example_time_limit{10};

/// The failing ones first.
std::vector<Sample> samples_of_tests(const Baseline& baseline) {
  std::vector<Sample> samples;
  for (const TestRecord& test : baseline.tests) {
    if (test.source->has_input()) {
      samples.push_back(
          {{test.source->input, test.source->arguments}, Sample::Origin::test, Test(test)});
    }
  }
  std::ranges::stable_partition(
      samples, [](const Sample& each) { return each.test && !each.test->passes(); });
  return samples;
}

/// Spread evenly over the sizes that fit, from the smallest up. The smallest is always among them.
std::vector<Input> chosen_examples(std::span<const Input> all) {
  std::vector<const Input*> by_size;
  for (const Input& input : all) by_size.push_back(&input);
  std::ranges::stable_sort(by_size, {}, [](const Input* input) { return input->text.size(); });
  const std::size_t count = std::min(all.size(), most_examples);
  std::vector<Input> chosen;
  std::size_t bytes = 0;
  for (std::size_t i = 0; i < count; ++i) {
    const Input& input = *by_size[i * all.size() / count];
    bytes += input.text.size();
    if (i > 0 && bytes > most_example_bytes) break;
    chosen.push_back(input);
  }
  return chosen;
}

struct ExampleRun {
  RunResult result;
  std::int64_t steps = 0;
  bool reaches_program = false;
  bool varies = false;
};

ExampleRun run_example(const PreparedSubject& prepared, Worker& worker, const Input& input) {
  const BuildRunner& runner = prepared.runner;
  std::vector<Flag> sites(runner.program().sites.size());
  std::iota(sites.begin(), sites.end(), 0);
  const auto run = [&] {
    return runner.run_input(worker, prepared.probed.snapshot, input,
                            {.build = BuildKind::woven, .time_limit = example_time_limit},
                            {.flags = sites});
  };
  ExampleRun first{run(), worker.control().steps_taken()};
  first.reaches_program =
      std::ranges::any_of(sites, [&](Flag site) { return worker.control().reached(site); });
  first.varies = first.result.end.kind == ProcessEnd::Kind::exited &&
                 !runner.subject().comparison().agree(first.result.output, run().output);
  return first;
}

void require_start(const PreparedSubject& prepared, const Input& input,
                   std::span<const ExampleRun> runs) {
  // These are the shell's statuses for a command that it cannot start.
  if (!std::ranges::all_of(runs, [](const ExampleRun& run) {
        const auto [kind, code] = run.result.end;
        return !run.reaches_program && kind == ProcessEnd::Kind::exited &&
               (code == 126 || code == 127);
      }))
    return;
  const BuildRunner& runner = prepared.runner;
  const RunResult told =
      runner.run_input(runner.pool().lead(), runner.plain(), input,
                       {.time_limit = example_time_limit, .is_diagnostic = true});
  throw Error(fmt::format(
      "the command that runs an input does not start: {}\nCheck --run. It starts in the project's "
      "folder, and --build must make its program.",
      tail(told.output, 1, "")));
}

/// Tries the driver out, and raises the limits to what the examples need.
void try_examples(const PreparedSubject& prepared, std::span<const Input> examples, Seeds& seeds) {
  RunControl& run_control = prepared.runner.run_control();
  run_control.set_activity("running the example inputs");
  std::vector<ExampleRun> runs(examples.size());
  prepared.runner.pool().for_each(examples.size(), [&](Worker& worker, std::size_t index) {
    runs[index] = run_example(prepared, worker, examples[index]);
  });
  require_start(prepared, examples.front(), runs);
  if (std::ranges::none_of(runs, &ExampleRun::reaches_program)) {
    run_control.log(LogLevel::warning,
                    "no example input runs code that may be patched; check that --run starts what "
                    "--build makes");
  }
  if (const auto varying = std::ranges::count(runs, true, &ExampleRun::varies); varying > 0) {
    run_control.log(
        LogLevel::warning,
        fmt::format("the output on {} changes from run to run, so patches may seem to differ where "
                    "they do not; have --run leave out times and the like",
                    counted(static_cast<std::size_t>(varying), "example input")));
  }
  seeds.time_limit = std::max(seeds.time_limit, Seconds(2));
  for (const ExampleRun& run : runs) {
    if (run.result.end.kind == ProcessEnd::Kind::timed_out) continue;
    seeds.most_steps = std::max(seeds.most_steps, run.steps);
    seeds.time_limit = std::max(seeds.time_limit, 10 * run.result.time);
  }
}

}  // namespace

Seeds gather_seeds(const PreparedSubject& prepared) {
  const Subject& subject = prepared.runner.subject();
  Seeds seeds{samples_of_tests(prepared.baseline), {}};
  std::vector<Input> tests;
  tests.reserve(seeds.samples.size());
  for (const Sample& sample : seeds.samples) tests.push_back(sample.input);
  const std::vector<Input> examples = chosen_examples(subject.examples());
  seeds.generators =
      generators_for(tests, examples, Literals::of(Program(prepared.runner.program())));
  if (seeds.generators.empty()) return {};

  if (seeds.generators.front()->keeps_format())
    std::erase_if(seeds.samples, [](const Sample& each) { return !is_short_text(each.input); });
  if (seeds.samples.size() > most_tests) {
    seeds.samples.erase(seeds.samples.begin() + (most_tests / 2),
                        seeds.samples.end() - (most_tests / 2));
  }
  for (const Input& example : examples) seeds.samples.push_back({example, Sample::Origin::example});

  for (const TestRecord& test : prepared.baseline.tests) {
    if (!test.source->has_input()) continue;
    seeds.most_steps = std::max(seeds.most_steps, test.steps);
    seeds.time_limit = std::max(seeds.time_limit, test.woven_time_limit);
  }
  if (!examples.empty()) try_examples(prepared, examples, seeds);
  seeds.most_steps = subject.free_steps() + (2 * seeds.most_steps);
  return seeds;
}

}  // namespace aprkit::detail
