#include "subject/run_conditions.hpp"

namespace aprkit::detail {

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
  return command;
}

}  // namespace aprkit::detail
