#include "symbolic/concolic/channel.hpp"

#include <algorithm>

#include "runtime/control.h"
#include "source/terms/program_writer.hpp"

namespace aprkit::detail::concolic {
namespace {

static_assert(sizeof(aprkit_control) + sizeof(aprkit_concolic) <= APRKIT_SHARED_BYTES);
static_assert(AngelicPlan::most_openings == aprkit_most_openings);
static_assert(AngelicPlan::most_values == aprkit_most_values);

void describe(const AngelicPlan::Open& open, aprkit_opening& shared) {
  const AngelicSite& opening = *open.opening;
  const TermsRecord& terms = opening.terms->record();
  shared.aprkit_number = opening.number;
  shared.aprkit_is_integer =
      opening.type != Scalar::boolean && opening.type < Scalar::pointer ? 1 : 0;
  shared.aprkit_argument_count = write_argument_types(terms, shared.aprkit_argument_types);

  ProgramWriter state(terms, shared.aprkit_state_steps);
  shared.aprkit_entry_count = 0;
  for (const Term entry : opening.state) {
    constexpr unsigned left_out = aprkit_most_steps - 1;
    const bool fits =
        shared.aprkit_state_steps.aprkit_step_count + terms.at(entry).size <= left_out;
    shared.aprkit_entries[shared.aprkit_entry_count++] = fits ? state.write(entry) : left_out;
  }
  ProgramWriter otherwise(terms, shared.aprkit_otherwise);
  if (open.otherwise) otherwise.write_as(*open.otherwise, opening.type);
}

}  // namespace

void send(const AngelicPlan& plan, Notes notes, std::size_t most_evaluations,
          aprkit_concolic& shared) {
  shared.aprkit_evaluations = 0;
  shared.aprkit_most_evaluations = most_evaluations;
  shared.aprkit_was_undefined = shared.aprkit_has_shadows = 0;
  shared.aprkit_takes_notes = notes != Notes::none ? 1 : 0;
  shared.aprkit_watches_output = notes == Notes::values_and_output ? 1 : 0;
  ++shared.aprkit_run;
  shared.aprkit_callee = shared.aprkit_returner = nullptr;
  shared.aprkit_passed_count = shared.aprkit_event_count = shared.aprkit_opening_count = 0;
  for (const AngelicPlan::Open& open : plan.openings)
    describe(open, shared.aprkit_openings[shared.aprkit_opening_count++]);
  shared.aprkit_value_count = static_cast<unsigned>(plan.values.size());
  std::ranges::copy(plan.values, std::begin(shared.aprkit_script));
}

Log receive(const aprkit_concolic& shared, bool hung) {
  constexpr unsigned start = 2000;
  const unsigned count = shared.aprkit_event_count;
  const bool is_complete = count <= (hung ? start : unsigned{aprkit_most_events});
  const auto* first = std::begin(shared.aprkit_events);
  return {{first, first + (is_complete ? count : start)},
          is_complete,
          shared.aprkit_was_undefined != 0};
}

}  // namespace aprkit::detail::concolic
