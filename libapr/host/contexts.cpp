#include <fnmatch.h>

#include <algorithm>
#include <sstream>
#include <stdexcept>

#include <fmt/format.h>

#include <aprkit/analysis.hpp>
#include <aprkit/oracle.hpp>
#include <aprkit/repairer.hpp>

#include "evaluate/confirmer.hpp"
#include "evaluate/minimization.hpp"
#include "evidence/verdict/plausible_patch.hpp"
#include "host/context_state.hpp"
#include "host/patch_sink.hpp"
#include "host/portfolio.hpp"
#include "source/edit/changes.hpp"
#include "source/edit/render.hpp"

namespace aprkit {
namespace {

bool is_allowed(const RepairContext& context, const Offer& offer) {
  const detail::ContextState& state = detail::ContextState::of(context);
  return detail::count_edits(offer.edits) <= context.max_edits() &&
         std::ranges::all_of(offer.edits, [&](const Edit& edit) {
           return state.session.protection().allows(edit,
                                                    !state.chosen.component->needs_specification);
         });
}

/// Against a specification, the tests are not all that a patch is for.
std::vector<Offer> made_minimal(const RepairContext& context, std::vector<Offer> offers) {
  detail::ContextState& state = detail::ContextState::of(context);
  if (state.session.cegis() != nullptr || state.reads_diffs) return offers;
  detail::RunControl& run_control = state.session.run_control();
  // The repairer's own turn may be just over.
  const detail::RunControl::Deadline overtime(
      run_control,
      std::max(run_control.budget(), run_control.elapsed() + run_control.budget() / 10));
  detail::minimize(offers, state.session.evaluator());
  return offers;
}

}  // namespace

Program Context::program() const { return Program(state_->session.runner().program()); }

std::vector<Function> Context::functions(std::string_view globs) const {
  std::vector<std::string> patterns;
  std::istringstream list{std::string(globs)};
  for (std::string glob; std::getline(list, glob, ',');) patterns.push_back(glob);
  std::vector<Function> chosen = program().functions();
  std::erase_if(chosen, [&](Function function) {
    return std::ranges::none_of(function.body().subtree(),
                                [&](Node node) {
                                  return node.is_site() &&
                                         state_->session.protection().allows(node, false);
                                }) ||
           std::ranges::none_of(patterns, [&](const std::string& glob) {
             return ::fnmatch(glob.c_str(), function.name().c_str(), 0) == 0;
           });
  });
  if (chosen.empty()) {
    throw Error(
        fmt::format("no function matches {}.\nCheck --function, --exclude and --only.", globs));
  }
  return chosen;
}

std::vector<Test> Context::tests() const {
  if (!state_->session.has_tests()) return {};
  const auto& records = state_->session.prepared().baseline.tests;
  return {records.begin(), records.end()};
}

bool Context::may_edit(SourceFile file, ByteRange range) const {
  const detail::ComponentRecord& component = *state_->chosen.component;
  return state_->session.protection().allows(
      file, range, component.kind == ComponentKind::repairer && !component.needs_specification);
}

OptionValue Context::option_value(std::string_view name) const {
  const auto found = state_->chosen.options.find(name);
  if (found == state_->chosen.options.end()) {
    throw std::invalid_argument(fmt::format("no option '{}' was registered", name));
  }
  return found->second;
}

std::uint64_t Context::seed() const { return state_->session.request().seed; }

bool Context::should_stop() const {
  return state_->session.run_control().should_stop() ||
         (state_->sink != nullptr && state_->sink->has_enough());
}

std::chrono::duration<double> Context::time_left() const {
  return std::max(state_->session.run_control().time_left(), Seconds(0));
}

void Context::log(LogLevel level, std::string_view message) const {
  state_->session.run_control().log(level,
                                    fmt::format("{}: {}", state_->chosen.component->id, message));
}

void Context::set_activity(std::string_view activity) const {
  state_->session.run_control().set_activity(
      fmt::format("{}: {}", state_->chosen.component->id, activity));
}

const Ranking& RepairContext::suspects() const { return *state().suspects; }
Evaluator RepairContext::evaluator() const { return Evaluator(state().session.evaluator()); }

void RepairContext::save_artefact(std::string_view name, std::string_view contents) const {
  const std::string file = fmt::format("{}-{}", state().chosen.component->id, name);
  if (file.find('/') != std::string::npos)
    throw std::invalid_argument(fmt::format("an artefact cannot be named '{}'", name));
  if (const detail::SavedRun* saved = state().session.saved()) saved->save_artefact(file, contents);
}

std::size_t RepairContext::max_edits() const {
  const std::size_t limit = state().session.request().max_edits;
  return limit != 0 ? limit : SIZE_MAX;
}

void RepairContext::take_turn(double promise) const {
  state().sink->note_outlook(state().portfolio->outlook(promise));
  state().portfolio->take_turn(promise);
}

bool RepairContext::wants_patch(std::size_t edits) const {
  return edits <= max_edits() && state().sink->wants(edits);
}

bool RepairContext::submit(const Candidate& candidate) const {
  const Offer offer{candidate};
  return submit({&offer, 1});
}

bool RepairContext::submit(std::span<const Offer> offers) const {
  std::vector<Offer> allowed;
  std::ranges::copy_if(offers, std::back_inserter(allowed),
                       [&](const Offer& offer) { return is_allowed(*this, offer); });
  return state().sink->submit(made_minimal(*this, std::move(allowed)),
                              state().chosen.component->id);
}

bool RepairContext::wants_rivals() const { return state().sink->wants_rivals(); }

bool RepairContext::reserve(const Offer& offer) const {
  return is_allowed(*this, offer) &&
         state().sink->reserve(made_minimal(*this, {offer}).front(), state().chosen.component->id);
}

const Candidate& OracleContext::edits() const { return state().plausible->edits; }
const std::string& OracleContext::diff() const { return state().plausible->patch.diff; }

std::string OracleContext::patched_text(SourceFile file) const {
  const auto& changes = state().plausible->patch.changes;
  const auto change = std::ranges::find(changes, file.path(), &FileChange::path);
  return change != changes.end() ? change->after : std::string(file.text());
}

double OracleContext::likelihood() const { return state().plausible->likelihood; }

std::vector<TokenChange> OracleContext::token_changes() const {
  return detail::changed_tokens(program(), state().plausible->patch.changes);
}

std::vector<Node> OracleContext::dead_sites() const {
  const auto& version = state().plausible->version;
  if (!version) return {};
  const std::vector<bool>& is_dead = version->is_dead;
  std::vector<Node> sites = program().sites();
  std::erase_if(sites, [&](Node site) { return is_dead.empty() || !is_dead[site.record().site]; });
  return sites;
}

std::vector<Test> OracleContext::covering_tests() const {
  const auto& version = state().plausible->version;
  if (!version) return {};
  return {version->covering_tests.begin(), version->covering_tests.end()};
}

const BehaviourChange& OracleContext::behaviour_change() const {
  return state().session.behaviour_change(*state().plausible);
}

bool OracleContext::is_brief() const { return state().chosen.is_optional; }

std::optional<DifferentialTester> OracleContext::tester() const {
  detail::DifferentialRunner* tester = state().session.tester();
  return tester != nullptr ? std::optional(DifferentialTester(*tester)) : std::nullopt;
}

std::vector<std::string> AnalysisContext::files() const {
  const LooseFiles* loose = detail::standalone_sources(state().session.request());
  if (loose == nullptr) return {};
  return {loose->files.begin(), loose->files.end()};
}

Evaluator AnalysisContext::evaluator() const { return Evaluator(state().session.evaluator()); }

}  // namespace aprkit
