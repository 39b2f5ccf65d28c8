#include <aprkit/aprkit.hpp>

#include "commands/project_entry.hpp"
#include "host/cegis_loop.hpp"
#include "search/fault_localization.hpp"

namespace aprkit {

LocalizeReport localize(const Registry& registry, const Request& request) {
  using namespace detail;
  if (names_entry_of_project(request))
    return on_entry_sources(request, [&](const Request& own) { return localize(registry, own); });
  const Selection selection(registry, request.options);
  const Chosen localizer = choose_localizer(selection, request);
  const SubjectPlugins plugins = selection.subject_plugins(request);
  return with_log(request, "localize", [&](const std::shared_ptr<Log>& log) {
    try {
      const auto cegis = CegisLoop::with_tests(request, true, log);
      Session session(cegis ? cegis->round(1) : request, true,
                      {log, plugins, cegis.get(), nullptr, Repeats::failing});
      const Ranking ranking = rank_suspects(session, localizer);
      return LocalizeReport{session.runner().subject().root(),
                            localizer.component->id,
                            by_line(ranking),
                            session.prepared().baseline.summary(),
                            session.run_control().warnings(),
                            session.runner().first_build_time().count(),
                            session.prepared().baseline.suite_time.count()};
    } catch (const Interrupted&) {
      throw Error(request.cancel.stop_requested()
                      ? "cancelled before the tests had run."
                      : "the budget ran out before the tests had run.\nRaise --budget.");
    }
  });
}

}  // namespace aprkit
