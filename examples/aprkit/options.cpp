#include "options.hpp"

#include <algorithm>
#include <climits>
#include <fstream>
#include <map>
#include <sstream>

#include <fmt/core.h>
#include <boost/program_options.hpp>

#include <aprkit/error.hpp>

#include "values.hpp"

namespace aprkit::driver {
namespace {

namespace po = boost::program_options;

constexpr unsigned help_width = 100;

auto* one(const char* name) { return po::value<std::string>()->value_name(name); }
auto* many(const char* name) { return po::value<Words>()->value_name(name); }

po::options_description input_flags() {
  po::options_description flags("Input", help_width);
  auto add = flags.add_options();
  add("tests", one("DIR"), "for FILE.c...: a folder of NAME.in and NAME.out");
  add("cflags", one("FLAGS"), "for FILE.c...: more compiler flags");
  add("compare", one("MODE"),
      "trim (default), exact, tokens, float:EPS, regex:PATTERN or command:CMD");
  add("project", one("DIR"), "a project with its own build and tests");
  add("build", one("CMD"), "builds the project");
  add("test", one("CMD"), "runs the test named {}; exit 0 passes and 77 skips");
  add("test-names", one("FILE"), "the tests' names, one a line");
  add("ctest", one("BUILD_DIR"), "take the tests from CTest instead");
  add("only", many("GLOB"),
      "patch only these files (default: all but test code and generated files)");
  add("test-timeout", one("TIME"),
      "a longer test counts as a hang (default: scaled from the unpatched run)");
  return flags;
}

po::options_description specification_flags() {
  po::options_description flags("Specification, for FILE.c...", help_width);
  auto add = flags.add_options();
  add("entry", one("FUNCTION"), "check its assertions, for all inputs (default: main)");
  add("reference", one("GOOD.c"), "its results and output must equal those of this file");
  add("unwind", one("N"), "follow loops and recursion N times where input decides (default 8)");
  add("check", one("LIST"),
      "faults that count: bounds,null,division (default), overflow; all, or none");
  return flags;
}

po::options_description search_flags(const std::string& command) {
  po::options_description flags("Search", help_width);
  auto add = flags.add_options();
  add("localizer", one("ID"), "how to rank suspicious code");
  add("since", one("REV"), "favour lines that changed since this git revision");
  add("exclude", many("GLOB"), "leave the functions with such names as they are");
  if (command != "repair") return flags;
  add("repairer", many("ID"), "use this repairer (default: all, sharing the budget)");
  add("oracle", many("ID"), "judge patches with this oracle, or with none");
  add("all", "go on after the first patch");
  add("max-patches", one("N"), "report at most N (default 20; 0 for no limit)");
  add("max-edits", one("N"), "allow at most N edits in a patch");
  add("engine", one("NAME"), "auto (default), or rebuild: build each candidate alone");
  add("interactive", "ask which output is right where patches differ, and go on with the answer");
  add("apply", "write the best patch into your files");
  add("out", one("DIR"), "keep the run, its report and its patches in this folder");
  add("resume", "go on with the run that is kept in --out");
  return flags;
}

po::options_description assessment_flags() {
  po::options_description flags("Assessment", help_width);
  auto add = flags.add_options();
  add("patch", many("FILE")->multitoken(), "diffs made by git or diff; - for standard input");
  add("oracle", many("ID"), "judge them with this oracle, or with none");
  add("out", one("DIR"), "save the report, and the inputs that refute a patch, in this folder");
  return flags;
}

po::options_description general_flags() {
  po::options_description flags("General", help_width);
  auto add = flags.add_options();
  add("budget", one("TIME"), "such as 500ms, 30s, 10m, 1h (default 30s; for a project 10m)");
  add("seed", one("N"), "for random choices (default 0)");
  add("jobs", one("N"), "parallel workers (default: one a processor)");
  add("json", one("FILE"), "write the report here");
  add("plugin", many("PATH"), "load this plugin, or a folder of them");
  add("set", many("ID.OPTION=VALUE"), "set a component's option");
  add("no-namespaces", "keep to the weaker, fallback sandbox");
  add("quiet,q", "print only the result and errors");
  add("verbose,v", "also print details");
  add("help,h", "print this");
  add("version", "print the version");
  return flags;
}

bool takes_input(const std::string& command) {
  return !command.empty() && command != "plugins" && command != "doctor" && command != "init";
}

po::options_description flags_for(const std::string& command) {
  po::options_description flags(help_width);
  if (takes_input(command)) flags.add(input_flags()).add(specification_flags());
  if (command == "repair" || command == "localize") flags.add(search_flags(command));
  if (command == "assess") flags.add(assessment_flags());
  flags.add(general_flags());
  return flags;
}

/// An analysis's own options are also flags: `--model x` is `--set perturb.model=x`.
Words with_own_flags_as_settings(const std::string& command, const Words& arguments) {
  const bool is_analysis = takes_input(command) && command != "repair" && command != "assess" &&
                           command != "localize" && command != "verify";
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

Settings parse_flags(const std::string& command, const Words& arguments) {
  namespace style = po::command_line_style;
  const po::options_description flags = flags_for(command);
  try {
    const po::parsed_options parsed =
        po::command_line_parser(with_own_flags_as_settings(command, arguments))
            .options(flags)
            .style(style::unix_style ^ style::allow_guessing)
            .run();
    // This refuses a flag that is given twice and takes one value.
    po::variables_map checked;
    po::store(parsed, checked);
    Settings settings;
    for (const po::option& option : parsed.options) {
      Words& words = settings[option.position_key >= 0 ? "files" : option.string_key].words;
      words.insert(words.end(), option.value.begin(), option.value.end());
    }
    return settings;
  } catch (const po::error& error) {
    throw Error(fmt::format("{}.\n`aprkit {}{}--help` lists the options.", error.what(), command,
                            command.empty() ? "" : " "));
  }
}

Words read_test_names(const std::string& path) {
  std::ifstream file(path);
  Words names;
  for (std::string line; std::getline(file, line);) {
    if (line.starts_with("\xEF\xBB\xBF")) line.erase(0, 3);
    line.erase(line.find_last_not_of(" \t\r") + 1);
    line.erase(0, line.find_first_not_of(" \t"));
    if (line.find_first_of(std::string_view("\0\r", 2)) != std::string::npos) {
      throw Error(fmt::format("{} is not plain text.\nSave it as UTF-8, one name a line.", path));
    }
    if (!line.empty()) names.push_back(line);
  }
  if (!file.eof()) {
    throw Error(fmt::format("cannot read {}: {}.\nGive --test-names a file with one name a line.",
                            path, std::generic_category().message(errno)));
  }
  return names;
}

FaultChecks read_checks(const Values& values) {
  if (!values.has("check")) return {};
  FaultChecks checks{false, false, false, false};
  const std::map<std::string, bool*> known{{"bounds", &checks.bounds},
                                           {"null", &checks.null},
                                           {"division", &checks.division},
                                           {"overflow", &checks.overflow}};
  std::istringstream list(values.text("check"));
  for (std::string name; std::getline(list, name, ',');) {
    if (name != "all" && name != "none" && !known.contains(name))
      values.refuse("check", "all, none, or some of bounds,null,division,overflow");
    for (const auto& [each, is_on] : known) *is_on = *is_on || name == each || name == "all";
  }
  return checks;
}

std::optional<Specification> read_specification(const Values& values, const std::string& command) {
  if (command != "verify" && !values.has("entry") && !values.has("reference")) {
    values.forbid({"unwind", "check"},
                  "needs a specification.\nAdd --entry FUNCTION or --reference GOOD.c.");
    return std::nullopt;
  }
  const std::uint64_t unwind = values.number("unwind", Specification().unwind, 1);
  return Specification{values.text("entry", "main"),
                       static_cast<unsigned>(std::min<std::uint64_t>(unwind, UINT_MAX)),
                       values.text("reference"), read_checks(values)};
}

std::variant<LooseFiles, Project> read_input(const Values& values, const std::string& command) {
  if (!values.has("project")) {
    values.forbid({"build", "test", "test-names", "ctest", "only"},
                  "needs a project.\nAdd --project DIR, or give FILE.c... --tests DIR.");
    const Words files = values.list("files");
    return LooseFiles{{files.begin(), files.end()},
                      values.text("tests"),
                      values.text("cflags"),
                      values.text("compare", "trim"),
                      {},
                      {},
                      read_specification(values, command)};
  }
  values.forbid({"tests", "cflags", "compare", "entry", "reference", "unwind", "check"},
                "is for loose files.\nA project has --build, --test and --test-names instead.");
  if (values.has("files")) {
    throw Error(
        fmt::format("{} was given beside --project.\n"
                    "Quote commands that have spaces, and name files with --only.",
                    values.text("files")));
  }
  Words names = values.list("test-names");
  if (values.has("test-names") && !values.is_list("test-names"))
    names = read_test_names(names.front());
  return Project{values.text("project"), values.text("build"), values.text("test"),
                 std::move(names),       values.list("only"),  values.text("ctest")};
}

void read_components(const Values& values, Request& request) {
  request.repairers = values.list("repairer");
  request.localizer = values.text("localizer");
  if (values.has("oracle")) {
    Words oracles = values.list("oracle");
    if (std::erase(oracles, "none") > 0 && !oracles.empty()) {
      throw Error("--oracle none contradicts the other oracles.\nGive one or the other.");
    }
    request.oracles = oracles;
  }
  for (const std::string& setting : values.list("set")) {
    const std::size_t equals = setting.find('=');
    if (equals == std::string::npos) {
      throw Error(fmt::format("--set {} has no value.\nWrite it as ID.OPTION=VALUE.", setting));
    }
    request.options[setting.substr(0, equals)] = setting.substr(equals + 1);
  }
}

Request read_request(const Values& values, const std::string& command) {
  Request request;
  request.input = read_input(values, command);
  request.exclude = values.list("exclude");
  read_components(values, request);
  request.since = values.text("since");
  request.out = values.text("out");
  request.resume = values.has("resume");
  request.all = values.has("all");
  request.max_patches = values.number("max-patches", request.max_patches);
  request.max_edits = values.number("max-edits", request.max_edits, 1);
  const std::string engine = values.text("engine", "auto");
  if (engine != "auto" && engine != "rebuild") values.refuse("engine", "auto or rebuild");
  request.engine = engine == "auto" ? Engine::automatic : Engine::rebuild;
  request.budget = values.time("budget");
  request.test_timeout = values.time("test-timeout");
  request.seed = values.number("seed", request.seed);
  request.jobs = values.number("jobs", request.jobs, 1);
  request.use_namespaces = !values.has("no-namespaces");
  return request;
}

/// Takes the command out of the arguments. General flags may stand before it.
std::string take_command(Words& arguments) {
  const po::options_description flags = general_flags();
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

}  // namespace

Options parse_options(Words arguments) {
  Options options;
  options.command = take_command(arguments);
  if (options.command == "help") {
    options.command = take_command(arguments);
    arguments.emplace_back("--help");
  }
  Values values(parse_flags(options.command, arguments));
  options.help = values.has("help");
  options.version = values.has("version");
  for (const std::string& path : values.list("plugin")) options.plugins.emplace_back(path);
  if (options.help || options.version) return options;

  if (!takes_input(options.command) && values.has("files")) {
    throw Error(fmt::format("`aprkit {}` takes no argument, but got {}.\nLeave it out.",
                            options.command, values.text("files")));
  }
  if (takes_input(options.command)) values.fall_back_on(read_config(config_name));
  options.request = read_request(values, options.command);
  options.json = values.text("json");
  options.apply = values.has("apply");
  options.is_interactive = values.has("interactive");
  for (const std::string& path : values.list("patch")) options.patches.emplace_back(path);
  if (values.has("verbose")) options.verbosity = Verbosity::verbose;
  if (values.has("quiet")) options.verbosity = Verbosity::quiet;
  return options;
}

std::string describe_flags(const std::string& command) {
  std::ostringstream text;
  text << flags_for(command);
  return text.str();
}

}  // namespace aprkit::driver
