#include "host/cegis_loop.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <aprkit/error.hpp>

#include "evidence/verdict/plausible_patch.hpp"
#include "host/context_state.hpp"
#include "source/edit/render.hpp"

namespace aprkit::detail {

using Status = VerifyReport::Status;

class CegisLoop::ProofOracle : public Oracle {
public:
  explicit ProofOracle(CegisLoop& cegis) : cegis_(cegis) {}

  Judgement judge(const OracleContext& context) override {
    return cegis_.judge(overlay_of(ContextState::of(context).plausible->patch.changes),
                        context.diff());
  }

private:
  CegisLoop& cegis_;
};

CegisLoop::CegisLoop(const Request& request, bool needs_violation, const std::shared_ptr<Log>& log)
    : request_(request),
      clock_(request, checked_budget(request), log),
      verifier_(*standalone_sources(request), request, clock_),
      oracle_{ComponentKind::oracle, "verifier", "", "",
              Registry::Factory<Oracle>([this] { return std::make_unique<ProofOracle>(*this); })} {
  const bool has_tests = has_own_tests(request);
  clock_.set_activity("verifying");
  const auto [report, test, escape, needs_spare_round] =
      verifier_.verify({}, (has_tests ? 0.15 : 0.5) * clock_.time_left());
  const bool is_violated = report.status == Status::violated;
  has_failing_test_ = is_violated || has_tests;
  needs_sanitizers_ = report.needs_sanitizers && !has_tests;
  if (test) add(*test, "counterexample");
  if (needs_violation && !test && !has_tests) {
    throw Error(
        report.status == Status::holds
            ? fmt::format("the specification holds, so there is no fault to work from. {}\n"
                          "Add an assertion that shows the bug{}.",
                          report.reason, report.complete ? "" : ", or raise --unwind")
            : fmt::format("no input is known to violate the specification.\n{}", report.reason));
  }
  clock_.log(LogLevel::info, is_violated
                                 ? fmt::format("the specification fails on {}. {}",
                                               symbolic::describe_input(report), report.reason)
                                 : "the unpatched program: " + report.reason);
}

std::unique_ptr<CegisLoop> CegisLoop::with_tests(const Request& request, bool needs_violation,
                                                 const std::shared_ptr<Log>& log) {
  if (specification_of(request) == nullptr) return nullptr;
  auto cegis = std::make_unique<CegisLoop>(request, needs_violation, log);
  cegis->explore();
  if (cegis->tests_.empty() && !cegis->has_failing_test_)
    throw Error(
        "no input was found on which the program finishes.\nSee why with `aprkit verify`, or add "
        "--tests.");
  return cegis;
}

bool CegisLoop::add(TestCase test, std::string_view kind) {
  if (std::ranges::any_of(tests_, [&](const TestCase& each) {
        return each.input == test.input && each.arguments == test.arguments;
      }))
    return false;
  test.name = fmt::format("{}-{}", kind, tests_.size() + 1);
  tests_.push_back(std::move(test));
  return true;
}

void CegisLoop::explore() {
  clock_.set_activity("making tests");
  for (TestCase& test : verifier_.explore(std::min(clock_.time_left() / 10, Seconds(2))))
    add(std::move(test), "generated");
}

const Request& CegisLoop::round(double share) {
  clock_.check();
  round_ = request_;
  round_.budget = std::max(share * clock_.time_left(), Seconds(0.01));
  if (request_.on_progress) {
    round_.on_progress = [this](Progress progress) {
      progress.elapsed = clock_.elapsed();
      progress.budget = clock_.budget();
      request_.on_progress(progress);
    };
  }
  round_start_ = clock_.elapsed();
  first_new_test_.reset();
  return round_;
}

Harness CegisLoop::harness() {
  Harness harness = problem().program.harness();
  harness.tests = tests_;
  if (needs_sanitizers_) harness.flags = verifier_.replayer().sanitizer_flags();
  return harness;
}

bool CegisLoop::wants_new_round() const {
  return first_new_test_ &&
         clock_.elapsed() - *first_new_test_ > (*first_new_test_ - round_start_) / 2;
}

Judgement CegisLoop::judge(const Overlay& changes, const std::string& diff) {
  const auto [report, test, escape, needs_spare_round] =
      verifier_.verify(changes, std::min(0.9 * clock_.time_left(), clock_.budget() / 4));
  judged_.insert(diff);
  if (report.status == Status::unknown)
    return {test ? Finding::doubts : Finding::abstains, "Not proved. " + report.reason};
  if (report.status == Status::holds) {
    std::string reason = report.reason;
    if (!report.assumptions.empty())
      reason += fmt::format(" Assumed: {}.", fmt::join(report.assumptions, "; "));
    if (escape)
      return {.finding = escape->is_grave ? Finding::doubts : Finding::supports,
              .reason = escape->reason + " That leaves little of the proof. " + reason};
    return {.finding = Finding::supports, .reason = reason, .is_proof = report.complete};
  }
  const bool is_usable = needs_sanitizers_ || !report.needs_sanitizers;
  if (test && is_usable && add(*test, "counterexample") && !first_new_test_)
    first_new_test_ = clock_.elapsed();
  const std::string input = symbolic::describe_input(report);
  Judgement refutation{
      Finding::refutes,
      fmt::format("{} On {}, {}it {}.", report.reason, input,
                  report.needs_sanitizers ? "built with sanitizers, " : "", report.replay)};
  if (problem().program.takes_values()) {
    refutation.witness = problem().specification.entry + " with " + input;
  } else {
    refutation.input = Input{report.standard_input.value_or("")};
  }
  return refutation;
}

}  // namespace aprkit::detail
