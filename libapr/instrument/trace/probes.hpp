#pragma once

#include <functional>
#include <map>
#include <vector>

#include <aprkit/trace.hpp>

#include "source/edit/splice.hpp"

namespace aprkit::detail::trace {

/// Something whose value a visit records.
struct Root {
  TracedVariable variable;
  /// Null for a count of calls.
  const TypeRecord* type;
};

/// The probes of a traced build, and what is needed to read their log.
struct Probes {
  std::vector<TracePoint> points;
  /// By point.
  std::vector<std::vector<Root>> roots;

  /// What an object was declared or allocated as.
  struct Tag {
    /// For an array or a heap block, that of an element.
    const TypeRecord* type;
    /// A variable that is no array.
    bool is_single;
  };
  /// Tag `n` is at `n - 1`.
  std::vector<Tag> tags;

  std::map<const FileRecord*, std::vector<Splice>> insertions;
};

/// The functions that are `wanted` get points. All functions of `files` note their objects.
Probes plan_probes(std::span<const FileRecord* const> files,
                   const std::function<bool(Function)>& wanted);

}  // namespace aprkit::detail::trace
