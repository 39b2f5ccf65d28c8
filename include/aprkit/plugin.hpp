#pragma once

// All that a plugin needs to include.

#include <cstdint>

#include <aprkit/concolic.hpp>
#include <aprkit/error.hpp>
#include <aprkit/export.hpp>
#include <aprkit/fragment.hpp>
#include <aprkit/instrument.hpp>
#include <aprkit/nodes.hpp>
#include <aprkit/registry.hpp>
#include <aprkit/solver.hpp>
#include <aprkit/style.hpp>
#include <aprkit/symbolic.hpp>
#include <aprkit/trace.hpp>
#include <aprkit/version.hpp>

namespace aprkit {

/// What a plugin's `aprkit_plugin()` returns. Members are only ever appended.
struct PluginDescriptor {
  std::uint32_t size;
  std::uint32_t abi;
  std::uint32_t api_level;
  const char* name;
  const char* version;
  void (*install)(Registry& registry);
};

}  // namespace aprkit

/// Makes a shared object a plugin. Use it once, outside any namespace:
///
///     APRKIT_PLUGIN("my-plugin", "1.0", install)
#define APRKIT_PLUGIN(NAME, VERSION, INSTALL)                                              \
  extern "C" APRKIT_API const ::aprkit::PluginDescriptor* aprkit_plugin() {                \
    static const ::aprkit::PluginDescriptor descriptor{sizeof(::aprkit::PluginDescriptor), \
                                                       ::aprkit::plugin_abi,               \
                                                       ::aprkit::plugin_api_level,         \
                                                       NAME,                               \
                                                       VERSION,                            \
                                                       INSTALL};                           \
    return &descriptor;                                                                    \
  }
