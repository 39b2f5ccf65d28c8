#include "forest.hpp"

#include <array>

#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/JSON.h>

#include <aprkit/analysis.hpp>

namespace aprkit::angelix {
namespace {

namespace json = llvm::json;

constexpr int forest_format = 1;

json::Value describe(const Place& place) {
  json::Array state;
  for (const Term entry : place.opening.state)
    state.push_back(as_utf8(place.terms.phrase(entry).text));
  if (place.is_opaque()) state.push_back(as_utf8(place.expression.text()));
  const Scalar type = place.opening.type;
  const char* other = type == Scalar::pointer ? "pointer" : "integer";
  return json::Object{{"file", as_utf8(place.expression.file().path())},
                      {"line", place.expression.line()},
                      {"class", as_utf8(name_of(place.kind))},
                      {"text", as_utf8(place.expression.text())},
                      {"type", type == Scalar::boolean ? "boolean" : other},
                      {"state", std::move(state)}};
}

json::Value describe(const Group& group, const AngelicPath& path) {
  json::Array evaluations;
  for (const auto& [opening, value, entries] : path.evaluations) {
    json::Array state(entries);
    if (!group[opening]->is_opaque()) state.pop_back();
    evaluations.push_back(
        json::Object{{"place", opening}, {"value", value}, {"state", std::move(state)}});
  }
  return json::Object{{"evaluations", std::move(evaluations)}, {"constraint", path.constraint}};
}

}  // namespace

std::string_view name_of(Limit limit) {
  constexpr std::array names{"runs", "paths", "evaluations", "solver-time", "rounds"};
  return names.at(static_cast<std::size_t>(limit));
}

std::string to_json(const Group& group, const Forest& forest) {
  json::Array places;
  for (const Place* place : group) places.push_back(describe(*place));
  json::Array tests;
  for (const Tree& tree : forest) {
    json::Array paths;
    for (const AngelicPath& path : tree.paths) paths.push_back(describe(group, path));
    json::Array limits;
    for (const Limit limit : tree.limits) limits.push_back(as_utf8(name_of(limit)));
    tests.push_back(json::Object{
        {"name", as_utf8(tree.test)}, {"paths", std::move(paths)}, {"limits", std::move(limits)}});
  }
  const json::Value whole = json::Object{
      {"format", forest_format}, {"places", std::move(places)}, {"tests", std::move(tests)}};
  return llvm::formatv("{0:1}\n", whole).str();
}

}  // namespace aprkit::angelix
