#include "symbolic/concolic/runner.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "instrument/weave/prologue.hpp"
#include "source/edit/render.hpp"
#include "symbolic/concolic/assemble.hpp"

namespace aprkit::detail::concolic {
namespace {

/// So many failing tests are run again on an instrumented build.
constexpr std::size_t rechecked_tests = 2;

}  // namespace

Runner::Runner(const Subject& subject, bool compares_text)
    : subject_(subject),
      workshop_(subject.workshop),
      compares_text_(compares_text),
      name_(workshop_.crew().new_name("open")),
      board_(subject, name_),
      instrumented_(workshop_.crew().new_snapshot(name_ + "-instrumented")),
      solver_(workshop_.monitor()) {}

Runner::Switches Runner::switches_for(const Candidate& edits) {
  std::vector<Switch> switches;
  if (edits_are_compatible(edits)) switches = plan_switches(edits).value_or(switches);
  return board_.identify(std::move(switches));
}

void Runner::prepare(std::span<const Candidate> edits) {
  expected_.clear();
  for (const Candidate& each : edits)
    std::ranges::copy(switches_for(each), std::back_inserter(expected_));
}

void Runner::count_candidate(const Course& course) {
  decltype(counted_) own;
  own.reserve(course.openings.size());
  for (const auto& [opening, otherwise] : course.openings) own.emplace_back(opening, otherwise);
  if (own != counted_) ++workshop_.monitor().candidates;
  counted_ = std::move(own);
}

void Runner::build_instrumented() {
  const Target& target = workshop_.target();
  SourceView view = target.sources();
  view.overlay = board_.sources();
  for (const auto& file : workshop_.program().files) {
    // Loose files are few, and a value may be printed in any of them.
    if (target.takes_inputs() && !subject_.probed.unwoven.contains(file.get()))
      view.overlay.try_emplace(file->path, workshop_.weave_file(*file).text);
  }
  recipes_.clear();
  Overlay sources;
  for (const auto& file : workshop_.program().files) {
    const auto unit =
        std::ranges::find(file->units, target.root() / file->path, &CompileCommand::file);
    if (unit == file->units.end() || !view.overlay.contains(file->path)) continue;
    workshop_.monitor().check();
    sources[file->path] =
        as_assembly(*file, assemble(**unit, view, recipes_), view.overlay[file->path]);
  }
  Worker& worker = workshop_.crew().lead();
  if (!workshop_.build(worker, board_.build(), sources, BuildKind::woven, instrumented_))
    throw Uninstrumentable("the build fails with Clang's code");
  std::size_t rechecked = 0;
  for (const TestRecord& test : subject_.baseline.tests) {
    if (test.passes() || test.reads_unset_memory || test.needs_rebuild) continue;
    if (rechecked++ == rechecked_tests) break;
    send({}, Notes::none, 0, worker.control().concolic());
    if (workshop_.run_woven(worker, instrumented_, test, {}, fill_bytes.front()).outcome ==
        TestOutcome::passed)
      throw Uninstrumentable(fmt::format("the test {} passes with Clang's code", test.name()));
  }
}

const Snapshot* Runner::instrumented_build() {
  if (can_instrument_ && instrumented_from_ != board_.build()) {
    try {
      instrumented_from_.reset();
      build_instrumented();
      instrumented_from_ = board_.build();
    } catch (const Uninstrumentable& cause) {
      can_instrument_ = false;
      workshop_.monitor().log(
          LogLevel::info,
          fmt::format("integers will be guessed, not solved for: {}", cause.what()));
    }
  }
  return can_instrument_ ? &instrumented_ : nullptr;
}

std::unique_ptr<Path> Runner::run(const Course& course, const TestRecord& test, bool takes_notes) {
  if (course.edits != latest_.first) latest_ = {course.edits, switches_for(course.edits)};
  const Switches& switches = latest_.second;
  Worker& worker = workshop_.crew().lead();
  board_.provide(worker, {switches.begin(), switches.end()}, expected_);
  const auto is_woven = [&](auto id) { return board_.state(id) == Switchboard::State::woven; };
  if (switches.empty() || !std::ranges::all_of(switches, is_woven)) return no_run();

  std::vector<Scalar> types;
  types.reserve(course.openings.size());
  for (const Course::Open& open : course.openings) types.push_back(open.opening->type);
  const bool wants_terms = takes_notes && std::ranges::any_of(types, [](Scalar type) {
                             return type != Scalar::boolean && type != Scalar::pointer;
                           });
  const Snapshot* instrumented = wants_terms ? instrumented_build() : nullptr;
  const std::optional<std::string>& expected = test.source->expected_output;
  const bool watches_output = compares_text_ && expected;
  const Notes notes = watches_output ? Notes::values_and_output : Notes::values;
  aprkit_concolic& shared = worker.control().concolic();
  send(course, takes_notes ? notes : Notes::none,
       std::min<std::size_t>(course.most_evaluations, workshop_.evaluation_limit(test)), shared);
  const TestRun run =
      workshop_.run_woven(worker, instrumented != nullptr ? *instrumented : board_.build(), test,
                          board_.flags(switches), fill_bytes.front());

  const Log log = receive(shared, run.outcome == TestOutcome::timed_out);
  auto path = std::make_unique<Path>(replay(log.events, course.openings, recipes_), types, solver_);
  path->outcome = run.outcome;
  path->is_complete = log.is_complete;
  path->was_undefined = log.was_undefined;
  path->has_terms = instrumented != nullptr;
  if (takes_notes && watches_output) path->expect_output(run.output, *expected);
  const bool knows_exit =
      workshop_.target().takes_inputs() && test.source->expected_exit != TestCase::any_exit;
  path->expect_exit(knows_exit ? std::optional(test.source->expected_exit) : std::nullopt);
  return path;
}

}  // namespace aprkit::detail::concolic
