#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>

#include <aprkit/context.hpp>
#include <aprkit/edit.hpp>
#include <aprkit/evaluator.hpp>
#include <aprkit/export.hpp>
#include <aprkit/localizer.hpp>
#include <aprkit/oracle.hpp>

namespace aprkit {

/// A candidate that has passed the evaluator.
struct Offer {
  Candidate edits;
  /// The chance, before any test was run, that it is the right fix.
  double likelihood = 1e-6;
};

struct CommandResult {
  /// It exited with status 0.
  bool succeeded = false;
  std::string output;
  std::string errors;
  /// What it wrote into the folder `$APRKIT_OUT`, by name.
  std::map<std::string, std::string> files;
};

class APRKIT_API RepairContext : public Context {
public:
  using Context::Context;

  /// Most suspicious first.
  [[nodiscard]] const Ranking& suspects() const;
  [[nodiscard]] Evaluator evaluator() const;
  /// The most edits that a patch may have.
  [[nodiscard]] std::size_t max_edits() const;

  /// Lets the other repairers go first while they have likelier candidates. Call it before each
  /// batch, with a guess at the chance that one of its candidates is the right fix, divided by
  /// their cost, where an edit that is woven and run costs 1. A repairer that has not begun counts
  /// as promising 0.0001, and one that never calls this runs to its end once it has begun.
  void take_turn(double promise) const;

  /// Offers a candidate as a patch. The host confirms it by real builds and asks the oracles,
  /// which is slow: offer only what passed the evaluator. Parts that no test needs are dropped
  /// first, unless it came from `read_diff`. Returns false if it was turned down. Either way, go on
  /// until `should_stop()`. It may still be called when time is just up.
  bool submit(const Candidate& candidate) const;
  /// The same for several. Returns false if all were turned down.
  bool submit(std::span<const Offer> offers) const;

  /// Whether the host can tell patches apart, by generated inputs or by coverage. It then chooses
  /// better, and can trust its choice more, if it is offered a few dozen at once.
  [[nodiscard]] bool wants_rivals() const;
  /// Hands in a candidate while the search for its rivals goes on, so that it is reported if time
  /// runs out. Returns false if it was turned down.
  [[nodiscard]] bool reserve(const Offer& offer) const;
  /// False once the report is full of patches that are no larger, so that offering is in vain.
  [[nodiscard]] bool wants_patch(std::size_t edits) const;

  /// A diff as git or `diff` writes it. Throws `Error`, with the reason, if it does not apply, or
  /// changes a file that is not one of the program's.
  [[nodiscard]] Candidate read_diff(std::string_view diff) const;
  /// Why a candidate has failed the evaluator, or was turned down or doubted once submitted. The
  /// witness is the compiler's error, the end of a failing test's output, or an oracle's own. This
  /// may take a build. The finding is `abstains` if nothing is known against it.
  [[nodiscard]] Judgement refusal_of(const Candidate& candidate) const;
  /// Runs a shell command in the sandbox, where the program's paths start, for at most the time
  /// that is left. Nothing that it writes reaches the user's files. It has no network, unless the
  /// user has allowed that.
  [[nodiscard]] CommandResult run_command(const std::string& command, std::string_view input) const;

  /// Keeps a file for the user to inspect, as `artefacts/ID-NAME` in the folder of `--out`. Without
  /// that folder it does nothing. Throws `std::invalid_argument` if the name has a `/`.
  void save_artefact(std::string_view name, std::string_view contents) const;
};

enum class SearchEnd : std::uint8_t {
  exhausted,  ///< Every candidate in the repairer's space was decided
  stopped,
};

/// Proposes edits. It never writes a file or starts a process itself.
class APRKIT_API Repairer {
public:
  virtual ~Repairer();
  virtual SearchEnd search(const RepairContext& context) = 0;
};

}  // namespace aprkit
