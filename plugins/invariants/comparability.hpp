#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include <aprkit/trace.hpp>

namespace aprkit::invariants {

/// Which values interact: they are assigned to, compared with or added to each other. A call joins
/// its arguments only as the function joins its parameters, so that a helper does not join all its
/// callers' values. Members of one name are one.
class Comparability {
public:
  explicit Comparability(Program program);

  /// The group of a variable or its elements, and that of a sequence's indices.
  std::pair<int, int> of(const TracedVariable& variable, Function function);

private:
  using Group = std::size_t;
  /// A constant has none.
  using Flow = std::optional<Group>;

  struct Entry {
    Group parent;
    /// What it points to, and what indexes that.
    Flow target = {};
    Flow index = {};
  };

  Group fresh();
  Group find(Group group);
  Flow join(Flow left, Flow right);
  Group part(Flow pointer, Flow Entry::* which);
  Group named(const void* owner, const std::string& member = "");

  Flow visit(Node node);
  Flow visit_operator(Node node, Flow left, Flow right);
  Flow visit_call(Node call, const std::vector<Flow>& parts);

  std::vector<Entry> entries_;
  std::map<std::pair<const void*, std::string>, Group> names_;
  std::map<std::string, Function> functions_;
};

}  // namespace aprkit::invariants
