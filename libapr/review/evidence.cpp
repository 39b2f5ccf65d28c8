#include "review/evidence.hpp"

#include <algorithm>

#include "review/changed_file.hpp"
#include "subject/build/build_log.hpp"

namespace aprkit::detail {
namespace {

Place first_place_of(const Patch& patch) {
  const auto first = std::ranges::min_element(
      patch.changes, {}, [](const FileChange& change) { return kind_by_name(change.path); });
  return first != patch.changes.end() ? ChangedFile(*first, FileKind::source).first_place()
                                      : Place();
}

Place place_of_error(std::string_view log, const Patch& patch) {
  for (const CompilerMessage& message : compiler_messages(log)) {
    for (const FileChange& change : patch.changes) {
      if (message.is_error && fs::path(change.path).filename() == fs::path(message.file).filename())
        return {change.path, message.line};
    }
  }
  return {};
}

std::string usual_next_step(const Judgement& judgement) {
  const bool has_witness = !judgement.witness.empty();
  if (judgement.finding == Finding::refutes)
    return "Replay the witness, and mend the patch or drop it.";
  if (judgement.finding == Finding::doubts)
    return has_witness
               ? "Replay the witness. If the program must handle that input, mend the patch."
               : "Check whether that is meant, and add a test that settles it.";
  return has_witness ? "Add a test with the right output for that input."
                     : "Read the patch, since this does not show it to be correct.";
}

}  // namespace

Evidence evidence_of_defect(const Confirmation& confirmation, const Patch& patch) {
  const bool builds = confirmation.defect != Defect::does_not_build;
  return finding_at(builds ? Place() : place_of_error(confirmation.version.build_log, patch),
                    "tests", confirmation.is_in_doubt ? Finding::doubts : Finding::refutes,
                    confirmation.reason,
                    builds ? "Run those tests with the patch applied, and mend what they show."
                           : "Mend the build.");
}

void complete_evidence(Patch& patch) {
  const Place first = first_place_of(patch);
  const bool lacks_reason = patch.verdict == Verdict::suspect &&
                            std::ranges::none_of(patch.evidence, [](const Evidence& each) {
                              return each.judgement.finding == Finding::doubts;
                            });
  for (auto& [source, judgement] : patch.evidence) {
    if (lacks_reason && judgement.log_odds < 0) judgement.finding = Finding::doubts;
    if (judgement.file.empty())
      std::tie(judgement.file, judgement.line) = std::pair(first.file, first.line);
    if (judgement.next_step.empty()) judgement.next_step = usual_next_step(judgement);
  }
}

}  // namespace aprkit::detail
