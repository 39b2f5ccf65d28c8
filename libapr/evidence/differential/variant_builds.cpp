#include "evidence/differential/variant_builds.hpp"

#include <algorithm>
#include <csignal>

#include <fmt/format.h>

#include "evaluate/patched_probes.hpp"
#include "evidence/differential/sanitizer_reports.hpp"
#include "source/edit/render.hpp"
#include "subject/build/build_log.hpp"

namespace aprkit::detail {
namespace {

Run run_of(RunResult result, BuildKind kind) {
  Run run{.output = std::move(result.output)};
  const auto [end, code] = result.end;
  if (end == ProcessEnd::Kind::exited) {
    run.status = code;
  } else if (end != ProcessEnd::Kind::signalled || code == SIGXFSZ) {
    run.fault = Run::Fault::hang;
  } else if (kind == BuildKind::trapping && (code == SIGILL || code == SIGTRAP)) {
    run.fault = Run::Fault::undefined;
  } else {
    run.fault = Run::Fault::crash;
    run.detail = fmt::format("signal {}", code);
  }
  if (kind == BuildKind::sanitized) read_sanitizers(run.output, run);
  // What an endless loop printed may be huge, and is never compared.
  if (run.fault == Run::Fault::hang) run.output = std::string();
  return run;
}

}  // namespace

Version Version::of(Candidate edits) {
  std::vector<FileChange> changes = render(edits).value_or(std::vector<FileChange>());
  const Digest digest = digest_of_changes(changes);
  return {std::move(edits), std::move(changes), digest};
}

bool VariantBuilds::is_woven(const Entry& entry) const {
  return !entry.switches.empty() &&
         std::ranges::all_of(entry.switches, [&](MutantSchema::SwitchId id) {
           return schema_->state(id) == MutantSchema::State::woven;
         });
}

void VariantBuilds::build_alone(Worker& builder, const Version& version, Entry& entry) {
  const BuildRunner& runner = prepared_.runner;
  entry = {};
  if (version.changes.empty() && base_.is_of_kind) {
    entry.own = base_.snapshot;
    return;
  }
  Snapshot& result = builds_.emplace_back(runner.pool().new_snapshot());
  entry.own = &result;
  const std::span<const FileChange> others = prepared_.other_files.beside(version.changes);
  if (kind_ == BuildKind::sanitized) {
    const Overlay changes = overlay_of(version.changes);
    std::string log;
    entry.builds =
        runner.build(builder, *base_.snapshot, changes, base_.kind, result, &log, others);
    if (entry.builds || base_.kind != kind_) return;
    entry.builds =
        runner.build(builder, runner.plain(), changes, BuildKind::plain, result, nullptr, others);
    if (entry.builds)
      prepared_.bases.give_up_sanitizers("the build then fails (" + first_error(log) + ")");
    return;
  }
  PatchedProbes probes = with_probes(prepared_, version.changes);
  entry.builds =
      runner.build(builder, *base_.snapshot, probes.files, base_.kind, result, nullptr, others);
  entry.is_hidden = std::move(probes.is_gone);
  entry.is_hidden.resize(probes.sites);
}

void VariantBuilds::weave(Worker& builder) {
  std::set<MutantSchema::SwitchId> needed;
  for (const auto& [digest, entry] : entries_)
    needed.insert(entry.switches.begin(), entry.switches.end());
  schema_->provide(builder, needed, {});
}

std::vector<bool> VariantBuilds::hidden_by(std::span<const MutantSchema::SwitchId> switches) const {
  std::vector<bool> is_hidden(prepared_.runner.program().sites.size());
  for (const MutantSchema::SwitchId id : switches) {
    const Switch& what = schema_->at(id);
    if (what.place != Switch::Place::instead) continue;
    for (const Node node : Node(*what.site).subtree()) {
      if (node.is_site() && &node.record() != what.site) is_hidden[node.record().site] = true;
    }
  }
  return is_hidden;
}

void VariantBuilds::prepare(Worker& builder, std::span<const Version> versions, bool shares) {
  if (!schema_) {
    base_ = prepared_.bases.base_for(builder, kind_);
    schema_ = std::make_unique<MutantSchema>(prepared_, base_);
  }
  std::vector<const Version*> added;
  for (const Version& version : versions) {
    if (entries_.contains(version.digest)) continue;
    // It does not count as built if time runs out on the way.
    Entry& entry = entries_[version.digest] = {.builds = false};
    added.push_back(&version);
    auto switches = shares && !version.edits.empty() ? plan_switches(version.edits) : std::nullopt;
    if (switches) entry.switches = schema_->identify(std::move(*switches));
  }
  if (shares) weave(builder);
  for (const Version* version : added) {
    Entry& entry = entries_.at(version->digest);
    // With no switch on, a woven build is the unpatched program.
    const bool rides_along = version->changes.empty() && &schema_->build() != base_.snapshot;
    if (!rides_along && !is_woven(entry)) {
      build_alone(builder, *version, entry);
      continue;
    }
    entry.builds = true;
    entry.is_hidden = hidden_by(entry.switches);
  }
}

std::optional<Run> VariantBuilds::run(Worker& worker, const Digest& version, const Input& input,
                                      std::int64_t steps, Seconds time, const Run& usual) const {
  const Entry& entry = entries_.at(version);
  if (!entry.builds) return std::nullopt;
  const BuildRunner& runner = prepared_.runner;
  const Snapshot& build = entry.own != nullptr ? *entry.own : schema_->build();
  const std::vector<const NodeRecord*>& sites = runner.program().sites;
  const std::size_t measured =
      kind_ == BuildKind::woven ? std::max(sites.size(), entry.is_hidden.size()) : 0;
  std::vector<Flag> flags = schema_->flags(entry.switches);
  for (Flag site = 0; site < measured; ++site) flags.push_back(site);
  const TestRecord& test = prepared_.baseline.tests.front();
  Run run =
      run_of(runner.run_input(worker, build, input,
                              {.build = kind_,
                               .time_limit = time,
                               .usual_output = test.usual_output,
                               .startup = test.startup},
                              {steps, fill_bytes.at(kind_ == BuildKind::woven ? 0 : 1), flags}),
             kind_);
  const ControlBlock& control = worker.control();
  run.steps = control.steps_taken();
  run.reached.resize(measured);
  for (std::size_t site = 0; site < run.reached.size(); ++site) {
    const bool is_hidden =
        site < std::min(entry.is_hidden.size(), usual.reached.size()) && entry.is_hidden[site];
    const NodeRecord* outer = is_hidden ? enclosing_site(sites[site]->parent) : nullptr;
    // Parents come first.
    run.reached[site] = control.reached(site) ||
                        (outer != nullptr && run.reached[outer->site] && usual.reached[site]);
  }
  return run;
}

}  // namespace aprkit::detail
