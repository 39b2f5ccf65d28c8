#include "host/session.hpp"

#include <fmt/format.h>

#include <aprkit/error.hpp>

#include "evidence/differential/sampled_change.hpp"
#include "evidence/exploration/exploration.hpp"
#include "evidence/verdict/plausible_patch.hpp"
#include "host/cegis_loop.hpp"
#include "review/narrow_conditions.hpp"
namespace aprkit::detail {
namespace {

constexpr std::size_t most_jobs = 256;

/// A patch that recognises the test's input is as confined as any patch can be.
void discount_if_particular(const Patch& patch, Judgement& extent) {
  if (extent.finding != Finding::supports) return;
  const std::string value = particular_value_in(patch.changes);
  if (value.empty()) return;
  extent.finding = Finding::abstains;
  extent.reason +=
      fmt::format(" But the patch looks for {}, so it may fix the bug only for that value.", value);
  extent.next_step = "Try the failing test with other values.";
}

RunInputs inputs_of(const BuildRunner& runner, const Request& request) {
  const Subject& subject = runner.subject();
  RunInputs inputs{subject.root(), {}, {}, subject.splits_tests()};
  // The user's own files: what the build writes may hold the time of day.
  for (const std::string& path : runner.paths_read()) {
    const fs::path file = subject.root() / path;
    if (fs::is_regular_file(file)) inputs.sources[path] = to_hex(digest_of(read_file(file)));
  }
  for (const fs::path& header : runner.outside_files()) {
    if (fs::is_regular_file(header) && !relative_within(header.lexically_normal(), "/usr"))
      inputs.others[header] = stamp_of(header);
  }
  if (!subject.build().is_whole()) inputs.add_others_in(subject.root(), request);
  std::string tests = subject.settings();
  for (const TestCase& test : subject.tests()) {
    std::vector<std::string_view> parts{test.name, test.input};
    parts.insert(parts.end(), test.arguments.begin(), test.arguments.end());
    for (const std::string_view part : parts) tests += to_hex(digest_of(part));
    tests += fmt::format(" {} {}\n", test.expected_exit,
                         test.expected_output ? to_hex(digest_of(*test.expected_output)) : "");
  }
  for (const std::string& name : request.fix) tests += to_hex(digest_of(name));
  inputs.tests = to_hex(digest_of(tests));
  return inputs;
}

}  // namespace

Seconds checked_budget(const Request& request) {
  const Seconds budget = request.budget.value_or(default_budget(request));
  if (!(budget > Seconds(0) && request.test_timeout.value_or(budget) > Seconds(0))) {
    throw Error("a budget or test timeout must be longer than 0.\nGive a time such as 30s.");
  }
  if (request.jobs > most_jobs) {
    throw Error(
        fmt::format("{} workers are too many.\nGive --jobs {} or fewer.", request.jobs, most_jobs));
  }
  return budget;
}

Session::Session(const Request& request, bool needs_failure, SessionParts parts)
    : request_(request),
      needs_failure_(needs_failure),
      plugins_(std::move(parts.plugins)),
      saved_(parts.saved),
      cegis_(parts.cegis),
      repeats_(parts.repeats),
      undo_(std::move(parts.undo)),
      probed_files_(std::move(parts.probed_files)),
      run_control_(request, checked_budget(request), std::move(parts.log)) {}

Session::~Session() = default;

bool Session::has_tests() const { return cegis_ != nullptr || has_own_tests(request_); }

const symbolic::HarnessedProgram* Session::harnessed() {
  if (cegis_ != nullptr) return &cegis_->problem().program;
  if (!harnessed_ && specification_of(request_) != nullptr)
    harnessed_ = std::make_unique<symbolic::HarnessedProgram>(*standalone_sources(request_),
                                                              request_, run_control_);
  return harnessed_.get();
}

Subject Session::new_subject() {
  Harness harness;
  if (harnessed() != nullptr)
    harness = cegis_ != nullptr ? cegis_->harness() : harnessed_->harness();
  return make_subject(request_, plugins_, std::move(harness), undo_);
}

const PreparedSubject& Session::prepared() {
  if (!has_tests()) throw Error("this needs tests.\nAdd --tests DIR.");
  if (!prepared_) {
    prepared_ = std::make_unique<PreparedSubject>(new_subject(), request_, run_control_,
                                                  needs_failure_, repeats_, probed_files_);
  } else if (std::exchange(has_new_test_, false)) {
    prepared_->measure_again(request_);
  } else {
    return *prepared_;
  }
  // Each round against a specification would say it again.
  run_control_.log(cegis_ != nullptr ? LogLevel::detail : LogLevel::info,
                   prepared_->describe_tests());
  return *prepared_;
}

const BuildRunner& Session::runner() {
  if (has_tests()) return prepared().runner;
  if (!runner_) runner_ = std::make_unique<BuildRunner>(new_subject(), request_, run_control_);
  return *runner_;
}

const Protection& Session::protection() {
  if (!protection_) protection_.emplace(Program(runner().program()), request_, run_control_);
  return *protection_;
}

Worker& Session::command_worker() {
  Worker& lead = runner().pool().lead();
  if (!request_.allow_network) return lead;
  if (!networked_) {
    SandboxPlan plan = lead.plan();
    plan.folder += "-network";
    plan.has_network = true;
    networked_ = std::make_unique<Worker>(std::move(plan), run_control_);
  }
  return *networked_;
}

DifferentialRunner* Session::tester() {
  // Generated inputs would know nothing of a specification's assumptions.
  if (specification_of(request_) != nullptr) return nullptr;
  if (!tester_) tester_ = DifferentialRunner::open(prepared(), request_.seed);
  return tester_->get();
}

const BehaviourChange& Session::behaviour_change(const PlausiblePatch& plausible) {
  if (plausible.change) return *plausible.change;
  if (!plausible.version) throw std::logic_error("behaviour_change is only for judge");
  const Subject& subject = runner().subject();
  if (!generated_tests_) generated_tests_ = std::make_unique<GeneratedTests>(prepared());
  if (DifferentialRunner* own = tester())
    return plausible.change.emplace(
        change_on_samples(*own, subject, plausible.edits, *plausible.version, *generated_tests_));
  if (!subject.has_test_commands())
    return plausible.change.emplace(
        BehaviourChange{.obstacle = "these tests give nothing to generate them from"});
  if (!exploration_)
    exploration_ =
        std::make_unique<exploration::Exploration>(prepared(), request_.seed, *generated_tests_);
  auto [change, extent] = exploration_->of_patch(plausible.patch, *plausible.version,
                                                 plausible.mended, plausible.unneeded);
  plausible.extent = std::move(extent.finding);
  if (plausible.extent) discount_if_particular(plausible.patch, plausible.extent->judgement);
  plausible.cures_faults = extent.cures_faults;
  return plausible.change.emplace(std::move(change));
}

CachingEvaluator& Session::evaluator() {
  if (evaluator_) return *evaluator_;
  Journal* journal = saved_ != nullptr
                         ? &saved_->begin(inputs_of(prepared().runner, request_), run_control_)
                         : nullptr;
  evaluator_ = std::make_unique<CachingEvaluator>(prepared(), request_.engine, journal);
  return *evaluator_;
}

void Session::add_answer(const Example& answer) {
  evaluator_.reset();
  tester_.reset();
  saved_ = nullptr;
  prepared_->runner.subject().add_answer(answer);
  has_new_test_ = true;
  run_control_.restart();
}

}  // namespace aprkit::detail
