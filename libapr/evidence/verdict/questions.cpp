#include "evidence/verdict/questions.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include "support/text.hpp"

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

/// An answer changes nothing if it could only rule out what is unlikely anyway.
bool could_change_verdict(const OutcomeClass& alike_class, const OutcomeClass& likeliest,
                          std::span<const PlausiblePatch* const> reported) {
  constexpr double notable_share = 0.15;
  return alike_class.weight >= notable_share * likeliest.weight ||
         !option_for(alike_class, reported).patches.empty();
}

bool is_input_of_test(const Input& input, std::span<const Sample> samples) {
  return std::ranges::any_of(samples, [&](const Sample& each) {
    return each.origin == Sample::Origin::test && each.input.arguments == input.arguments &&
           trim(each.input.text) == trim(input.text);
  });
}

bool is_answer(const Run& run) { return run.has_ended() && run.status == 0; }

/// Makes the input simpler for as long as the versions still give as many answers.
void simplify(Question& question, std::span<const Candidate> versions, DifferentialRunner& tester) {
  constexpr int most_rounds = 12;
  for (int round = 0; round < most_rounds; ++round) {
    std::vector<Input> simpler = tester.reductions(question.input);
    std::erase_if(simpler, [&](const Input& each) {
      return is_input_of_test(each, tester.samples()) ||
             (tester.is_typical(question.input) && !tester.is_typical(each));
    });
    simpler.resize(std::min(simpler.size(), tester.capacity() / 2));
    std::vector<std::vector<Run>> runs;
    for (const Candidate& edits : versions)
      runs.push_back(tester.run(edits, simpler, Checks::quick));
    const auto tells_apart = [&](std::size_t input) {
      return std::ranges::all_of(runs, [&](const std::vector<Run>& own) {
        return own[input].fault == Run::Fault::none && is_answer(own[input]) &&
               std::ranges::count_if(runs, [&](const std::vector<Run>& other) {
                 return tester.agree(own[input], other[input]);
               }) == 1;
      });
    };
    std::size_t chosen = 0;
    while (chosen < simpler.size() && !tells_apart(chosen)) ++chosen;
    if (chosen == simpler.size()) return;
    question.input = simpler[chosen];
    for (std::size_t i = 0; i < runs.size(); ++i)
      question.options[i].output = runs[i][chosen].output;
  }
}

/// A question, with the one version behind each option. There are none if an option has several.
struct OpenQuestion {
  Question question;
  std::vector<Candidate> versions = {};
};

OpenQuestion question_on(const Input& input, std::span<const OutcomeClass> classes,
                         std::span<const PlausiblePatch* const> reported) {
  OpenQuestion open{{input, {}}};
  bool are_versions_alone = true;
  for (const OutcomeClass& alike_class : classes) {
    if (!is_answer(*alike_class.run) || open.question.options.size() == most_options ||
        !could_change_verdict(alike_class, classes.front(), reported))
      continue;
    const Question::Option& option =
        open.question.options.emplace_back(option_for(alike_class, reported));
    are_versions_alone =
        are_versions_alone && option.patches.size() + (option.is_unpatched ? 1 : 0) <= 1;
    const Group* group = alike_class.groups.front();
    if (!option.patches.empty()) {
      open.versions.push_back(reported[option.patches.front()]->edits);
    } else {
      open.versions.push_back(option.is_unpatched ? Candidate() : group->members.front()->edits);
    }
  }
  if (!are_versions_alone) open.versions.clear();
  return open;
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
  std::multimap<double, OpenQuestion, std::greater<>> ranked;
  for (std::size_t i = 0; i < samples.size(); ++i) {
    if (is_input_of_test(samples[i].input, samples) ||
        samples[i].input.text.size() > longest_question)
      continue;
    const std::vector<OutcomeClass> classes = classes_on(i, ranking, tester, unpatched);
    OpenQuestion open = question_on(samples[i].input, classes, reported);
    if (open.question.options.size() > 1)
      ranked.emplace(entropy_of(classes) * plainness(samples[i], tester), std::move(open));
  }
  std::vector<Question> questions;
  for (auto& [worth, open] : ranked) {
    if (questions.size() == most_questions) break;
    try {
      if (questions.empty() && !open.versions.empty())
        simplify(open.question, open.versions, tester);
    } catch (const Interrupted&) {
      open.versions.clear();
    }
    if (std::ranges::count(questions, open.question.input, &Question::input) == 0)
      questions.push_back(std::move(open.question));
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
