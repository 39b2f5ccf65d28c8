#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "place.hpp"

namespace aprkit::angelix {

/// Values with which a test passes, each with the state in which it was needed.
struct AngelicPath {
  std::vector<Trace::Evaluation> evaluations;
  /// As `Trace::constraint`. With the patch, other integers that meet it do as well.
  std::optional<std::string> constraint = {};
};

/// What cut a search short. Each is an option.
enum class Limit : std::uint8_t { runs, paths, evaluations, solver_time, rounds };

std::string_view name_of(Limit limit);

/// The angelic paths of one test.
struct Tree {
  std::string test;
  std::vector<AngelicPath> paths = {};
  std::set<Limit> limits = {};
};

/// A repair of a group must follow one path of each tree.
using Forest = std::vector<Tree>;

/// docs/angelix.md has the format.
std::string to_json(const Group& group, const Forest& forest);

}  // namespace aprkit::angelix
