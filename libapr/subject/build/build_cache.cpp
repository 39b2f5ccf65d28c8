#include "subject/build/build_cache.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <sstream>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <aprkit/error.hpp>
#include <aprkit/version.hpp>

#include "source/edit/file_changes.hpp"
#include "subject/build/build.hpp"
#include "support/text.hpp"

namespace aprkit::detail {
namespace {

/// It is part of an entry's name, so an entry of another format is never opened.
constexpr int cache_format = 1;
constexpr std::size_t most_entries = 6;
constexpr std::uintmax_t largest_kept_build = 1ULL << 30U;

/// Written last, so an entry that has it is whole.
constexpr const char* stamps_name = "sources";
constexpr const char* observed_name = "observed";
/// Its time is that at which the build began.
constexpr const char* start_name = "start";
constexpr const char* plain_name = "plain";
constexpr const char* probed_name = "probed";
constexpr const char* partly_probed_name = "partly-probed";

/// The file that holds the digest of a probed build's woven sources.
fs::path digest_file_of(const fs::path& build) { return build.string() + "-sources"; }

/// A makefile can read any variable, so only those that a shell changes by itself are left out.
std::set<std::string_view> lasting_environment() {
  constexpr std::array passing{"_=", "OLDPWD=", "PWD=", "SHLVL=", "TMPDIR=", "COLUMNS=", "LINES="};
  std::set<std::string_view> settings;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view setting = *entry;
    if (std::ranges::none_of(passing, [&](const char* name) { return setting.starts_with(name); }))
      settings.insert(setting);
  }
  return settings;
}

/// Installing a compiler or a library changes one of these.
std::string state_of_system() {
  std::string state;
  for (const char* path : {"/etc/ld.so.cache", "/usr/bin", "/usr/include", "/usr/local/include"}) {
    std::error_code ignored;
    state += fmt::format("{} ", fs::last_write_time(path, ignored).time_since_epoch().count());
  }
  return state;
}

Descriptor lock_entry(const fs::path& entry) {
  Descriptor folder(::open(entry.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
  return folder && ::flock(folder.get(), LOCK_EX | LOCK_NB) == 0 ? std::move(folder) : Descriptor();
}

void remove_oldest_entries(const fs::path& builds) {
  std::multimap<fs::file_time_type, fs::path, std::greater<>> by_age;
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(builds, ignored))
    by_age.emplace(entry.last_write_time(ignored), entry.path());
  std::size_t count = 0;
  for (const auto& [time, entry] : by_age) {
    if (++count <= most_entries) continue;
    if (const Descriptor held = lock_entry(entry)) {
      remove_tree(entry / stamps_name);
      remove_tree(entry);
    }
  }
}

std::uintmax_t bytes_in(const fs::path& tree) {
  std::uintmax_t bytes = 0;
  for_each_file(tree, [&](const fs::directory_entry& entry) { bytes += entry.file_size(); });
  return bytes;
}

/// False if the path passes through a link, which the build may have aimed anywhere.
bool copy_change(const fs::path& original, const fs::path& tree, const fs::path& entry) {
  fs::path folder = tree;
  for (const fs::path& part : entry.parent_path()) {
    folder /= part;
    ::mkdir(folder.c_str(), S_IRWXU);
    if (!fs::is_directory(fs::symlink_status(folder))) return false;
  }
  mirror_entry(original.parent_path(), folder, entry.filename());
  return true;
}

}  // namespace

BuildCache::BuildCache(const fs::path& cache, ProjectFolders folders,
                       const std::string& build_command, const Worker& worker)
    : folders_(std::move(folders)) {
  std::error_code ignored;
  // Without namespaces a build lies at another path in each run.
  if (cache.empty() || worker.isolation() != Isolation::namespaces ||
      relative_within(fs::weakly_canonical(cache, ignored), folders_.root))
    return;
  const std::vector<std::string> outside(folders_.outside.begin(), folders_.outside.end());
  // A review's older version is kept beside the build of the files as they are.
  const std::string key =
      (folders_.undo.empty() ? "" : "base ") +
      fmt::format("{} {}\n{}\n{}\n{}\n{}\n{}", cache_format, version(), folders_.root.string(),
                  fmt::join(outside, "\n"), build_command, state_of_system(),
                  fmt::join(lasting_environment(), "\n"));
  entry_ = cache / "builds" / to_hex(digest_of(key));
  fs::create_directories(entry_.parent_path(), ignored);
  // A copy of the project may hold what only its owner should read.
  ::mkdir(entry_.c_str(), S_IRWXU);
  lock_ = lock_entry(entry_);
  if (!lock_) return;
  touch(entry_);
  remove_oldest_entries(entry_.parent_path());
}

std::optional<BuildCache::Record> BuildCache::read_record() const {
  if (!lock_ || !fs::exists(entry_ / stamps_name)) return std::nullopt;
  Record record{{{}, read_file(entry_ / observed_name)}, {}};
  std::istringstream fields(read_file(entry_ / stamps_name));
  double seconds = 0;
  if (!(fields >> seconds) || fields.get() != 0) return std::nullopt;
  record.build.time = Seconds(seconds);
  for (std::string path, stamp;
       std::getline(fields, path, '\0') && std::getline(fields, stamp, '\0');) {
    if (stamp.ends_with('!')) record.used.insert(path);
    record.build.sources[path] = stamp.substr(0, stamp.find('!'));
  }
  return record;
}

void BuildCache::write_record(const Record& record) const {
  std::string text = fmt::format("{}{}", record.build.time.count(), '\0');
  for (const auto& [path, stamp] : record.build.sources)
    text +=
        fmt::format("{0}{3}{1}{2}{3}", path, stamp, record.used.contains(path) ? "!" : "", '\0');
  write_file(entry_ / observed_name, record.build.records);
  write_file(entry_ / "staged", text);
  fs::rename(entry_ / "staged", entry_ / stamps_name);
}

std::optional<std::vector<std::string>> BuildCache::harmless_changes(const Record& record,
                                                                     const FileStamps& now) const {
  // A build may list a folder that it reads from, or look for files of a kind that it reads.
  std::set<fs::path> used_folders;
  std::set<fs::path> used_kinds;
  for (const fs::path path : record.used) {
    if (path.has_parent_path()) used_folders.insert(*path.begin());
    if (path.has_extension()) used_kinds.insert(path.extension());
  }
  std::vector<std::pair<std::string, std::string>> differences;
  std::ranges::set_symmetric_difference(record.build.sources, now, std::back_inserter(differences));
  std::vector<std::string> changes;
  for (const auto& [name, stamp] : differences) {
    const fs::path path = name;
    const bool was_there = record.build.sources.contains(name);
    const bool comes_or_goes = was_there != now.contains(name);
    if (record.used.contains(name) ||
        (!was_there && fs::exists(fs::symlink_status(entry_ / plain_name / path))) ||
        (comes_or_goes &&
         (used_folders.contains(*path.begin()) || used_kinds.contains(path.extension()))))
      return std::nullopt;
    changes.push_back(name);
  }
  return changes;
}

void BuildCache::empty() const {
  for (const char* name : {stamps_name, probed_name, partly_probed_name, plain_name}) {
    remove_tree(digest_file_of(entry_ / name));
    remove_tree(entry_ / name);
  }
}

std::optional<FirstBuild> BuildCache::restore(Worker& worker, const RunControl& run_control) {
  try {
    auto record = read_record();
    if (!record) return std::nullopt;
    FileStamps now = stamps_of(folders_);
    const auto changes = harmless_changes(*record, now);
    if (!changes) return std::nullopt;
    remove_tree(entry_ / stamps_name);
    for (const char* tree : {plain_name, probed_name, partly_probed_name}) {
      if (fs::exists(entry_ / tree) && !std::ranges::all_of(*changes, [&](const std::string& path) {
            return copy_change(folders_.original_of(path), entry_ / tree, path);
          }))
        return std::nullopt;
      for (const std::string& path : *changes) {
        if (const FileChange* undo = change_to(folders_.undo, path);
            undo != nullptr && fs::exists(entry_ / tree))
          write_changes(entry_ / tree, {undo, 1});
      }
    }
    record->build.sources = std::move(now);
    write_record(*record);
    mirror(entry_ / plain_name, worker.tree(), &run_control);
    return std::move(record->build);
  } catch (const Error&) {
    return std::nullopt;
  }
}

void BuildCache::keep(const Worker& worker, const FirstBuild& build) {
  if (!lock_) return;
  empty();
  Record record{build, {}};
  const FileStamps after = stamps_of({worker.tree()});
  std::size_t read = 0;
  for (const auto& [path, stamp] : build.sources) {
    const auto built = after.find(path);
    const bool is_read = built != after.end() && !fs::is_symlink(worker.tree() / path) &&
                         was_read(worker.tree() / path);
    read += is_read ? 1 : 0;
    if (is_read || built == after.end() || built->second != stamp ||
        fs::is_symlink(worker.tree() / path))
      record.used.insert(path);
  }
  // Then the file system keeps no access times, and any file may have been read.
  if (read == 0) {
    for (const auto& [path, stamp] : build.sources) record.used.insert(path);
  }
  try {
    if (bytes_in(worker.tree()) > largest_kept_build) return;
    mirror(worker.tree(), entry_ / plain_name);
    write_file(entry_ / start_name, "");
    fs::last_write_time(entry_ / start_name, build.start);
    write_record(record);
  } catch (const Error&) {
    empty();
  }
}

bool BuildCache::drop_if_older_than(const std::set<fs::path>& files) const {
  std::error_code ignored;
  const fs::file_time_type start = fs::last_write_time(entry_ / start_name, ignored);
  const bool is_stale = lock_ && std::ranges::any_of(files, [&](const fs::path& file) {
                          return fs::last_write_time(file, ignored) > start;
                        });
  if (is_stale) empty();
  return is_stale;
}

std::optional<Snapshot> BuildCache::probed(const Digest& sources) const {
  for (const char* name : {probed_name, partly_probed_name}) {
    const fs::path digest = digest_file_of(entry_ / name);
    if (lock_ && fs::exists(digest) && read_file(digest) == to_hex(sources))
      return Snapshot{entry_ / name};
  }
  return std::nullopt;
}

void BuildCache::keep_probed(const Digest& sources, const Snapshot& build, bool is_partial) const {
  if (!lock_ || !fs::exists(entry_ / stamps_name)) return;
  const fs::path kept = entry_ / (is_partial ? partly_probed_name : probed_name);
  try {
    remove_tree(digest_file_of(kept));
    mirror(build.folder, kept);
    write_file(digest_file_of(kept), to_hex(sources));
  } catch (const Error&) {
    remove_tree(kept);
  }
}

}  // namespace aprkit::detail
