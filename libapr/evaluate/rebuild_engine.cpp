#include "evaluate/engine.hpp"
#include "source/edit/render.hpp"

namespace aprkit::detail {
namespace {

class RebuildEngine : public CandidateEngine {
public:
  explicit RebuildEngine(const PreparedSubject& prepared)
      : prepared_(prepared), runner_(prepared.runner) {}

  void prepare(std::span<const Candidate> /*candidates*/) override {}

  void run(std::span<Trial* const> trials, const TestPlan& plan) override {
    runner_.pool().for_each(trials.size(), [&](Worker& worker, std::size_t index) {
      run_one(worker, *trials[index], plan);
      trials[index]->finish();
      runner_.run_control().tick();
    });
  }

private:
  void run_one(Worker& worker, const Trial& trial, const TestPlan& plan) const {
    Evaluation& evaluation = *trial.evaluation;
    const auto changes = render(*trial.edits);
    if (!changes || !runner_.build(worker, runner_.plain(), overlay_of(*changes), BuildKind::plain,
                                   worker.trial())) {
      evaluation.status = Evaluation::Status::does_not_compile;
      return;
    }
    for (const std::size_t index : plan.tests) {
      TestOutcome& outcome = evaluation.outcomes[index];
      if (outcome != TestOutcome::not_run) continue;
      const TestRecord& test = prepared_.baseline.tests[index];
      const TestRun run = runner_.run_candidate(worker, worker.trial(), test);
      outcome = as_result(run.outcome);
      if (comes_closer(test, run)) ++evaluation.came_closer;
      if (outcome != TestOutcome::passed && plan.stops_at_failure) return;
    }
  }

  const PreparedSubject& prepared_;
  const BuildRunner& runner_;
};

}  // namespace

std::unique_ptr<CandidateEngine> make_rebuild_engine(const PreparedSubject& prepared) {
  return std::make_unique<RebuildEngine>(prepared);
}

}  // namespace aprkit::detail
