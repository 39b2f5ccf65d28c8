#include <aprkit/aprkit.hpp>

#include "host/context_state.hpp"
#include "host/tutor.hpp"

namespace aprkit {

AnalysisReport analyze(const Registry& registry, std::string_view id, const Request& request) {
  using namespace detail;
  AnalysisReport report{std::string(id), {}};
  const Chosen analysis = Selection(registry, request.options)
                              .named(ComponentKind::analysis, {report.analysis})
                              .front();
  try {
    const auto tutor =
        analysis.component->makes_own_inputs ? nullptr : Tutor::with_tests(request, false);
    Session session(tutor ? tutor->round(1) : request, false, nullptr, tutor.get());
    ContextState state{session, analysis};
    report.result = call_component(analysis, [&] {
      return analysis.component->create<Analysis>()->run(AnalysisContext(state));
    });
  } catch (const Interrupted&) {
    report.result = {AnalysisResult::Conclusion::undecided, "unknown",
                     "unknown: stopped before the tests had run\n"};
  }
  return report;
}

}  // namespace aprkit
