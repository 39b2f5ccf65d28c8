#include "commands/project_entry.hpp"

namespace aprkit::detail {

void hold_to_project_tests(const Registry& registry, const Request& request,
                           std::span<Patch> patches) {
  std::optional<Request> tested = tests_beside_specification(request);
  std::vector<Patch*> standing;
  std::vector<NamedDiff> diffs;
  for (Patch& patch : patches) {
    if (patch.verdict == Verdict::refuted) continue;
    standing.push_back(&patch);
    diffs.push_back({"the patch", patch.diff});
  }
  if (!tested || diffs.empty() || request.cancel.stop_requested()) return;
  tested->oracles.emplace();
  tested->log_file.clear();
  tested->out.clear();
  const AssessReport report = assess(registry, *tested, diffs);
  for (std::size_t i = 0; i < standing.size(); ++i) {
    const Patch& seen = report.patches[i];
    // A test that failed before may have nothing to do with the entry.
    if (seen.verdict != Verdict::refuted ||
        (seen.defect == Defect::fails_tests && seen.tests.broken.empty()))
      continue;
    Patch& patch = *standing[i];
    patch.verdict = Verdict::refuted;
    patch.defect = seen.defect;
    patch.tests = seen.tests;
    patch.evidence.insert(patch.evidence.begin(), seen.evidence.begin(), seen.evidence.end());
  }
}

}  // namespace aprkit::detail
