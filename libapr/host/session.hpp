#pragma once

#include <memory>
#include <optional>

#include <aprkit/request.hpp>

#include "evaluate/caching_evaluator.hpp"
#include "evaluate/subject.hpp"
#include "evidence/differential/laboratory.hpp"
#include "host/protection.hpp"
#include "report/saved_run.hpp"
#include "support/monitor.hpp"

namespace aprkit::detail {

class Tutor;
namespace symbolic {
class Specimen;
}

/// What the components of one run share. The costly parts are made when first asked for, which
/// may throw `Error` or `Interrupted`.
class Session {
public:
  /// With `saved`, outcomes are kept there. Only a `tutor` makes tests of a specification.
  Session(const Request& request, bool needs_failure, SavedRun* saved = nullptr,
          Tutor* tutor = nullptr);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session();

  [[nodiscard]] const Request& request() const { return request_; }
  Monitor& monitor() { return monitor_; }
  /// False for a specification with neither tests nor a tutor. There is then no subject.
  [[nodiscard]] bool has_tests() const;
  const Subject& subject();
  const Workshop& workshop();
  /// Null without a specification.
  const symbolic::Specimen* specimen();
  CachingEvaluator& evaluator();
  /// Null where there can be none.
  Laboratory* lab();
  /// Null without a specification.
  [[nodiscard]] Tutor* tutor() const { return tutor_; }
  const Protection& protection();
  /// Null if the run is not kept.
  [[nodiscard]] const SavedRun* saved() const { return saved_; }

private:
  Scaffold scaffold();

  const Request& request_;
  bool needs_failure_;
  SavedRun* saved_;
  Tutor* tutor_;
  Monitor monitor_;
  std::unique_ptr<symbolic::Specimen> specimen_;
  std::unique_ptr<Workshop> workshop_;
  std::unique_ptr<Subject> subject_;
  std::unique_ptr<CachingEvaluator> evaluator_;
  std::optional<std::unique_ptr<Laboratory>> lab_;
  std::optional<Protection> protection_;
};

/// Throws `Error` if the request's times or workers cannot be had.
Seconds checked_budget(const Request& request);

}  // namespace aprkit::detail
