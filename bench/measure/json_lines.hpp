#pragma once

#include <string>
#include <vector>

#include <llvm/Support/JSON.h>

#include "files.hpp"

namespace bench {

/// A log with one JSON object on each line, from which a run that was killed goes on.
class JsonLines {
public:
  static constexpr int format = 1;

  /// With an empty `file` it keeps nothing. Each line begins with `opening`. Throws if the file
  /// cannot be written.
  JsonLines(fs::path file, std::string opening);

  /// A last line that was cut short is removed. Throws for any other that is not in `format`.
  [[nodiscard]] std::vector<llvm::json::Object> read() const;
  void append(const std::string& line) const;

  /// Throws an error about the line of this number.
  [[noreturn]] void refuse(std::size_t number, const std::string& cause) const;

private:
  fs::path file_;
  std::string opening_;
};

}  // namespace bench
