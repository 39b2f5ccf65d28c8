#include "evidence/exploration/replays.hpp"

#include <algorithm>
#include <csignal>

#include <fmt/format.h>

#include "evidence/differential/sanitizer_reports.hpp"
#include "evidence/differential/shown_outcomes.hpp"
#include "evidence/exploration/call_slice.hpp"
#include "evidence/exploration/call_writer.hpp"
#include "evidence/exploration/fuzz_targets.hpp"
#include "support/shell.hpp"
#include "support/text.hpp"

namespace aprkit::detail::exploration {
namespace {

constexpr const char* sanitizer_flag = "-fsanitize=address,undefined";

Difference begin_difference(const ChangedVariant& change) {
  return {.input = "",
          .before = "",
          .after = "",
          .near = change.variant.seed->near,
          .fault = change.divergence.fault,
          .leaks = change.leaked_bytes > 0};
}

bool is_of_fault(const Difference& difference) {
  return difference.fault != Run::Fault::none || difference.leaks;
}

/// Whether real builds show the difference's fault with the patch, and none without it.
bool shows_fault(const RealBuilds::Results& results, const Difference& difference) {
  const Run before = run_of_replay(results[0]);
  const Run after = run_of_replay(results[1]);
  if (difference.leaks)
    return before.has_ended() && leaked_bytes(after.output) > leaked_bytes(before.output);
  return before.fault < std::min(difference.fault, Run::Fault::memory_error) &&
         after.fault >= std::min(difference.fault, Run::Fault::memory_error);
}

std::string outcome_of_fault(const ChangedVariant& change, const PairedRun& run) {
  return change.leaked_bytes > 0 ? fmt::format("It leaks {}.", counted(change.leaked_bytes, "byte"))
                                 : fmt::format("It {}.", describe_fault(run.after.run));
}

/// Tries the command as it stands, and completes the difference if that shows it.
bool try_command(const ChangedVariant& change, const PairedRun& run, RealBuilds& builds,
                 Difference& difference) {
  auto results = builds.run(difference.replay, false);
  if (!results) return false;
  const Run before = run_of_replay((*results)[0]);
  const Run after = run_of_replay((*results)[1]);
  if (before.fault != Run::Fault::none) return false;
  difference.test = is_of_fault(difference) ? script_for(difference, before, after, true)
                                            : script_for(difference, after, before, true);
  if (is_of_fault(difference)) {
    const bool needs_sanitizers = !shows_fault(*results, difference);
    if (needs_sanitizers) results = builds.run(difference.replay, true);
    if (!results || !shows_fault(*results, difference)) return false;
    show_outcomes(before, run.after.run, difference);
    difference.after = outcome_of_fault(change, run);
    if (needs_sanitizers) difference.replay += fmt::format(" # in a build with {}", sanitizer_flag);
    difference.is_reachable = true;
    return true;
  }
  if (after.fault != Run::Fault::none ||
      (before.status == after.status && before.output == after.output))
    return false;
  show_outcomes(before, after, difference);
  const auto again = builds.run(difference.replay, false);
  return again && (*again)[0].output == before.output && (*again)[1].output == after.output;
}

std::string in_comment(std::string_view text) {
  return replace_all(replace_all(text, "*/", "* /"), "/*", "/ *");
}

/// A C program that is built against the project, and run, on both versions.
class ClientTrial {
public:
  ClientTrial(const ReplayTools& tools, Difference& difference)
      : tools_(tools), difference_(difference) {}

  /// Makes it the difference's replay if it shows that. `words` follow the compiler's name.
  bool shows(std::string_view compiler, std::vector<std::string> words, const std::string& code) {
    if (is_of_fault(difference_) && difference_.fault < Run::Fault::crash)
      words.insert(words.begin(), sanitizer_flag);
    const bool is_sanitized = words.front() == sanitizer_flag;
    const std::string build = ClientBuild::command(compiler, words) + " -o replay";
    // The program frees only what its calls happen to free.
    const char* start = is_sanitized && !difference_.leaks ? "ASAN_OPTIONS=detect_leaks=0 " : "";
    // The status tells a failure of the compiler from one of the program.
    constexpr int not_built = 99;
    const auto results = tools_.builds.run(
        fmt::format("{} -w || exit {}; {}timeout 3 ./replay", build, not_built, start),
        is_sanitized, {{"replay.c", code}});
    if (!results) return false;
    const auto& [before, after] = *results;
    is_built_ = before.end.code != not_built && after.end.code != not_built;
    const bool is_fault = is_of_fault(difference_);
    if (!is_built_ || !(is_fault ? shows_fault(*results, difference_)
                                 : after.end.succeeded() && !before.end.succeeded())) {
      tools_.run_control.log(LogLevel::detail,
                             fmt::format("this replay shows no difference:\n{}{}\n{}", code, build,
                                         tail(after.output, 6, "  ")));
      return false;
    }
    difference_.replay = difference_.test = fmt::format(
        "/* This {} with the patch and {} without {}. Build the project{}, save this there as "
        "replay.c, and run:\n"
        "     {} && {}./replay */\n{}",
        is_fault ? "fails" : "passes", is_fault ? "passes" : "fails",
        tools_.parts.empty() ? "it" : "its change at " + in_comment(tools_.parts),
        is_sanitized ? fmt::format(" with {}", sanitizer_flag) : "", build, start, code);
    return true;
  }

  [[nodiscard]] bool was_built() const { return is_built_; }

private:
  const ReplayTools& tools_;
  Difference& difference_;
  bool is_built_ = false;
};

std::string program_text(const WrittenCalls& calls, std::span<const std::string> includes) {
  std::string text;
  for (const std::string& path : includes) text += fmt::format("#include \"{}\"\n", path);
  const std::string code = calls.definitions + calls.statements;
  const auto uses = [&](std::initializer_list<const char*> words) {
    return std::ranges::any_of(
        words, [&](const char* word) { return code.find(word) != std::string::npos; });
  };
  if (uses({"assert("})) text += "#include <assert.h>\n";
  if (uses({"NAN", "INFINITY", "isnan(", "signbit("})) text += "#include <math.h>\n";
  if (uses({"NULL", "strcmp(", "memcmp("})) text += "#include <string.h>\n";
  return fmt::format(
      "{}\n{}{}static void test_difference(void) {{\n{}}}\n\nint main(void) {{\n  "
      "test_difference();\n  return 0;\n}}\n",
      text, calls.definitions, calls.definitions.empty() ? "" : "\n", calls.statements);
}

/// First through the headers and the libraries, as a user would. Tests may also include the
/// sources.
bool try_calls(const WrittenCalls& calls, const Launch& launch, const ReplayTools& tools,
               Difference& difference) {
  for (const bool includes_sources : {false, true}) {
    std::vector<std::string> includes;
    std::vector<std::string> words{"replay.c"};
    for (const FunctionRecord* function : calls.functions) {
      const auto header = relative_within(function->header, tools.root);
      const std::string path =
          header && !includes_sources ? header->string() : function->file->path;
      if (std::ranges::count(includes, path) == 0) includes.push_back(path);
    }
    std::ranges::copy(tools.client.flags_of(*calls.functions.back()->file),
                      std::back_inserter(words));
    std::ranges::copy(tools.client.libraries_of(launch.program, includes),
                      std::back_inserter(words));
    ClientTrial trial(tools, difference);
    if (trial.shows("cc", words, program_text(calls, includes))) return true;
    if (trial.was_built()) break;
  }
  return false;
}

/// An old version that takes a null pointer or an odd number may do so only by luck.
bool is_open_to_users(const Variant& variant, const WrittenCalls& calls, const PairedRun& run) {
  const Seed& seed = *variant.seed;
  for (std::size_t i = 0; i < seed.slots.size(); ++i) {
    const bool is_changed = variant.values[i] != seed.values[i];
    if (variant.values[i].is_null ||
        (is_changed && seed.slots[i].is_number() && run.after.is_aborted))
      return false;
  }
  return calls.definitions.find("do_nothing") == std::string::npos &&
         std::ranges::all_of(calls.functions,
                             [](const FunctionRecord* each) { return is_public_function(*each); });
}

/// The last of these calls that is given a text, or else the last of all. A call that gets only
/// handles does not show the reader what the input is.
std::size_t last_with_text(std::span<const std::size_t> positions, const DriverLog& log) {
  for (std::size_t i = positions.size(); i-- > 0;) {
    if (std::ranges::any_of(log.calls[positions[i]].before, [](const LoggedValue& value) {
          return !value.text.empty() && value.path.find_first_of(".-[") == std::string::npos;
        }))
      return positions[i];
  }
  return positions.back();
}

std::string text_of_calls(const std::set<std::size_t>& positions, const DriverLog& log,
                          const CallTable& table, std::size_t longest_text, const char* link) {
  std::string text;
  for (const std::size_t position : positions)
    text += (text.empty() ? "" : link) + call_as_text(log.calls[position], table, longest_text);
  return text;
}

void describe_values(std::span<const Divergence::Part> parts, Difference& difference) {
  constexpr std::size_t longest = 300;
  if (!parts.empty() && !parts.front().is_value_of_call) {
    show_outcomes({.output = parts.front().before}, {.output = parts.front().after}, difference);
    for (std::string* text : {&difference.before, &difference.after})
      *text = text->empty() ? "The test prints nothing." : "The test prints:\n" + *text;
    return;
  }
  for (const auto& [path, before, after, is_value_of_call] : parts) {
    const std::string name = path.starts_with("return") ? "result" + path.substr(6) : path;
    for (const auto& [value, text] :
         {std::pair(&before, &difference.before), std::pair(&after, &difference.after)}) {
      *text += fmt::format("{}{} is {}{}", text->empty() ? "" : "\n", name,
                           value->substr(0, longest), value->size() > longest ? "..." : "");
    }
  }
}

}  // namespace

std::string describe_input(const fs::path& program, const ProcessInput& input) {
  const auto shown = [](const std::string& text) {
    return c_string(text.substr(0, longest_shown_text)) +
           (text.size() > longest_shown_text ? "..." : "");
  };
  std::string text = program.filename();
  if (text.starts_with("lt-")) text.erase(0, 3);
  for (const std::string& argument : input.arguments) {
    const bool is_plain =
        with_escapes(argument, '\0').size() == argument.size() + std::ranges::count(argument, '\\');
    text += " " + (is_plain && argument.size() <= longest_shown_text ? shell_word(argument)
                                                                     : shown(argument));
  }
  if (!input.standard_input.empty()) text += ", with the input " + shown(input.standard_input);
  for (const auto& [name, contents] : input.files)
    text += fmt::format(", where {} holds {}", name, shown(contents));
  return text;
}

Run run_of_replay(const RunResult& result) {
  constexpr int signalled = 128;
  constexpr int stopped_by_timeout = 124;
  const auto [kind, code] = result.end;
  Run run{.status = code, .output = result.output};
  const bool has_exited = kind == ProcessEnd::Kind::exited;
  constexpr std::array crashes{SIGILL, SIGTRAP, SIGABRT, SIGBUS, SIGFPE, SIGSEGV};
  if (std::ranges::count(crashes, has_exited ? code - signalled : code) > 0) {
    run.fault = Run::Fault::crash;
  } else if (!has_exited || code == stopped_by_timeout) {
    run.fault = Run::Fault::hang;
  }
  read_sanitizers(result.output, run);
  return run;
}

std::optional<Difference> replay_process(const ChangedVariant& change, const PairedRun& run,
                                         const ReplayTools& tools) {
  const Launch& launch = *change.variant.seed->launch;
  ShellReplay replay{launch.program.lexically_relative(tools.root_inside), launch.environment,
                     change.variant.process_input(),
                     !run.before.files.empty() || !run.after.files.empty()};
  for (const Divergence::Part& part : change.divergence.parts) {
    if (part.name.starts_with("file ")) replay.shown_files.push_back(part.name.substr(5));
  }
  for (const bool fixes_times : {false, true}) {
    Difference difference = begin_difference(change);
    difference.input = replace_all(describe_input(replay.program, replay.input),
                                   tools.root_inside.string() + "/", "");
    replay.needs_fixed_times = fixes_times;
    difference.replay = replay.command(tools.root_inside);
    // Two runs within one second would not show that the output has the time.
    const bool shows_time = run.after.run.output.find("2000-01-01") != std::string::npos;
    if ((fixes_times || !shows_time) && try_command(change, run, tools.builds, difference))
      return difference;
    if (replay.input.files.empty() || is_of_fault(difference)) break;
  }
  return std::nullopt;
}

Difference replay_call(const ChangedVariant& change, const PairedRun& run,
                       const ReplayTools& tools) {
  constexpr std::size_t most_checks = 3;
  const Seed& seed = *change.variant.seed;
  const DriverLog& log = run.after.log;
  Difference difference = begin_difference(change);
  difference.is_call = true;
  auto checks = std::span(change.divergence.parts)
                    .first(std::min(change.divergence.parts.size(), most_checks));
  const bool ends_with_last =
      difference.leaks || (!checks.empty() && !checks.front().is_value_of_call);
  const std::size_t target =
      ends_with_last ? log.calls.size() - 1
                     : std::min(log.varied + change.divergence.call, log.calls.size() - 1);
  const bool is_as_tested = change.variant.values == seed.values && !ends_with_last;
  const std::vector<std::size_t> needed = calls_needed_by(target, log, tools.table, !is_as_tested);
  std::set<std::size_t> shown{is_as_tested ? target : log.varied};
  if (!ends_with_last) shown.insert(target);
  const std::string bare_calls =
      text_of_calls(shown, log, tools.table, SIZE_MAX, ";\n/* Later: */\n");
  if (const std::size_t with_text = last_with_text(needed, log);
      !ends_with_last && (is_as_tested || with_text > log.varied))
    shown.insert(with_text);
  difference.input = text_of_calls(shown, log, tools.table, longest_shown_text, ", and later ");
  describe_values(checks, difference);
  if (is_of_fault(difference)) {
    difference.before = difference.leaks ? "It leaks nothing more." : "It returns.";
    difference.after = outcome_of_fault(change, run);
    checks = {};
  }
  const auto calls = ends_with_last && !difference.leaks
                         ? std::nullopt
                         : write_calls(log, needed, checks, tools.table,
                                       {difference.leaks, seed.needs_terminator});
  if (calls && try_calls(*calls, *seed.launch, tools, difference)) {
    difference.is_reachable =
        is_of_fault(difference) && is_open_to_users(change.variant, *calls, run);
  } else {
    difference.replay = fmt::format(
        "/* This needs what the test {} has set up. Put it in the place of that test's call of {}. "
        "*/\n{};\n",
        in_comment(seed.test), is_as_tested ? "it" : seed.function->name, bare_calls);
  }
  return difference;
}

std::optional<Difference> replay_fuzz_target(const ChangedVariant& change, const PairedRun& run,
                                             const ReplayTools& tools) {
  const fs::path& target = change.variant.seed->launch->fuzz_target;
  const std::string& bytes = change.variant.values.front().text;
  Difference difference = begin_difference(change);
  if (!is_of_fault(difference)) return std::nullopt;
  difference.is_call = true;
  difference.input = fmt::format("{} in {}, with {}", fuzz_entry, target.string(), excerpt(bytes));
  difference.before = "It returns.";
  difference.after = outcome_of_fault(change, run);
  const FuzzBuild build = fuzz_build(target, "replay.c", tools.client);
  if (!ClientTrial(tools, difference).shows(build.compiler, build.words, fuzz_replay(bytes)))
    return std::nullopt;
  difference.is_reachable = true;
  return difference;
}

}  // namespace aprkit::detail::exploration
