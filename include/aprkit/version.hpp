#pragma once

#include <cstdint>
#include <string_view>

#include <aprkit/export.hpp>

namespace aprkit {

/// The version of the binary interface, which is also the number in the library's file name. It
/// grows when a type's layout or a class's virtual functions change. A plugin or program that was
/// built for another must be built again, and its source needs no change for that.
inline constexpr std::uint32_t plugin_abi = 2;
/// Grows when plugins are offered more. A plugin's must not exceed the library's.
inline constexpr std::uint32_t plugin_api_level = 2;

/// The version of the library that is loaded, such as "0.2.0".
APRKIT_API std::string_view version();

}  // namespace aprkit
