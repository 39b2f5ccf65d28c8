#include "process/agent/landlock.hpp"

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cstdint>

#include "support/descriptor.hpp"

namespace aprkit::detail::agent {
namespace {

/// The kernel's `landlock_ruleset_attr` as of ABI 6. Debian 12's header stops at ABI 2.
struct Ruleset {
  std::uint64_t files;
  std::uint64_t network;
  std::uint64_t scopes;
};

constexpr std::uint64_t write_file = LANDLOCK_ACCESS_FS_WRITE_FILE;
constexpr std::uint64_t remove_and_make = 0x1ff0;
constexpr std::uint64_t move_between_folders = 1U << 13U;
constexpr std::uint64_t truncate_file = 1U << 14U;
constexpr std::uint64_t bind_and_connect = 3;
constexpr std::uint64_t sockets_and_signals = 3;

bool allow(const Descriptor& ruleset, const char* path, std::uint64_t access) {
  const Descriptor place(::open(path, O_PATH | O_CLOEXEC));
  const landlock_path_beneath_attr rule{access, place.get()};
  return ::syscall(SYS_landlock_add_rule, ruleset.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0;
}

}  // namespace

bool confine_to(const char* folder, bool has_network) {
  const long abi =
      ::syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
  if (abi < 1) return false;
  const auto since = [&](long version, std::uint64_t rights) {
    return abi >= version ? rights : 0;
  };
  const Ruleset handled{
      write_file | remove_and_make | since(2, move_between_folders) | since(3, truncate_file),
      since(4, has_network ? 0 : bind_and_connect), since(6, sockets_and_signals)};
  const Descriptor ruleset(
      static_cast<int>(::syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0)));
  return ruleset && allow(ruleset, folder, handled.files) &&
         allow(ruleset, "/dev/null", write_file) && ::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
         ::syscall(SYS_landlock_restrict_self, ruleset.get(), 0) == 0;
}

}  // namespace aprkit::detail::agent
