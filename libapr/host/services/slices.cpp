// The slices of the tests, as a localizer sees them.

#include <algorithm>
#include <atomic>

#include <llvm/ADT/SmallVector.h>
#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Regex.h>

#include <aprkit/localizer.hpp>

#include "host/context_state.hpp"
#include "runtime/slice_events.h"
#include "support/text.hpp"

namespace aprkit {
namespace detail {
namespace {

Slice slice_of(const std::vector<Feature>& features, const ProgramRecord& program) {
  Slice slice;
  for (const Feature feature : features) {
    const Node site(*program.sites[feature / 3]);
    if (feature % 3 == APRKIT_VISITS) {
      slice.statements.push_back(site);
    } else {
      slice.branches.push_back({site, feature % 3 == APRKIT_FINDS_TRUE});
    }
  }
  return slice;
}

/// The line of a source that a message names as `FILE:LINE` or `FILE(LINE)`, and the one before.
std::string source_named_in(std::string_view message, const BuildRunner& runner) {
  llvm::SmallVector<llvm::StringRef> parts;
  std::size_t number = 0;
  if (!llvm::Regex(R"(([^ :("'`]+\.(c|cc|cpp|cxx))(:|\(|, line )([0-9]+))")
           .match(message, &parts) ||
      parts[4].getAsInteger(10, number))
    return "";
  const fs::path& root = runner.subject().root();
  const fs::path named = parts[1].str();
  fs::path file = (root / named).lexically_normal();
  for (const CompileCommand& command : runner.program().commands) {
    if (!fs::exists(file) && command.file.filename() == named.filename()) file = command.file;
  }
  if (!relative_within(file, root) || !fs::is_regular_file(file)) return "";
  const std::string text = read_file(file);
  const std::vector<std::string_view> lines = split_lines(text);
  if (number < 2 || number > lines.size()) return "";
  return std::string("\n").append(lines[number - 2]).append(lines[number - 1]);
}

/// One run of predicate switching.
struct SwitchTrial {
  Branch branch;
  const TestRecord* test;
  const SlicedFailingTest* sliced;
  const SliceFailure* failure;
  std::uint32_t call;
  Feature feature;
};

/// In the failure that takes the branch latest before it shows.
std::optional<SwitchTrial> trial_for(Branch branch, const PreparedSubject& prepared) {
  const Feature feature = (3 * branch.statement.record().site) +
                          (branch.value ? APRKIT_FINDS_TRUE : APRKIT_FINDS_FALSE);
  std::optional<SwitchTrial> best;
  std::size_t nearest = SIZE_MAX;
  for (const TestRecord& test : prepared.baseline.tests) {
    const auto sliced = prepared.slices.failing.find(test.subject_index);
    if (sliced == prepared.slices.failing.end()) continue;
    for (const SliceFailure& failure : sliced->second.failures) {
      for (std::size_t back = 0; back < std::min(nearest, failure.calls.size()); ++back) {
        if (std::ranges::count(prepared.slices.features.at(failure.calls[back].hash), feature) == 0)
          continue;
        best = {branch, &test, &sliced->second, &failure, failure.calls[back].number, feature};
        nearest = back;
      }
    }
  }
  return best;
}

}  // namespace
}  // namespace detail

std::vector<Failure> LocalizeContext::failures() const {
  const detail::PreparedSubject& prepared = state().session.prepared();
  const detail::ProgramRecord& program = prepared.runner.program();
  std::vector<Failure> found;
  for (const detail::TestRecord& test : prepared.baseline.tests) {
    const auto sliced = prepared.slices.failing.find(test.subject_index);
    if (sliced == prepared.slices.failing.end()) continue;
    if (sliced->second.failures.empty())
      found.push_back({Test(test), "", {detail::slice_of(sliced->second.features, program)}, {}});
    for (const detail::SliceFailure& each : sliced->second.failures) {
      Failure failure{Test(test),
                      each.message + detail::source_named_in(each.message, prepared.runner),
                      {},
                      {}};
      for (const aprkit_call& call : each.calls)
        failure.slices.push_back(detail::slice_of(prepared.slices.features.at(call.hash), program));
      for (const std::uint32_t site : each.stack) failure.stack.emplace_back(*program.sites[site]);
      found.push_back(std::move(failure));
    }
  }
  return found;
}

std::vector<Slice> LocalizeContext::passing_slices() const {
  const detail::PreparedSubject& prepared = state().session.prepared();
  std::vector<Slice> slices;
  slices.reserve(prepared.slices.passing.size());
  for (const std::uint64_t hash : prepared.slices.passing)
    slices.push_back(
        detail::slice_of(prepared.slices.features.at(hash), prepared.runner.program()));
  return slices;
}

std::vector<Branch> LocalizeContext::critical_branches(std::span<const Branch> candidates) const {
  using namespace detail;
  const PreparedSubject& prepared = state().session.prepared();
  const BuildRunner& runner = prepared.runner;
  RunControl& run_control = runner.run_control();
  const Seconds allowed = std::min(
      {Seconds(0.3) + runner.first_build_time() / 10, Seconds(10), run_control.time_left() / 10});
  std::vector<SwitchTrial> trials;
  for (const Branch branch : candidates) {
    const auto trial = trial_for(branch, prepared);
    if (trial && trial->sliced->time < allowed / 2) trials.push_back(*trial);
  }
  run_control.set_activity("switching predicates");
  const Seconds end = run_control.elapsed() + allowed;
  std::vector<std::atomic<bool>> is_critical(trials.size());
  runner.pool().for_each(trials.size(), [&](Worker& worker, std::size_t index) {
    const SwitchTrial& trial = trials[index];
    is_critical[index] =
        run_control.elapsed() < end &&
        is_mended_by_switch(runner, worker, prepared.probed.snapshot, *trial.test, *trial.sliced,
                            *trial.failure, trial.call, trial.feature);
  });
  std::vector<Branch> critical;
  for (std::size_t index = 0; index < trials.size(); ++index) {
    if (is_critical[index]) critical.push_back(trials[index].branch);
  }
  return critical;
}

}  // namespace aprkit
