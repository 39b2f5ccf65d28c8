#include "evidence/differential/shown_outcomes.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <llvm/Support/Regex.h>

#include "support/shell.hpp"

namespace aprkit::detail {
namespace {

constexpr std::size_t longest_shown_output = 1000;

std::string shown_outcome(const Run& run, std::size_t start, bool shows_status) {
  if (run.fault != Run::Fault::none) return "It " + describe_fault(run) + ".";
  std::string text = (start > 0 ? "...\n" : "") + run.output.substr(start, longest_shown_output);
  if (run.output.size() > start + longest_shown_output) text += "...";
  if (!shows_status) return text;
  return fmt::format("{}{}(exit status {})", text, text.empty() || text.ends_with('\n') ? "" : "\n",
                     run.status);
}

/// That of a first line which both have, and which tells a time. It is likely that of the build.
std::size_t banner_size(std::string_view output, std::string_view other) {
  static const llvm::Regex time("[0-9][0-9]:[0-9][0-9]:[0-9][0-9]");
  const std::string_view line = output.substr(0, output.find('\n') + 1);
  return other.starts_with(line) && time.match(line) ? line.size() : 0;
}

}  // namespace

void show_outcomes(const Run& before, const Run& after, Difference& difference) {
  std::size_t start = 0;
  if (std::max(before.output.size(), after.output.size()) > longest_shown_output) {
    const auto same = static_cast<std::size_t>(
        std::ranges::mismatch(before.output, after.output).in1 - before.output.begin());
    const std::size_t line = std::string_view(before.output).substr(0, same).rfind('\n') + 1;
    start = std::max(line + (longest_shown_output / 2), same) - (longest_shown_output / 2);
  }
  const bool shows_status = before.status != after.status || before.fault != after.fault;
  difference.before = shown_outcome(before, start, shows_status);
  difference.after = shown_outcome(after, start, shows_status);
}

std::string script_for(const Difference& difference, const Run& expected, const Run& other,
                       bool with_errors) {
  const std::size_t banner = banner_size(expected.output, other.output);
  return fmt::format(
      "#!/bin/sh\n"
      "# Run this where the program is built. It expects what the program does {} the patch.\n"
      "expected=$(mktemp) || exit\n"
      "trap 'rm -f \"$expected\"' EXIT\n"
      "{} >\"$expected\"\n"
      "{{\n  {}\n  echo \"exit status $?\"\n}} {}{}| cmp - \"$expected\"\n",
      difference.fault != Run::Fault::none || difference.leaks ? "without" : "with",
      printf_command(
          fmt::format("{}exit status {}\n", expected.output.substr(banner), expected.status)),
      difference.replay, with_errors ? "2>&1 " : "", banner > 0 ? "| sed 1d " : "");
}

std::string describe_fault(const Run& run) {
  constexpr std::array faults{"ends",
                              "has undefined behaviour",
                              "depends on uninitialised memory",
                              "has a memory error",
                              "crashes",
                              "does not end"};
  const bool has_detail = !run.detail.empty() && run.fault != Run::Fault::hang;
  return faults.at(static_cast<std::size_t>(run.fault)) +
         (has_detail ? " (" + run.detail + ")" : "");
}

}  // namespace aprkit::detail
