#include "subject/subject.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include <aprkit/error.hpp>

#include "support/text.hpp"

namespace aprkit::detail {

Command test_command(std::vector<std::string> arguments, const Worker& worker,
                     const TestConditions& conditions) {
  Command command{std::move(arguments), worker.tree_inside()};
  command.limits.memory_bytes = 2ULL << 30U;
  command.limits.processes = 256;
  command.limits.fixed_addresses = conditions.fixed_addresses;
  if (is_woven(conditions.build)) {
    // Blocks that come back from glibc's thread cache would not be filled.
    command.environment.emplace_back("GLIBC_TUNABLES=glibc.malloc.tcache_count=0");
  }
  return command;
}

TestRun test_run(RunResult result, bool is_right) {
  TestOutcome outcome = TestOutcome::crashed;
  if (result.end.kind == ProcessEnd::Kind::timed_out) outcome = TestOutcome::timed_out;
  if (result.end.kind == ProcessEnd::Kind::exited) {
    outcome = is_right ? TestOutcome::passed : TestOutcome::failed;
  }
  TestRun run{outcome, result.time, std::move(result.output),
              result.end.kind == ProcessEnd::Kind::over_limit};
  if (result.end.kind == ProcessEnd::Kind::signalled)
    run.remark = fmt::format("signal {}", result.end.code);
  return run;
}

void write_source(const fs::path& path, std::string_view text) {
  fs::create_directories(path.parent_path());
  fs::remove(path);
  write_file(path, text);
  // The kernel's own stamp is coarse enough to equal that of an object file built just before.
  fs::last_write_time(path, fs::file_time_type::clock::now());
}

void fail_to_build(std::string_view what, std::string_view log, std::string_view next_step) {
  const std::string end = tail(log, 20, "  ");
  throw Error(fmt::format("{}{}{}\n{}", what,
                          end.empty() ? ", and its build prints nothing." : ". Its log ends:\n",
                          end, next_step));
}

bool is_cplusplus_file(const fs::path& path) {
  constexpr std::array extensions = {".cpp", ".cc", ".cxx", ".c++", ".C", ".hpp", ".hh", ".hxx"};
  return std::ranges::find(extensions, path.extension().string()) != extensions.end();
}

}  // namespace aprkit::detail
