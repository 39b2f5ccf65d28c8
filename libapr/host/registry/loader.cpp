#include <dlfcn.h>

#include <set>

#include <fmt/core.h>

#include <aprkit/plugin.hpp>

#include "host/registry/records.hpp"
#include "support/files.hpp"

namespace aprkit {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void refuse_as_no_plugin(const fs::path& path, std::string_view reason) {
  throw Error(
      fmt::format("{} is not an aprkit plugin: {}.\n"
                  "Give --plugin a shared object that was built with APRKIT_PLUGIN.",
                  path.string(), reason));
}

const PluginDescriptor& describe(void* library, const fs::path& path) {
  using Entry = const PluginDescriptor* (*)();
  const auto entry = reinterpret_cast<Entry>(::dlsym(library, "aprkit_plugin"));
  if (entry == nullptr) refuse_as_no_plugin(path, "it has no function aprkit_plugin");
  const PluginDescriptor* plugin = entry();
  if (plugin == nullptr || plugin->size < sizeof(PluginDescriptor) || plugin->name == nullptr ||
      plugin->version == nullptr || plugin->install == nullptr) {
    refuse_as_no_plugin(path, "its descriptor is incomplete");
  }
  if (plugin->abi != plugin_abi || plugin->api_level > plugin_api_level) {
    throw Error(fmt::format(
        "the plugin {} {} ({}) was built for ABI {} and API level {}, but aprkit {} has ABI {} and "
        "API level {}.\nUpgrade aprkit, or rebuild the plugin against this version.",
        plugin->name, plugin->version, path.string(), plugin->abi, plugin->api_level, version(),
        plugin_abi, plugin_api_level));
  }
  return *plugin;
}

const PluginDescriptor& open_plugin(const fs::path& path) {
  if (std::error_code error; !fs::exists(path, error)) {
    throw Error(fmt::format("cannot find the plugin {}.\nCheck the path, or build it first.",
                            path.string()));
  }
  // An absolute path keeps the loader from searching for the name elsewhere.
  const fs::path file = fs::absolute(path);
  if (void* library = ::dlopen(file.c_str(), RTLD_NOW | RTLD_LOCAL)) return describe(library, path);
  std::string reason = ::dlerror();
  if (reason.starts_with(file.string() + ": ")) reason.erase(0, file.string().size() + 2);
  // A plugin for a newer aprkit lacks symbols here, and its descriptor explains that better.
  if (void* library = ::dlopen(file.c_str(), RTLD_LAZY | RTLD_LOCAL)) describe(library, path);
  refuse_as_no_plugin(path, reason);
}

}  // namespace

void Registry::load(const fs::path& path) {
  if (std::error_code error; fs::is_directory(path, error)) {
    std::set<fs::path> files;
    for (const fs::directory_entry& entry : fs::directory_iterator(path, error)) {
      if (entry.path().extension() == ".so" && !entry.is_directory()) files.insert(entry.path());
    }
    if (files.empty()) refuse_as_no_plugin(path, "it is a folder with no .so file");
    for (const fs::path& file : files) load(file);
    return;
  }

  const PluginDescriptor& plugin = open_plugin(path);
  if (record_->loaded.contains(&plugin)) return;
  const std::size_t before = record_->components.size();
  record_->installing = fmt::format("{} {}", plugin.name, plugin.version);
  try {
    plugin.install(*this);
  } catch (...) {
    while (record_->components.size() > before) record_->components.pop_back();
    record_->installing.clear();
    throw;
  }
  record_->installing.clear();
  record_->loaded.insert(&plugin);
}

Registry Registry::with_installed_plugins() {
  Registry registry;
  const fs::path folder = detail::support_folder() / "plugins";
  if (std::error_code error; !fs::is_empty(folder, error) && !error) registry.load(folder);
  return registry;
}

}  // namespace aprkit
