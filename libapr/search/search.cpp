#include "search/search.hpp"

#include "host/context_state.hpp"
#include "host/portfolio.hpp"

namespace aprkit::detail {

EndReason search(Session& session, const std::vector<Chosen>& repairers, const Ranking& suspects,
                 PatchSink& sink, std::vector<std::string>& started) {
  Portfolio portfolio(session.run_control(), [&] { return sink.has_enough(); });
  for (const Chosen& repairer : repairers) {
    portfolio.add(repairer.component->time_weight, [&] {
      started.push_back(repairer.component->id);
      session.run_control().set_activity(repairer.component->id);
      ContextState state{session, repairer, &suspects, &sink, &portfolio};
      return call_component(repairer, [&] {
        return repairer.component->create<Repairer>()->search(RepairContext(state));
      });
    });
  }
  return portfolio.run();
}

std::vector<Chosen> choose_oracles(const Selection& selection, const Request& request) {
  if (request.oracles) return selection.named(ComponentKind::oracle, *request.oracles);
  if (specification_of(request) != nullptr) return {};
  std::vector<Chosen> oracles = selection.defaults(ComponentKind::oracle);
  std::ranges::move(selection.optional_oracles(false), std::back_inserter(oracles));
  return oracles;
}

std::vector<Chosen> choose_repairers(const Selection& selection, const Request& request) {
  std::vector<Chosen> repairers = selection.required(ComponentKind::repairer, request.repairers);
  if (specification_of(request) != nullptr) return repairers;
  std::erase_if(repairers, [&](const Chosen& each) {
    if (each.component->needs_specification && !request.repairers.empty()) {
      throw Error("the repairer " + each.component->id +
                  " needs a specification.\n"
                  "Add --entry FUNCTION for assertions, or --reference GOOD.c.");
    }
    return each.component->needs_specification;
  });
  return repairers;
}

}  // namespace aprkit::detail
