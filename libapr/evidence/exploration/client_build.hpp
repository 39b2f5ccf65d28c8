#pragma once

// How a small C program is built against the project, as one of its users would do it.

#include <span>
#include <string>
#include <vector>

#include "subject/build/observed_build.hpp"

namespace aprkit::detail::exploration {

class ClientBuild {
public:
  /// `root` is the project's folder, and `root_inside` is where `links` saw it.
  ClientBuild(const ProgramRecord& program, std::span<const ObservedProcess> links, fs::path root,
              fs::path root_inside)
      : program_(program),
        links_(links),
        root_(std::move(root)),
        root_inside_(std::move(root_inside)) {}

  /// The flags with which the file finds its headers and its configuration.
  [[nodiscard]] std::vector<std::string> flags_of(const FileRecord& file) const;
  /// The same for a file that may include any header of the program.
  [[nodiscard]] std::vector<std::string> flags_of_all() const;
  /// What `test_program` is linked with, but for its own code, its framework and `left_out`, which
  /// are paths of the program's files. If it is not known, it is the program with the most of that.
  [[nodiscard]] std::vector<std::string> libraries_of(const fs::path& test_program,
                                                      std::span<const std::string> left_out) const;

  /// A shell command for the project's folder. Its words may name that folder as `.` only.
  static std::string command(std::string_view compiler, std::span<const std::string> words);

private:
  [[nodiscard]] std::vector<std::string> libraries_in(const ObservedProcess& link,
                                                      std::span<const std::string> left_out) const;
  [[nodiscard]] bool is_programs_code(const fs::path& path,
                                      std::span<const std::string> left_out) const;

  const ProgramRecord& program_;
  std::span<const ObservedProcess> links_;
  fs::path root_;
  fs::path root_inside_;
};

}  // namespace aprkit::detail::exploration
