#include "subject/build/build.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include <aprkit/error.hpp>

#include "source/edit/file_changes.hpp"
#include "subject/build/build_log.hpp"
#include "support/text.hpp"

namespace aprkit::detail {
namespace {

/// Whether each folder on the way to `path` is a real one, or does not exist yet.
bool lies_in_folders(fs::path folder, const fs::path& path) {
  for (const fs::path& part : path.parent_path()) {
    folder /= part;
    std::error_code ignored;
    const fs::file_status status = fs::symlink_status(folder, ignored);
    if (fs::exists(status) && !fs::is_directory(status)) return false;
  }
  return true;
}

}  // namespace

std::vector<std::string> flags_for(BuildKind kind) {
  if (kind == BuildKind::probing) return {"-Og", "-g0", "-w"};
  // The checks bring out new warnings, which -Werror would make fatal.
  if (kind == BuildKind::trapping) {
    return {"-fsanitize=signed-integer-overflow,bounds,shift", "-fsanitize-undefined-trap-on-error",
            "-w"};
  }
  if (kind == BuildKind::sanitized) return {"-fsanitize=address,undefined", "-w"};
  // All of the program is compiled, so the checks that cost much time and find little are off.
  if (kind == BuildKind::driven || kind == BuildKind::optimized_driven) {
    std::vector<std::string> flags{"-fsanitize=address,signed-integer-overflow,shift,bounds",
                                   "-fno-sanitize-address-use-after-scope",
                                   "-fsanitize-recover=address",
                                   "-g0",
                                   "-w",
                                   "-Og"};
    if (kind == BuildKind::driven)
      flags.insert(flags.end(), {"-O0", "--param=asan-instrumentation-with-call-threshold=0"});
    return flags;
  }
  if (kind == BuildKind::hooked) return {"-w"};
  return {};
}

void write_source(const fs::path& path, std::string_view text) {
  fs::create_directories(path.parent_path());
  fs::remove(path);
  write_file(path, text);
  // The kernel's own stamp is coarse enough to equal that of an object file built just before.
  fs::last_write_time(path, fs::file_time_type::clock::now());
}

void write_changes(const fs::path& tree, std::span<const FileChange> changes) {
  for (const FileChange& change : changes) {
    if (deletes(change) && lies_in_folders(tree, change.path)) remove_tree(tree / change.path);
  }
  for (const FileChange& change : changes) {
    if (deletes(change) || !lies_in_folders(tree, change.path)) continue;
    const fs::path file = tree / change.path;
    remove_tree(file);
    if (change.new_mode == link_mode) {
      fs::create_directories(file.parent_path());
      std::error_code ignored;
      fs::create_symlink(change.after, file, ignored);
      continue;
    }
    write_source(file, change.after);
    if (change.new_mode == executable_mode)
      fs::permissions(file, fs::perms::owner_exec, fs::perm_options::add);
  }
}

void fail_to_build(std::string_view what, std::string_view log, std::string_view next_step) {
  std::string end = tail(log, 20, "  ");
  // A parallel build goes on for a while after its first error.
  if (const std::string first = first_error(log);
      end.find(first.substr(0, 100)) == std::string::npos)
    end += "\nIts first error: " + first;
  throw Error(fmt::format("{}{}{}\n{}", what,
                          end.empty() ? ", and its build prints nothing." : ". Its log ends:\n",
                          end, next_step));
}

bool is_cplusplus_file(const fs::path& path) {
  constexpr std::array extensions = {".cpp", ".cc", ".cxx", ".c++", ".C", ".hpp", ".hh", ".hxx"};
  return std::ranges::find(extensions, path.extension().string()) != extensions.end();
}

}  // namespace aprkit::detail
