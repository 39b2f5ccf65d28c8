#pragma once

#include <sys/types.h>

#include <cstdint>
#include <vector>

namespace aprkit::detail::agent {

struct Descendant {
  pid_t id;
  std::uint64_t resident_bytes;
};

/// Every process below this one. As a subreaper, the agent loses none that detaches itself.
std::vector<Descendant> descendants();

/// Kills and reaps them all.
void end_descendants();

}  // namespace aprkit::detail::agent
