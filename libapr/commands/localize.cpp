#include <aprkit/aprkit.hpp>

#include "host/tutor.hpp"
#include "search/fault_localization.hpp"

namespace aprkit {

LocalizeReport localize(const Registry& registry, const Request& request) {
  using namespace detail;
  const Chosen localizer = choose_localizer(Selection(registry, request.options), request);
  try {
    const auto tutor = Tutor::with_tests(request, true);
    Session session(tutor ? tutor->round(1) : request, true, nullptr, tutor.get());
    const Ranking ranking = rank_suspects(session, localizer);
    return {session.workshop().target().root(), localizer.component->id, by_line(ranking),
            session.subject().baseline.summary(), session.monitor().warnings()};
  } catch (const Interrupted&) {
    throw Error(request.cancel.stop_requested()
                    ? "cancelled before the tests had run."
                    : "the budget ran out before the tests had run.\nRaise --budget.");
  }
}

}  // namespace aprkit
