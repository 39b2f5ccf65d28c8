#include "evidence/differential/differential_runner.hpp"

#include <algorithm>
#include <cmath>

#include <llvm/ADT/StringRef.h>

#include "evidence/differential/sampling.hpp"

namespace aprkit {
namespace detail {
namespace {

constexpr int slowdown = 20;

/// What a second run, with traps and another fill, adds to the first.
void add_checks(Run& run, const Run& checked) {
  if (!run.has_ended()) return;
  if (checked.fault == Run::Fault::undefined) {
    run.fault = Run::Fault::undefined;
  } else if (checked.fault != Run::Fault::none || checked.output != run.output ||
             checked.status != run.status) {
    run.fault = Run::Fault::unset_memory;
  }
}

}  // namespace

std::unique_ptr<DifferentialRunner> DifferentialRunner::open(const PreparedSubject& prepared,
                                                             std::uint64_t seed) {
  if (!prepared.runner.subject().has_driver()) return nullptr;
  Seeds seeds = gather_seeds(prepared);
  if (seeds.generators.empty()) return nullptr;
  return std::make_unique<DifferentialRunner>(prepared, std::move(seeds), seed);
}

DifferentialRunner::DifferentialRunner(const PreparedSubject& prepared, Seeds seeds,
                                       std::uint64_t seed)
    : prepared_(prepared),
      seeds_(std::move(seeds)),
      seed_(seed),
      plain_(prepared, BuildKind::woven),
      trapping_(prepared, BuildKind::trapping),
      sanitized_(prepared, BuildKind::sanitized) {}

bool DifferentialRunner::is_calibrated() const {
  const Subject& subject = prepared_.runner.subject();
  return seeds_.generators.front()->keeps_format() && subject.examples().empty() &&
         std::ranges::all_of(subject.tests(), &TestCase::has_input);
}

std::vector<Run> DifferentialRunner::run_unpatched(std::span<const Input> inputs,
                                                   std::int64_t steps) {
  const Version unpatched = Version::of({});
  const WorkerPool& pool = prepared_.runner.pool();
  plain_.prepare(pool.lead(), {&unpatched, 1}, false);
  std::vector<Run> runs(inputs.size());
  pool.for_each(inputs.size(), [&](Worker& worker, std::size_t i) {
    runs[i] =
        plain_.run(worker, unpatched.digest, inputs[i], steps, seeds_.time_limit).value_or(Run());
  });
  return runs;
}

void DifferentialRunner::aim_at(std::span<const std::string> tokens) {
  const auto add = [&](std::string word) {
    if (std::ranges::count(aimed_words_, word) == 0) aimed_words_.push_back(std::move(word));
  };
  for (const llvm::StringRef token : tokens) {
    const llvm::StringRef inner = token.substr(1).drop_back(token.size() > 1 ? 1 : 0);
    // The usual samples have the small numbers already.
    if (std::int64_t number = 0;
        !token.rtrim("uUlL").getAsInteger(0, number) && number > 3 && number < INT64_MAX) {
      for (const std::int64_t near : {number, number + 1, number - 1}) add(std::to_string(near));
    } else if ((token.starts_with("\"") || token.starts_with("'")) && !inner.empty() &&
               inner.find_first_of(" \\%") == llvm::StringRef::npos) {
      add(inner.str());
    }
  }
}

std::span<const Sample> DifferentialRunner::samples() {
  if (!samples_.empty()) return samples_;
  prepared_.runner.run_control().set_activity("generating inputs");
  Sampling sampling = draw_samples(
      seeds_.samples, seeds_.generators, !is_calibrated(), aimed_words_, seed_,
      [&](std::span<const Input> inputs) { return run_unpatched(inputs, seeds_.most_steps); },
      [&](const Run& left, const Run& right) { return agree(left, right); });
  samples_ = std::move(sampling.samples);
  usual_ = std::move(sampling.runs);
  seconds_a_run_ = sampling.seconds_a_run;
  for (const Sample& sample : samples_) inputs_.push_back(sample.input);
  return samples_;
}

std::size_t DifferentialRunner::capacity() {
  const auto runs = static_cast<double>(2 * samples().size());
  return static_cast<std::size_t>(std::clamp(2 / (runs * seconds_a_run_), 6.0, 32.0));
}

bool DifferentialRunner::add_run(const VariantBuilds& builds, Worker& worker,
                                 const Version& version, const Input& input, const Run& usual,
                                 int& waits, Run& known) const {
  if (!known.has_ended()) return true;
  const std::int64_t steps =
      usual.fault == Run::Fault::hang
          ? slowdown * seeds_.most_steps
          : prepared_.runner.subject().free_steps() + (slowdown * usual.steps);
  // A run that takes no steps and does not end costs the whole time limit.
  constexpr int most_waits = 2;
  auto run =
      builds.run(worker, version.digest, input, steps,
                 waits < most_waits ? seeds_.time_limit : seeds_.time_limit / slowdown, usual);
  if (!run) return &builds != &plain_;
  if (run->fault == Run::Fault::hang && run->steps < steps) ++waits;
  if (&builds == &plain_) {
    known = std::move(*run);
  } else {
    add_checks(known, *run);
  }
  return true;
}

std::vector<std::vector<Run>> DifferentialRunner::run_quickly(std::span<const Version> versions,
                                                              std::span<const Input> inputs,
                                                              std::span<const Run> usual) {
  const BuildRunner& runner = prepared_.runner;
  const std::array both{&plain_, &trapping_};
  // A version that is alone gets a build that shows all of its coverage.
  const bool shares = versions.size() > 2;
  runner.pool().for_each(2, [&](Worker& worker, std::size_t builds) {
    both.at(builds)->prepare(worker, versions, shares);
  });

  const std::size_t parts = shares ? 1 : runner.pool().size();
  std::vector<std::vector<Run>> runs(versions.size(), std::vector<Run>(inputs.size()));
  std::vector<std::atomic<bool>> is_broken(versions.size());
  for (const VariantBuilds* builds : both) {
    runner.pool().for_each(versions.size() * parts, [&](Worker& worker, std::size_t task) {
      const std::size_t version = task / parts;
      int waits = 0;
      for (std::size_t i = task % parts; i < inputs.size(); i += parts) {
        if (!add_run(*builds, worker, versions[version], inputs[i], usual[i], waits,
                     runs[version][i]))
          is_broken[version] = true;
      }
      runner.run_control().tick();
    });
  }
  for (std::size_t version = 0; version < versions.size(); ++version) {
    if (is_broken[version]) runs[version].clear();
  }
  return runs;
}

void DifferentialRunner::run_all(std::span<const Candidate> candidates) {
  samples();
  std::vector<Version> versions{Version::of({})};
  for (const Candidate& edits : candidates) versions.push_back(Version::of(edits));
  std::erase_if(versions,
                [&](const Version& version) { return behaviours_.contains(version.digest); });
  if (versions.empty()) return;
  std::vector<std::vector<Run>> runs = run_quickly(versions, inputs_, usual_);
  for (std::size_t i = 0; i < versions.size(); ++i)
    behaviours_[versions[i].digest] = std::move(runs[i]);
}

std::span<const Run> DifferentialRunner::behaviour(const Candidate& edits) {
  const Digest digest = Version::of(edits).digest;
  if (!behaviours_.contains(digest)) run_all({&edits, 1});
  return behaviours_.at(digest);
}

std::vector<Run> DifferentialRunner::run_sanitized(const Version& version,
                                                   std::span<const Input> inputs) {
  const WorkerPool& pool = prepared_.runner.pool();
  sanitized_.prepare(pool.lead(), {&version, 1}, false);
  std::vector<Run> runs(inputs.size());
  pool.for_each(inputs.size(), [&](Worker& worker, std::size_t i) {
    runs[i] = sanitized_
                  .run(worker, version.digest, inputs[i], ControlBlock::unlimited_steps,
                       2 * seeds_.time_limit)
                  .value_or(Run());
  });
  return runs;
}

std::vector<Run> DifferentialRunner::run(const Candidate& edits, std::span<const Input> inputs,
                                         Checks checks) {
  if (inputs.empty()) return {};
  const Version version = Version::of(edits);
  if (checks == Checks::sanitizers) return run_sanitized(version, inputs);
  std::vector<Run> runs = std::move(
      run_quickly({&version, 1}, inputs, run_unpatched(inputs, slowdown * seeds_.most_steps))
          .front());
  runs.resize(inputs.size());
  return runs;
}

bool DifferentialRunner::agree(const Run& left, const Run& right) const {
  if (!left.has_ended() || !right.has_ended()) return left.has_ended() == right.has_ended();
  return left.status == right.status &&
         (left.output == right.output ||
          prepared_.runner.subject().comparison().agree(left.output, right.output));
}

const InputGenerator* DifferentialRunner::generator_of(const Input& input) const {
  const auto found = std::ranges::find_if(
      seeds_.generators, [&](const auto& generator) { return generator->reads(input); });
  return found != seeds_.generators.end() ? found->get() : nullptr;
}

std::vector<Input> DifferentialRunner::variations(const Input& input, std::size_t count) {
  samples();
  std::set<Input> made;
  Random random(seed_ ^ digest_of(replay_command(input)).first);
  const InputGenerator* generator = generator_of(input);
  if (generator == nullptr) return {};
  for (std::size_t tries = 0; tries < 2 * count && made.size() < count; ++tries) {
    if (Input other = generator->vary(input, random); other != input) made.insert(std::move(other));
  }
  return {made.begin(), made.end()};
}

std::vector<Input> DifferentialRunner::reductions(const Input& input) const {
  const InputGenerator* generator = generator_of(input);
  return generator != nullptr ? generator->reductions(input) : std::vector<Input>();
}

bool DifferentialRunner::is_typical(const Input& input) const {
  return std::ranges::count(seeds_.samples, input, &Sample::input) > 0 ||
         std::ranges::any_of(seeds_.generators,
                             [&](const auto& generator) { return generator->is_typical(input); });
}

}  // namespace detail

std::span<const Sample> DifferentialTester::samples() const { return implementation_->samples(); }
bool DifferentialTester::has_sanitizers() const { return implementation_->has_sanitizers(); }

std::span<const Run> DifferentialTester::behaviour(const Candidate& edits) const {
  return implementation_->behaviour(edits);
}
std::vector<Run> DifferentialTester::run(const Candidate& edits, std::span<const Input> inputs,
                                         Checks checks) const {
  return implementation_->run(edits, inputs, checks);
}
bool DifferentialTester::agree(const Run& left, const Run& right) const {
  return implementation_->agree(left, right);
}
bool DifferentialTester::keeps_relation(std::size_t position,
                                        std::span<const Run> behaviour) const {
  const Sample& twin = samples()[position];
  return agree(behaviour[twin.twin], behaviour[position]) ||
         detail::moves_as(twin.relation, behaviour[twin.twin], behaviour[position]);
}
std::vector<Input> DifferentialTester::variations(const Input& input, std::size_t count) const {
  return implementation_->variations(input, count);
}
std::vector<Input> DifferentialTester::reductions(const Input& input) const {
  return implementation_->reductions(input);
}
bool DifferentialTester::is_typical(const Input& input) const {
  return implementation_->is_typical(input);
}

}  // namespace aprkit
