#pragma once

#include <optional>
#include <set>
#include <vector>

#include <aprkit/repairer.hpp>
#include <aprkit/solver.hpp>

#include "explorer.hpp"
#include "spelling.hpp"
#include "synthesis.hpp"

namespace aprkit::angelix {

/// What all groups share.
struct Tools {
  explicit Tools(const RepairContext& repair);

  const RepairContext& context;
  Concolic concolic;
  Solver solver;
  z3::context formulas;
  /// Failing ones first, and then those that last rejected a candidate.
  std::vector<Test> tests;
  std::set<Limit> limits;
};

/// The repair of one group. Its forest starts with one failing test, and gains each test that a
/// synthesized candidate fails.
class Attempt {
public:
  Attempt(Tools& tools, Group group) : tools_(tools), group_(std::move(group)) {}

  /// The smallest change at this level that passes every test. Its likelihood is within the group.
  std::optional<Offer> repair(Level level);
  /// True once a failing test is known to have no angelic path.
  [[nodiscard]] bool is_hopeless() const { return is_hopeless_; }
  [[nodiscard]] std::string forest_as_json() const { return to_json(group_, forest_); }

private:
  [[nodiscard]] Offer without_idle_guard(Offer offer) const;
  /// False if the test has no angelic path, or has been added before.
  bool add_test(Test test);

  struct Verdict {
    bool passes;
    /// The test that it fails, unless it cannot be run.
    std::optional<Test> failure = {};
  };
  /// By concolic runs, which need no build, if it is only terms.
  Verdict validate(const std::vector<Spelled>& expressions, const Candidate& edits);

  Tools& tools_;
  Group group_;
  Forest forest_;
  std::set<std::size_t> explored_;
  std::size_t parts_tried_ = 0;
  bool is_hopeless_ = false;
};

}  // namespace aprkit::angelix
