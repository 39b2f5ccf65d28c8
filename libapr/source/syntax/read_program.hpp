#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "source/syntax/front_end.hpp"
#include "source/syntax/records.hpp"
#include "support/run_control.hpp"

namespace aprkit::detail {

struct ReadProgram {
  std::unique_ptr<ProgramRecord> program;
  /// One line for each translation unit that Clang could not fully read.
  std::vector<std::string> problems;
  /// As in `ParsedUnit`.
  std::map<std::string, std::string> links = {};
  /// Every file that was read under the root, whether or not it may be patched.
  std::vector<std::string> paths = {};
  /// The sources that have `problems`.
  std::set<std::string> unread = {};
  /// As in `ParsedUnit`.
  std::set<fs::path> outside_files = {};
};

/// Decides by path and text whether a file may be patched.
using FileFilter = std::function<bool(const std::string&, std::string_view)>;

/// Parses the units in parallel and joins them. A function that several units contain, as in a
/// header or under several sets of flags, has the statements of them all.
ReadProgram read_program(std::vector<CompileCommand> commands, const SourceView& view,
                         const FileFilter& may_patch, std::size_t threads,
                         const RunControl& run_control);

}  // namespace aprkit::detail
