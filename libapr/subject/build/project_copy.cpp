#include "subject/build/project_copy.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <array>
#include <set>

#include <fmt/core.h>

#include <aprkit/error.hpp>

#include "source/edit/file_changes.hpp"
#include "subject/build/build.hpp"
#include "subject/build/compile_database.hpp"
#include "subject/build/moved_project.hpp"
#include "subject/build/observed_build.hpp"
#include "support/digest.hpp"

namespace aprkit::detail {
namespace {

void add_stamps(const fs::path& folder, const fs::path& entry, FileStamps& stamps) {
  std::error_code error;
  for (fs::directory_iterator each(folder, error), end; !error && each != end;
       each.increment(error)) {
    const fs::path name = each->path().filename();
    struct stat status{};
    if (name == ".git" || ::lstat(each->path().c_str(), &status) != 0) continue;
    if (S_ISDIR(status.st_mode)) {
      add_stamps(each->path(), entry / name, stamps);
    } else {
      stamps[entry / name] = fmt::format("{} {:o} {}.{}", status.st_size, status.st_mode,
                                         status.st_mtim.tv_sec, status.st_mtim.tv_nsec);
    }
  }
}

}  // namespace

fs::path ProjectFolders::original_of(const fs::path& entry) const {
  for (std::size_t i = 0; i < outside.size(); ++i) {
    if (const auto below = relative_within(entry, outside_in_copy("", i)))
      return outside[i] / *below;
  }
  return root / entry;
}

FileStamps stamps_of(const ProjectFolders& folders) {
  FileStamps stamps;
  add_stamps(folders.root, "", stamps);
  for (std::size_t i = 0; i < folders.outside.size(); ++i)
    add_stamps(folders.outside[i], outside_in_copy("", i), stamps);
  for (const FileChange& change : folders.undo) {
    stamps[change.path] = fmt::format("{:o} {}", change.new_mode, to_hex(digest_of(change.after)));
    if (deletes(change)) stamps.erase(change.path);
  }
  return stamps;
}

void touch(const fs::path& file) {
  std::error_code ignored;
  fs::last_write_time(file, fs::file_time_type::clock::now(), ignored);
}

std::vector<CompileCommand> commands_in_database(const SourceView& view) {
  auto database = find_compile_database(view.copy);
  if (!database) database = find_compile_database(view.copy / outside_folder_name);
  if (!database) return {};
  const ProjectFolders folders{view.root, view.outside};
  return parse_compile_database(read_file(*database),
                                folders.original_of(database->lexically_relative(view.copy))
                                    .lexically_relative(view.root)
                                    .string());
}

FirstBuild start_first_build(const ProjectFolders& folders, Worker& worker,
                             const RunControl& run_control) {
  const bool has_own_path = worker.isolation() != Isolation::namespaces;
  for (const fs::path& folder : folders.outside) {
    if (!has_own_path || !fs::exists(folder / "config.status")) continue;
    throw Error(fmt::format(
        "configure has set up {}, which lies outside the project. Without namespaces, a copy of "
        "it would not find the sources.\nBuild inside the project, or see `aprkit doctor`.",
        folder.string()));
  }
  FirstBuild build{stamps_of(folders)};
  mirror(folders.root, worker.tree(), &run_control);
  for (std::size_t i = 0; i < folders.outside.size(); ++i)
    mirror(folders.outside[i], outside_in_copy(worker.tree(), i), &run_control);
  write_changes(worker.tree(), folders.undo);

  const SourceView view{folders.root, worker.tree(), {}, folders.outside};
  std::set<fs::path> listed;
  const bool has_moved = has_own_path && point_project_at_copy(worker);
  if (!has_moved) {
    for (const CompileCommand& command : commands_in_database(view))
      listed.insert(view.on_disk(command.file));
  }
  for_each_file(worker.tree(), [&](const fs::directory_entry& entry) {
    // A tree that is already built would compile nothing.
    if ((entry.path().extension() == ".c" && !listed.contains(entry.path())) ||
        (has_moved && is_cplusplus_file(entry.path())))
      touch(entry.path());
    const std::array<timespec, 2> times{{{0, 0}, {0, UTIME_OMIT}}};
    ::utimensat(AT_FDCWD, entry.path().c_str(), times.data(), 0);
  });
  return build;
}

bool was_read(const fs::path& file) {
  struct stat status{};
  return ::lstat(file.c_str(), &status) != 0 || status.st_atim.tv_sec != 0;
}

RunResult run_build_step(const std::string& command, Worker& worker, FirstBuild& build) {
  RunResult result =
      worker.run({{"sh", "-c", command}, worker.tree_inside(), start_observing(worker)},
                 {.time_limit = no_time_limit, .is_log = true});
  build.records += observer_records(worker);
  build.time += result.time;
  return result;
}

}  // namespace aprkit::detail
