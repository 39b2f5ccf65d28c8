#include <aprkit/aprkit.hpp>

#include "host/session.hpp"
#include "symbolic/verify/verifier.hpp"

namespace aprkit {

VerifyReport verify(const Request& request) {
  using namespace detail;
  if (!std::holds_alternative<LooseFiles>(request.input))
    throw Error("a project cannot be verified as a whole.\nGive FILE.c... --entry FUNCTION.");
  LooseFiles files = std::get<LooseFiles>(request.input);
  files.specification = files.specification.value_or(Specification());
  files.tests.clear();
  Monitor monitor(request, checked_budget(request));
  VerifyReport report;
  try {
    monitor.set_activity("verifying");
    symbolic::Verifier verifier(files, request, monitor);
    report = verifier.verify({}, 0.97 * monitor.time_left()).report;
  } catch (const Interrupted&) {
    report.reason = monitor.cancelled() ? "It was cancelled."
                                        : "The budget ran out. Raise --budget, or lower --unwind.";
  }
  report.seconds = monitor.elapsed().count();
  report.warnings = monitor.warnings();
  return report;
}

}  // namespace aprkit
