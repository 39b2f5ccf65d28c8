#include <utility>

#include <aprkit/aprkit.hpp>

#include "host/session.hpp"
#include "source/edit/file_changes.hpp"
#include "subject/build/loose_sources.hpp"
#include "subject/entry_sources.hpp"
#include "subject/working_tree.hpp"
#include "symbolic/verify/verifier.hpp"

namespace aprkit {

VerifyReport verify(const Request& request) {
  using namespace detail;
  if (standalone_sources(request) == nullptr && specification_of(request) == nullptr)
    throw Error("a project cannot be verified as a whole.\nName a function with --entry.");
  return with_log(request, "verify", [&](const std::shared_ptr<Log>& log) {
    RunControl run_control(request, checked_budget(request), log);
    VerifyReport report;
    try {
      const EntrySources sources(request, run_control);
      LooseFiles files = *standalone_sources(sources.request());
      files.specification = files.specification.value_or(Specification());
      if (!std::exchange(files.tests, {}).empty())
        run_control.log(LogLevel::info,
                        "The tests take no part in this: it checks the assertions, "
                        "the faults of --check, and a --reference.");
      const fs::path root = report.root = LooseSources(files).root;
      std::optional<symbolic::Versions> versions;
      if (!request.base.empty())
        versions = {files.specification->entry + " at " + request.base,
                    reversed(changes_since_base(root, request, run_control))};
      run_control.set_activity("verifying");
      symbolic::Verifier verifier(files, request, run_control, versions, true);
      report = verifier.verify({}, 0.97 * run_control.time_left()).report;
      report.root = root;
    } catch (const Interrupted&) {
      report.reason = run_control.cancelled()
                          ? "It was cancelled."
                          : "The budget ran out. Raise --budget, or lower --unwind.";
    }
    report.seconds = run_control.elapsed().count();
    report.warnings = run_control.warnings();
    return report;
  });
}

}  // namespace aprkit
