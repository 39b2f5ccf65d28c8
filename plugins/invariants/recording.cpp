#include "recording.hpp"

#include <algorithm>

#include <aprkit/nodes.hpp>

#include "comparability.hpp"

namespace aprkit::invariants {
namespace {

constexpr std::string_view whole_range = "[..]";

Sort sort_of(Scalar type) {
  if (type == Scalar::boolean) return Sort::boolean;
  if (type == Scalar::pointer) return Sort::pointer;
  return type < Scalar::pointer ? Sort::integer : Sort::real;
}

Variable describe(const TracedVariable& traced, Node body) {
  Variable variable{
      .name = traced.name + std::string(traced.is_sequence ? whole_range : "") + traced.suffix,
      .sort = sort_of(traced.type),
      .is_sequence = traced.is_sequence,
      .inner_lengths = traced.inner_lengths,
      .is_c = traced.is_c,
      .is_result = traced.root == TracedVariable::Root::result && traced.path.empty(),
      .is_call_count = traced.root == TracedVariable::Root::call_count,
      .is_refined = traced.name.find(" *)") != std::string::npos};
  if (variable.sort == Sort::integer) {
    variable.bits = 8U << ((static_cast<unsigned>(traced.type) - 1) / 2);
    variable.is_unsigned = static_cast<unsigned>(traced.type) % 2 == 0;
  }
  if (traced.root != TracedVariable::Root::variable || !traced.path.empty()) return variable;
  variable.symbol = traced.symbol;
  variable.is_steady = traced.symbol && traced.symbol->kind() == SymbolKind::parameter &&
                       std::ranges::none_of(body.subtree(), [&](Node node) {
                         return node.symbol() == traced.symbol && is_written(node);
                       });
  return variable;
}

std::size_t line_of(const TracePoint& point) {
  if (point.kind != TracePoint::Kind::exit) return point.node.line();
  const std::vector<Node> statements = point.node.children();
  return !statements.empty() && statements.back().kind() == NodeKind::return_statement
             ? statements.back().line()
             : point.node.file().line_at(point.node.range().end - 1);
}

bool is_same_value(const TracedValue& left, const TracedValue& right) {
  if (!left.elements || !right.elements) return left.number == right.number;
  return left.elements == right.elements || *left.elements == *right.elements;
}

/// A variable counts as assigned if it has changed, and a local one also in each new call.
void mark_unchanged(Recording::Sample& sample, const Recording::Sample& last, const Point& point) {
  for (std::size_t i = 0; i < sample.values.size(); ++i) {
    const std::optional<Symbol>& symbol = point.variables[i].symbol;
    const bool is_new = sample.call != last.call &&
                        (point.variables[i].is_result || (symbol && !symbol->is_static()));
    sample.values[i].is_fresh =
        is_new || !is_same_value(sample.values[i].value, last.values[i].value);
  }
}

}  // namespace

std::string Variable::at(const std::string& subscripts) const {
  const std::size_t range = name.find(whole_range);
  return range == std::string::npos
             ? name + subscripts
             : std::string(name).replace(range, whole_range.size(), subscripts);
}

Recording record(std::span<const TracePoint> points, std::span<const TracedRun> runs,
                 Comparability* groups) {
  Recording recording;
  std::vector<std::vector<std::size_t>> kept;
  for (const TracePoint& traced : points) {
    const Function function = traced.node.function();
    Point& point = recording.points.emplace_back(Point{
        traced.kind, function.name(), traced.node.file().path(), line_of(traced), traced.node});
    kept.emplace_back();
    for (std::size_t i = 0; i < traced.variables.size(); ++i) {
      if (traced.variables[i].varies_in_type) continue;
      kept.back().push_back(i);
      Variable& variable =
          point.variables.emplace_back(describe(traced.variables[i], function.body()));
      if (groups != nullptr)
        std::tie(variable.group, variable.index_group) = groups->of(traced.variables[i], function);
    }
  }

  std::size_t calls = 0;
  for (std::size_t run = 0; run < runs.size(); ++run) {
    const std::size_t earlier_calls = calls;
    std::map<std::size_t, std::size_t> last_at;
    for (const TracedRun::Visit& visit : runs[run].visits) {
      Recording::Sample sample{visit.point, run, earlier_calls + visit.call, {}};
      calls = std::max(calls, sample.call);
      sample.values.reserve(kept[visit.point].size());
      for (const std::size_t i : kept[visit.point])
        sample.values.push_back({i < visit.values.size() ? visit.values[i] : TracedValue()});
      if (const auto last = last_at.find(visit.point); last != last_at.end())
        mark_unchanged(sample, recording.samples[last->second], recording.points[visit.point]);
      last_at[visit.point] = recording.samples.size();
      recording.samples.push_back(std::move(sample));
    }
  }
  return recording;
}

}  // namespace aprkit::invariants
