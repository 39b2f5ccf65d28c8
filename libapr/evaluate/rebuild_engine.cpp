#include "evaluate/engine.hpp"
#include "source/edit/render.hpp"

namespace aprkit::detail {
namespace {

class RebuildEngine : public CandidateEngine {
public:
  explicit RebuildEngine(const Subject& subject) : subject_(subject), workshop_(subject.workshop) {}

  void prepare(std::span<const Candidate> /*candidates*/) override {}

  void run(std::span<Trial* const> trials, const TestPlan& plan) override {
    workshop_.crew().for_each(trials.size(), [&](Worker& worker, std::size_t index) {
      run_one(worker, *trials[index], plan);
      trials[index]->finish();
      workshop_.monitor().tick();
    });
  }

private:
  void run_one(Worker& worker, const Trial& trial, const TestPlan& plan) const {
    Evaluation& evaluation = *trial.evaluation;
    const auto changes = render(*trial.edits);
    if (!changes || !workshop_.build(worker, workshop_.plain(), overlay_of(*changes),
                                     BuildKind::plain, worker.trial())) {
      evaluation.status = Evaluation::Status::does_not_compile;
      return;
    }
    for (const std::size_t index : plan.tests) {
      TestOutcome& outcome = evaluation.outcomes[index];
      if (outcome != TestOutcome::not_run) continue;
      const TestRecord& test = subject_.baseline.tests[index];
      const TestRun run = workshop_.run_plain(worker, worker.trial(), test, test.time_limit, true);
      outcome = as_result(run.outcome);
      if (comes_closer(test, run)) ++evaluation.came_closer;
      if (outcome != TestOutcome::passed && plan.stops_at_failure) return;
    }
  }

  const Subject& subject_;
  const Workshop& workshop_;
};

}  // namespace

std::unique_ptr<CandidateEngine> make_rebuild_engine(const Subject& subject) {
  return std::make_unique<RebuildEngine>(subject);
}

}  // namespace aprkit::detail
