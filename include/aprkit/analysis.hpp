#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <aprkit/context.hpp>
#include <aprkit/evaluator.hpp>
#include <aprkit/export.hpp>

namespace aprkit {

struct AnalysisResult {
  /// Gives the command's exit status: 0, 1 or 3.
  enum class Conclusion : std::uint8_t { positive, negative, undecided };

  Conclusion conclusion = Conclusion::positive;
  /// One word: the JSON report's `status`.
  std::string status;
  /// For standard output.
  std::string text;
  /// A JSON object whose members join the JSON report.
  std::string json = "{}";
};

/// For JSON, since sources and output may have any encoding: a byte that does not fit is replaced.
APRKIT_API std::string as_utf8(std::string_view bytes);

/// Whether the JSON nests at most 100 deep. Ask before giving it to a parser that recurses.
APRKIT_API bool is_shallow_json(std::string_view json);

/// The program is built, and its tests run, only when `program()`, `tests()` or `evaluator()` is
/// first called, so an analysis may also work on input of its own. No test needs to fail.
class APRKIT_API AnalysisContext : public Context {
public:
  using Context::Context;

  /// The command's positional arguments.
  [[nodiscard]] std::vector<std::string> files() const;
  [[nodiscard]] Evaluator evaluator() const;
};

/// A subcommand, `aprkit ID`, that library users reach through `analyze`.
class APRKIT_API Analysis {
public:
  virtual ~Analysis();
  virtual AnalysisResult run(const AnalysisContext& context) = 0;
};

}  // namespace aprkit
