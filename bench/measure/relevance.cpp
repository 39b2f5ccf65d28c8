// What each of Daikon's methods of relevance adds or saves.

#include <array>

#include <fmt/format.h>
#include <llvm/Support/JSON.h>

#include "modes.hpp"
#include "repair_run.hpp"
#include "table.hpp"

namespace bench {
namespace {

struct Inferred {
  Figure invariants = {};
  Figure variables = {};
  Figure candidates = {};
  Figure seconds = {};
};

/// Without proofs, which would bring back some of what the methods leave out.
Inferred infer_without(const std::string& method, const fs::path& subject, const Options& options) {
  std::vector<std::string> more{"--depth=0"};
  if (!method.empty()) more.push_back("--" + method + "=false");
  const llvm::json::Value report = analyze("invariants", subject, options, more);
  const llvm::json::Object* fields = report.getAsObject();
  const llvm::json::Array* invariants =
      fields != nullptr ? fields->getArray("invariants") : nullptr;
  if (invariants == nullptr) return {};
  return {static_cast<double>(invariants->size()), statistic(report, "variables"),
          statistic(report, "candidates"), statistic(report, "inference_seconds")};
}

}  // namespace

bool measure_relevance(const Options& options) {
  constexpr std::array methods{
      "", "derive", "refine-types", "justify", "modification-bits", "suppress", "comparability"};
  bool is_clean = true;
  for (const fs::path& subject : options.subjects) {
    Table table(subject.filename(),
                {"invariants", "variables", "candidates", "seconds", "time ratio"});
    Figure usual;
    for (const std::string method : methods) {
      const Inferred found = infer_without(method, subject, options);
      is_clean = is_clean && found.invariants;
      if (method.empty()) usual = found.seconds;
      table.add(method.empty() ? "all methods" : "without " + method,
                {found.invariants, found.variables, found.candidates, found.seconds,
                 ratio(found.seconds, usual)});
    }
    table.print();
  }
  return is_clean;
}

}  // namespace bench
