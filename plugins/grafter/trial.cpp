#include "trial.hpp"

#include <algorithm>

#include <fmt/format.h>

#include <aprkit/error.hpp>
#include <aprkit/instrument.hpp>

#include "assembly.hpp"
#include "scope.hpp"
#include "state.hpp"

namespace aprkit::grafter {
namespace {

using Indices = std::span<const std::size_t>;

std::string_view verb_for(TestOutcome outcome) {
  constexpr std::array verbs{"passes", "fails", "crashes", "does not end", "is skipped"};
  return verbs.at(static_cast<std::size_t>(outcome));
}

bool is_same_function(Function one, Function other) {
  return one.name() == other.name() && one.body().file().path() == other.body().file().path();
}

/// The entry and exit of the host's function, and the end of a fragment.
std::vector<std::size_t> points_for(Node host, std::span<const TracePoint> points) {
  std::vector<std::size_t> own;
  for (std::size_t i = 0; i < points.size(); ++i) {
    if (is_same_function(points[i].node.function(), host.function()) &&
        (points[i].kind != TracePoint::Kind::loop ||
         points[i].node.text().starts_with(marker_for(host))))
      own.push_back(i);
  }
  return own;
}

class Trial {
public:
  Trial(std::span<const Transplant> transplants, std::span<const Function> functions,
        const Context& context)
      : transplants_(transplants),
        functions_(functions),
        context_(context),
        grafts_(transplants.size()),
        namings_(transplants.size()),
        results_(transplants.size(), {"the run ended before it was tried"}) {}

  std::vector<Differences> run() {
    const auto reserve = context_.time_left() * 0.6;
    std::vector<std::size_t> usable;
    for (std::size_t i = 0; i < transplants_.size() && context_.time_left() > reserve; ++i) {
      context_.set_activity(fmt::format("transplanting {} of {}", i + 1, transplants_.size()));
      if (prepare(i)) usable.push_back(i);
    }
    reserve_ = context_.time_left() / 10;
    run_together(usable);
    return std::move(results_);
  }

private:
  [[nodiscard]] Candidate edits_for(Indices some) const {
    std::vector<Placed> placed;
    placed.reserve(some.size());
    for (const std::size_t i : some)
      placed.push_back({transplants_[i].host->node, &grafts_[i], static_cast<int>(i + 1)});
    return assemble(placed, functions_, context_);
  }

  /// The graft's `problem` is that of the first naming, or empty once one compiles. One without
  /// guesses is preferred.
  Graft first_that_compiles(std::size_t index, std::span<const Naming> namings) {
    const Transplant& own = transplants_[index];
    std::string problem;
    for (const bool admits_guesses : {false, true}) {
      for (const Naming naming : namings) {
        namings_[index] = naming;
        const Graft& graft = grafts_[index] =
            make_graft(*own.donor, *own.host, functions_, {index, naming, own.fault});
        if (graft.has_guesses != admits_guesses) continue;
        std::string obstacle = graft.problem;
        if (obstacle.empty()) {
          const auto error = compile_error(context_, edits_for({&index, 1}));
          if (!error) return graft;
          obstacle = "it does not compile there: " + *error;
        }
        if (problem.empty()) problem = obstacle;
      }
    }
    return {"", "", "", problem};
  }

  /// A seeded fault takes the naming of its baseline.
  bool prepare(std::size_t index) {
    const auto& [donor, host, tests, fault, baseline] = transplants_[index];
    Graft& graft = grafts_[index];
    if (tests.empty()) {
      graft.problem = "no test runs either";
    } else if (!baseline) {
      graft = first_that_compiles(
          index, std::array{Naming::members, Naming::none, Naming::all, Naming::own_types});
    } else if (grafts_[*baseline].problem.empty()) {
      graft = first_that_compiles(index, {&namings_[*baseline], 1});
    } else {
      graft.problem = grafts_[*baseline].problem;
    }
    if (!graft.problem.empty()) results_[index].problem = graft.problem;
    return graft.problem.empty();
  }

  /// What Clang takes may still not link, so a build that fails is halved.
  void run_together(Indices some) {
    if (some.empty() || context_.time_left() < reserve_) return;
    try {
      const auto is_host = [&](Function function) {
        return std::ranges::any_of(some, [&](std::size_t i) {
          return is_same_function(function, transplants_[i].host->node.function());
        });
      };
      Tracer tracer(context_, is_host, edits_for(some));
      std::map<std::size_t, std::vector<TracedRun>> runs;
      for (const std::size_t index : some) {
        if (context_.time_left() > reserve_) compare(tracer, index, runs);
      }
    } catch (const Error& error) {
      context_.log(LogLevel::detail, error.what());
      auto middle = some.begin() + (std::ssize(some) / 2);
      // A seeded fault stays with its baseline.
      while (middle != some.begin() && transplants_[*middle].baseline) --middle;
      if (middle == some.begin())
        middle = std::ranges::find_if(some.subspan(1),
                                      [&](std::size_t i) { return !transplants_[i].baseline; });
      if (middle == some.end()) {
        for (const std::size_t index : some)
          results_[index].problem = "the project's build rejects it";
        return;
      }
      run_together({some.begin(), middle});
      run_together({middle, some.end()});
    }
  }

  void compare(Tracer& tracer, std::size_t index,
               std::map<std::size_t, std::vector<TracedRun>>& runs) {
    const auto& [donor, host, tests, fault, baseline] = transplants_[index];
    context_.set_activity("running the tests of " + host->describe());
    Tracer::Options options{.dense = 60, .points = points_for(host->node, tracer.points())};
    if (options.points.empty() || (baseline && !runs.contains(*baseline))) {
      results_[index].problem = "it cannot be traced";
      return;
    }
    if (!baseline) runs.clear();
    const std::vector<TracedRun> own =
        baseline ? std::vector<TracedRun>() : tracer.run(tests, options);
    options.choice = static_cast<int>(index + 1);
    const std::vector<TracedRun>& grafted = runs[index] = tracer.run(tests, options);
    const std::vector<TracedRun>& usual = baseline ? runs[*baseline] : own;

    std::set<std::string> outputs;
    for (const Symbol symbol : outer_symbols(host->node)) outputs.insert(symbol.name());
    Differences& found = results_[index] = {"", grafts_[index].mapping, grafts_[index].has_guesses};
    for (std::size_t i = 0; i < tests.size(); ++i) {
      const bool agrees =
          (usual[i].outcome == TestOutcome::passed) == (grafted[i].outcome == TestOutcome::passed);
      if (!agrees) {
        found.in_outcome[tests[i].name()] = fmt::format(
            "{}, and {} with the clone", verb_for(usual[i].outcome), verb_for(grafted[i].outcome));
      }
      if (auto difference = first_difference(usual[i], grafted[i], tracer.points(), outputs))
        found.in_state[tests[i].name()] = std::move(*difference);
    }
  }

  std::span<const Transplant> transplants_;
  std::span<const Function> functions_;
  const Context& context_;
  /// These three are by transplant.
  std::vector<Graft> grafts_;
  std::vector<Naming> namings_;
  std::vector<Differences> results_;
  std::chrono::duration<double> reserve_{0};
};

}  // namespace

std::vector<Differences> try_transplants(std::span<const Transplant> transplants,
                                         std::span<const Function> functions,
                                         const Context& context) {
  return Trial(transplants, functions, context).run();
}

std::vector<Test> tests_for(Node node, const Context& context) {
  std::vector<Test> tests = context.tests();
  std::erase_if(tests, [&](Test test) { return !test.executes(node); });
  const auto most = static_cast<std::size_t>(context.option<std::int64_t>("test-count"));
  if (tests.size() <= most) return tests;
  std::ranges::stable_sort(tests, {},
                           [](Test test) { return std::pair(test.passes(), test.duration()); });
  tests.erase(tests.begin() + static_cast<std::ptrdiff_t>(most), tests.end());
  return tests;
}

}  // namespace aprkit::grafter
