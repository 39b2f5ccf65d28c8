#include "study.hpp"

#include <algorithm>

#include "comparability.hpp"
#include "proofs.hpp"

namespace aprkit::invariants {

Settings settings_of(const Context& context) {
  return {context.option<bool>("derive"),
          context.option<bool>("refine-types"),
          context.option<bool>("justify"),
          context.option<bool>("modification-bits"),
          context.option<bool>("suppress"),
          context.option<bool>("comparability"),
          static_cast<std::size_t>(context.option<std::int64_t>("degree"))};
}

Knowledge learn(Recording recording, const std::function<bool(std::size_t run)>& is_used,
                const Context& context) {
  const auto start = std::chrono::steady_clock::now();
  const Settings settings = settings_of(context);
  Knowledge knowledge{std::move(recording), {}};
  context.set_activity("inferring");
  for (Table& table : tabulate(knowledge.recording, is_used))
    knowledge.findings.push_back(context.should_stop() ? Findings()
                                                       : infer(std::move(table), settings));
  knowledge.time = std::chrono::steady_clock::now() - start;
  return knowledge;
}

std::vector<Arguments> prove_all(Knowledge& knowledge, Program program, const Context& context,
                                 Solver& solver) {
  std::map<std::pair<std::string, std::string>, std::vector<Subject>> functions;
  for (std::size_t i = 0; i < knowledge.findings.size(); ++i) {
    const Point& point = knowledge.recording.points[i];
    if (point.kind != TracePoint::Kind::entry && !knowledge.findings[i].invariants.empty())
      functions[{point.file, point.function}].push_back({&point, &knowledge.findings[i]});
  }
  std::vector<Arguments> doubts;
  std::size_t left = functions.size();
  for (const auto& [name, subjects] : functions) {
    context.set_activity("proving in " + name.second);
    const double share = std::min(0.5, 2.0 / static_cast<double>(left--));
    std::ranges::move(prove_invariants(subjects, program, context, solver, share),
                      std::back_inserter(doubts));
  }
  return doubts;
}

Study::Study(const Context& context, const std::function<bool(Function)>& wanted,
             const Candidate& edits)
    : context_(context), tracer_(context, wanted, edits) {}

bool Study::has_passed(std::size_t run) const {
  const std::optional<Test>& test = origins_[run].test;
  return test ? test->passes() : has_finished(run);
}

void Study::run_tests() {
  const std::vector<Test> tests = context_.tests();
  context_.set_activity("tracing the tests");
  const auto dense = static_cast<std::size_t>(context_.option<std::int64_t>("visits"));
  std::ranges::move(tracer_.run(tests, {dense}), std::back_inserter(runs_));
  for (const Test test : tests) origins_.push_back({.test = test, .shows_bug = !test.passes()});
}

void Study::run_generated_tests(std::span<const GeneratedTest> generated) {
  constexpr std::size_t dense = 24;
  std::vector<Test> tests;
  for (const GeneratedTest& each : generated) {
    tests.push_back(each.test);
    origins_.push_back(
        {.test = each.test,
         .is_generated = true,
         .shows_bug = !each.test.passes() && each.near == Difference::Near::failing});
  }
  context_.set_activity("tracing generated inputs");
  std::ranges::move(tracer_.run(tests, {dense}), std::back_inserter(runs_));
}

void Study::run_inputs(const std::vector<Input>& inputs) {
  // Many short runs say more than a few long ones, whose inputs look constant.
  constexpr std::size_t dense = 24;
  context_.set_activity("tracing generated inputs");
  std::ranges::move(tracer_.run(inputs, {dense}), std::back_inserter(runs_));
  for (const Input& input : inputs) origins_.push_back({.input = input});
}

void Study::run_generated(Generator& generator) {
  constexpr std::size_t batch = 50;
  const auto wanted = static_cast<std::size_t>(context_.option<std::int64_t>("inputs"));
  const auto reserve = context_.time_left() * 0.7;
  std::size_t finished = 0;
  for (std::size_t tried = 0;
       finished < wanted && tried < 10 * wanted && context_.time_left() > reserve; tried += batch) {
    // The last ones are large, which refutes bounds that only the others keep.
    const std::vector<Input> inputs =
        generator.draw(batch, 4 * finished < 3 * wanted ? 300 : 100'000);
    run_inputs(inputs);
    for (std::size_t i = 0; i < inputs.size(); ++i) {
      if (!has_finished(runs_.size() - inputs.size() + i)) continue;
      generator.note_finished(inputs[i]);
      ++finished;
    }
  }
}

bool Study::refutes(const Knowledge& knowledge, std::span<const Arguments> doubts,
                    Generator& generator) {
  const std::size_t first = runs_.size();
  run_inputs(generator.complete(doubts));
  const Recording all = recording();
  const std::vector<Table> tables =
      tabulate(all, [&](std::size_t run) { return run >= first && has_finished(run); });
  for (std::size_t point = 0; point < tables.size(); ++point) {
    const Findings& findings = knowledge.findings[point];
    const Table table = tables[point].with_variables(findings.variables);
    if (std::ranges::any_of(findings.invariants, [&](const Invariant& invariant) {
          return invariant.is_reported() && invariant.find_violation(table);
        }))
      return true;
  }
  return false;
}

Recording Study::recording() const {
  Comparability groups(program());
  return record(tracer_.points(), runs_, &groups);
}

}  // namespace aprkit::invariants
