#include "pipeline/session.hpp"

#include <fmt/core.h>

#include <aprkit/error.hpp>

namespace aprkit::detail {
namespace {

constexpr std::size_t most_jobs = 256;

Seconds checked_budget(const Request& request) {
  const Seconds budget =
      request.budget.value_or(Seconds(std::holds_alternative<Project>(request.input) ? 600 : 30));
  if (!(budget > Seconds(0) && request.test_timeout.value_or(budget) > Seconds(0))) {
    throw Error("a budget or test timeout must be longer than 0.\nGive a time such as 30s.");
  }
  if (request.jobs > most_jobs) {
    throw Error(
        fmt::format("{} workers are too many.\nGive --jobs {} or fewer.", request.jobs, most_jobs));
  }
  return budget;
}

}  // namespace

Session::Session(const Request& request, bool needs_failure)
    : request_(request),
      needs_failure_(needs_failure),
      monitor_(request, checked_budget(request)) {}

const Subject& Session::subject() {
  if (!subject_) subject_ = std::make_unique<Subject>(request_, monitor_, needs_failure_);
  return *subject_;
}

CachingEvaluator& Session::evaluator() {
  if (!evaluator_) evaluator_ = std::make_unique<CachingEvaluator>(subject(), request_.engine);
  return *evaluator_;
}

}  // namespace aprkit::detail
