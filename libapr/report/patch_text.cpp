#include "report/patch_text.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "support/text.hpp"

namespace aprkit {
namespace detail {

std::string describe_confidence(double confidence) {
  return fmt::format("about {:.0f}% of such patches are correct",
                     std::clamp(5 * std::round(confidence * 20), 5.0, 95.0));
}

std::string describe_patch(const Patch& patch, std::string_view title) {
  std::string text = fmt::format("{}; verdict: {}", title, to_string(patch.verdict));
  if (patch.defect) text += fmt::format(" ({})", replace_all(to_string(*patch.defect), "-", " "));
  if (patch.confidence) text += fmt::format(" ({})", describe_confidence(*patch.confidence));
  if (!patch.confidence && patch.group && patch.verdict == Verdict::uncertain)
    text += " (not calibrated for a run like this)";
  text += '\n';
  // Otherwise it is said already: it passes every test, or its defect names those that it fails.
  if (!patch.tests.fixed.empty() &&
      (!patch.tests.still_failing.empty() || !patch.tests.broken.empty())) {
    text += fmt::format(
        "  It fixes {}, breaks {}, and leaves {} failing.\n", list_of(patch.tests.fixed),
        patch.tests.broken.empty() ? "no test" : list_of(patch.tests.broken),
        patch.tests.still_failing.empty() ? "none" : list_of(patch.tests.still_failing));
  }
  for (const auto& [oracle, judgement] : patch.evidence) {
    const bool is_remark = judgement.finding == Finding::abstains || patch.defect;
    text += fmt::format("  {}{}{}: {}\n", oracle, is_remark ? "" : " ",
                        is_remark ? "" : to_string(judgement.finding), judgement.reason);
    constexpr std::size_t longest_witness = 200;
    if (judgement.finding == Finding::refutes && !judgement.witness.empty() &&
        judgement.witness.size() <= longest_witness)
      text += fmt::format("    replay: {}\n", judgement.witness);
  }
  return text;
}

std::string describe_question(std::span<const Question> questions) {
  if (questions.empty()) return "";
  std::string text = fmt::format("A test would help: which output is right for {}?\n",
                                 excerpt(questions.front().input));
  for (const Question::Option& option : questions.front().options)
    text += fmt::format("  {}  ({})\n", excerpt(option.output), sources_of(option));
  return text;
}

}  // namespace detail

std::string sources_of(const Question::Option& option) {
  std::vector<std::string> sources;
  sources.reserve(option.patches.size() + 1);
  for (const std::size_t index : option.patches)
    sources.push_back(fmt::format("patch {}", index + 1));
  if (option.is_unpatched) sources.emplace_back("no patch");
  return sources.empty() ? "another patch" : detail::list_of(sources, 3);
}

}  // namespace aprkit
