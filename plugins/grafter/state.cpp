#include "state.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace aprkit::grafter {
namespace {

std::vector<const TracedRun::Visit*> ends_of(const TracedRun& run,
                                             std::span<const TracePoint> points) {
  std::vector<const TracedRun::Visit*> ends;
  for (const TracedRun::Visit& visit : run.visits) {
    if (points[visit.point].kind != TracePoint::Kind::entry) ends.push_back(&visit);
  }
  return ends;
}

bool is_output(const TracedVariable& variable, const TracePoint& point,
               const std::set<std::string>& outputs) {
  if (!variable.symbol) return true;
  if (variable.root == TracedVariable::Root::call_count) return false;
  if (point.kind == TracePoint::Kind::loop) return outputs.contains(variable.symbol->name());
  return variable.symbol->kind() == SymbolKind::global ||
         (variable.symbol->kind() == SymbolKind::parameter &&
          std::ranges::count(variable.path, "*") > 0);
}

std::string shown(long double number, Scalar type) {
  if (type == Scalar::pointer) return number == 0 ? "null" : "not null";
  return type < Scalar::pointer ? fmt::format("{:.0f}", number)
                                : fmt::format("{}", static_cast<double>(number));
}

/// What is missing in either run says nothing.
std::optional<std::string> difference_in(const TracedVariable& variable, const TracedValue& usual,
                                         const TracedValue& grafted) {
  const auto differ = [&](const std::string& name, long double one, long double other) {
    const std::array texts{shown(one, variable.type), shown(other, variable.type)};
    return std::isnan(one + other) || texts[0] == texts[1]
               ? std::nullopt
               : std::optional(
                     fmt::format("{} is {}, and {} with the clone", name, texts[0], texts[1]));
  };
  if (!usual.elements || !grafted.elements) {
    return differ(variable.name == "return" ? "the result" : "`" + variable.name + "`",
                  usual.number, grafted.number);
  }
  const auto [one, other] = std::ranges::mismatch(*usual.elements, *grafted.elements);
  if (one != usual.elements->end() && other != grafted.elements->end())
    return differ(
        fmt::format("`{}[{}]{}`", variable.name, one - usual.elements->begin(), variable.suffix),
        *one, *other);
  // Other arrays end where memory is unset, which says nothing.
  if (usual.elements->size() == grafted.elements->size() || variable.type != Scalar::int8)
    return std::nullopt;
  return fmt::format("`{}` has {} characters, and {} with the clone", variable.name,
                     usual.elements->size(), grafted.elements->size());
}

}  // namespace

std::optional<std::string> first_difference(const TracedRun& usual, const TracedRun& grafted,
                                            std::span<const TracePoint> points,
                                            const std::set<std::string>& outputs) {
  const auto ours = ends_of(usual, points);
  const auto theirs = ends_of(grafted, points);
  for (std::size_t i = 0; i < std::min(ours.size(), theirs.size()); ++i) {
    if (ours[i]->point != theirs[i]->point) return "the clone leaves by another way";
    const TracePoint& point = points[ours[i]->point];
    // The result comes last, and says most.
    for (std::size_t index = std::min(ours[i]->values.size(), theirs[i]->values.size());
         index-- > 0;) {
      if (!is_output(point.variables[index], point, outputs)) continue;
      if (auto found = difference_in(point.variables[index], ours[i]->values[index],
                                     theirs[i]->values[index]))
        return found;
    }
  }
  if (ours.size() == theirs.size()) return std::nullopt;
  return ours.size() > theirs.size() ? "the code ends less often with the clone"
                                     : "the code ends more often with the clone";
}

}  // namespace aprkit::grafter
