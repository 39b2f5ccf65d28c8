#include "report/patch_text.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>

#include "evidence/verdict/calibration.hpp"
#include "support/text.hpp"

namespace aprkit {
namespace detail {
namespace {

bool is_against(const Judgement& judgement) {
  return judgement.finding == Finding::refutes || judgement.finding == Finding::doubts;
}

/// Where a patch has a defect and mends nothing, its reason says all.
std::string describe_test_changes(const Patch& patch) {
  const auto& [fixed, broken, still_failing] = patch.tests;
  if (fixed.empty() && (still_failing.empty() || patch.defect)) return "";
  if (fixed.empty())
    return fmt::format("  It breaks no test. These fail with it as they did before: {}.\n",
                       list_of(still_failing));
  if (still_failing.empty() && broken.empty())
    return patch.defect ? "" : fmt::format("  It fixes {}, and breaks no test.\n", list_of(fixed));
  return fmt::format("  It fixes {}, breaks {}, and leaves {} failing.\n", list_of(fixed),
                     broken.empty() ? "no test" : list_of(broken),
                     still_failing.empty() ? "none" : list_of(still_failing));
}

std::string describe_evidence(const Evidence& evidence, const Patch& patch) {
  constexpr std::size_t longest_witness = 200;
  const auto& [source, judgement] = evidence;
  const bool is_remark =
      judgement.finding == Finding::abstains || (patch.defect && source == "tests");
  // What an oracle says of the whole patch needs no place.
  const bool has_place = !judgement.file.empty() && source != "tests" &&
                         (is_against(judgement) || source == "coverage" || source == "parts" ||
                          source == "warnings" || (source == "test-changes" && is_remark));
  std::string text = fmt::format(
      "  {}{}{}: {}{}\n", source, is_remark ? "" : " ",
      is_remark ? "" : to_string(judgement.finding),
      has_place ? fmt::format("{}:{}: ", judgement.file, judgement.line) : "", judgement.reason);
  if (is_against(judgement) && !judgement.witness.empty() &&
      judgement.witness.size() <= longest_witness && !judgement.witness.starts_with("/*"))
    text += fmt::format("    replay: {}\n", judgement.witness);
  if (is_against(judgement) && !judgement.next_step.empty())
    text += fmt::format("    next: {}\n", judgement.next_step);
  return text;
}

/// On one line, and from near the place where it parts from `other`.
std::string brief_outcome(const std::string& outcome, const std::string& other, bool is_call) {
  constexpr std::size_t context = 30;
  constexpr std::size_t longest = 110;
  const auto same =
      static_cast<std::size_t>(std::ranges::mismatch(outcome, other).in1 - outcome.begin());
  const std::size_t start = same > longest - context ? same - context : 0;
  const std::string part = outcome.substr(start, longest);
  const bool is_sentence = is_call || outcome.starts_with("It ");
  return (start > 0 ? "..." : "") +
         (is_sentence ? replace_all(part, "\n", "; ") : '"' + with_escapes(part, '\0') + '"') +
         (outcome.size() > start + longest ? "..." : "");
}

std::string describe_differences(const Patch& patch) {
  constexpr std::size_t most_shown = 3;
  if (patch.inputs.generated == 0 && patch.differences.empty()) return "";
  std::string text = "  " + describe_inputs(patch.inputs) + "\n";
  const std::size_t shown = std::min(patch.differences.size(), most_shown);
  for (const Difference& each : std::span(patch.differences).first(shown)) {
    text += fmt::format(
        "    {}: {}\n      before: {}\n      after:  {}\n",
        describe_origin(each.near == Difference::Near::failing ? "failing" : "passing", each.parts),
        each.input, brief_outcome(each.before, each.after, each.is_call),
        brief_outcome(each.after, each.before, each.is_call));
  }
  if (shown < patch.differences.size())
    text += fmt::format("    Add --html or --json to see {}, and how to replay each.\n",
                        counted(patch.differences.size() - shown, "more difference"));
  if (shown == 0 && patch.inputs.changed > 0)
    text += "    None is shown, since those runs crash or could not be replayed.\n";
  return text;
}

/// The first condition for `trusted` that an uncertain patch misses.
std::string lack_of(const Patch& patch) {
  const auto has = [&](std::string_view source, Finding finding) {
    return std::ranges::any_of(patch.evidence, [&](const Evidence& each) {
      return each.oracle == source && each.judgement.finding == finding;
    });
  };
  if (has("verifier", Finding::abstains)) return "the verifier could not prove it";
  if (has("verifier", Finding::supports)) return "the proof does not cover every run";
  if (patch.tests.fixed.empty()) return "it fixes no failing test, so nothing shows what it is for";
  if (has("parts", Finding::abstains)) return "no test needs some part of it";
  if (patch.confidence && *patch.confidence < calibration::least_trusted) {
    return fmt::format("its score is {:.2f}, and `trusted` needs {:.2f}",
                       std::floor(100 * *patch.confidence) / 100, calibration::least_trusted);
  }
  if (patch.inputs.reached == 0) return "it was not run on new inputs";
  if (has("differences", Finding::abstains)) return "it looks for a particular value";
  return has("differences", Finding::supports)
             ? "a search tries so many edits that one may look this good by chance"
             : "the new inputs do not show that it fixes the bug and does nothing else";
}

}  // namespace

std::string describe_origin(std::string_view near, std::string_view parts) {
  return parts.empty() ? fmt::format("near a {} test", near)
                       : fmt::format("from the change at {}, which no test needs", parts);
}

std::string describe_inputs(const InputCounts& inputs) {
  if (inputs.generated == 0) return "It changes what happens within the tests:";
  return fmt::format("Of {}, {} ran the patched code, and the patch changed the result of {}.",
                     counted(inputs.generated, "generated input"), inputs.reached,
                     inputs.changed == 0 ? "none" : std::to_string(inputs.changed));
}

std::string describe_patch(const Patch& patch, std::string_view title) {
  std::string text = fmt::format("{}; verdict: {}", title, to_string(patch.verdict));
  if (patch.defect) text += fmt::format(" ({})", replace_all(to_string(*patch.defect), "-", " "));
  text += '\n';
  std::vector<Evidence> evidence = patch.evidence;
  std::ranges::stable_sort(evidence, {}, [](const Evidence& each) {
    constexpr std::array order{Finding::refutes, Finding::doubts, Finding::supports,
                               Finding::abstains};
    return std::ranges::find(order, each.judgement.finding) - order.begin();
  });
  const auto rest = std::ranges::find_if_not(
      evidence, [](const Evidence& each) { return is_against(each.judgement); });
  for (const Evidence& each : std::span(evidence.begin(), rest))
    text += describe_evidence(each, patch);
  text += describe_test_changes(patch);
  for (const Evidence& each : std::span(rest, evidence.end()))
    text += describe_evidence(each, patch);
  text += describe_differences(patch);
  if (patch.verdict == Verdict::uncertain)
    text += fmt::format("  The verdict is uncertain because {}.\n", lack_of(patch));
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
