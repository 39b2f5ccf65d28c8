#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace aprkit::detail {

/// 128 bits of XXH3. Saved runs hold these, so the function must not change.
using Digest = std::pair<std::uint64_t, std::uint64_t>;

Digest digest_of(std::string_view bytes);
std::string to_hex(const Digest& digest);

}  // namespace aprkit::detail
