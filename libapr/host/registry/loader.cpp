#include <dlfcn.h>

#include <cstddef>
#include <set>

#include <fmt/format.h>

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

[[noreturn]] void refuse_version(std::string_view plugin, std::string_view built_for) {
  throw Error(
      fmt::format("the plugin {} was built for {}, but aprkit {} has ABI {} and API level "
                  "{}.\nBuild the plugin "
                  "again against this version, or install the aprkit that it was built for.",
                  plugin, built_for, version(), plugin_abi, plugin_api_level));
}

/// The members up to here are in every descriptor. A later one may be read only if `size` has it.
constexpr std::size_t least_descriptor_size =
    offsetof(PluginDescriptor, install) + sizeof(PluginDescriptor::install);

const PluginDescriptor& describe(void* library, const fs::path& path) {
  using Entry = const PluginDescriptor* (*)();
  const auto entry = reinterpret_cast<Entry>(::dlsym(library, "aprkit_plugin"));
  if (entry == nullptr) refuse_as_no_plugin(path, "it has no function aprkit_plugin");
  const PluginDescriptor* plugin = entry();
  if (plugin == nullptr || plugin->size < least_descriptor_size || plugin->name == nullptr ||
      plugin->version == nullptr || plugin->install == nullptr) {
    refuse_as_no_plugin(path, "its descriptor is incomplete");
  }
  if (plugin->abi != plugin_abi || plugin->api_level > plugin_api_level) {
    refuse_version(fmt::format("{} {} ({})", plugin->name, plugin->version, path.string()),
                   fmt::format("ABI {} and API level {}", plugin->abi, plugin->api_level));
  }
  return *plugin;
}

/// A plugin for another ABI is linked to another file of the library, and so mostly does not load.
/// `reason` is what the dynamic linker said.
void refuse_if_other_abi(const fs::path& path, std::string_view reason) {
  constexpr std::string_view library = "libaprkit.so.";
  if (!reason.starts_with(library)) return;
  const std::string_view abi = reason.substr(0, reason.find(':')).substr(library.size());
  // The file for ABI 1 had the number 0.
  refuse_version(path.string(), fmt::format("ABI {}", abi == "0" ? "1" : abi));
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
  refuse_if_other_abi(path, reason);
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
