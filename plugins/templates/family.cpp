#include "family.hpp"

#include <algorithm>

namespace aprkit::templates {

void Family::write() const {
  if (!is_written()) hole->list = &hole->write_list();
}

double Family::total() const {
  if (hole) return hole->write_list ? 1 : hole->list->before.back();
  double sum = 0;
  for (const Choice& choice : *choices) sum += choice.weight;
  return sum;
}

std::size_t Family::size() const { return hole ? hole->list->entries.size() : choices->size(); }

double Family::likelihood(std::size_t position) const {
  return weight * (hole ? hole->list->entries[position].weight : (*choices)[position].weight);
}

bool Family::has(std::size_t position) const {
  if (decided.contains(position)) return false;
  return !hole || !hole->keeps || hole->keeps(hole->list->entries[position]);
}

Proposal Family::proposal(std::size_t position) const {
  return {kind, likelihood(position),
          hole ? hole->fill(hole->terms->phrase(hole->list->entries[position].term, hole->spacing))
               : make((*choices)[position].text),
          cost};
}

Hole Slice::hole() const {
  const HoleTemplate& own = *family->hole;
  Hole result{own.terms, {}, own.type, own.fill};
  result.choices.reserve(positions.size());
  for (const std::size_t position : positions)
    result.choices.push_back(own.list->entries[position].term);
  return result;
}

void Slice::learn(const Sifting& sifting, double cost_of_run) const {
  // The next slice is larger, and so shares more of its runs.
  std::size_t progress = positions.size() + 20;
  if (!sifting.postponed.empty()) {
    progress = sifting.postponed.front() + 1;
    family->next = positions[sifting.postponed.front()];
    for (std::size_t i = progress; i < positions.size(); ++i) {
      if (!std::ranges::binary_search(sifting.postponed, i)) family->decided.insert(positions[i]);
    }
  }
  family->cost =
      cost_of_run * static_cast<double>(sifting.runs + 1) / static_cast<double>(progress);
}

}  // namespace aprkit::templates
