#include "command.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>

#include <fmt/format.h>

#include <aprkit/error.hpp>

#include "dtrace.hpp"
#include "listing.hpp"
#include "proofs.hpp"

namespace aprkit::invariants {
namespace {

bool is_trace_file(const std::string& path) {
  return path.find(".dtrace") != std::string::npos || path.ends_with(".decls");
}

std::string read_trace_file(const std::string& path) {
  constexpr std::uintmax_t largest = 256UL << 20U;
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(path, error);
  std::ifstream file(path, std::ios::binary);
  if (error || !file) {
    throw Error(fmt::format("cannot read {}: {}.\nCheck its path.", path,
                            error ? error.message() : std::generic_category().message(errno)));
  }
  if (path.ends_with(".gz")) throw Error(path + " is compressed.\nUnpack it with gunzip.");
  if (size > largest)
    throw Error(fmt::format("{} is larger than {} MiB.\nTrace fewer runs.", path, largest >> 20U));
  std::string text(size, '\0');
  file.read(text.data(), std::ssize(text));
  return text;
}

Recording import_traces(const std::vector<std::string>& paths, const Context& context) {
  DtraceReader reader;
  std::vector<std::string> ordered = paths;
  std::ranges::stable_partition(ordered, [](const auto& path) { return path.ends_with(".decls"); });
  for (const std::string& path : ordered) {
    if (!is_trace_file(path))
      throw Error(path + " was given beside traces.\nGive either C files or traces.");
    if (!reader.read(read_trace_file(path), path))
      context.log(LogLevel::warning, path + " is cut short, and its last record is left out");
  }
  Recording recording = reader.finish();
  if (recording.samples.empty())
    throw Error("the traces hold no sample.\nGive a .dtrace file with the values of some run.");
  return recording;
}

void require_passing_run(const Study& study, bool generates) {
  for (std::size_t run = 0; run < study.origins().size(); ++run) {
    if (study.has_passed(run)) return;
  }
  if (generates) {
    throw Error(
        "the entry finished on none of the generated inputs.\nLoosen its assumptions, or give "
        "--entry a small function that makes inputs which meet them.");
  }
  throw Error(
      "no test passes, and invariants are learned from passing runs.\nAdd --tests DIR with one "
      "that "
      "does, or give --entry a function that takes numbers.");
}

/// What holds of the values on entry is said there, unless it is proved further on.
void drop_repeats(Knowledge& knowledge) {
  for (std::size_t i = 0; i < knowledge.findings.size(); ++i) {
    const Point& point = knowledge.recording.points[i];
    Findings& findings = knowledge.findings[i];
    for (Invariant& invariant : findings.invariants) {
      const bool is_of_inputs = std::ranges::all_of(invariant.variables, [&](std::size_t index) {
        return findings.variables[index].is_steady || findings.variables[index].is_original;
      });
      const bool is_trivial =
          point.kind == TracePoint::Kind::loop && invariant.family == Family::unchanged;
      if (is_trivial ||
          (point.kind != TracePoint::Kind::entry && is_of_inputs && !invariant.is_proved))
        invariant.is_implied = true;
    }
  }
}

AnalysisResult present(Knowledge& knowledge, const Context& context, Solver& solver) {
  if (context.should_stop())
    context.log(LogLevel::warning,
                "the run ended before all was inferred and proved; raise --budget");
  if (settings_of(context).suppresses) {
    const auto start = std::chrono::steady_clock::now();
    for (Findings& findings : knowledge.findings) mark_implied(findings, solver);
    drop_repeats(knowledge);
    knowledge.time += std::chrono::steady_clock::now() - start;
  }
  const auto most = static_cast<std::size_t>(context.option<std::int64_t>("top"));
  return {AnalysisResult::Conclusion::positive, "inferred",
          context.option<std::string>("print") == "trace" ? write_dtrace(knowledge.recording)
                                                          : list_invariants(knowledge, most),
          to_json(knowledge)};
}

}  // namespace

AnalysisResult Command::run(const AnalysisContext& context) {
  Solver solver(context);
  if (const auto files = context.files(); std::ranges::any_of(files, is_trace_file)) {
    Knowledge knowledge =
        learn(import_traces(files, context), [](std::size_t) { return true; }, context);
    return present(knowledge, context, solver);
  }

  std::optional<Generator> generator;
  if (auto values = entry_inputs(context)) generator.emplace(std::move(*values), context.seed());
  const std::vector<Function> chosen = context.functions(context.option<std::string>("function"));
  Study study(context, [&](Function function) {
    return !function.body().children().empty() && std::ranges::count(chosen, function) > 0;
  });
  study.run_tests();
  if (generator) study.run_generated(*generator);
  require_passing_run(study, generator.has_value());

  constexpr int most_rounds = 3;
  const auto has_passed = [&](std::size_t run) { return study.has_passed(run); };
  for (int round = 1;; ++round) {
    const auto before = context.time_left();
    Knowledge knowledge = learn(study.recording(), has_passed, context);
    const std::vector<Arguments> doubts = prove_all(knowledge, study.program(), context, solver);
    const bool has_time = context.time_left() > 3 * (before - context.time_left());
    if (generator && round < most_rounds && has_time &&
        study.refutes(knowledge, doubts, *generator))
      continue;
    std::erase_if(knowledge.recording.samples,
                  [&](const Recording::Sample& sample) { return !has_passed(sample.run); });
    return present(knowledge, context, solver);
  }
}

}  // namespace aprkit::invariants
