#include "subject/drivers/recorded_process.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdlib>

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>

#include "runtime/driver/protocol.h"
#include "support/shell.hpp"
#include "support/text.hpp"

namespace aprkit::detail {
namespace {

class InputExtractor {
public:
  InputExtractor(const DriverLog& log, const RecordingPlace& place) : log_(log), place_(place) {}

  ProcessInput run() {
    input_.standard_input = log_.standard_input;
    for (std::size_t i = 1; i < log_.arguments.size(); ++i)
      input_.arguments.push_back(portable(log_.arguments[i]));
    for (const auto& [name, contents] : log_.files_read) {
      const fs::path path = fs::path(name).lexically_normal();
      if (path.is_relative() && *path.begin() != ".." && !renamed_.contains(resolved(path)))
        input_.files.emplace(path, contents);
    }
    return std::move(input_);
  }

private:
  [[nodiscard]] fs::path resolved(const fs::path& path) const {
    const fs::path normal = (log_.folder / path).lexically_normal();
    return normal.has_filename() ? normal : normal.parent_path();
  }

  /// A path may also follow an option's letter, or its `=`.
  std::string portable(const std::string& argument) {
    std::size_t start = 0;
    if (argument.starts_with('-')) start = argument.starts_with("--") ? argument.find('=') + 1 : 2;
    if (start >= argument.size()) return argument;
    const std::string word = argument.substr(start);
    const fs::path path = resolved(word);
    const bool is_own =
        relative_within(path, place_.root) || relative_within(path, place_.temporary);
    if (!is_own || relative_within(log_.folder, path)) return argument;
    if (const std::string name = take_files_at(path); !name.empty())
      return argument.substr(0, start) + name;
    std::error_code ignored;
    const bool is_kept = relative_within(path, place_.root) &&
                         fs::exists(in_copy(path, place_.root, place_.copy), ignored);
    if (is_kept && word.find_first_of("/.") != std::string::npos)
      return argument.substr(0, start) + path.string();
    return word.starts_with('/') ? argument.substr(0, start) + path.filename().string() : argument;
  }

  /// Returns the new name of a file that was read, or of a folder of such; else nothing.
  std::string take_files_at(const fs::path& path) {
    std::string name = path.filename();
    if (name.starts_with('-')) name = "file" + name;
    while (names_.try_emplace(name, path).first->second != path) name.insert(0, "other-");
    bool is_read = false;
    for (const auto& [read, contents] : log_.files_read) {
      const fs::path opened = resolved(read);
      const fs::path& folder = path;
      const auto rest = relative_within(opened, folder);
      if (!rest) continue;
      input_.files.emplace(opened == path ? fs::path(name) : name / *rest, contents);
      renamed_.insert(opened);
      is_read = true;
    }
    return is_read ? name : "";
  }

  const DriverLog& log_;
  const RecordingPlace& place_;
  ProcessInput input_;
  std::map<std::string, fs::path> names_;
  std::set<fs::path> renamed_;
};

/// In ASCII, so that it survives any report. A substitution would lose line breaks at the end.
std::string ascii_word(std::string_view text) {
  const std::string_view start = text.substr(0, text.find_last_not_of('\n') + 1);
  if (std::ranges::all_of(start, llvm::isPrint)) return shell_word(text);
  return fmt::format("\"$({})\"{}", printf_command(start),
                     start.size() < text.size() ? quote_word(text.substr(start.size())) : "");
}

std::string word_from_top(std::string_view text, const std::string& root) {
  const std::size_t at = text.find(root);
  if (at == std::string_view::npos) return ascii_word(text);
  const std::string_view rest = text.substr(at + root.size());
  return (at > 0 ? ascii_word(text.substr(0, at)) : "") + "\"$top\"" +
         (rest.empty() ? "" : word_from_top(rest, root));
}

std::string commands_that_write(const std::map<std::string, std::string>& files, bool fixes_times) {
  std::string commands;
  for (const auto& [name, contents] : files) {
    if (const fs::path folder = fs::path(name).parent_path(); !folder.empty())
      commands += fmt::format("mkdir -p -- {} && ", ascii_word(folder.string()));
    commands += fmt::format("{} >{} && ", printf_command(contents), ascii_word(name));
    if (fixes_times)
      commands += fmt::format("touch -d 2000-01-01T00:00:00Z -- {} && ", ascii_word(name));
  }
  return commands;
}

void use_lead_paths(DriverLog& log, const Worker& worker) {
  const auto exchange = [&](std::string& text) { text = worker.with_lead_paths(text); };
  exchange(log.program);
  exchange(log.folder);
  exchange(log.standard_input);
  std::ranges::for_each(log.arguments, exchange);
  std::ranges::for_each(log.environment, exchange);
  for (auto& [name, contents] : log.files_read) {
    exchange(name);
    exchange(contents);
  }
  // It leads to this worker's control block, and each worker sets its own.
  std::erase_if(log.environment,
                [](const std::string& setting) { return setting.starts_with("APRKIT_CONTROL="); });
}

}  // namespace

std::vector<DriverLog> read_recordings(const Worker& worker) {
  constexpr std::size_t most_processes_of_test = 4000;
  std::set<fs::path> paths;
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(worker.tmp(), ignored)) {
    if (entry.path().filename().native().starts_with(APRKIT_DRIVER_LOG "-") &&
        fs::is_regular_file(entry.symlink_status()))
      paths.insert(entry.path());
  }
  std::vector<DriverLog> logs;
  for (const fs::path& path : paths) {
    if (logs.size() < most_processes_of_test) logs.push_back(parse_driver_log(read_file(path)));
  }
  std::erase_if(logs, [](const DriverLog& log) { return log.arguments.empty(); });
  for (DriverLog& log : logs) use_lead_paths(log, worker);
  return logs;
}

ProcessInput portable_input(const DriverLog& log, const RecordingPlace& place) {
  return InputExtractor(log, place).run();
}

std::vector<std::string> own_environment(const DriverLog& log, bool only_read) {
  constexpr std::array drivers{"APRKIT_DRIVER", "ASAN_OPTIONS", "LSAN_OPTIONS", "UBSAN_OPTIONS",
                               "GLIBC_TUNABLES"};
  // The C library reads these by itself.
  constexpr std::array implicit{"LD_LIBRARY_PATH", "LC_", "LANG", "TZ"};
  constexpr std::array places{"PATH", "PWD", "HOME", "TMPDIR"};
  std::vector<std::string> settings;
  for (const std::string& setting : log.environment) {
    const std::string name = setting.substr(0, setting.find('='));
    const auto starts_name = [&](const char* start) { return name.starts_with(start); };
    const char* usual = std::getenv(name.c_str());
    const bool is_read =
        std::ranges::any_of(implicit, starts_name) ||
        (log.variables_read.contains(name) && std::ranges::count(places, name) == 0);
    if (std::ranges::none_of(drivers, starts_name) && (is_read || !only_read) &&
        (usual == nullptr || setting != name + "=" + usual))
      settings.push_back(setting);
  }
  return settings;
}

std::string ShellReplay::command(const fs::path& root) const {
  std::string settings;
  for (const std::string& setting : environment) settings += word_from_top(setting, root) + " ";
  std::string arguments;
  for (const std::string& word : input.arguments) arguments += " " + word_from_top(word, root);
  const std::string pipe = printf_command(input.standard_input) + " | ";
  const bool needs_top = (settings + arguments).find("\"$top\"") != std::string::npos;
  if (input.files.empty() && !writes_files && !needs_top)
    return pipe + (settings.empty() ? "" : "env " + settings) +
           shell_word("./" + program.string()) + arguments;

  std::string ending;
  for (const std::string& name : shown_files) ending += " " + ascii_word(name);
  if (!ending.empty()) ending = fmt::format("; status=$?; cat --{}; exit $status", ending);
  // By its name alone, the program says the same in its messages wherever the project lies.
  const fs::path folder = program.has_parent_path() ? root / program.parent_path() : root;
  return fmt::format(R"sh((top=$PWD && cd "$(mktemp -d)" && {}{}env PATH={}:"$PATH" {}{}{}{}))sh",
                     commands_that_write(input.files, needs_fixed_times), pipe,
                     word_from_top(folder.string(), root), settings,
                     shell_word(program.filename().string()), arguments, ending);
}

fs::file_time_type fixed_file_time() {
  using namespace std::chrono;
  return file_clock::from_sys(sys_seconds(sys_days(year(2000) / January / 1)));
}

}  // namespace aprkit::detail
