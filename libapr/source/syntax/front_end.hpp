#pragma once

// What Clang tells of the sources, in our own types.

#include <cstddef>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "source/syntax/records.hpp"
#include "support/files.hpp"

namespace aprkit::detail {

/// The files that Clang sees: those under `root` are read from `copy`, unless `overlay` has them.
/// So the compile commands of a build that ran in a private copy work as they are.
struct SourceView {
  fs::path root;
  fs::path copy;
  Overlay overlay = {};
  /// Build folders outside the root, which `copy` holds too.
  std::vector<fs::path> outside = {};

  /// Where the file is that a command in the sandbox reaches by this absolute path.
  [[nodiscard]] fs::path on_disk(const fs::path& path) const;
};

struct SourcePosition {
  /// Relative to the root; empty for a file outside it.
  std::string path;
  std::size_t offset = 0;
};

struct CompileError {
  std::string message;
  /// Where it is, and then where its notes are.
  std::vector<SourcePosition> positions;
};

/// A function as one translation unit sees it, before it is joined to its file.
struct ParsedFunction {
  std::string path;
  std::unique_ptr<FunctionRecord> record;
};

struct ParsedUnit {
  /// Path and text of each file under the root that the unit reads, system headers apart.
  Overlay files;
  /// For those reached through a link: the path that was used, and the file's own.
  std::map<std::string, std::string> links;
  /// The other files that it reads, system headers apart, by their absolute paths.
  std::set<fs::path> outside_files;
  /// Without those in whose body Clang found an error.
  std::vector<ParsedFunction> functions;
  std::vector<CompileError> errors;
};

/// Statement ranges still lack their `;`, and no node is a site yet: see `read_program`.
ParsedUnit parse_unit(const CompileCommand& command, const SourceView& view);

/// The errors alone, which is cheaper.
std::vector<CompileError> check_unit(const CompileCommand& command, const SourceView& view);
/// The same, where a call of a function that is not declared is an error too.
std::vector<CompileError> check_unit_and_calls(const CompileCommand& command,
                                               const SourceView& view);
/// The name of that function; empty for any other error.
std::string undeclared_function(const CompileError& error);

std::string clang_version();

}  // namespace aprkit::detail
