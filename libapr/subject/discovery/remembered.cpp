#include "subject/discovery/remembered.hpp"

#include <fstream>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Regex.h>

#include <aprkit/version.hpp>

#include "subject/build/file_selection.hpp"
#include "subject/build/project_copy.hpp"
#include "support/digest.hpp"

namespace aprkit::detail {

RememberedDiscovery::RememberedDiscovery(const fs::path& cache, ProjectFolders folders,
                                         const std::vector<std::string>& configure_arguments)
    : folders_(std::move(folders)) {
  std::error_code ignored;
  if (cache.empty() || relative_within(fs::weakly_canonical(cache, ignored), folders_.root)) return;
  file_ = cache / "discoveries" /
          to_hex(digest_of(fmt::format("{}\n{}\n{}", version(), folders_.root.string(),
                                       fmt::join(configure_arguments, "\n"))));
}

std::string RememberedDiscovery::digest_of_files() const {
  const llvm::Regex is_build_file(R"(makefile|cmake|meson|configure|\.(mk|mak|make|am|inc)$)",
                                  llvm::Regex::IgnoreCase);
  std::string paths;
  for (const auto& [path, stamp] : stamps_of(folders_)) {
    if (looks_like_test_code(path)) paths += path + '\0';
    if (is_build_file.match(path)) paths += path + stamp + '\0';
  }
  return to_hex(digest_of(paths));
}

// The file is a row of fields, each ended by a zero byte. The digest comes last, so that it shows
// the file to be whole.
std::optional<Discovery> RememberedDiscovery::read() const {
  std::ifstream stream(file_);
  std::vector<std::string> fields;
  for (std::string field; std::getline(stream, field, '\0');) fields.push_back(field);
  if (fields.size() < 7 || fields.back() != digest_of_files()) return std::nullopt;
  return Discovery{fields[0], Project{.folder = folders_.root,
                                      .build_command = fields[1],
                                      .test_command = fields[2],
                                      .test_names = {fields.begin() + 6, fields.end() - 1},
                                      .ctest = fields[3],
                                      .meson = fields[4],
                                      .automake = fields[5]}};
}

void RememberedDiscovery::write(const std::string& description, const Project& project) const {
  if (file_.empty()) return;
  std::vector<std::string> fields{description,   project.build_command, project.test_command,
                                  project.ctest, project.meson,         project.automake};
  fields.insert(fields.end(), project.test_names.begin(), project.test_names.end());
  fields.push_back(digest_of_files());
  std::error_code ignored;
  fs::create_directories(file_.parent_path(), ignored);
  std::ofstream stream(file_);
  for (const std::string& field : fields) stream << field << '\0';
}

}  // namespace aprkit::detail
