#include "evaluate/replay/recorded_test.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "runtime/driver/protocol.h"
#include "subject/drivers/recorded_process.hpp"
#include "support/digest.hpp"
#include "support/text.hpp"

namespace aprkit::detail {
namespace {

constexpr std::size_t longest_recorded_command = 96UL << 10U;
constexpr std::uint64_t largest_written_file = 64UL << 20U;

/// Where the host has a path of the sandbox, given that the tree is `copy`. Empty unless the
/// sandbox can write there. No link is followed out of the copy.
fs::path host_path(const fs::path& path, const Worker& worker, const fs::path& copy) {
  const fs::path root = worker.tree_inside();
  const fs::path resolved = resolve_in_copy(worker.with_own_paths(path.native()), root, copy);
  if (const auto below = relative_within(resolved, root)) return copy / *below;
  if (const auto below = relative_within(resolved, worker.tmp_inside()))
    return worker.tmp() / *below;
  return {};
}

bool holds_text(const fs::path& path, std::string_view text) {
  std::error_code ignored;
  return fs::is_regular_file(fs::symlink_status(path, ignored)) && read_file(path) == text;
}

/// A script may compile a test program. That can be kept if the woven code is in a library.
void keep_built_program(const fs::path& program, const Worker& worker, const Snapshot& build,
                        RecordedStart& start) {
  const fs::path kept = host_path(program, worker, build.folder);
  std::error_code ignored;
  if (kept.empty() || (relative_within(kept, build.folder) && fs::exists(kept, ignored))) return;
  const fs::path made = host_path(program, worker, worker.tree());
  start.is_whole = fs::is_regular_file(fs::symlink_status(made, ignored));
  if (!start.is_whole) return;
  start.built_program = program;
  start.files[program] = worker.with_lead_paths(read_file(made));
  start.is_whole = start.files[program].find(".data.aprkit") == std::string::npos;
}

/// As the process had them, less the recorder.
std::vector<std::string> settings_for_replay(const DriverLog& log) {
  // Each run would write, and then lose, a file of counters for each source that gcov follows.
  std::vector<std::string> settings{"GCOV_PREFIX=/dev/null", "GCOV_ERROR_FILE=/dev/null"};
  const std::string recorder = (support_folder() / "driver.so").string();
  for (const std::string& setting : log.environment) {
    if (!setting.starts_with("APRKIT_DRIVER"))
      settings.push_back(setting.starts_with("LD_PRELOAD=") ? replace_all(setting, recorder, "")
                                                            : setting);
  }
  return settings;
}

RecordedStart start_of(const DriverLog& log, const Worker& worker, const Snapshot& build) {
  RecordedStart start;
  start.command = limited_command(log.arguments, worker, {});
  start.command.directory = log.folder;
  start.command.environment = settings_for_replay(log);
  start.command.limits.file_bytes = largest_written_file;
  start.standard_input = log.standard_input;
  start.status = log.status;
  start.key = log.key;
  keep_built_program(log.program, worker, build, start);
  for (const auto& [name, contents] : log.files_read) {
    const fs::path path = (fs::path(log.folder) / name).lexically_normal();
    const fs::path kept = host_path(path, worker, build.folder);
    if (!kept.empty() && !(relative_within(kept, build.folder) && holds_text(kept, contents)))
      start.files.try_emplace(path, contents);
  }
  const std::size_t length =
      fmt::formatted_size("{} {}", fmt::join(log.arguments, " "), fmt::join(log.environment, " "));
  start.is_whole = start.is_whole && length < longest_recorded_command &&
                   log.standard_input.size() < aprkit_longest_text;
  return start;
}

TestRun run_with_driver(const BuildRunner& runner, Worker& worker, const Snapshot& build,
                        const TestRecord& test, const std::string& setting) {
  return runner.run_woven(
      worker, build, test, {}, fill_bytes.front(), Patience::searching, [&](Command& command) {
        preload("driver.so", command, worker);
        command.environment.insert(command.environment.end(),
                                   {"APRKIT_DRIVER=starts", setting,
                                    "APRKIT_DRIVER_FOLDER=" + worker.tmp_inside().string()});
      });
}

void describe_entry(const fs::path& path, const fs::path& top, std::string& text) {
  std::error_code ignored;
  const fs::file_status status = fs::symlink_status(path, ignored);
  text += fmt::format("\n{} {} {}", path.lexically_relative(top).string(),
                      static_cast<int>(status.type()), static_cast<int>(status.permissions()));
  if (fs::is_symlink(status)) text += fs::read_symlink(path, ignored).string();
  if ((status.permissions() & fs::perms::owner_read) == fs::perms::none) return;
  if (fs::is_regular_file(status)) text += to_hex(digest_of(read_file(path)));
  if (!fs::is_directory(status)) return;
  for (const fs::path& entry :
       std::set<fs::path>(fs::directory_iterator(path, ignored), fs::directory_iterator()))
    describe_entry(entry, top, text);
}

}  // namespace

RecordedTest record_test(const BuildRunner& runner, Worker& worker, const Snapshot& build,
                         const TestRecord& test) {
  RecordedTest recorded{run_with_driver(runner, worker, build, test, "APRKIT_DRIVER_PARENT="), {}};
  const std::vector<DriverLog> logs = read_recordings(worker);
  std::set<std::string> inherited;
  for (const DriverLog& log : logs)
    inherited.insert(log.environment.begin(), log.environment.end());
  for (const DriverLog& log : logs) {
    recorded.starts.push_back(start_of(log, worker, build));
    recorded.starts.back().is_parent =
        inherited.contains(fmt::format("APRKIT_DRIVER_PARENT={:x}", log.key));
  }
  return recorded;
}

TestRun run_with_stubs(const BuildRunner& runner, Worker& worker, const Snapshot& build,
                       const TestRecord& test, std::span<const std::uint64_t> keys) {
  return run_with_driver(runner, worker, build, test,
                         fmt::format("APRKIT_DRIVER_STUBS= {:x} ", fmt::join(keys, " ")));
}

void restore_files(const RecordedStart& start, Worker& worker, const Snapshot& build) {
  worker.load(build);
  std::error_code ignored;
  if (const fs::path folder = host_path(start.command.directory, worker, worker.tree());
      !folder.empty())
    fs::create_directories(folder, ignored);
  for (const auto& [path, contents] : start.files) {
    const fs::path file = host_path(path, worker, worker.tree());
    if (file.empty()) continue;
    fs::create_directories(file.parent_path(), ignored);
    remove_tree(file);
    write_file(file, worker.with_own_paths(contents));
    // Some programs print the times of their files.
    fs::last_write_time(file, fixed_file_time(), ignored);
    if (path == start.built_program)
      fs::permissions(file, fs::perms::owner_exec, fs::perm_options::add, ignored);
  }
}

RunResult replay(const RecordedStart& start, Worker& worker, const Snapshot& build, Seconds limit) {
  restore_files(start, worker, build);
  const std::string input = worker.with_own_paths(start.standard_input);
  return worker.run(start.command, {.time_limit = limit, .input = input, .keeps_errors = true});
}

std::optional<std::string> visible_behaviour(const RunResult& result, Worker& worker) {
  const auto written = worker.written();
  if (!written) return std::nullopt;
  // A sanitizer's report has the id of the process, and addresses.
  std::string_view errors = result.errors;
  if (const std::size_t summary = errors.find("\nSUMMARY: "); summary != std::string_view::npos)
    errors = errors.substr(summary, errors.find('\n', summary + 1) - summary);
  std::string text = fmt::format("{} {} {} {}", static_cast<int>(result.end.kind), result.end.code,
                                 to_hex(digest_of(result.output)), to_hex(digest_of(errors)));
  for (const fs::path& entry : *written) describe_entry(entry, worker.tree().parent_path(), text);
  return text;
}

}  // namespace aprkit::detail
