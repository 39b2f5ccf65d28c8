#include "formats.hpp"

#include <algorithm>

#include <aprkit/language.hpp>

namespace aprkit::templates {
namespace {

void add_conversions(Node call, std::vector<Conversion>& conversions) {
  const std::vector<Node> parts = call.children();
  if (parts.empty()) return;
  const bool scans = parts.front().text().ends_with("scanf");
  const auto format =
      std::ranges::find_if(parts, [](Node part) { return part.text().starts_with('"'); });
  if ((!scans && !parts.front().text().ends_with("printf")) || format == parts.end()) return;
  auto argument = format + 1;
  for (const auto& [begin, letters, end] : format_specifiers(format->text())) {
    const auto stars = std::ranges::count(format->text().substr(begin, letters - begin), '*');
    if (scans && stars > 0) continue;
    if (parts.end() - argument <= stars) return;
    argument += stars;
    const std::size_t start = format->range().begin;
    conversions.push_back({{start + letters, start + end}, *argument++, scans});
  }
}

}  // namespace

std::vector<Conversion> find_conversions(const Source& source) {
  std::vector<Conversion> conversions;
  for (const Function function : source.functions) {
    for (const Node node : function.body().subtree()) {
      if (node.kind() == NodeKind::call && node.spelling() != Spelling::macro_body)
        add_conversions(node, conversions);
    }
  }
  return conversions;
}

}  // namespace aprkit::templates
