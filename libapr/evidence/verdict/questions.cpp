#include "evidence/verdict/questions.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace aprkit::detail {
namespace {

constexpr std::size_t most_questions = 3;
constexpr std::size_t most_options = 4;

/// A person has to work the answer out, and the input had better be one that has an answer.
double plainness(const Sample& sample, const Laboratory& lab) {
  return (lab.is_typical(sample.input) ? 1 : 0.7) /
         (1 + (static_cast<double>(sample.input.text.size()) / 100));
}

struct Camp {
  const Run* run;
  double weight = 0;
  /// Null stands for the unpatched program.
  std::vector<const Group*> groups = {};
};

/// The groups by their outcome on one sample, the heaviest first.
std::vector<Camp> camps_on(std::size_t sample, std::span<const Group> standings, Laboratory& lab,
                           std::span<const Run> unpatched) {
  std::vector<Camp> camps;
  const auto join = [&](const Run& run, double weight, const Group* group) {
    const auto alike =
        std::ranges::find_if(camps, [&](const Camp& camp) { return lab.agree(*camp.run, run); });
    Camp& camp = alike != camps.end() ? *alike : camps.emplace_back(Camp{&run});
    camp.weight += weight;
    camp.groups.push_back(group);
  };
  for (const Group& group : standings) {
    if (const Contender& best = *group.members.front(); best.group)
      join(best.behaviour[sample], group.weight, &group);
  }
  join(unpatched[sample], std::min(1.0, standings.front().weight), nullptr);
  std::ranges::stable_sort(camps, std::greater(), &Camp::weight);
  return camps;
}

double entropy_of(std::span<const Camp> camps) {
  double total = 0;
  for (const Camp& camp : camps) total += camp.weight;
  double entropy = 0;
  for (const Camp& camp : camps) entropy -= camp.weight / total * std::log2(camp.weight / total);
  return entropy;
}

Question::Option option_for(const Camp& camp, std::span<const Contender* const> reported) {
  Question::Option option{camp.run->output, {}, std::ranges::count(camp.groups, nullptr) > 0};
  for (std::size_t i = 0; i < reported.size(); ++i) {
    if (std::ranges::any_of(camp.groups, [&](const Group* group) {
          return group != nullptr && std::ranges::count(group->members, reported[i]) > 0;
        }))
      option.patches.push_back(i);
  }
  return option;
}

}  // namespace

std::vector<Question> questions_about(std::span<const Group> standings,
                                      std::span<const Contender* const> reported, Laboratory& lab) {
  if (std::ranges::none_of(
          standings, [](const Group& group) { return group.members.front()->group.has_value(); }))
    return {};
  const std::span<const Sample> samples = lab.samples();
  const std::span<const Run> unpatched = lab.behaviour({});
  std::multimap<double, Question, std::greater<>> ranked;
  for (std::size_t i = 0; i < samples.size(); ++i) {
    if (samples[i].origin == Sample::Origin::test) continue;
    const std::vector<Camp> camps = camps_on(i, standings, lab, unpatched);
    Question question{samples[i].input, {}};
    for (const Camp& camp : camps) {
      const bool is_answer = camp.run->has_ended() && camp.run->status == 0;
      if (is_answer && question.options.size() < most_options)
        question.options.push_back(option_for(camp, reported));
    }
    if (question.options.size() > 1)
      ranked.emplace(entropy_of(camps) * plainness(samples[i], lab), std::move(question));
  }
  std::vector<Question> questions;
  for (auto& [worth, question] : ranked) {
    const bool is_new = std::ranges::count(questions, question.input, &Question::input) == 0;
    if (is_new && questions.size() < most_questions) questions.push_back(std::move(question));
  }
  return questions;
}

std::optional<std::size_t> sample_between(const Contender& left, const Contender& right,
                                          Laboratory& lab) {
  const std::span<const Sample> samples = lab.samples();
  std::optional<std::size_t> best;
  for (std::size_t i = 0; i < std::min(left.behaviour.size(), right.behaviour.size()); ++i) {
    if (!lab.agree(left.behaviour[i], right.behaviour[i]) &&
        (!best || plainness(samples[i], lab) > plainness(samples[*best], lab)))
      best = i;
  }
  return best;
}

}  // namespace aprkit::detail
