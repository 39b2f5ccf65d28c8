#include "flags.hpp"

#include <map>
#include <sstream>

#include <fmt/format.h>
#include <boost/program_options.hpp>

#include <aprkit/error.hpp>

namespace aprkit::driver {
namespace {

namespace po = boost::program_options;

constexpr unsigned help_width = 100;

auto* one(const char* name) { return po::value<std::string>()->value_name(name); }
auto* many(const char* name) { return po::value<Words>()->value_name(name); }

/// Of the commands that are no analysis, those that have findings.
bool is_built_in(const std::string& command) {
  return command == "repair" || command == "assess" || command == "localize" ||
         command == "verify" || command == "batch" || command == "convert";
}

po::options_description input_flags(const std::string& command) {
  po::options_description flags("Input", help_width);
  auto add = flags.add_options();
  add("tests", one("DIR"), "a folder of NAME.in and NAME.out; a project needs --run for them");
  add("cflags", one("FLAGS"), "for FILE.c...: more compiler flags");
  add("compare", one("MODE"),
      "trim (default), exact, tokens, float:EPS, regex:PATTERN or command:CMD");
  add("test-timeout", one("TIME"),
      "a longer test counts as a hang (default: scaled from the unpatched run)");
  add("fix", many("TEST"),
      "the failing tests to mend; others that fail need not pass (default: all, but none under "
      "--base)");
  if (command == "batch") return flags;
  add("project", one("DIR"), "a project with its own build and tests");
  add("build", one("CMD"), "builds the project");
  add("test", one("CMD"), "runs the test named {}; exit 0 passes and 77 skips");
  add("test-names", one("FILE"), "the tests' names, one a line");
  add("ctest", one("BUILD_DIR"), "take the tests from CTest instead");
  add("meson", one("BUILD_DIR"), "or from Meson");
  add("automake", one("BUILD_DIR"), "or from Automake's TESTS");
  add("test-adapter", one("ID"), "or from this test adapter of a plugin");
  add("crash", one("CMD"), "a command that crashes, in the place of a failing test");
  add("whole-tests", "do not split test programs into cases and slices");
  add("configure-arg", many("ARG"), "without --build: pass this to the project's configure step");
  add("run", one("CMD"), "runs the program on the file {input}, or else on standard input");
  add("inputs", one("DIR"), "example inputs for --run, from which more are made");
  add("driver", one("ID"), "run inputs with this driver of a plugin instead");
  add("only", many("GLOB"),
      "patch only these files (default: all but test code and generated files)");
  return flags;
}

po::options_description specification_flags() {
  po::options_description flags("Specification", help_width);
  auto add = flags.add_options();
  add("entry", one("FUNCTION"), "check its assertions, for all inputs (default: main)");
  add("reference", one("GOOD.c"), "its results and output must equal those of this file");
  add("unwind", one("N"), "follow loops and recursion N times where input decides (default 8)");
  add("check", many("LIST"),
      "faults that count: bounds,null,division (default), overflow; all, or none");
  return flags;
}

po::options_description search_flags(const std::string& command) {
  po::options_description flags("Search", help_width);
  auto add = flags.add_options();
  add("localizer", one("ID"), "how to rank suspicious code");
  add("since", one("REV"), "favour lines that changed since this git revision");
  add("exclude", many("GLOB"), "leave the functions with such names as they are");
  add("function", many("GLOB"), "rank and edit only the functions with such names");
  add("at", many("FILE:LINE[-LINE]"), "rank and edit only these lines");
  if (command == "localize") return flags;
  add("repairer", many("ID"), "use this repairer (default: all, sharing the budget)");
  add("oracle", many("ID"), "judge patches with this oracle, or with none");
  add("all", "go on after the first patch");
  add("max-patches", one("N"), "report at most N (default 20; 0 for no limit)");
  add("max-edits", one("N"), "allow at most N edits in a patch");
  add("engine", one("NAME"), "auto (default), or rebuild: build each candidate alone");
  add("allow-network", "let external.command use the network; builds and tests never can");
  add("resume", "go on with the run that is kept in --out");
  if (command == "batch") return flags;
  add("interactive", "ask which output is right where patches differ, and go on with the answer");
  add("apply", "write the best patch into your files");
  return flags;
}

po::options_description executor_flags(const std::string& command) {
  po::options_description flags("Many machines", help_width);
  auto add = flags.add_options();
  add("executor", one("NAME"), "local (default), or slurm: submit job arrays; it needs --out");
  add("sbatch", many("OPTION"), "pass this on to sbatch, as in --sbatch=--time=30");
  if (command == "batch") return flags;
  add("shards", one("N"), "split the search into N tasks (default 1; with slurm 8)");
  add("shard", one("I/N"), "search only that part of N");
  return flags;
}

po::options_description report_flags(const std::string& command) {
  po::options_description flags("Reports", help_width);
  auto add = flags.add_options();
  add("json", one("FILE"), "write the report here; - for standard output");
  add("html", one("FILE"), "write it as one page");
  if (is_built_in(command))
    add("sarif", one("FILE"), "write it as SARIF 2.1.0, with patches as fixes");
  if (command == "batch") add("csv", one("FILE"), "write a line for each subject");
  add("out", one("DIR"), "keep the report, and any patches and new tests, in this folder");
  return flags;
}

po::options_description assessment_flags() {
  po::options_description flags("Assessment", help_width);
  auto add = flags.add_options();
  add("patch", many("FILE")->multitoken(), "diffs made by git or diff; - for standard input");
  add("base", one("REV"), "instead: all that has changed since the merge base with this revision");
  add("oracle", many("ID"), "judge them with this oracle, or with none");
  add("fail-on", one("VERDICT"),
      "exit with 1 at this verdict or a worse one: uncertain, suspect or refuted (default)");
  add("annotations", one("FORM"), "github: also print the findings as workflow commands");
  return flags;
}

po::options_description general_flags() {
  po::options_description flags("General", help_width);
  auto add = flags.add_options();
  add("budget", one("TIME"), "such as 500ms, 30s, 10m, 1h (default 30s; for a project 10m)");
  add("seed", one("N"), "for random choices (default 0)");
  add("jobs", one("N"), "parallel workers (default: one a processor)");
  add("plugin", many("PATH"), "load this plugin, or a folder of them");
  add("set", many("ID.OPTION=VALUE"), "set a component's option");
  add("no-namespaces", "keep to the weaker, fallback sandbox");
  add("no-cache", "neither reuse nor keep a project's build");
  add("quiet,q", "print only the result and errors");
  add("verbose,v", "also print details");
  add("log-file", one("FILE"), "write every message and step here, with its time");
  add("help,h", "print this");
  add("version", "print the version");
  return flags;
}

po::options_description flags_for(const std::string& command) {
  po::options_description flags(help_width);
  if (takes_input(command)) flags.add(input_flags(command)).add(specification_flags());
  const bool repairs = command == "repair" || command == "batch";
  if (repairs || command == "localize") flags.add(search_flags(command));
  if (repairs) flags.add(executor_flags(command));
  if (command == "init") {
    flags.add_options()("configure-arg", many("ARG"),
                        "pass this to CMake, Meson, configure or make; it is kept in aprkit.toml");
  }
  if (command == "verify")
    flags.add_options()("base", one("REV"), "take the entry at this git revision as the reference");
  if (command == "assess") flags.add(assessment_flags());
  flags.add(report_flags(command)).add(general_flags());
  return flags;
}

/// An analysis's own options are also flags: `--model x` is `--set perturb.model=x`.
Words with_own_flags_as_settings(const std::string& command, const Words& arguments) {
  const bool is_analysis = takes_input(command) && !is_built_in(command);
  const po::options_description flags = flags_for(command);
  Words result;
  std::map<std::string, std::string> own;
  for (auto word = arguments.begin(); word != arguments.end(); ++word) {
    const std::size_t equals = word->find('=');
    const bool is_flag = is_analysis && word->starts_with("--") && word->size() > 2;
    const std::string name = is_flag ? word->substr(0, equals).substr(2) : "";
    const auto* known = is_flag ? flags.find_nothrow(name, false) : nullptr;
    const bool value_follows = equals == std::string::npos && word + 1 != arguments.end();
    if (is_flag && known == nullptr && (value_follows || equals != std::string::npos)) {
      std::string& values = own[name];
      values += (values.empty() ? "" : ",") + (value_follows ? *++word : word->substr(equals + 1));
      continue;
    }
    result.push_back(*word);
    if (known != nullptr && known->semantic()->min_tokens() > 0 && value_follows)
      result.push_back(*++word);
  }
  for (const auto& [name, values] : own)
    result.insert(result.begin(), fmt::format("--set={}.{}={}", command, name, values));
  return result;
}

/// The value of `--configure-arg` usually looks like a flag itself, and may even be one of ours.
Words with_configure_arguments_joined(const Words& arguments) {
  Words result;
  for (auto word = arguments.begin(); word != arguments.end(); ++word) {
    result.push_back(*word);
    if (*word == "--configure-arg" && word + 1 != arguments.end()) result.back() += "=" + *++word;
  }
  return result;
}

}  // namespace

std::string take_command(Words& arguments) {
  po::options_description flags = general_flags();
  flags.add(report_flags("batch"));
  for (auto word = arguments.begin(); word != arguments.end(); ++word) {
    if (!word->starts_with('-')) {
      std::string command = *word;
      arguments.erase(word);
      return command;
    }
    const auto* flag =
        word->starts_with("--") ? flags.find_nothrow(word->substr(2), false) : nullptr;
    if (flag != nullptr && flag->semantic()->min_tokens() > 0 && word + 1 != arguments.end())
      ++word;
  }
  return "";
}

bool takes_input(const std::string& command) {
  return !command.empty() && command != "plugins" && command != "doctor" && command != "init" &&
         command != "convert";
}

Settings parse_flags(const std::string& command, const Words& arguments) {
  namespace style = po::command_line_style;
  const po::options_description flags = flags_for(command);
  try {
    const po::parsed_options parsed =
        po::command_line_parser(
            with_own_flags_as_settings(command, with_configure_arguments_joined(arguments)))
            .options(flags)
            .style(style::unix_style ^ style::allow_guessing)
            .run();
    // This refuses a flag that is given twice and takes one value.
    po::variables_map checked;
    po::store(parsed, checked);
    Settings settings;
    for (const po::option& option : parsed.options) {
      const std::string key = option.position_key >= 0 ? "files" : option.string_key;
      settings.try_emplace(key);
      // `--patch` takes all words that follow it, but a C file is no diff.
      for (const std::string& word : option.value) {
        const bool is_source =
            key == "patch" && word.ends_with(".c") && word != option.value.front();
        settings[is_source ? "files" : key].words.push_back(word);
      }
    }
    return settings;
  } catch (const po::error& error) {
    throw Error(fmt::format("{}.\n`aprkit {}{}--help` lists the options.", error.what(), command,
                            command.empty() ? "" : " "));
  }
}

std::string describe_flags(const std::string& command) {
  std::ostringstream text;
  text << flags_for(command);
  return text.str();
}

}  // namespace aprkit::driver
