#include "symbolic/concolic/runner.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "instrument/weave/prologue.hpp"
#include "source/edit/render.hpp"
#include "symbolic/concolic/assemble.hpp"
#include "symbolic/concolic/followed_units.hpp"

namespace aprkit::detail::concolic {
namespace {

/// So many failing tests are run again on an instrumented build.
constexpr std::size_t rechecked_tests = 2;

}  // namespace

Runner::Runner(const PreparedSubject& prepared)
    : prepared_(prepared),
      runner_(prepared.runner),
      schema_(prepared),
      instrumented_(runner_.pool().new_snapshot()),
      solver_(runner_.run_control()) {}

Runner::Switches Runner::switches_for(const Candidate& edits) {
  std::vector<Switch> switches;
  if (edits_are_compatible(edits)) switches = plan_switches(edits).value_or(switches);
  return schema_.identify(std::move(switches));
}

void Runner::prepare(std::span<const Candidate> edits) {
  expected_.clear();
  for (const Candidate& each : edits)
    std::ranges::copy(switches_for(each), std::back_inserter(expected_));
}

void Runner::count_candidate(const AngelicPlan& plan) {
  decltype(counted_) own;
  own.reserve(plan.openings.size());
  for (const auto& [opening, otherwise] : plan.openings) own.emplace_back(opening, otherwise);
  if (own != counted_) ++runner_.run_control().candidates;
  counted_ = std::move(own);
}

Overlay Runner::with_followed_units(Overlay sources, SourceView view) {
  for (const auto& [path, command, file] : units_to_follow(prepared_)) {
    if (sources.contains(path) || prepared_.probed.unwoven.contains(file)) continue;
    runner_.run_control().check();
    std::optional<FileRecord> test_file;
    if (file == nullptr) test_file.emplace(path, read_file(view.on_disk(command->file)));
    const FileRecord& record = test_file ? *test_file : *file;
    const std::string& woven = view.overlay[path] = runner_.weave_file(record).text;
    try {
      sources[path] = as_assembly(record, assemble(*command, view, recipes_), woven);
    } catch (const Uninstrumentable& cause) {
      runner_.run_control().log(
          LogLevel::detail, fmt::format("values are not followed in {}: {}", path, cause.what()));
    }
  }
  return sources;
}

void Runner::build_instrumented() {
  const Subject& subject = runner_.subject();
  SourceView view = subject.build().sources();
  view.overlay = schema_.sources();
  for (const auto& file : runner_.program().files) {
    // A value may be printed in any file of a small program.
    if (subject.build().is_whole() && !prepared_.probed.unwoven.contains(file.get()))
      view.overlay.try_emplace(file->path, runner_.weave_file(*file).text);
  }
  recipes_.clear();
  Overlay sources;
  for (const auto& file : runner_.program().files) {
    const auto unit =
        std::ranges::find(file->units, subject.root() / file->path, &CompileCommand::file);
    if (unit == file->units.end() || !view.overlay.contains(file->path)) continue;
    runner_.run_control().check();
    sources[file->path] =
        as_assembly(*file, assemble(**unit, view, recipes_), view.overlay[file->path]);
  }
  Worker& worker = runner_.pool().lead();
  const auto builds = [&](const Overlay& files) {
    return runner_.build(worker, schema_.build(), files, BuildKind::woven, instrumented_);
  };
  follows_further_ =
      follows_further_ && !subject.build().is_whole() && builds(with_followed_units(sources, view));
  if (!follows_further_ && !builds(sources))
    throw Uninstrumentable("the build fails with Clang's code");
  std::size_t rechecked = 0;
  for (const TestRecord& test : prepared_.baseline.tests) {
    if (test.passes() || test.reads_unset_memory || test.needs_rebuild) continue;
    if (rechecked++ == rechecked_tests) break;
    send({}, Notes::none, 0, worker.control().concolic());
    if (runner_.run_woven(worker, instrumented_, test, {}, fill_bytes.front()).outcome ==
        TestOutcome::passed)
      throw Uninstrumentable(fmt::format("the test {} passes with Clang's code", test.name()));
  }
}

const Snapshot* Runner::instrumented_build() {
  if (can_instrument_ && instrumented_from_ != schema_.build()) {
    try {
      instrumented_from_.reset();
      build_instrumented();
      instrumented_from_ = schema_.build();
    } catch (const Uninstrumentable& cause) {
      can_instrument_ = false;
      runner_.run_control().log(
          LogLevel::info,
          fmt::format("integers will be guessed, not solved for: {}", cause.what()));
    }
  }
  return can_instrument_ ? &instrumented_ : nullptr;
}

std::unique_ptr<Path> Runner::run(const AngelicPlan& plan, const TestRecord& test,
                                  bool takes_notes) {
  if (plan.edits != latest_.first) latest_ = {plan.edits, switches_for(plan.edits)};
  const Switches& switches = latest_.second;
  Worker& worker = runner_.pool().lead();
  schema_.provide(worker, {switches.begin(), switches.end()}, expected_);
  const auto is_woven = [&](auto id) { return schema_.state(id) == MutantSchema::State::woven; };
  if (switches.empty() || !std::ranges::all_of(switches, is_woven)) return no_run();

  std::vector<Scalar> types;
  types.reserve(plan.openings.size());
  for (const AngelicPlan::Open& open : plan.openings) types.push_back(open.opening->type);
  const bool wants_terms = takes_notes && std::ranges::any_of(types, [](Scalar type) {
                             return type != Scalar::boolean && type != Scalar::pointer;
                           });
  const Snapshot* instrumented = wants_terms ? instrumented_build() : nullptr;
  const std::optional<std::string>& expected = test.source->expected_output;
  const bool watches_output = expected && runner_.subject().comparison().is_of_words;
  const Notes notes = watches_output ? Notes::values_and_output : Notes::values;
  aprkit_concolic& shared = worker.control().concolic();
  send(plan, takes_notes ? notes : Notes::none,
       std::min<std::size_t>(plan.most_evaluations, runner_.evaluation_limit(test)), shared);
  const TestRun run =
      runner_.run_woven(worker, instrumented != nullptr ? *instrumented : schema_.build(), test,
                        schema_.flags(switches), fill_bytes.front());

  const Log log = receive(shared, run.outcome == TestOutcome::timed_out);
  auto path = std::make_unique<Path>(replay(log.events, plan.openings, recipes_), types, solver_);
  path->outcome = run.outcome;
  path->is_complete = log.is_complete;
  path->was_undefined = log.was_undefined;
  path->has_terms = instrumented != nullptr;
  if (takes_notes && watches_output) path->expect_output(run.output, *expected);
  const bool knows_exit =
      test.source->has_input() && test.source->expected_exit != TestCase::any_exit;
  path->expect_exit(knows_exit ? std::optional(test.source->expected_exit) : std::nullopt);
  return path;
}

}  // namespace aprkit::detail::concolic
