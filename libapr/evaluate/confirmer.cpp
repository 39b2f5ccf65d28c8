#include "evaluate/confirmer.hpp"

#include <atomic>
#include <set>

#include "edit/render.hpp"

namespace aprkit::detail {

Confirmer::Confirmer(const Subject& subject)
    : subject_(subject),
      workshop_(subject.workshop),
      real_(workshop_.crew().new_snapshot("confirm-real")),
      filled_(workshop_.crew().new_snapshot("confirm-filled")) {}

/// The patch may declare locals of its own, so its files are read and woven afresh.
Overlay Confirmer::with_probes(const Overlay& patched) const {
  std::set<const CompileCommand*> units;
  std::set<std::string> paths;
  for (const auto& file : workshop_.program().files) {
    if (!patched.contains(file->path) || subject_.probed.unwoven.contains(file.get())) continue;
    units.insert(file->units.front());
    paths.insert(file->path);
  }
  std::vector<CompileCommand> commands;
  commands.reserve(units.size());
  for (const CompileCommand* unit : units) commands.push_back(*unit);
  SourceView view = workshop_.target().sources();
  view.overlay = patched;
  const ReadProgram read = read_program(
      std::move(commands), view,
      [&](const std::string& path, std::string_view /*text*/) { return paths.contains(path); }, 1,
      workshop_.monitor());

  Overlay woven = patched;
  for (const auto& file : read.program->files) {
    if (!file->functions.empty()) woven[file->path] = workshop_.weave_file(*file).text;
  }
  return woven;
}

template <class Passes>
std::optional<std::string> Confirmer::first_failure(std::size_t rounds, Passes passes) const {
  const std::vector<TestRecord>& tests = subject_.baseline.tests;
  std::atomic<const TestRecord*> failed = nullptr;
  workshop_.crew().for_each(rounds * tests.size(), [&](Worker& worker, std::size_t index) {
    const TestRecord& test = tests[index % tests.size()];
    if (failed == nullptr && !passes(worker, test, index / tests.size())) failed = &test;
  });
  if (failed == nullptr) return std::nullopt;
  return failed.load()->name();
}

std::optional<std::string> Confirmer::objection(std::span<const FileChange> changes) {
  const Overlay patched = overlay_of(changes);
  bool builds = false;
  bool builds_with_probes = false;
  workshop_.crew().for_each(2, [&](Worker& worker, std::size_t which) {
    if (which == 0) {
      builds = workshop_.build(worker, workshop_.plain(), patched, BuildKind::plain, real_);
    } else {
      builds_with_probes = workshop_.build(worker, subject_.probed.snapshot, with_probes(patched),
                                           BuildKind::woven, filled_);
    }
  });
  if (!builds) return "it does not build";

  // Addresses are random here, as they are for the user, so each repeat is another chance to fail.
  const std::size_t repeats = subject_.baseline.is_quick ? 3 : 1;
  if (const auto name = first_failure(repeats, [&](Worker& worker, const TestRecord& test, auto) {
        return workshop_.run_plain(worker, real_, test, 2 * test.time_limit, false).outcome ==
               TestOutcome::passed;
      })) {
    return "really built, it fails " + *name;
  }

  if (!builds_with_probes) {
    workshop_.monitor().log(LogLevel::warning,
                            "a patch does not build with probes, so it was not checked for reads "
                            "of uninitialised memory");
    return std::nullopt;
  }
  if (const auto name = first_failure(fill_bytes.size(), [&](Worker& worker, const TestRecord& test,
                                                             std::size_t round) {
        // Where probes alone break a passing test, a failure says nothing about the patch.
        if (test.needs_rebuild && test.passes()) return true;
        return workshop_
                   .run_woven(worker, filled_, test, {}, fill_bytes.at(round), Patience::confirming)
                   .outcome == TestOutcome::passed;
      })) {
    return "with uninitialised memory filled, it fails " + *name;
  }
  return std::nullopt;
}

}  // namespace aprkit::detail
