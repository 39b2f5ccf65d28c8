#pragma once

// A specification is about one entry. For a project, the sources that this entry reaches are taken
// as loose files, each with the compiler and the flags that the project's build gives it.

#include <memory>
#include <optional>

#include <aprkit/request.hpp>

#include "subject/build/build.hpp"

namespace aprkit::detail {

class EntrySources {
public:
  /// Builds the request's project, if that has a specification. Throws `Error` if it does not
  /// build, or does not have the entry once.
  EntrySources(const Request& request, RunControl& run_control);

  /// What stands for the given request while this lives, with the time that is left. It is the same
  /// one unless a project was built.
  [[nodiscard]] const Request& request() const { return own_ ? *own_ : given_; }

private:
  const Request& given_;
  /// They hold the built copy, which has the headers that the build generates.
  std::unique_ptr<Build> build_;
  std::unique_ptr<WorkerPool> pool_;
  std::optional<Request> own_;
};

/// The same files for a project that is built already, while its build lives. Empty if the request
/// names no project. Throws `Error` if that does not have the entry once.
std::optional<LooseFiles> files_of_entry(const Request& request, const Specification& specification,
                                         const ProgramRecord& program, const SourceView& view);

/// The project of a request, without its specification. Empty unless it has both that and tests.
std::optional<Request> tests_beside_specification(const Request& request);

}  // namespace aprkit::detail
