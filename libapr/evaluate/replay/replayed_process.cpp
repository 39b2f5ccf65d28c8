#include "evaluate/replay/replayed_process.hpp"

#include <algorithm>
#include <numeric>

#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Regex.h>

#include "support/text.hpp"

namespace aprkit::detail {

void Attempt::arm_sites() const {
  std::vector<Flag> sites(runner.program().sites.size());
  std::iota(sites.begin(), sites.end(), 0);
  BuildRunner::arm(worker, test, sites, fill);
}

std::vector<bool> Attempt::reached_sites() const {
  std::vector<bool> sites(runner.program().sites.size());
  for (std::size_t site = 0; site < sites.size(); ++site)
    sites[site] = worker.control().reached(site);
  return sites;
}

bool Attempt::has_gate_in(const std::vector<bool>& sites) const {
  return std::ranges::any_of(gates, [&](SiteId gate) { return sites[gate]; });
}

bool ReplayedProcess::try_out(const Attempt& unpatched, Seconds limit) {
  if (!start.is_whole) return false;
  Worker& worker = unpatched.worker;
  unpatched.arm_sites();
  const RunResult first = replay(start, worker, unpatched.build, limit);
  const auto seen = behaviour_of(first, worker);
  sites = unpatched.reached_sites();
  const bool ends_alike =
      start.status ? first.end.kind == ProcessEnd::Kind::exited && first.end.code == *start.status
                   : !first.end.succeeded();
  if (!seen || !ends_alike) return false;

  behaviour = *seen;
  output = first.output + first.errors;
  time = first.time;
  activity = worker.control().activity();
  // A culprit has now failed twice, which will do where a third run takes long.
  if (is_culprit && time > Seconds(1)) return true;

  unpatched.arm();
  const Clock::time_point begin = Clock::now();
  if (behaviour_of(replay(start, worker, unpatched.build, limit), worker) != seen) return false;
  time = Clock::now() - begin;
  return true;
}

RunResult ReplayedProcess::run(const Attempt& attempt, double patience) const {
  ++attempt.runner.run_control().test_runs;
  return replay(start, attempt.worker, attempt.build, patience * (Seconds(0.06) + (20 * time)));
}

std::optional<std::string> ReplayedProcess::behaviour_of(const RunResult& result,
                                                         Worker& worker) const {
  if (result.end.kind == ProcessEnd::Kind::timed_out) return std::nullopt;
  if (!is_culprit) return visible_behaviour(result, worker);
  return result.end.succeeded() ? mended : "";
}

std::ptrdiff_t failures_in_log(std::string_view log) {
  static const llvm::Regex failure("fail|error|not ok", llvm::Regex::IgnoreCase);
  constexpr std::size_t longest = 16UL << 10U;
  return std::ranges::count_if(split_lines(log.substr(log.size() - std::min(longest, log.size()))),
                               [](std::string_view line) { return failure.match(line); });
}

}  // namespace aprkit::detail
