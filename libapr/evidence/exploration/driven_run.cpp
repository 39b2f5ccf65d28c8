#include "evidence/exploration/driven_run.hpp"

#include <algorithm>
#include <bit>
#include <csignal>

#include <fmt/format.h>

#include "evidence/differential/sanitizer_reports.hpp"
#include "evidence/exploration/driven_builds.hpp"
#include "runtime/driver/protocol.h"
#include "subject/drivers/driver.hpp"
#include "support/text.hpp"

namespace aprkit::detail::exploration {
namespace {

/// Steps end most endless runs long before.
constexpr std::uint32_t run_milliseconds = 2000;
constexpr std::size_t most_written_files = 8;

template <class Plain>
std::string bytes_of(const Plain& plain) {
  return {reinterpret_cast<const char*>(&plain), sizeof plain};
}

class RequestWriter {
public:
  explicit RequestWriter(const Seed& seed) : seed_(seed) {}

  void replace(const Slot& slot, const SlotValue& value) {
    if (slot.is_number() || value.is_null) {
      add_number(slot.parameter, value.number);
    } else if (slot.kind == Slot::Kind::string_in_place) {
      add(slot.parameter, aprkit_in_place, value.text + '\0');
    } else {
      const bool is_ended = slot.kind == Slot::Kind::string || seed_.needs_terminator;
      add(slot.parameter, aprkit_as_block, is_ended ? value.text + '\0' : value.text);
    }
    if (slot.kind != Slot::Kind::buffer) return;
    if (type_of(slot.extent).kind != TypeKind::pointer) {
      add_number(slot.extent, value.text.size());
      return;
    }
    ++count_;
    text_ += bytes_of(aprkit_replacement{static_cast<std::uint32_t>(slot.extent), aprkit_as_offset,
                                         static_cast<std::uint32_t>(value.text.size())});
  }

  [[nodiscard]] std::string request(RunWishes wishes) const {
    return bytes_of(aprkit_driver_request{seed_.point.value_or(0), run_milliseconds,
                                          wishes.wants_history ? 1U : 0U,
                                          wishes.checks_leaks ? 1U : 0U, count_}) +
           text_;
  }

private:
  [[nodiscard]] const TypeRecord& type_of(std::size_t parameter) const {
    return *seed_.function->parameters[parameter]->type;
  }

  void add(std::size_t parameter, std::uint32_t manner, const std::string& bytes) {
    ++count_;
    text_ += bytes_of(aprkit_replacement{static_cast<std::uint32_t>(parameter), manner,
                                         static_cast<std::uint32_t>(bytes.size())}) +
             bytes;
  }

  void add_number(std::size_t parameter, std::uint64_t number) {
    const TypeRecord& type = type_of(parameter);
    add(parameter, aprkit_as_value,
        type.scalar == Scalar::float32 ? bytes_of(static_cast<float>(std::bit_cast<double>(number)))
                                       : bytes_of(number).substr(0, type.size));
  }

  const Seed& seed_;
  std::uint32_t count_ = 0;
  std::string text_;
};

std::string request_for_variant(const Variant& variant, RunWishes wishes) {
  const Seed& seed = *variant.seed;
  RequestWriter writer(seed);
  for (std::size_t i = 0; seed.point && i < variant.values.size(); ++i) {
    // A buffer gets a block of its exact size, so that a read past it is seen.
    if (variant.values[i] != seed.values[i] || seed.slots[i].kind == Slot::Kind::buffer)
      writer.replace(seed.slots[i], variant.values[i]);
  }
  return writer.request(wishes);
}

/// The program may have left anything under the name.
std::optional<std::string> plain_file(const fs::path& path) {
  std::error_code ignored;
  if (!fs::is_regular_file(fs::symlink_status(path, ignored))) return std::nullopt;
  fs::permissions(path, fs::perms::owner_read, fs::perm_options::add, ignored);
  return read_file(path);
}

void write_input_files(const fs::path& folder, const ProcessInput& input) {
  fs::create_directory(folder);
  for (const auto& [name, contents] : input.files) {
    fs::create_directories((folder / name).parent_path());
    write_file(folder / name, contents);
    fs::last_write_time(folder / name, fixed_file_time());
  }
}

std::map<std::string, std::string> written_files(const fs::path& folder,
                                                 const ProcessInput& input) {
  std::map<std::string, std::string> files;
  std::error_code error;
  for (fs::recursive_directory_iterator entry(folder, error), end;
       !error && entry != end && files.size() < most_written_files; entry.increment(error)) {
    const std::string name = entry->path().lexically_relative(folder);
    const auto given = input.files.find(name);
    auto contents = plain_file(entry->path());
    if (contents && (given == input.files.end() || given->second != *contents))
      files.emplace(name, std::move(*contents));
  }
  return files;
}

Command server_command(const Launch& launch, const Worker& worker, RunWishes wishes) {
  Command command{{launch.program}, launch.folder, launch.environment};
  // Checkpoints share most of their memory, but each counts with all of it.
  command.limits = {.file_bytes = 1U << 20U,
                    .memory_bytes = (2ULL << 30U) + (launch.points.size() * (128ULL << 20U)),
                    .processes = 256,
                    .fixed_addresses = wishes.fixed_addresses};
  add_driver(launch.points.empty() ? "process" : "calls", command, worker);
  if (launch.points.empty()) return command;
  std::string points = "APRKIT_DRIVER_POINTS=";
  for (const CallPoint& point : launch.points)
    points += fmt::format("{:x} {:x} {:x} {:x} ", point.key, point.occurrence, point.number,
                          point.distance);
  command.environment.push_back(std::move(points));
  return command;
}

void read_end(ProcessEnd end, const Worker& worker, Outcome& outcome) {
  Run& run = outcome.run;
  const bool is_signal = end.kind == ProcessEnd::Kind::signalled;
  if (end.kind == ProcessEnd::Kind::exited) {
    run.status = end.code;
  } else if (!is_signal || end.code == SIGALRM || end.code == SIGXFSZ) {
    run.fault = Run::Fault::hang;
  } else {
    run.fault = Run::Fault::crash;
    run.detail = fmt::format("signal {}", end.code);
    outcome.is_aborted = end.code == SIGABRT;
  }
  const std::string errors = plain_file(worker.tmp() / APRKIT_DRIVER_ERRORS).value_or("");
  const std::string reports = sanitizer_reports(worker);
  read_sanitizers(reports + errors, run);
  outcome.leaked_bytes = leaked_bytes(reports);
  for (const std::string_view line : split_lines(errors)) {
    if (line.find(": runtime error: ") == std::string_view::npos &&
        !line.starts_with("SUMMARY: ") && !line.starts_with("AddressSanitizer"))
      outcome.errors += line;
  }
}

}  // namespace

void add_driver(const char* mode, Command& command, const Worker& worker) {
  const bool is_recording = std::string_view(mode) == "record";
  command.environment.insert(
      command.environment.end(),
      {fmt::format("APRKIT_DRIVER={}", mode),
       "APRKIT_DRIVER_FOLDER=" + worker.tmp_inside().string(),
       "APRKIT_DRIVER_TABLE=" + (worker.tree_inside() / call_table_name).string(),
       "UBSAN_OPTIONS=symbolize=0", "LSAN_OPTIONS=exitcode=0",
       // A small quarantine keeps forks quick. An old fault must not end a recording.
       fmt::format("ASAN_OPTIONS=symbolize=0:print_legend=0:allocator_may_return_null=1:"
                   "max_allocation_size_mb=64:quarantine_size_mb=4:malloc_context_size=2:"
                   "detect_odr_violation=0:detect_stack_use_after_return=0:abort_on_error=1:"
                   "leak_check_at_exit={:d}:halt_on_error={:d}:log_path=\"{}\"",
                   is_recording, !is_recording, sanitizer_log(worker).string())});
  const auto has_driver = [](const std::string& setting) {
    return setting.starts_with("LD_PRELOAD=") && setting.find("driver.so") != std::string::npos;
  };
  if (std::ranges::any_of(command.environment, has_driver)) {
    command.environment.back() += ":verify_asan_link_order=0";
  } else {
    preload("driver.so", command, worker);
  }
}

Outcome run_variant(Worker& worker, const Variant& variant, RunWishes wishes) {
  const Seed& seed = *variant.seed;
  const Launch& launch = *seed.launch;
  const ProcessInput input = seed.point ? ProcessInput{launch.arguments, launch.standard_input, {}}
                                        : variant.process_input();
  Command command = server_command(launch, worker, wishes);
  command.arguments.insert(command.arguments.end(), input.arguments.begin(), input.arguments.end());
  if (!ServerClient::accepts(command.arguments)) return {};
  write_file(worker.tmp() / APRKIT_DRIVER_REQUEST, request_for_variant(variant, wishes));
  if (!seed.point) write_input_files(worker.tmp() / APRKIT_DRIVER_RUN, input);

  RunResult result =
      worker.run(command, {.time_limit = launch.start_limit + Seconds(run_milliseconds / 500.0),
                           .input = input.standard_input,
                           .startup = Startup::fork});
  const auto log = plain_file(worker.tmp() / APRKIT_DRIVER_LOG);
  if (!log) return {};
  Outcome outcome{true, {.output = std::move(result.output)}, false, parse_driver_log(*log)};
  read_end(result.end, worker, outcome);
  if (!seed.point) {
    outcome.files = written_files(worker.tmp() / APRKIT_DRIVER_RUN, input);
  } else if (outcome.log.varied >= outcome.log.calls.size()) {
    return {};
  } else if (outcome.log.calls.back().has_returned && outcome.run.fault > Run::Fault::undefined) {
    outcome.run.fault = Run::Fault::none;
    outcome.run.status = -1;
  }
  outcome.run.steps = worker.control().steps_taken();
  if (worker.control().out_of_steps()) outcome.run.fault = Run::Fault::hang;
  if (outcome.run.fault == Run::Fault::hang) outcome.run.output = std::string();
  return outcome;
}

}  // namespace aprkit::detail::exploration
