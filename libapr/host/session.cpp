#include "host/session.hpp"

#include <fmt/core.h>

#include <aprkit/error.hpp>

#include "host/tutor.hpp"

namespace aprkit::detail {
namespace {

constexpr std::size_t most_jobs = 256;

RunInputs inputs_of(const Workshop& workshop) {
  const Target& target = workshop.target();
  RunInputs inputs{target.root(), {}, {}};
  // The user's own files: what the build writes may hold the time of day.
  for (const std::string& path : workshop.paths_read()) {
    const fs::path file = target.root() / path;
    if (fs::is_regular_file(file)) inputs.sources[path] = to_hex(digest_of(read_file(file)));
  }
  std::string tests = target.settings();
  for (const TestCase& test : target.tests()) {
    std::vector<std::string_view> parts{test.name, test.input};
    parts.insert(parts.end(), test.arguments.begin(), test.arguments.end());
    for (const std::string_view part : parts) tests += to_hex(digest_of(part));
    tests += fmt::format(" {} {}\n", test.expected_exit,
                         test.expected_output ? to_hex(digest_of(*test.expected_output)) : "");
  }
  inputs.tests = to_hex(digest_of(tests));
  return inputs;
}

}  // namespace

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

Session::Session(const Request& request, bool needs_failure, SavedRun* saved, Tutor* tutor)
    : request_(request),
      needs_failure_(needs_failure),
      saved_(saved),
      tutor_(tutor),
      monitor_(request, checked_budget(request)) {}

Session::~Session() = default;

bool Session::has_tests() const {
  return tutor_ != nullptr || specification_of(request_) == nullptr ||
         !std::get<LooseFiles>(request_.input).tests.empty();
}

const symbolic::Specimen* Session::specimen() {
  if (tutor_ != nullptr) return &tutor_->study().program;
  if (!specimen_ && specification_of(request_) != nullptr)
    specimen_ = std::make_unique<symbolic::Specimen>(std::get<LooseFiles>(request_.input));
  return specimen_.get();
}

Scaffold Session::scaffold() {
  if (tutor_ != nullptr) return tutor_->scaffold();
  return specimen() != nullptr ? specimen_->scaffold() : Scaffold();
}

const Subject& Session::subject() {
  if (!has_tests()) throw Error("this needs tests.\nAdd --tests DIR.");
  if (!subject_)
    subject_ = std::make_unique<Subject>(request_, monitor_, needs_failure_, scaffold());
  return *subject_;
}

const Workshop& Session::workshop() {
  if (has_tests()) return subject().workshop;
  if (!workshop_) {
    workshop_ = std::make_unique<Workshop>(
        make_target(std::get<LooseFiles>(request_.input), scaffold()), request_, monitor_);
  }
  return *workshop_;
}

const Protection& Session::protection() {
  if (!protection_) protection_.emplace(Program(workshop().program()), request_, monitor_);
  return *protection_;
}

Laboratory* Session::lab() {
  // Generated inputs would know nothing of a specification's assumptions.
  if (specification_of(request_) != nullptr) return nullptr;
  if (!lab_) lab_ = Laboratory::open(subject(), request_.seed);
  return lab_->get();
}

CachingEvaluator& Session::evaluator() {
  if (evaluator_) return *evaluator_;
  Journal* journal = saved_ != nullptr ? &saved_->begin(inputs_of(subject().workshop)) : nullptr;
  evaluator_ = std::make_unique<CachingEvaluator>(subject(), request_.engine, journal);
  return *evaluator_;
}

}  // namespace aprkit::detail
