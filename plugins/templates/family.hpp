#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include <aprkit/hole.hpp>

#include "choices.hpp"
#include "prior.hpp"
#include "term_list.hpp"

namespace aprkit::templates {

struct Proposal {
  const Kind* kind;
  /// The chance that it is the right fix.
  double likelihood;
  Candidate edits;
  /// As its family has it.
  double cost = 1;
};

/// An edit with a hole, and the terms that may fill it.
struct HoleTemplate {
  const Terms* terms;
  Terms::Spacing spacing;
  Scalar type;
  std::function<Candidate(const Phrase&)> fill;
  /// One of the two is set. A list that is written late must have weights that add up to 1.
  const TermList* list = nullptr;
  std::function<const TermList&()> write_list = {};
  /// If set, it turns down the terms that would repeat another candidate here.
  std::function<bool(const TermList::Entry&)> keeps = {};
};

/// Candidates of one kind at one place, the likeliest first: texts for an edit, or terms for a
/// hole.
struct Family {
  const Kind* kind;
  /// A candidate's likelihood is its own weight times this.
  double weight;
  Choices choices = {};
  std::function<Candidate(const std::string&)> make = {};
  std::unique_ptr<HoleTemplate> hole = {};
  /// For one candidate. A hole's follows what its last slice took.
  double cost = 1;
  /// Those before this have been taken.
  std::size_t next = 0;
  /// Later ones that were decided while earlier ones were postponed.
  std::set<std::size_t> decided = {};

  /// False for a hole whose list is yet to be written; all below but `total` need it to be true.
  [[nodiscard]] bool is_written() const { return !hole || hole->list != nullptr; }
  void write() const;

  [[nodiscard]] double total() const;
  [[nodiscard]] std::size_t size() const;
  [[nodiscard]] double likelihood(std::size_t position) const;
  /// False for a position that the hole turns down, or that is decided.
  [[nodiscard]] bool has(std::size_t position) const;
  [[nodiscard]] Proposal proposal(std::size_t position) const;
};

/// Some of a hole's terms.
struct Slice {
  Family* family;
  std::vector<std::size_t> positions;

  [[nodiscard]] Hole hole() const;
  /// Hands what was postponed back to the family, and sets its cost by the runs that were taken.
  void learn(const Sifting& sifting, double cost_of_run) const;
};

}  // namespace aprkit::templates
