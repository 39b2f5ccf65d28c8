#include "subject/run_conditions.hpp"

#include <cstdlib>

#include <fmt/format.h>

namespace aprkit::detail {
namespace {

/// What the command would have without these additions.
std::string value_in(const Command& command, const std::string& name) {
  const char* inherited = std::getenv(name.c_str());
  std::string value = inherited != nullptr ? inherited : "";
  for (const std::string& setting : command.environment) {
    if (setting.starts_with(name + "=")) value = setting.substr(name.size() + 1);
  }
  return value;
}

}  // namespace

Command limited_command(std::vector<std::string> arguments, const Worker& worker,
                        const RunConditions& conditions) {
  Command command{std::move(arguments), worker.tree_inside()};
  command.limits.memory_bytes = 2ULL << 30U;
  command.limits.processes = 256;
  command.limits.fixed_addresses = conditions.fixed_addresses;
  if (is_woven(conditions.build)) {
    // Blocks that come back from glibc's thread cache would not be filled.
    command.environment.emplace_back("GLIBC_TUNABLES=glibc.malloc.tcache_count=0");
  }
  if (conditions.ignores_leaks)
    command.environment.push_back("ASAN_OPTIONS=detect_leaks=0:" +
                                  value_in(command, "ASAN_OPTIONS"));
  if (conditions.skips_symbols) {
    for (const char* name : {"ASAN_OPTIONS", "UBSAN_OPTIONS", "MSAN_OPTIONS"})
      command.environment.push_back(
          fmt::format("{}=symbolize=0:{}", name, value_in(command, name)));
  }
  return command;
}

void preload(const char* name, Command& command, const Worker& worker) {
  fs::path library = support_folder() / name;
  // LD_PRELOAD cannot take such a path.
  if (library.string().find_first_of(" :") != std::string::npos) {
    remove_tree(worker.tmp() / name);
    fs::copy_file(library, worker.tmp() / name);
    library = worker.tmp_inside() / name;
  }
  // A program with AddressSanitizer would refuse to start behind another library.
  command.environment.insert(
      command.environment.end(),
      {fmt::format("LD_PRELOAD={} {}", value_in(command, "LD_PRELOAD"), library.string()),
       "ASAN_OPTIONS=verify_asan_link_order=0:" + value_in(command, "ASAN_OPTIONS")});
}

}  // namespace aprkit::detail
