#include <aprkit/aprkit.hpp>

#include "host/session.hpp"
#include "subject/build/loose_sources.hpp"
#include "symbolic/verify/verifier.hpp"

namespace aprkit {

VerifyReport verify(const Request& request) {
  using namespace detail;
  if (standalone_sources(request) == nullptr)
    throw Error("a project cannot be verified as a whole.\nGive FILE.c... --entry FUNCTION.");
  LooseFiles files = *standalone_sources(request);
  files.specification = files.specification.value_or(Specification());
  files.tests.clear();
  return with_log(request, "verify", [&](const std::shared_ptr<Log>& log) {
    RunControl run_control(request, checked_budget(request), log);
    VerifyReport report;
    try {
      run_control.set_activity("verifying");
      symbolic::Verifier verifier(files, request, run_control);
      report = verifier.verify({}, 0.97 * run_control.time_left()).report;
    } catch (const Interrupted&) {
      report.reason = run_control.cancelled()
                          ? "It was cancelled."
                          : "The budget ran out. Raise --budget, or lower --unwind.";
    }
    report.root = LooseSources(files).root;
    report.seconds = run_control.elapsed().count();
    report.warnings = run_control.warnings();
    return report;
  });
}

}  // namespace aprkit
