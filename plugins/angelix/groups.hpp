#pragma once

#include <deque>
#include <map>
#include <string>
#include <vector>

#include <aprkit/repairer.hpp>

#include "place.hpp"

namespace aprkit::angelix {

struct WeighedGroup {
  Group places;
  /// The chance that the fault is in just these.
  double weight;
};

/// The most suspicious expressions, of the defect classes that the options allow.
class Suspects {
public:
  explicit Suspects(const RepairContext& context);

  /// Those of `size` places that between them are run by every failing test, the likeliest first.
  [[nodiscard]] std::vector<WeighedGroup> groups(std::size_t size);

private:
  void extend(Group& group, std::size_t first, std::size_t end, std::size_t size,
              std::vector<WeighedGroup>& found);

  std::vector<Test> failing_;
  std::map<std::string, Style> styles_;
  /// The most suspicious first, and otherwise in the order of the source.
  std::deque<Place> places_;
};

}  // namespace aprkit::angelix
