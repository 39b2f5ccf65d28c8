#include "symbolic/verify/reproducer.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "symbolic/verify/counterexample.hpp"

namespace aprkit::detail::symbolic {
namespace {

bool leaves_a_choice(Hazard kind) { return kind >= Hazard::overflow; }

}  // namespace

Reproducer::Reproducer(const CheckRequest& request)
    : request_(request),
      condition_(request.condition),
      subject_(*condition_.subject),
      replayer_(request.replayer) {}

HeapValues Reproducer::heap_values() const {
  return condition_.heap ? condition_.heap->values_under(values_) : HeapValues();
}

std::vector<VerifyReport::Value> Reproducer::adopt(const smt::Model& model) {
  smt::evaluate(condition_.graph.nodes(), model, values_);
  if (!condition_.heap) return {};
  auto heap = std::make_unique<ConcreteHeap>(condition_.heap->shape(), heap_values(),
                                             condition_.effects.globals);
  std::vector<VerifyReport::Value> named = heap->named_values();
  replayer_.use_heap(std::move(heap));
  return named;
}

std::string Reproducer::reason_for(const Event* event, bool is_sample) const {
  if (event != nullptr) return "A run reaches " + subject_.describe(*event) + ".";
  return is_sample ? "The real program goes wrong, where the engine sees no fault."
                   : "The results differ from the reference's.";
}

void Reproducer::confirm(VerifyReport& report, const Replay& real) const {
  report.status = VerifyReport::Status::violated;
  report.replay = real.misbehaviour;
  report.needs_sanitizers = real.needs_sanitizers;
  if (condition_.heap && condition_.heap->objects().size() > 1)
    report.reason +=
        " The solver made up the input's objects, in which all that is not listed is 0 or null. "
        "Check that a caller can pass them.";
}

Verification Reproducer::replay(const smt::Model& model, const Event* event) {
  return replay(model, event, false);
}

Verification Reproducer::replay(const smt::Model& model, const Event* event, bool is_sample) {
  Verification result{{.reason = reason_for(event, is_sample), .counterexample = adopt(model)}};
  VerifyReport& report = result.report;
  const auto expected = event != nullptr ? std::optional(event->kind) : std::nullopt;
  const GivenInput given = input_of(condition_, model, values_);
  CounterexampleTrace run;
  try {
    // A run that the engine lost sight of may never end.
    if (!expected || subject_.is_failure(*expected) || !given.values.empty())
      run = trace_of(request_.problem.program, subject_.code(), given,
                     expected.value_or(Hazard::exit), request_.run_control, condition_.heap.get(),
                     heap_values());
  } catch (const smt::TooLarge&) {
    run.mirrored = given;
  }
  std::ranges::move(run.inputs, std::back_inserter(report.counterexample));
  if (std::ranges::count(subject_.execution().draws, Symbols::Role::cell, &Draw::row) > 0 ||
      !given.text.empty())
    report.standard_input = given.text;
  if (!replayer_.can_build()) return result;
  std::vector<Input> inputs{native_input(given)};
  if (run.mirrored.values != given.values) inputs.push_back(native_input(run.mirrored));
  for (const Input& input : inputs) {
    const auto test = replayer_.test_for(input);
    const Replay real =
        test ? replayer_.replay(request_.changes, *test, is_sample ? Hazard::bounds : expected)
             : Replay();
    if (!result.test || !real.misbehaviour.empty()) result.test = test;
    if (real.misbehaviour.empty()) continue;
    if (request_.problem.is_against_base && event != nullptr)
      report.reason += " The older version finishes on that input.";
    confirm(report, real);
    report.trace = std::move(run.trace);
    if (event != nullptr && event->place.line != 0)
      report.trace.push_back(
          {subject_.code().files[event->place.file], event->place.line, "fails"});
    break;
  }
  return result;
}

Verification Reproducer::replay_old_fault(const smt::Model& model, const Event& fault) {
  VerifyReport report{
      .reason = fmt::format("It differs from {}, which meets {}. This version has no fault there.",
                            request_.problem.reference_name, condition_.reference->describe(fault)),
      .counterexample = adopt(model)};
  const GivenInput given = input_of(condition_, model, values_);
  const Replay real = replayer_.replay_old_fault(native_input(given));
  if (real.misbehaviour.empty()) return {std::move(report)};
  CounterexampleTrace run = trace_of(request_.problem.program, subject_.code(), given, Hazard::exit,
                                     request_.run_control, condition_.heap.get(), heap_values());
  std::ranges::move(run.inputs, std::back_inserter(report.counterexample));
  if (!given.text.empty()) report.standard_input = given.text;
  report.trace = std::move(run.trace);
  confirm(report, real);
  return {std::move(report)};
}

std::optional<Verification> Reproducer::try_samples(const std::vector<smt::Model>& models) {
  if (!replayer_.can_build()) return std::nullopt;
  for (const smt::Model& model : models) {
    adopt(model);
    const auto test = replayer_.test_for(native_input(input_of(condition_, model, values_)));
    if (!test || replayer_.try_out(request_.changes, *test).misbehaviour.empty()) continue;
    Verification result = replay(model, subject_.first(leaves_a_choice, values_), true);
    if (result.report.status != VerifyReport::Status::violated) continue;
    // Bytes that were never set may have been copied from the stack into a new block.
    if (condition_.effects.has_new_blocks && result.report.replay.starts_with("gives")) {
      return unknown(fmt::format("The engine sees no difference on {}, but the real program {}.",
                                 describe_input(result.report), result.report.replay));
    }
    return result;
  }
  return std::nullopt;
}

Verification Reproducer::unconfirmed(const Verification& failed) const {
  const VerifyReport& report = failed.report;
  const std::string cause = condition_.first_event(leaves_a_choice, values_);
  Verification answer = unknown(
      replayer_.can_build()
          ? fmt::format(
                "The solver found a counterexample that the real program does not reproduce: {}. "
                "{}{}",
                describe_input(report), report.reason,
                cause.empty() ? "" : " The compiler may treat this differently: " + cause + ".")
          : fmt::format("The solver found a counterexample: {}. {} It could not be tried, since "
                        "the program does not build with its harness; -v shows why.",
                        describe_input(report), report.reason));
  answer.test = failed.test;
  return answer;
}

}  // namespace aprkit::detail::symbolic
