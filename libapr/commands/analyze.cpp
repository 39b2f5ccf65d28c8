#include <aprkit/aprkit.hpp>

#include "commands/project_entry.hpp"
#include "host/cegis_loop.hpp"
#include "host/context_state.hpp"

namespace aprkit {

AnalysisReport analyze(const Registry& registry, std::string_view id, const Request& request) {
  using namespace detail;
  if (names_entry_of_project(request))
    return on_entry_sources(request,
                            [&](const Request& own) { return analyze(registry, id, own); });
  AnalysisReport report{std::string(id), {}};
  const Selection selection(registry, request.options);
  const Chosen analysis = selection.named(ComponentKind::analysis, {report.analysis}).front();
  const SubjectPlugins plugins = selection.subject_plugins(request);
  return with_log(request, id, [&](const std::shared_ptr<Log>& log) {
    try {
      const auto cegis = analysis.component->makes_own_inputs
                             ? nullptr
                             : CegisLoop::with_tests(request, false, log);
      Session session(cegis ? cegis->round(1) : request, false, {log, plugins, cegis.get()});
      ContextState state{session, analysis};
      report.result = call_component(analysis, [&] {
        return analysis.component->create<Analysis>()->run(AnalysisContext(state));
      });
    } catch (const Interrupted&) {
      report.result = {AnalysisResult::Conclusion::undecided, "unknown",
                       "unknown: stopped before the tests had run\n"};
    }
    return report;
  });
}

}  // namespace aprkit
