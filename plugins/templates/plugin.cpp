#include <aprkit/plugin.hpp>

#include "search.hpp"

namespace aprkit::templates {
namespace {

class Templates : public Repairer {
public:
  SearchEnd search(const RepairContext& context) override { return templates::search(context); }
};

void install(Registry& registry) {
  registry
      .add_repairer<Templates>("templates",
                               "Tries the small edits that people make, likeliest first: "
                               "operators, constants, conditions, statements, types and strings.")
      .by_default(10)
      .time_weight(12);
}

}  // namespace
}  // namespace aprkit::templates

APRKIT_PLUGIN("templates", APRKIT_VERSION, aprkit::templates::install)
