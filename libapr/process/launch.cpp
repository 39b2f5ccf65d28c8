#include "process/launch.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>

namespace aprkit::detail {
namespace {

using namespace std::string_view_literals;

/// Each sandbox has its own of these: tests write to them, and servers keep their sockets there.
constexpr std::array hidden_folders = {"/tmp"sv, "/run"sv, "/dev/shm"sv};

/// `/tmp/a` for `/tmp/a/b/c`; empty for a path in no hidden folder.
fs::path top_entry(const fs::path& path, std::string_view folder) {
  const auto relative = relative_within(path, folder);
  return relative && *relative != "." ? folder / *relative->begin() : fs::path();
}

std::set<fs::path> entries_to_show(const SandboxPlan& plan) {
  std::vector<fs::path> paths = plan.visible;
  paths.push_back(support_folder());
  paths.insert(paths.end(), plan.outside.begin(), plan.outside.end());
  for (const char* variable : {"PATH", "LD_LIBRARY_PATH", "CC", "CPATH", "C_INCLUDE_PATH"}) {
    const char* value = std::getenv(variable);
    for (const fs::path& path : hidden_paths_in(value != nullptr ? value : ""))
      paths.push_back(path);
  }
  std::set<fs::path> entries;
  for (const fs::path& path : paths) {
    for (const std::string_view folder : hidden_folders) {
      std::error_code ignored;
      const fs::path entry = top_entry(path, folder);
      if (fs::exists(entry, ignored)) entries.insert(entry);
    }
  }
  return entries;
}

std::vector<std::string> bubblewrap_arguments(const SandboxPlan& plan) {
  std::vector<std::string> words = {"bwrap",   "--unshare-all", "--as-pid-1", "--cap-drop",
                                    "ALL",     "--ro-bind",     "/",          "/",
                                    "--proc",  "/proc",         "--dev",      "/dev",
                                    "--tmpfs", "/run",          "--bind",     plan.folder / "tmp",
                                    "/tmp"};
  if (plan.limits_shared_memory) words.insert(words.end(), {"--size", "268435456"});
  words.insert(words.end(), {"--tmpfs", "/dev/shm"});
  if (plan.has_network) {
    words.emplace_back("--share-net");
    // This is often a link into /run, which is hidden.
    std::error_code ignored;
    const fs::path resolver = fs::canonical("/etc/resolv.conf", ignored);
    if (relative_within(resolver, "/run"))
      words.insert(words.end(), {"--ro-bind", resolver, resolver});
  }
  for (const fs::path& entry : entries_to_show(plan)) {
    words.insert(words.end(), {"--ro-bind", entry, entry});
  }
  words.insert(words.end(), {"--bind", plan.folder / "tree", plan.mount_point});
  for (std::size_t i = 0; i < plan.outside.size(); ++i)
    words.insert(words.end(),
                 {"--bind", outside_in_copy(plan.folder / "tree", i), plan.outside[i]});
  // A build that searches the project for sources must not find those folders a second time.
  if (!plan.outside.empty())
    words.insert(words.end(), {"--tmpfs", plan.mount_point / outside_folder_name});
  // A repository's history can be far larger than its files, so it is shown and not copied.
  const fs::path history = plan.mount_point / ".git";
  if (std::error_code ignored; fs::is_directory(fs::symlink_status(history, ignored))) {
    words.insert(words.end(), {"--ro-bind", history, history});
  }
  words.insert(words.end(), {"--remount-ro", "/dev", "--remount-ro", "/run", "--chdir", "/"});
  return words;
}

std::vector<std::string> environment(const fs::path& temporary_folder) {
  // An outer make's job server is out of reach, and so is a compiler cache.
  constexpr std::array dropped = {"MAKEFLAGS="sv, "MAKELEVEL="sv, "MFLAGS="sv, "TMPDIR="sv,
                                  "CCACHE_DISABLE="sv};
  std::vector<std::string> settings{"TMPDIR=" + temporary_folder.string(), "CCACHE_DISABLE=1"};
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view setting = *entry;
    if (std::ranges::none_of(dropped, [&](auto name) { return setting.starts_with(name); })) {
      settings.emplace_back(setting);
    }
  }
  return settings;
}

}  // namespace

Launch agent_launch(const SandboxPlan& plan) {
  const fs::path agent = support_folder() / "aprkit-agent";
  if (plan.isolation == Isolation::fallback) {
    Launch launch{{agent, plan.folder}, environment(plan.folder / "tmp")};
    launch.environment.push_back("APRKIT_PRELOAD=" + (plan.folder / preloaded_name).string());
    if (plan.has_network) launch.arguments.emplace_back("network");
    return launch;
  }
  Launch launch{bubblewrap_arguments(plan), environment("/tmp")};
  launch.arguments.push_back(agent);
  return launch;
}

std::set<std::string> mounts_in_tmp(const SandboxPlan& plan) {
  std::set<fs::path> entries = entries_to_show(plan);
  entries.insert(plan.mount_point);
  std::set<std::string> names;
  for (const fs::path& entry : entries) names.insert(top_entry(entry, "/tmp").filename());
  return names;
}

std::vector<fs::path> hidden_paths_in(std::string_view text) {
  std::vector<fs::path> paths;
  for (const std::string_view folder : hidden_folders) {
    for (std::size_t at = text.find(folder); at != std::string_view::npos;
         at = text.find(folder, at + 1)) {
      paths.emplace_back(text.substr(at, text.find_first_of(" \t\n'\":;,)", at) - at));
    }
  }
  return paths;
}

}  // namespace aprkit::detail
