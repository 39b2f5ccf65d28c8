#include "pipeline/search.hpp"

#include "pipeline/context_state.hpp"
#include "pipeline/portfolio.hpp"

namespace aprkit::detail {

EndReason search(Session& session, const std::vector<Chosen>& repairers, const Ranking& suspects,
                 Intake& intake, std::vector<std::string>& started) {
  Portfolio portfolio(session.monitor(), [&] { return intake.has_enough(); });
  for (const Chosen& repairer : repairers) {
    portfolio.add(repairer.component->time_weight, [&] {
      started.push_back(repairer.component->id);
      session.monitor().set_activity(repairer.component->id);
      ContextState state{session, repairer, &suspects, &intake, &portfolio};
      return call_component(repairer, [&] {
        return repairer.component->create<Repairer>()->search(RepairContext(state));
      });
    });
  }
  return portfolio.run();
}

std::vector<Chosen> choose_oracles(const Selection& selection, const Request& request) {
  return request.oracles ? selection.named(ComponentKind::oracle, *request.oracles)
                         : selection.defaults(ComponentKind::oracle);
}

}  // namespace aprkit::detail
