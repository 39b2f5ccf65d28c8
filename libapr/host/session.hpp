#pragma once

#include <memory>
#include <optional>

#include <aprkit/request.hpp>

#include "evaluate/caching_evaluator.hpp"
#include "evaluate/prepared_subject.hpp"
#include "evidence/differential/differential_runner.hpp"
#include "host/protection.hpp"
#include "report/saved_run.hpp"
#include "subject/abilities.hpp"
#include "support/run_control.hpp"

namespace aprkit::detail {

class CegisLoop;
class GeneratedTests;
struct PlausiblePatch;
namespace exploration {
class Exploration;
}
namespace symbolic {
class HarnessedProgram;
}

/// What a session is given beside its request. Each may be left out.
struct SessionParts {
  std::shared_ptr<Log> log = {};
  SubjectPlugins plugins = {};
  /// Makes tests of the specification.
  CegisLoop* cegis = nullptr;
  /// Keeps the outcomes.
  SavedRun* saved = nullptr;
  Repeats repeats = Repeats::all;
  /// The unpatched program is the user's files with these changes.
  std::vector<FileChange> undo = {};
  /// If it has paths, no coverage of other files is asked for.
  std::set<std::string> probed_files = {};
};

/// What the components of one run share. The costly parts are made when first asked for, which
/// may throw `Error` or `Interrupted`.
class Session {
public:
  /// With `needs_failure`, `prepared` throws `Error` unless a test fails.
  Session(const Request& request, bool needs_failure, SessionParts parts = {});
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session();

  [[nodiscard]] const Request& request() const { return request_; }
  RunControl& run_control() { return run_control_; }
  /// False for a specification with neither tests nor a `CegisLoop`. There is then no subject.
  [[nodiscard]] bool has_tests() const;
  const PreparedSubject& prepared();
  const BuildRunner& runner();
  /// Null without a specification.
  const symbolic::HarnessedProgram* harnessed();
  CachingEvaluator& evaluator();
  /// For commands that the user has given a repairer. It alone may have the network, if the request
  /// allows that, and it never runs a build or a test.
  Worker& command_worker();
  /// Null where there can be none.
  DifferentialRunner* tester();
  /// For a patch that has been confirmed.
  const BehaviourChange& behaviour_change(const PlausiblePatch& plausible);
  /// Null until that has needed it.
  [[nodiscard]] const exploration::Exploration* explored() const { return exploration_.get(); }
  /// Null without a specification.
  [[nodiscard]] CegisLoop* cegis() const { return cegis_; }
  const Protection& protection();
  /// Null if the run is not kept.
  [[nodiscard]] const SavedRun* saved() const { return saved_; }

  /// Makes a test of the answer to a question, and starts the clock anew. The builds are kept, but
  /// all that was learned of candidates is dropped, and outcomes are no longer saved.
  void add_answer(const Example& answer);

private:
  Subject new_subject();

  const Request& request_;
  bool needs_failure_;
  bool has_new_test_ = false;
  SubjectPlugins plugins_;
  SavedRun* saved_;
  CegisLoop* cegis_;
  Repeats repeats_;
  std::vector<FileChange> undo_;
  std::set<std::string> probed_files_;
  RunControl run_control_;
  std::unique_ptr<symbolic::HarnessedProgram> harnessed_;
  std::unique_ptr<BuildRunner> runner_;
  std::unique_ptr<PreparedSubject> prepared_;
  std::unique_ptr<Worker> networked_;
  std::unique_ptr<CachingEvaluator> evaluator_;
  std::optional<std::unique_ptr<DifferentialRunner>> tester_;
  std::unique_ptr<GeneratedTests> generated_tests_;
  std::unique_ptr<exploration::Exploration> exploration_;
  std::optional<Protection> protection_;
};

/// Throws `Error` if the request's times or workers cannot be had.
Seconds checked_budget(const Request& request);

}  // namespace aprkit::detail
