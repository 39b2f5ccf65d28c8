#include "symbolic/concolic/recording.hpp"

#include <set>

#include "runtime/arithmetic.h"

namespace aprkit::detail::concolic {
namespace {

using smt::Bits;
using smt::Op;
using symbolic::Hazard;
using MaybeTerm = std::optional<smt::Term>;

class Replayer {
public:
  Replayer(std::span<const aprkit_event> events, std::span<const AngelicPlan::Open> openings,
           const Recipes& recipes)
      : events_(events), openings_(openings), recipes_(recipes) {}

  Recording run() {
    for (std::size_t i = 0; i < events_.size(); ++i) results_.push_back(result_of(i));
    return std::move(recording_);
  }

private:
  [[nodiscard]] MaybeTerm made_by(unsigned shadow) const {
    return shadow > 0 && shadow <= results_.size() ? results_[shadow - 1] : std::nullopt;
  }

  /// `term` at `width` if it then has the value, and else that value.
  smt::Term checked(MaybeTerm term, Bits value, unsigned width) {
    value &= smt::all_ones(width);
    if (term) term = graph_.resize(*term, width);
    return term && recording_.value(*term) == value ? *term : graph_.constant(value, width);
  }

  smt::Term operand(const aprkit_event& event, std::size_t position, unsigned width) {
    return checked(made_by(event.aprkit_shadows[position]), event.aprkit_values[position], width);
  }

  /// For an event that does not know the width.
  MaybeTerm first_operand(const aprkit_event& event) {
    const MaybeTerm made = made_by(event.aprkit_shadows[0]);
    if (!made) return std::nullopt;
    const smt::Term term = operand(event, 0, graph_.width(*made));
    return graph_.is_constant(term) ? MaybeTerm() : term;
  }

  void hold(smt::Term condition, bool is_branch) {
    if (recording_.value(condition) == 0) condition = graph_.negation(condition);
    if (!graph_.is_constant(condition) && held_.insert(condition).second)
      recording_.conditions.push_back({condition, recording_.evaluations.size(), is_branch});
  }

  MaybeTerm result_of(std::size_t index) {
    const aprkit_event& event = events_[index];
    const auto& values = event.aprkit_values;
    if (event.aprkit_kind >= aprkit_first_recipe) return follow(event);
    if (event.aprkit_kind == aprkit_evaluated) return evaluate(events_.subspan(index));
    if (event.aprkit_kind == aprkit_appended) return append(event);
    const MaybeTerm term = event.aprkit_kind == aprkit_state ? MaybeTerm() : first_operand(event);
    if (!term) return std::nullopt;
    if (event.aprkit_kind == aprkit_pinned)
      hold(graph_.equals(*term, recording_.value(*term)), true);
    if (event.aprkit_kind == aprkit_exited) recording_.exit_status = term;
    if (event.aprkit_kind == aprkit_printed)
      recording_.prints.push_back({*term, static_cast<char>(values[1]), values[2]});
    return std::nullopt;
  }

  /// `events` begin with the evaluation's.
  MaybeTerm evaluate(std::span<const aprkit_event> events) {
    const auto& [which, value, offset] = events.front().aprkit_values;
    if (which >= openings_.size()) return std::nullopt;
    const AngelicSite& opening = *openings_[which].opening;
    if (events.size() < opening.state.size() + 2) return std::nullopt;
    const std::size_t number = recording_.evaluations.size();
    Trace::Evaluation evaluation{which, extended(value, opening.type), {}};
    for (std::size_t i = 0; i <= opening.state.size(); ++i) {
      const aprkit_event& entry = events[1 + i];
      const Scalar type =
          i < opening.state.size() ? opening.terms->type(opening.state[i]) : opening.type;
      evaluation.state.emplace_back();
      if (entry.aprkit_values[1] != 0) continue;
      evaluation.state.back() = extended(entry.aprkit_values[0], type);
      if (entry.aprkit_shadows[0] == 0) continue;
      if (const smt::Term term = operand(entry, 0, width_of(type)); !graph_.is_constant(term))
        recording_.entries.push_back({number, i, term});
    }
    recording_.evaluations.push_back(std::move(evaluation));
    recording_.offsets.push_back(offset);
    recording_.model.push_back(value);
    if (opening.type == Scalar::boolean || opening.type == Scalar::pointer) return std::nullopt;
    return graph_.resize(graph_.symbol(number, width_of(opening.type)), 64,
                         aprkit_is_signed(static_cast<unsigned>(opening.type)) != 0);
  }

  MaybeTerm append(const aprkit_event& event) {
    const auto below = static_cast<unsigned>(event.aprkit_values[2] & 0x38U);
    const auto from = static_cast<unsigned>(8 * (event.aprkit_values[2] % 8));
    MaybeTerm source = made_by(event.aprkit_shadows[1]);
    if (source) source = graph_.extract(graph_.resize(*source, 64), from, 8);
    const smt::Term byte = checked(source, event.aprkit_values[1], 8);
    if (below == 0) return byte;
    return graph_.make({.operands = {byte, operand(event, 0, below)},
                        .op = Op::concat,
                        .width = static_cast<std::uint8_t>(below + 8)});
  }

  MaybeTerm follow(const aprkit_event& event) {
    if (event.aprkit_kind - aprkit_first_recipe >= recipes_.size()) return std::nullopt;
    const Recipe& recipe = recipes_[event.aprkit_kind - aprkit_first_recipe];
    std::vector<smt::Term> temporaries(recipe.temporaries);
    for (std::size_t i = 0; i < recipe.operand_widths.size(); ++i)
      temporaries[i] = operand(event, i, recipe.operand_widths[i]);
    const auto term_of = [&](const symbolic::Operand& used) {
      return used.kind == symbolic::Operand::Kind::temporary
                 ? temporaries[used.value]
                 : graph_.constant(used.value, used.width);
    };
    for (const symbolic::Instruction& step : recipe.instructions) {
      smt::Node node{
          .op = step.op, .width = step.width, .detail = static_cast<std::uint8_t>(step.detail)};
      std::ranges::transform(step.operands, node.operands.begin(), term_of);
      if (step.action == symbolic::Action::compute) {
        temporaries[step.result] = graph_.make(node);
        continue;
      }
      const bool happened = recording_.value(node.operands[0]) != 0;
      const bool is_branch = static_cast<Hazard>(step.detail) < Hazard::overflow;
      if (is_branch || !happened) hold(node.operands[0], is_branch);
      if (is_branch && happened) return std::nullopt;
    }
    return term_of(recipe.result);
  }

  std::span<const aprkit_event> events_;
  std::span<const AngelicPlan::Open> openings_;
  const Recipes& recipes_;
  Recording recording_;
  smt::TermGraph& graph_ = recording_.graph;
  std::vector<MaybeTerm> results_;
  std::set<smt::Term> held_;
};

}  // namespace

smt::Bits Recording::value(smt::Term term) {
  smt::evaluate(graph.nodes(), model, values, values.size());
  return values[term];
}

unsigned width_of(Scalar type) { return aprkit_bits(static_cast<unsigned>(type)); }

std::int64_t extended(smt::Bits bits, Scalar type) {
  const auto low = static_cast<std::uint64_t>(bits);
  if (type == Scalar::boolean) return low != 0 ? 1 : 0;
  return static_cast<std::int64_t>(
      aprkit_wrap(low, width_of(type), aprkit_is_signed(static_cast<unsigned>(type))));
}

Recording replay(std::span<const aprkit_event> events, std::span<const AngelicPlan::Open> openings,
                 const Recipes& recipes) {
  return Replayer(events, openings, recipes).run();
}

}  // namespace aprkit::detail::concolic
