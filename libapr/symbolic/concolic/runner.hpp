#pragma once

#include <memory>
#include <optional>
#include <set>
#include <span>
#include <vector>

#include <aprkit/concolic.hpp>

#include "evaluate/mutant_schema.hpp"
#include "symbolic/concolic/channel.hpp"
#include "symbolic/concolic/path.hpp"

namespace aprkit::detail::concolic {

/// What stands behind `Concolic`. Angelic sites are switches of a woven build, which serves by
/// itself while only truth values and pointers are open. For integers, a second build is made from
/// it, in which the files with angelic sites, and those that their values pass through, are
/// instrumented. Methods throw `Interrupted` when time is up.
class Runner {
public:
  explicit Runner(const PreparedSubject& prepared);

  void prepare(std::span<const Candidate> edits);
  /// Without `takes_notes`, the path has only its outcome and `was_undefined`.
  std::unique_ptr<Path> run(const AngelicPlan& plan, const TestRecord& test, bool takes_notes);
  /// For the report, unless it was the last one to be counted.
  void count_candidate(const AngelicPlan& plan);
  std::unique_ptr<Path> no_run() { return std::make_unique<Path>(solver_); }

private:
  using Switches = std::vector<MutantSchema::SwitchId>;

  Switches switches_for(const Candidate& edits);
  /// Null if there can be none.
  const Snapshot* instrumented_build();
  /// Throws `Uninstrumentable`.
  void build_instrumented();
  /// Adds those of `units_to_follow` that can be instrumented.
  Overlay with_followed_units(Overlay sources, SourceView view);

  const PreparedSubject& prepared_;
  const BuildRunner& runner_;
  MutantSchema schema_;
  Switches expected_;
  /// The last plan's, since the next is mostly of the same.
  std::pair<Candidate, Switches> latest_;

  std::vector<std::pair<const AngelicSite*, std::optional<Term>>> counted_;

  Snapshot instrumented_;
  /// The build that it was made from.
  std::optional<Snapshot> instrumented_from_;
  bool can_instrument_ = true;
  /// False once the build has rejected the instrumented files that have no angelic site.
  bool follows_further_ = true;
  Recipes recipes_;
  smt::Solver solver_;
};

}  // namespace aprkit::detail::concolic
