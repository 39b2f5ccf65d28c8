#include "symbolic/verify/runs.hpp"

#include <ranges>

namespace aprkit::detail::symbolic {

Runs::Runs(const Code& code, Execution execution, const FaultChecks& checks, smt::TermGraph& graph)
    : code_(code), execution_(std::move(execution)), checks_(checks), graph_(graph) {
  for (const Event& event : execution_.events) {
    const bool exits = event.kind == Hazard::exit || event.kind == Hazard::abort;
    has_not_exited_.push_back(
        graph.unless(has_not_exited_.back(), exits ? event.guard : smt::never));
    is_running_.push_back(
        graph.unless(is_running_.back(), exits || is_cut(event.kind) ? event.guard : smt::never));
  }
}

bool Runs::is_failure(Hazard kind) const {
  switch (kind) {
    case Hazard::assertion:
    case Hazard::abort: return true;
    case Hazard::bounds: return checks_.bounds;
    case Hazard::null: return checks_.null;
    case Hazard::division: return checks_.division;
    case Hazard::overflow:
    case Hazard::lost_bits:
    case Hazard::wide_shift: return checks_.overflow;
    default: return false;
  }
}

bool Runs::is_cut(Hazard kind) const {
  return (kind >= Hazard::assumption && kind <= Hazard::malformed) ||
         (kind >= Hazard::bounds && kind <= Hazard::division && !is_failure(kind));
}

Term Runs::any_of(const Filter& filter, const std::vector<Term>& masks) const {
  Term any = smt::never;
  for (std::size_t i = 0; i < execution_.events.size(); ++i) {
    const Event& event = execution_.events[i];
    if (filter(event.kind)) any = graph_.either(any, graph_.both(event.guard, masks[i]));
  }
  return any;
}

Term Runs::meets(const Filter& filter) const { return any_of(filter, is_running_); }

Term Runs::meets(Hazard kind) const {
  return meets([&](Hazard each) { return each == kind; });
}

Term Runs::meets_event(const std::function<bool(const Event&)>& filter) const {
  Term any = smt::never;
  for (std::size_t i = 0; i < execution_.events.size(); ++i) {
    const Event& event = execution_.events[i];
    if (filter(event)) any = graph_.either(any, graph_.both(event.guard, is_running_[i]));
  }
  return any;
}

Term Runs::fails() const {
  return meets([&](Hazard kind) { return is_failure(kind); });
}

Term Runs::is_cut() const {
  return any_of([&](Hazard kind) { return is_cut(kind); }, has_not_exited_);
}

Term Runs::is_troubled() const {
  return any_of([&](Hazard kind) { return is_failure(kind) || is_cut(kind); }, has_not_exited_);
}

Term Runs::is_tidy() const {
  return graph_.negation(meets([](Hazard kind) {
    return kind == Hazard::odd_input || kind == Hazard::bounds || kind >= Hazard::overflow;
  }));
}

Term Runs::exit_status() const {
  Term status = graph_.constant(0, 8);
  for (const Event& event : execution_.events | std::views::reverse) {
    if (event.kind == Hazard::exit) status = graph_.ite(event.guard, event.status, status);
  }
  return status;
}

Term Runs::is_printed(const Printed& item) const {
  return graph_.both(item.guard, has_not_exited_[item.events]);
}

const Event* Runs::first(const Filter& filter, const std::vector<Bits>& values) const {
  return first_event([&](const Event& event) { return filter(event.kind); }, values);
}

const Event* Runs::first_event(const std::function<bool(const Event&)>& filter,
                               const std::vector<Bits>& values) const {
  for (std::size_t i = 0; i < execution_.events.size() && values[is_running_[i]] != 0; ++i) {
    const Event& event = execution_.events[i];
    if (values[event.guard] != 0 && filter(event)) return &event;
  }
  return nullptr;
}

std::string Runs::describe(const Event& event) const {
  std::string cause = event.cause;
  if (event.kind == Hazard::assertion)
    cause =
        cause.empty() ? "an assertion that fails" : "the assertion `" + cause + "`, which fails";
  return event.place.line == 0 ? cause : cause + ", at " + code_.name_of(event.place);
}

}  // namespace aprkit::detail::symbolic
