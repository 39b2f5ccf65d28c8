#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include <aprkit/solver.hpp>

#include "forest.hpp"
#include "meaning.hpp"

namespace aprkit::angelix {

/// Finds the smallest change to a group's expressions with which each test follows one of its
/// angelic paths. Keeping each component as it is, is a soft constraint of a MaxSMT problem.
///
/// Most evaluations of a forest say the same, so the solver only gets those that an earlier
/// answer got wrong.
class Synthesis {
public:
  using Solve = std::function<Solver::Solution(const std::string&)>;

  struct Result {
    Solver::Solution::Status status;
    /// For each sketch.
    std::vector<Picks> picks = {};
  };

  /// The sketches are those of the group's places, and must outlive it.
  Synthesis(z3::context& context, const std::vector<Sketch>& sketches, Solve solve);

  /// The forest may have gained trees since the last call.
  Result next(const Forest& forest);
  /// Rules out these expressions.
  void exclude(const std::vector<Picks>& picks);

private:
  void add_prices(std::size_t place);
  /// With its constraint, and not only its values.
  [[nodiscard]] bool is_taken_whole(const AngelicPath& path) const;
  z3::expr is_followed(std::size_t tree, std::size_t path);
  void add_tree(const Tree& tree, std::size_t number);
  z3::expr constraint_of(const AngelicPath& path, const std::string& prefix);
  /// Adds an evaluation of each path that the picks get wrong, for the first tree where they get
  /// all wrong. False if there is none.
  bool refine(const Forest& forest, const Result& result);
  Result read(const Solver::Solution& solution);

  z3::context& context_;
  const std::vector<Sketch>& sketches_;
  Solve solve_;
  std::vector<Meaning> meanings_;
  z3::optimize problem_;
  /// For each tree that the problem has, the paths that it has whole, with whether each is
  /// followed.
  std::vector<std::vector<z3::expr>> whole_paths_;
  /// By the last answer.
  std::vector<bool> follows_whole_path_;
};

}  // namespace aprkit::angelix
