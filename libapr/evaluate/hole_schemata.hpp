#pragma once

#include <deque>
#include <map>
#include <span>
#include <vector>

#include <aprkit/hole.hpp>

#include "evaluate/mutant_schema.hpp"
#include "support/digest.hpp"

namespace aprkit::detail {

/// Deals holes out among woven builds. A hole stays in its build for as long as there is room.
class HoleSchemata {
public:
  explicit HoleSchemata(std::deque<MutantSchema>& schemata)
      : schemata_(schemata), kept_(schemata.size()) {}

  struct Placed {
    const Hole* hole;
    /// Empty if the hole cannot be woven.
    std::vector<MutantSchema::SwitchId> switches;
  };

  /// The holes of each schema, in the order given.
  std::vector<std::vector<Placed>> place(std::span<const Hole* const> holes);
  /// Weaves one schema's holes. Those without choices cause no build, but join one that is made
  /// anyway. Several schemata may be woven at once.
  void weave(Worker& builder, std::size_t schema, std::span<Placed> holes);

  [[nodiscard]] std::size_t size() const { return schemata_.size(); }
  [[nodiscard]] const MutantSchema& at(std::size_t index) const { return schemata_[index]; }

private:
  std::deque<MutantSchema>& schemata_;
  /// For each schema, the latest first.
  std::vector<std::vector<MutantSchema::SwitchId>> kept_;
  /// By the digest of a hole's switches.
  std::map<Digest, std::size_t> homes_;
};

}  // namespace aprkit::detail
