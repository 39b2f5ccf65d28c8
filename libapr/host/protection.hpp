#pragma once

#include <map>
#include <string>
#include <vector>

#include <aprkit/edit.hpp>
#include <aprkit/request.hpp>

#include "support/run_control.hpp"

namespace aprkit::detail {

/// The code that repairs must leave alone: excluded functions, a specification's assertions and
/// assumptions, the macros that any of those use, and all but the functions and lines that the
/// request names, if it names any.
///
/// A repairer that is free to write anything could satisfy an assertion by going around it. So
/// unless a reference checks the results, it may not add an exit or touch a function with
/// assertions.
class Protection {
public:
  /// Throws `Error` if the request names a function or file that the program does not have.
  Protection(Program program, const Request& request, RunControl& run_control);

  [[nodiscard]] bool allows(SourceFile file, ByteRange range, bool writes_freely) const;
  /// Whether any of the statement may change.
  [[nodiscard]] bool allows(Node statement, bool writes_freely) const;
  [[nodiscard]] bool allows(const Edit& edit, bool writes_freely) const;

private:
  using Ranges = std::map<std::string, std::vector<ByteRange>>;

  void protect_functions(Program program, const Request& request, RunControl& run_control);
  void protect_statements(Program program);
  void confine(Program program, const Request& request);

  Ranges always_;
  Ranges from_free_writers_;
  /// Unless it is empty, an edit must lie within one of these.
  Ranges chosen_;
  bool has_only_assertions_ = false;
};

}  // namespace aprkit::detail
