#pragma once

#include <map>
#include <memory>
#include <string>

#include <aprkit/context.hpp>
#include <aprkit/export.hpp>

namespace aprkit {

/// A C file that an analysis reads by itself. It need not link, and has no tests.
class APRKIT_API Source {
public:
  /// It is read with the run's `--cflags`, and may include `headers`, which are texts by their
  /// names. Throws `Error` if it cannot be read, or Clang finds an error.
  Source(const Context& context, const std::string& path,
         const std::map<std::string, std::string>& headers = {});
  Source(Source&& other) noexcept;
  Source& operator=(Source&& other) noexcept;
  ~Source();

  /// It lives as long as this does.
  [[nodiscard]] Program program() const;

private:
  std::unique_ptr<detail::ProgramRecord> program_;
};

}  // namespace aprkit
