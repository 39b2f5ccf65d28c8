#pragma once

#include <functional>
#include <map>
#include <vector>

#include <aprkit/repairer.hpp>

#include "family.hpp"

namespace aprkit::templates {

/// Candidates that have passed the tests, and wait to be submitted, the likeliest first.
class Shortlist {
public:
  explicit Shortlist(Program program) : program_(program) {}

  void add(Proposal proposal);
  /// Terms of a hole that no test tells apart. The others wait until the first is accepted, and
  /// then come after what behaves differently.
  void add_alike(const Family& family, std::vector<std::size_t> positions);

  [[nodiscard]] bool empty() const { return entries_.empty(); }
  [[nodiscard]] double best_likelihood() const { return entries_.begin()->first; }
  /// Returns whether it was accepted.
  bool submit_best(const RepairContext& context);
  /// Has the host confirm the likeliest. One that it turns down is dropped.
  bool reserve_best(const RepairContext& context);
  /// Submits the likeliest few dozen together, and returns whether one was accepted.
  bool submit_rivals(const RepairContext& context);

private:
  struct Entry {
    Proposal proposal;
    const Family* family = nullptr;
    /// The likeliest last.
    std::vector<std::size_t> alike = {};
  };

  /// Lowers the likelihood by what shows only in a whole candidate, and is too costly to look for
  /// in all of them.
  [[nodiscard]] Proposal weighed(Proposal proposal) const;
  void add_next(const Family& family, std::vector<std::size_t> alike, double discount);

  Program program_;
  std::multimap<double, Entry, std::greater<>> entries_;
};

}  // namespace aprkit::templates
