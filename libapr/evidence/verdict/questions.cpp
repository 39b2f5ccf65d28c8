#include "evidence/verdict/questions.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace aprkit::detail {
namespace {

constexpr std::size_t most_questions = 3;
constexpr std::size_t most_options = 4;
/// Nobody works out the answer for more.
constexpr std::size_t longest_question = 16UL << 10U;

/// A person has to work the answer out, and the input had better be one that has an answer.
double plainness(const Sample& sample, const DifferentialRunner& tester) {
  return (tester.is_typical(sample.input) ? 1 : 0.7) /
         (1 + (static_cast<double>(sample.input.text.size()) / 100));
}

struct OutcomeClass {
  const Run* run;
  double weight = 0;
  /// Null stands for the unpatched program.
  std::vector<const Group*> groups = {};
};

/// The groups by their outcome on one sample, the heaviest first.
std::vector<OutcomeClass> classes_on(std::size_t sample, std::span<const Group> ranking,
                                     DifferentialRunner& tester, std::span<const Run> unpatched) {
  std::vector<OutcomeClass> classes;
  const auto join = [&](const Run& run, double weight, const Group* group) {
    const auto alike = std::ranges::find_if(classes, [&](const OutcomeClass& alike_class) {
      return tester.agree(*alike_class.run, run);
    });
    OutcomeClass& alike_class =
        alike != classes.end() ? *alike : classes.emplace_back(OutcomeClass{&run});
    alike_class.weight += weight;
    alike_class.groups.push_back(group);
  };
  for (const Group& group : ranking) {
    if (const PlausiblePatch& best = *group.members.front(); best.group)
      join(best.behaviour[sample], group.weight, &group);
  }
  join(unpatched[sample], std::min(1.0, ranking.front().weight), nullptr);
  std::ranges::stable_sort(classes, std::greater(), &OutcomeClass::weight);
  return classes;
}

double entropy_of(std::span<const OutcomeClass> classes) {
  double total = 0;
  for (const OutcomeClass& alike_class : classes) total += alike_class.weight;
  double entropy = 0;
  for (const OutcomeClass& alike_class : classes)
    entropy -= alike_class.weight / total * std::log2(alike_class.weight / total);
  return entropy;
}

Question::Option option_for(const OutcomeClass& alike_class,
                            std::span<const PlausiblePatch* const> reported) {
  Question::Option option{
      alike_class.run->output, {}, std::ranges::count(alike_class.groups, nullptr) > 0};
  for (std::size_t i = 0; i < reported.size(); ++i) {
    if (std::ranges::any_of(alike_class.groups, [&](const Group* group) {
          return group != nullptr && std::ranges::count(group->members, reported[i]) > 0;
        }))
      option.patches.push_back(i);
  }
  return option;
}

}  // namespace

std::vector<Question> questions_about(std::span<const Group> ranking,
                                      std::span<const PlausiblePatch* const> reported,
                                      DifferentialRunner& tester) {
  if (std::ranges::none_of(
          ranking, [](const Group& group) { return group.members.front()->group.has_value(); }))
    return {};
  const std::span<const Sample> samples = tester.samples();
  const std::span<const Run> unpatched = tester.behaviour({});
  std::multimap<double, Question, std::greater<>> ranked;
  for (std::size_t i = 0; i < samples.size(); ++i) {
    if (samples[i].origin == Sample::Origin::test ||
        samples[i].input.text.size() > longest_question)
      continue;
    const std::vector<OutcomeClass> classes = classes_on(i, ranking, tester, unpatched);
    Question question{samples[i].input, {}};
    for (const OutcomeClass& alike_class : classes) {
      const bool is_answer = alike_class.run->has_ended() && alike_class.run->status == 0;
      if (is_answer && question.options.size() < most_options)
        question.options.push_back(option_for(alike_class, reported));
    }
    if (question.options.size() > 1)
      ranked.emplace(entropy_of(classes) * plainness(samples[i], tester), std::move(question));
  }
  std::vector<Question> questions;
  for (auto& [worth, question] : ranked) {
    const bool is_new = std::ranges::count(questions, question.input, &Question::input) == 0;
    if (is_new && questions.size() < most_questions) questions.push_back(std::move(question));
  }
  return questions;
}

std::optional<std::size_t> sample_between(const PlausiblePatch& left, const PlausiblePatch& right,
                                          DifferentialRunner& tester) {
  const std::span<const Sample> samples = tester.samples();
  std::optional<std::size_t> best;
  for (std::size_t i = 0; i < std::min(left.behaviour.size(), right.behaviour.size()); ++i) {
    if (!tester.agree(left.behaviour[i], right.behaviour[i]) &&
        (!best || plainness(samples[i], tester) > plainness(samples[*best], tester)))
      best = i;
  }
  return best;
}

}  // namespace aprkit::detail
