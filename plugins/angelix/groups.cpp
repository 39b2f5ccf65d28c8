#include "groups.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace aprkit::angelix {
namespace {

/// The number of groups grows quickly with their size, so larger ones come from fewer places.
constexpr std::array places_by_size{SIZE_MAX, 32UL, 14UL, 10UL};
/// How much less likely each further faulty expression is.
constexpr double share_of_larger = 0.05;

double share_of(DefectClass kind) {
  if (kind == DefectClass::operand) return 0.4;
  return kind == DefectClass::guard ? 0.5 : 1;
}

/// Faults that go together mostly stand together.
double closeness(const Place& left, const Place& right) {
  if (left.statement.function() != right.statement.function()) return 0.05;
  const auto [first, last] = std::minmax({left.statement.line(), right.statement.line()});
  return 1 / std::sqrt(1.0 + static_cast<double>(last - first));
}

}  // namespace

Suspects::Suspects(const RepairContext& context) : failing_(context.tests()) {
  std::erase_if(failing_, [](Test test) { return test.passes(); });
  const auto most = static_cast<std::size_t>(context.option<std::int64_t>("places"));
  double total = 0;
  for (const auto& [node, score] : context.suspects()) {
    // Each place reads its whole function, which is slow if that is long.
    if (context.should_stop()) break;
    if (!node.is_site()) continue;
    for (const auto& [kind, expression] : defects_in(node)) {
      const SourceFile file = node.file();
      if (places_.size() == most || !context.option<bool>(name_of(kind)) ||
          !context.may_edit(file, expression.range()))
        continue;
      if (!styles_.contains(file.path())) styles_.try_emplace(file.path(), file, file.lexemes());
      Place& place =
          places_.emplace_back(kind, node, expression, places_.size(), styles_.at(file.path()));
      total += place.weight = score * score * share_of(kind);
    }
  }
  for (Place& place : places_) place.weight /= total;
}

void Suspects::extend(Group& group, std::size_t first, std::size_t end, std::size_t size,
                      std::vector<WeighedGroup>& found) {
  if (group.size() < size) {
    for (std::size_t i = first; i < end; ++i) {
      if (!std::ranges::all_of(group,
                               [&](const Place* each) { return can_join(*each, places_[i]); }))
        continue;
      group.push_back(&places_[i]);
      extend(group, i + 1, end, size, found);
      group.pop_back();
    }
    return;
  }
  const auto is_run = [&](Test test) {
    return std::ranges::any_of(group,
                               [&](const Place* each) { return test.executes(each->statement); });
  };
  if (!std::ranges::all_of(failing_, is_run)) return;
  double weight = group.front()->weight;
  for (std::size_t i = 1; i < size; ++i)
    weight *= share_of_larger * closeness(*group[i - 1], *group[i]) * group[i]->weight /
              places_.front().weight;
  found.push_back({group, weight});
}

std::vector<WeighedGroup> Suspects::groups(std::size_t size) {
  std::vector<WeighedGroup> found;
  Group group;
  extend(group, 0, std::min(places_.size(), places_by_size.at(size - 1)), size, found);
  std::ranges::stable_sort(found, std::greater(), &WeighedGroup::weight);
  return found;
}

}  // namespace aprkit::angelix
