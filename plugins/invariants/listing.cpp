#include "listing.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/JSON.h>

#include <aprkit/analysis.hpp>

#include "proofs.hpp"

namespace aprkit::invariants {
namespace {

namespace json = llvm::json;

constexpr std::array point_kinds{"entry", "loop", "exit"};

double interest_of(const Invariant& invariant) {
  constexpr double long_text = 40;
  return (invariant.is_proved ? 3 : 0) - static_cast<double>(invariant.family) -
         (invariant.is_partial ? 1 : 0) - (invariant.runs < 3 ? 2 : 0) -
         (static_cast<double>(invariant.text.size()) / long_text);
}

/// By file and line, with a function's entry first and its exit last.
std::vector<std::size_t> in_source_order(std::span<const Point> points) {
  std::vector<std::size_t> order(points.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t i) {
    const Point& point = points[i];
    const std::size_t start = point.node ? point.node->function().body().range().begin : 0;
    return std::tuple(point.file, start, point.function, point.kind, point.line);
  });
  return order;
}

bool can_be_asserted(const Invariant& invariant) { return invariant.is_c && !invariant.is_partial; }

std::string line_for(const Invariant& invariant) {
  const std::string_view status = invariant.is_proved ? "proved" : "likely";
  if (can_be_asserted(invariant))
    return fmt::format("{:<52} // {}\n", "assert(" + invariant.text + ");", status);
  return fmt::format("// {}: {}{}\n", status, invariant.text,
                     invariant.is_partial ? ", where defined" : "");
}

}  // namespace

std::vector<const Invariant*> ranked(const Findings& findings) {
  std::vector<const Invariant*> all;
  for (const Invariant& invariant : findings.invariants) {
    if (invariant.is_reported()) all.push_back(&invariant);
  }
  std::ranges::stable_sort(all, std::greater(),
                           [](const Invariant* each) { return interest_of(*each); });
  return all;
}

std::string describe(const Point& point) {
  if (point.kind == TracePoint::Kind::loop)
    return point.node ? fmt::format("the loop at {}:{}", point.file, point.line)
                      : fmt::format("point {} of {}", point.line, point.function);
  return fmt::format("the {} of {}", point_kinds.at(static_cast<std::size_t>(point.kind)),
                     point.function);
}

std::string list_invariants(const Knowledge& knowledge, std::size_t most) {
  std::string text;
  std::size_t hidden = 0;
  bool has_proof = false;
  for (const std::size_t index : in_source_order(knowledge.recording.points)) {
    const Point& point = knowledge.recording.points[index];
    std::vector<const Invariant*> all = ranked(knowledge.findings[index]);
    if (all.empty()) continue;
    const std::size_t shown = most == 0 ? all.size() : std::min(most, all.size());
    hidden += all.size() - shown;
    const bool needs_place = point.kind != TracePoint::Kind::loop && point.node;
    text += fmt::format("// At {}{}\n", describe(point),
                        needs_place ? fmt::format(", {}:{}", point.file, point.line) : "");
    for (const Invariant* invariant : std::span(all).first(shown)) {
      text += line_for(*invariant);
      has_proof = has_proof || invariant->is_proved;
    }
    text += "\n";
  }
  if (text.empty()) return "// The runs justify no invariant. More of them, or longer ones, may.\n";
  if (has_proof)
    text += fmt::format("// A proof is for all arguments, if {}.\n", assumed_arithmetic);
  if (hidden > 0) text += fmt::format("// --top 0 shows {} more.\n", hidden);
  return text;
}

std::string to_json(const Knowledge& knowledge) {
  json::Array all;
  std::size_t candidates = 0;
  std::size_t variables = 0;
  for (const std::size_t index : in_source_order(knowledge.recording.points)) {
    const Point& point = knowledge.recording.points[index];
    candidates += knowledge.findings[index].candidates;
    variables += knowledge.findings[index].variables.size();
    for (const Invariant* invariant : ranked(knowledge.findings[index])) {
      json::Object entry{{"function", as_utf8(point.function)},
                         {"point", point_kinds.at(static_cast<std::size_t>(point.kind))},
                         {"file", as_utf8(point.file)},
                         {"line", point.line},
                         {"expr", as_utf8(invariant->text)},
                         {"status", invariant->is_proved ? "proved" : "likely"},
                         {"assertable", can_be_asserted(*invariant)},
                         {"samples", invariant->samples},
                         {"runs", invariant->runs}};
      if (invariant->is_proved) entry["assumes"] = as_utf8(assumed_arithmetic);
      all.push_back(std::move(entry));
    }
  }
  json::Object stats{{"samples", knowledge.recording.samples.size()},
                     {"variables", variables},
                     {"candidates", candidates},
                     {"inference_seconds", knowledge.time.count()}};
  return llvm::formatv("{0}", json::Value(json::Object{{"invariants", std::move(all)},
                                                       {"stats", std::move(stats)}}));
}

}  // namespace aprkit::invariants
