#pragma once

#include <memory>
#include <optional>

#include <aprkit/request.hpp>

#include "evaluate/caching_evaluator.hpp"
#include "evaluate/subject.hpp"
#include "lab/laboratory.hpp"
#include "pipeline/protection.hpp"
#include "store/saved_run.hpp"
#include "support/monitor.hpp"

namespace aprkit::detail {

class Tutor;

/// What the components of one run share. The costly parts are made when first asked for, which
/// may throw `Error` or `Interrupted`.
class Session {
public:
  /// With `saved`, outcomes are kept there. A request with a specification needs a `tutor`.
  Session(const Request& request, bool needs_failure, SavedRun* saved = nullptr,
          Tutor* tutor = nullptr);

  [[nodiscard]] const Request& request() const { return request_; }
  Monitor& monitor() { return monitor_; }
  const Subject& subject();
  CachingEvaluator& evaluator();
  /// Null where there can be none.
  Laboratory* lab();
  /// Null without a specification.
  [[nodiscard]] Tutor* tutor() const { return tutor_; }
  const Protection& protection();
  /// Null if the run is not kept.
  [[nodiscard]] const SavedRun* saved() const { return saved_; }

private:
  const Request& request_;
  bool needs_failure_;
  SavedRun* saved_;
  Tutor* tutor_;
  Monitor monitor_;
  std::unique_ptr<Subject> subject_;
  std::unique_ptr<CachingEvaluator> evaluator_;
  std::optional<std::unique_ptr<Laboratory>> lab_;
  std::optional<Protection> protection_;
};

/// Throws `Error` if the request's times or workers cannot be had.
Seconds checked_budget(const Request& request);

}  // namespace aprkit::detail
