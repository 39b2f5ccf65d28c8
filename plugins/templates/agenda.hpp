#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <memory>
#include <queue>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <aprkit/edit.hpp>

#include "prior.hpp"

namespace aprkit::templates {

struct Choice {
  std::string text;
  double weight;
};

/// Likeliest first, and shared between the places that use them.
using Choices = std::shared_ptr<const std::vector<Choice>>;

/// Sorts, and keeps the likeliest of those with equal text.
Choices make_choices(std::vector<Choice> choices);

struct Proposal {
  const Kind* kind;
  Candidate edits;
};

/// Gathers what the templates offer, and hands it out likeliest first. Weights only count against
/// others of the same kind. A family's candidates are written only when their turn comes.
class Agenda {
public:
  void add(const Kind& kind, double weight, Candidate edits);
  void add_family(const Kind& kind, double weight, Choices choices,
                  std::function<Candidate(const std::string&)> make);
  /// As `add`; the edits that share a `likeness` are also offered all together.
  void add_repeatable(const Kind& kind, double weight, const Edit& edit, std::string_view likeness);

  /// Ends the gathering.
  void close();
  [[nodiscard]] bool empty() const { return queue_.empty(); }
  Proposal take();

private:
  struct Family {
    const Kind* kind;
    double weight;
    Choices choices;
    std::function<Candidate(const std::string&)> make;
    std::size_t next = 0;
  };
  struct Alike {
    Candidate edits;
    double weight = 0;
  };

  void enqueue(std::size_t index);

  std::vector<Family> families_;
  std::map<std::string, Alike> alike_;
  /// Negated likelihood and family, so that ties go to the one added first.
  using Entry = std::pair<double, std::size_t>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue_;
  Choices single_ = make_choices({{"", 1}});
};

}  // namespace aprkit::templates
