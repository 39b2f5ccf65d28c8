#include "catalogue.hpp"

#include <algorithm>

#include "templates.hpp"

namespace aprkit::templates {
namespace {

/// Coverage says nothing of what is outside functions.
constexpr double file_scope_weight = 0.3;

/// Each lexeme has the weight of the innermost statement around it.
std::vector<double> weigh_lexemes(const Source& source, const std::deque<Place>& places,
                                  double outside) {
  std::map<std::size_t, double> by_start;
  for (const Place& place : places) {
    if (&place.source == &source) by_start[place.statement.range().begin] = place.weight;
  }
  std::vector<double> weights(source.lexemes.size(), outside);
  const auto index_at = [&](std::size_t offset) {
    return std::ranges::lower_bound(source.lexemes, offset, {},
                                    [](const Lexeme& lexeme) { return lexeme.range.begin; }) -
           source.lexemes.begin();
  };
  for (const Function function : source.functions) {
    for (const Node node : function.body().subtree()) {
      if (!node.is_site() || (node.kind() == NodeKind::block && node != function.body())) continue;
      const auto own = by_start.find(node.range().begin);
      std::fill(weights.begin() + index_at(node.range().begin),
                weights.begin() + index_at(node.range().end),
                own != by_start.end() ? own->second : 0);
    }
  }
  return weights;
}

}  // namespace

Catalogue::Catalogue(Program program, std::span<const Suspect> suspects,
                     std::span<const Test> failing, bool includes_file_scope) {
  for (const auto& [site, score] : suspects) {
    const Source& source =
        sources_.try_emplace(site.file().path(), program, site.file()).first->second;
    const Place& place = places_.emplace_back(source, site, score);
    for (const auto propose : {propose_expressions, propose_conditions, propose_calls,
                               propose_statements, propose_moves, propose_initializers}) {
      propose(place, agenda_);
    }
  }
  // A small program's headers count too; in a large one, nothing points at those with no suspect.
  constexpr std::size_t few_files = 8;
  if (includes_file_scope && program.files().size() <= few_files) {
    for (const SourceFile file : program.files()) sources_.try_emplace(file.path(), program, file);
  }
  for (const auto& [path, source] : sources_) {
    const std::vector<double> weights =
        weigh_lexemes(source, places_, includes_file_scope ? file_scope_weight : 0);
    propose_constants(source, weights, agenda_);
    propose_types(source, weights, agenda_);
    propose_strings(source, weights, failing, agenda_);
  }
  agenda_.close();
}

}  // namespace aprkit::templates
