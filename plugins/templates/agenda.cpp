#include "agenda.hpp"

#include <algorithm>
#include <unordered_set>

namespace aprkit::templates {

Choices make_choices(std::vector<Choice> choices) {
  std::ranges::stable_sort(choices, std::greater(), &Choice::weight);
  std::unordered_set<std::string> seen;
  std::erase_if(choices, [&](const Choice& choice) { return !seen.insert(choice.text).second; });
  return std::make_shared<const std::vector<Choice>>(std::move(choices));
}

void Agenda::add(const Kind& kind, double weight, Candidate edits) {
  add_family(kind, weight, single_,
             [edits = std::move(edits)](const std::string&) { return edits; });
}

void Agenda::add_family(const Kind& kind, double weight, Choices choices,
                        std::function<Candidate(const std::string&)> make) {
  if (weight > 0 && !choices->empty())
    families_.push_back({&kind, weight, std::move(choices), std::move(make)});
}

void Agenda::add_repeatable(const Kind& kind, double weight, const Edit& edit,
                            std::string_view likeness) {
  add(kind, weight, {edit});
  Alike& alike = alike_[std::string(likeness).append(1, '\0').append(edit.text())];
  alike.edits.push_back(edit);
  alike.weight = std::max(alike.weight, weight * kind.share);
}

void Agenda::close() {
  for (auto& [likeness, alike] : alike_) {
    // The more places look alike, the less likely that all are wrong.
    const auto count = static_cast<double>(alike.edits.size());
    if (count > 1) add(kinds::repeated, alike.weight / (count - 1), std::move(alike.edits));
  }
  alike_.clear();

  std::map<const Kind*, double> totals;
  for (const Family& family : families_) {
    double sum = 0;
    for (const Choice& choice : *family.choices) sum += choice.weight;
    totals[family.kind] += family.weight * sum;
  }
  for (std::size_t i = 0; i < families_.size(); ++i) {
    Family& family = families_[i];
    // The constant keeps a kind with one poor edit from giving it the whole share.
    family.weight *= family.kind->share / (totals[family.kind] + 1);
    enqueue(i);
  }
}

void Agenda::enqueue(std::size_t index) {
  const Family& family = families_[index];
  if (family.next < family.choices->size()) {
    queue_.emplace(-family.weight * (*family.choices)[family.next].weight, index);
  }
}

Proposal Agenda::take() {
  const std::size_t index = queue_.top().second;
  queue_.pop();
  Family& family = families_[index];
  Proposal proposal{family.kind, family.make((*family.choices)[family.next++].text)};
  enqueue(index);
  return proposal;
}

}  // namespace aprkit::templates
