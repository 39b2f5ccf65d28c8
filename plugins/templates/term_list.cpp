#include "term_list.hpp"

#include <algorithm>

namespace aprkit::templates {

void TermList::close(double total) {
  std::ranges::stable_sort(entries, std::greater(), &Entry::weight);
  entries.shrink_to_fit();
  double sum = 0;
  for (const Entry& entry : entries) sum += entry.weight;
  const double scale = total > 0 ? total / sum : 1;
  before.reserve(entries.size() + 1);
  sum = 0;
  for (Entry& entry : entries) {
    entry.weight = static_cast<float>(entry.weight * scale);
    sum += entry.weight;
    before.push_back(static_cast<float>(sum));
  }
}

}  // namespace aprkit::templates
