#pragma once

#include <memory>

#include <aprkit/request.hpp>

#include "evaluate/caching_evaluator.hpp"
#include "evaluate/subject.hpp"
#include "store/saved_run.hpp"
#include "support/monitor.hpp"

namespace aprkit::detail {

/// What the components of one run share. The costly parts are made when first asked for, which
/// may throw `Error` or `Interrupted`.
class Session {
public:
  /// With `saved`, outcomes are kept there.
  Session(const Request& request, bool needs_failure, SavedRun* saved = nullptr);

  [[nodiscard]] const Request& request() const { return request_; }
  Monitor& monitor() { return monitor_; }
  const Subject& subject();
  CachingEvaluator& evaluator();

private:
  const Request& request_;
  bool needs_failure_;
  SavedRun* saved_;
  Monitor monitor_;
  std::unique_ptr<Subject> subject_;
  std::unique_ptr<CachingEvaluator> evaluator_;
};

}  // namespace aprkit::detail
