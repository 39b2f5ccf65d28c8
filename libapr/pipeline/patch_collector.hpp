#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include <aprkit/report.hpp>

#include "evaluate/confirmer.hpp"
#include "pipeline/context_state.hpp"

namespace aprkit::detail {

/// Takes what repairers submit through confirmation and the oracles, and keeps the best minimal
/// patches in the report.
class PatchCollector {
public:
  PatchCollector(Session& session, const std::vector<Chosen>& oracles, RepairReport& report);

  /// Whether the candidate is, or was before, accepted as a patch.
  bool submit(const Candidate& candidate, const std::string& repairer);
  [[nodiscard]] bool has_enough() const;
  /// Whether a patch of so many edits could still enter the report.
  [[nodiscard]] bool wants(std::size_t edits) const;

private:
  struct Judge {
    const Chosen* chosen;
    std::unique_ptr<Oracle> oracle;
  };

  [[nodiscard]] bool could_be_reported(const Candidate& candidate) const;
  bool examine(const Candidate& candidate, Patch patch);
  void judge(const Candidate& candidate, Patch& patch);
  void keep(const Candidate& candidate, Patch patch);

  Session& session_;
  RepairReport& report_;
  Confirmer confirmer_;
  std::vector<Judge> judges_;
  /// Both by diff.
  std::map<std::string, bool> answers_;
  std::map<std::string, Candidate> accepted_;
};

}  // namespace aprkit::detail
