#include "evidence/exploration/recording.hpp"

#include <algorithm>
#include <map>

#include "evidence/differential/sanitizer_reports.hpp"
#include "evidence/exploration/driven_run.hpp"
#include "runtime/driver/protocol.h"
#include "subject/build/file_selection.hpp"
#include "subject/drivers/driver.hpp"

namespace aprkit::detail::exploration {
namespace {

constexpr std::size_t most_recorded_tests = 96;
constexpr std::size_t most_process_seeds = 300;
constexpr std::size_t most_test_programs = 16;

/// Those that lead to the patch come first, and among them the first few of each path.
std::vector<CallPoint> chosen_points(const std::vector<CallPoint>& logged) {
  std::map<std::uint64_t, std::set<std::uint64_t>> targets;
  std::multimap<std::pair<bool, std::size_t>, CallPoint> ranked;
  for (const CallPoint& point : logged) {
    std::set<std::uint64_t>& alike = targets[point.path];
    alike.insert(point.number + point.distance);
    ranked.emplace(std::pair(!point.leads_to_patch(), alike.size()), point);
  }
  std::vector<CallPoint> points;
  for (const auto& [rank, point] : ranked) {
    const auto known = std::ranges::find_if(points, [&](const CallPoint& other) {
      return other.key == point.key && other.occurrence == point.occurrence;
    });
    if (known != points.end()) {
      known->distance = std::max(known->distance, point.distance);
    } else if (points.size() < aprkit_most_checkpoints) {
      points.push_back(point);
    }
  }
  return points;
}

class SeedMaker {
public:
  explicit SeedMaker(const RecordingPlace& place) : place_(place) {}

  void add_process(const RecordedTest& test, const DriverLog& log) {
    const ProcessInput input = portable_input(log, place_);
    const bool is_test_program =
        looks_like_test_code(fs::path(log.program).lexically_relative(place_.root));
    // The arguments of a test program only choose among its checks.
    const bool has_input = !input.standard_input.empty() || !input.files.empty() ||
                           (!is_test_program && !input.arguments.empty());
    if (!has_input || process_inputs_.size() >= most_process_seeds ||
        !process_inputs_.emplace(log.program, input).second)
      return;
    Launch launch{log.program, place_.root, own_environment(log, true)};
    launch.is_test_program = is_test_program;
    const auto known = std::ranges::find_if(seeds_.launches, [&](const Launch& other) {
      return other.points.empty() && other.program == launch.program &&
             other.environment == launch.environment;
    });
    take_slots(
        input,
        add_seed(known != seeds_.launches.end() ? *known : seeds_.launches.emplace_back(launch),
                 test));
  }

  /// With `needs_new_path`, only if its calls take the patch some way that none has so far.
  void add_calls(const RecordedTest& test, const DriverLog& log, bool needs_new_path) {
    std::vector<CallPoint> points = chosen_points(log.points);
    // Such as one test program that is built twice.
    std::erase_if(points, [&](const CallPoint& point) {
      return calls_.contains({point.key, point.occurrence, point.number});
    });
    const bool is_new = std::ranges::any_of(points, [&](const CallPoint& point) {
      return !needs_new_path || !paths_.contains(point.path);
    });
    if (!is_new || test_programs_ == most_test_programs) return;
    ++test_programs_;
    std::error_code ignored;
    const bool has_folder =
        relative_within(log.folder, place_.root) &&
        fs::is_directory(in_copy(log.folder, place_.root, place_.copy), ignored);
    const Launch& launch =
        seeds_.launches.emplace_back(Launch{log.program,
                                            has_folder ? fs::path(log.folder) : place_.root,
                                            own_environment(log, false),
                                            points,
                                            {log.arguments.begin() + 1, log.arguments.end()},
                                            log.standard_input,
                                            Seconds(2) + (2 * test.time)});
    for (std::uint32_t i = 0; i < points.size(); ++i) {
      calls_.insert({points[i].key, points[i].occurrence, points[i].number});
      paths_.insert(points[i].path);
      add_seed(launch, test).point = i;
    }
  }

  SeedSet take() { return std::move(seeds_); }

private:
  Seed& add_seed(const Launch& launch, const RecordedTest& test) {
    return seeds_.all.emplace_back(Seed{&launch, test.test->name(), test.is_mended});
  }

  const RecordingPlace& place_;
  SeedSet seeds_;
  std::set<std::pair<std::string, ProcessInput>> process_inputs_;
  std::set<std::array<std::uint64_t, 3>> calls_;
  std::set<std::uint64_t> paths_;
  std::size_t test_programs_ = 0;
};

}  // namespace

std::vector<RecordedTest> tests_to_record(const PreparedSubject& prepared,
                                          const PatchedVersion& version, const Marks& marks,
                                          std::span<const std::string> mended) {
  std::multimap<std::pair<int, std::int64_t>, RecordedTest> ranked;
  for (const TestRecord& test : version.tests.baseline.tests) {
    const auto& covering = version.covering_tests;
    const auto with_patch = std::ranges::find(covering, test.name(), &TestRecord::name);
    const auto& old = prepared.baseline.tests;
    const auto without = std::ranges::find(old, test.name(), &TestRecord::name);
    const bool is_near =
        without != old.end() && without->passes() &&
        std::ranges::any_of(marks.functions, [&](const FunctionRecord* function) {
          const SiteId site = function->body().site;
          return site < without->reached_sites.size() && without->reached_sites[site];
        });
    const bool is_mended = std::ranges::count(mended, test.name()) > 0;
    if (!is_mended && with_patch == covering.end() && !is_near) continue;
    const int rank = (is_mended ? 0 : 2) + (with_patch != covering.end() ? 0 : 1);
    ranked.emplace(std::pair(rank, with_patch != covering.end() ? with_patch->steps : test.steps),
                   RecordedTest{&test, is_mended});
  }
  std::vector<RecordedTest> tests;
  for (const auto& [rank, test] : ranked) {
    if (tests.size() < most_recorded_tests) tests.push_back(test);
  }
  return tests;
}

void record(const BuildRunner& runner, const Snapshot& build, Seconds allowed,
            std::vector<RecordedTest>& tests) {
  RunControl& run_control = runner.run_control();
  const Seconds end = run_control.elapsed() + allowed;
  runner.pool().for_each(tests.size(), [&](Worker& worker, std::size_t index) {
    RecordedTest& recorded = tests[index];
    const Seconds left = end - run_control.elapsed();
    if (left <= Seconds(0)) {
      recorded.test = nullptr;
      return;
    }
    worker.load(build);
    worker.control().reset();
    ++run_control.test_runs;
    const TestRun run = runner.subject().run_test(
        worker, *recorded.test->source,
        {.time_limit = std::max(left, allowed / 4),
         .adapt = [&](Command& command) { add_driver("record", command, worker); }});
    recorded.has_passed = run.outcome == TestOutcome::passed;
    recorded.time = run.time;
    recorded.processes = read_recordings(worker);
    const std::string reports = sanitizer_reports(worker);
    read_sanitizers(reports + run.output, recorded.run);
    recorded.leaked_bytes = leaked_bytes(reports);
    if (run.outcome == TestOutcome::timed_out && recorded.run.fault == Run::Fault::none)
      recorded.run.fault = Run::Fault::hang;
  });
  std::erase_if(tests, [](const RecordedTest& each) { return each.test == nullptr; });
}

SeedSet seeds_of(std::span<const RecordedTest> tests, const RecordingPlace& place) {
  SeedMaker maker(place);
  // Those that run the patch come first, and among them the first few of each path.
  std::map<std::pair<bool, std::uint64_t>, int> repeats;
  std::multimap<std::pair<bool, int>, std::pair<const RecordedTest*, const DriverLog*>> ranked;
  for (const RecordedTest& test : tests) {
    for (const DriverLog& log : test.processes) {
      const std::uint64_t path = log.path.value_or(1);
      ranked.emplace(std::pair(path % 2 == 0, repeats[{test.is_mended, path}]++),
                     std::pair(&test, &log));
    }
  }
  for (const auto& [rank, process] : ranked) maker.add_process(*process.first, *process.second);
  for (const bool is_choosy : {true, false}) {
    for (const RecordedTest& test : tests) {
      for (const DriverLog& log : test.processes)
        maker.add_calls(test, log, is_choosy && (!test.is_mended || test.processes.size() > 4));
    }
  }
  return maker.take();
}

}  // namespace aprkit::detail::exploration
