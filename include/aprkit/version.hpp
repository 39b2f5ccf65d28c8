#pragma once

#include <cstdint>
#include <string_view>

#include <aprkit/export.hpp>

namespace aprkit {

/// Changes only if built plugins could no longer work. A plugin's must equal the library's.
inline constexpr std::uint32_t plugin_abi = 1;
/// Grows when plugins are offered more. A plugin's must not exceed the library's.
inline constexpr std::uint32_t plugin_api_level = 1;

/// The version of the library that is loaded: "0.1.0".
APRKIT_API std::string_view version();

}  // namespace aprkit
