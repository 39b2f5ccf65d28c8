// As built against a later aprkit: it has a higher API level, and calls what this one lacks.

#include <aprkit/plugin.hpp>

extern "C" APRKIT_API void function_of_a_later_release();

extern "C" APRKIT_API const aprkit::PluginDescriptor* aprkit_plugin() {
  static const aprkit::PluginDescriptor descriptor{
      sizeof descriptor,
      aprkit::plugin_abi,
      999,
      "future",
      "7.0",
      [](aprkit::Registry& /*registry*/) { function_of_a_later_release(); }};
  return &descriptor;
}
