#include "family.hpp"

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
  return !hole || !hole->keeps || hole->keeps(hole->list->entries[position]);
}

Proposal Family::proposal(std::size_t position) const {
  return {kind, likelihood(position),
          hole ? hole->fill(hole->terms->phrase(hole->list->entries[position].term, hole->spacing))
               : make((*choices)[position].text)};
}

Hole Slice::hole() const {
  const HoleTemplate& own = *family->hole;
  Hole result{own.terms, {}, own.type, own.fill};
  result.choices.reserve(positions.size());
  for (const std::size_t position : positions)
    result.choices.push_back(own.list->entries[position].term);
  return result;
}

}  // namespace aprkit::templates
