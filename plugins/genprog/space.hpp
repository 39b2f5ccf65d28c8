#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <string>
#include <vector>

#include <aprkit/fragment.hpp>
#include <aprkit/repairer.hpp>

#include "genome.hpp"

namespace aprkit::genprog {

struct Mutation {
  /// `prepend` reaches the gaps that follow no statement, such as the start of a block.
  enum class Kind : std::uint8_t { remove, append, prepend, replace, swap };

  Kind kind;
  const Fragment* site;
  /// Null for `remove`.
  const Fragment* donor;

  [[nodiscard]] bool inserts() const { return kind == Kind::append || kind == Kind::prepend; }
  [[nodiscard]] std::size_t edit_count() const { return kind == Kind::swap ? 2 : 1; }
  [[nodiscard]] std::vector<Edit> edits() const;
};

/// Every mutation of the suspicious statements. Donors come from a statement's own file, whose
/// macros and types they can use. A location's mutations are worked out when first asked for.
class Space {
public:
  struct Location {
    const Fragment* site;
    double weight;
  };

  Space(const RepairContext& context, bool offers_replace);

  /// Most suspicious first.
  [[nodiscard]] const std::vector<Location>& locations() const { return locations_; }
  /// The likeliest first; never empty.
  const std::vector<Gene>& genes_at(std::size_t location);
  [[nodiscard]] const Mutation& operator[](Gene gene) const { return mutations_[gene]; }

  /// A location by weight, then each operator equally often, then any donor that fits.
  Gene draw(Random& random);

  /// Whether no mutation lies in what another removes, and the edits stay within the limit.
  [[nodiscard]] bool is_viable(const Genome& genome) const;

private:
  [[nodiscard]] std::vector<Mutation> enumerate(const Fragment& site) const;

  bool offers_replace_;
  std::size_t max_edits_;
  /// By file.
  std::map<std::string, std::deque<Fragment>> donors_;
  std::vector<Location> locations_;
  std::vector<double> cumulative_weights_;
  std::vector<std::vector<Gene>> genes_;
  std::deque<Mutation> mutations_;
};

}  // namespace aprkit::genprog
