#include "evaluate/replay/diff_screen.hpp"

#include <algorithm>
#include <map>

#include "evaluate/replay/expected_files.hpp"

namespace aprkit::detail {

DiffScreen::DiffScreen(std::span<const PrintedHunk> hunks, std::vector<ReplayedProcess> processes,
                       const fs::path& tree)
    : processes_(std::move(processes)) {
  std::ranges::stable_sort(processes_, {}, &ReplayedProcess::time);
  std::vector<std::string_view> outputs;
  outputs.reserve(processes_.size());
  for (const ReplayedProcess& process : processes_) outputs.emplace_back(process.output);
  wrong_ = find_wrong_outputs(hunks, outputs);
  needs_all_mended_ = !wrong_.empty();
  if (wrong_.empty()) wrong_ = lines_missing_from_outputs(processes_, tree);
}

bool DiffScreen::changes_too_many_others(const Attempt& attempt) const {
  const int most_other_changes = chances_ > 0 ? 3 : 0;
  int changes = 0;
  for (std::size_t i = 0; i < processes_.size() && changes <= most_other_changes; ++i) {
    const ReplayedProcess& process = processes_[i];
    const auto is_printer = [i](const WrongOutput& wrong) {
      return std::ranges::count(wrong.printers, i) > 0;
    };
    if (!attempt.has_gate_in(process.sites) || std::ranges::any_of(wrong_, is_printer)) continue;
    attempt.arm();
    if (process.behaviour_of(process.run(attempt), attempt.worker) != process.behaviour) ++changes;
  }
  if (changes > 0 && changes <= most_other_changes) --chances_;
  return changes > most_other_changes;
}

std::optional<TestRun> DiffScreen::rule_out(const Attempt& attempt) const {
  if (!is_usable()) return std::nullopt;
  std::map<std::size_t, std::string> outputs;
  // A run that was stopped may only have been slow.
  bool is_stopped = false;
  const auto output_of = [&](std::size_t position) -> const std::string& {
    const ReplayedProcess& process = processes_[position];
    const auto [known, is_new] = outputs.try_emplace(position, process.output);
    if (is_new && attempt.has_gate_in(process.sites)) {
      attempt.arm();
      const RunResult result = process.run(attempt);
      is_stopped = is_stopped || result.end.kind == ProcessEnd::Kind::timed_out;
      known->second = result.output + result.errors;
    }
    return known->second;
  };
  const auto mended = std::ranges::count_if(wrong_, [&](const WrongOutput& wrong) {
    return std::ranges::any_of(wrong.printers, [&](std::size_t position) {
      const std::string& output = output_of(position);
      return output != processes_[position].output && wrong.is_mended_in(output);
    });
  });
  if (is_stopped) return std::nullopt;
  if (mended < (needs_all_mended_ ? std::ssize(wrong_) : 1))
    return TestRun{.outcome = TestOutcome::failed, .output = {}, .gets_further = mended > 0};
  if (changes_too_many_others(attempt)) return TestRun{TestOutcome::failed, {}, {}};
  return std::nullopt;
}

}  // namespace aprkit::detail
