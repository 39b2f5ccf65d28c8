#include "options.hpp"

#include <algorithm>
#include <climits>
#include <fstream>
#include <map>
#include <sstream>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <llvm/ADT/SmallString.h>
#include <llvm/Support/Path.h>

#include <aprkit/error.hpp>

#include <array>
#include "flags.hpp"

namespace aprkit::driver {
namespace {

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
  std::istringstream list(fmt::to_string(fmt::join(values.list("check"), ",")));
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

bool needs_discovery(const Values& values, const std::string& command) {
  return takes_input(command) && command != "batch" &&
         (command != "verify" || values.has("entry")) &&
         std::ranges::none_of(Words{"files", "build", "test", "test-names", "ctest", "meson",
                                    "automake", "test-adapter", "cflags"},
                              [&](const std::string& flag) { return values.has(flag); }) &&
         (!values.has("tests") || values.has("run") || values.has("driver"));
}

std::variant<LooseFiles, Project> read_input(const Values& values, const std::string& command) {
  const bool is_discovered = needs_discovery(values, command);
  if (!is_discovered && command != "init") {
    values.forbid({"configure-arg"},
                  "is for a project that aprkit sets up by itself.\nPut the argument into the "
                  "build command, or give it to `aprkit init`.");
  }
  if (!values.has("project") && !is_discovered) {
    values.forbid({"build", "test", "test-names", "ctest", "only", "run", "inputs", "driver",
                   "test-adapter", "meson", "automake", "whole-tests", "crash"},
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
  if (!values.has("run") && !values.has("driver")) {
    values.forbid({"tests", "compare"},
                  "is for loose files, or for a project with --run.\nAdd --run CMD, or use --test "
                  "and --test-names instead.");
  }
  values.forbid({"cflags"},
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
  return Project{values.text("project", "."),
                 values.text("build"),
                 values.text("test"),
                 std::move(names),
                 values.list("only"),
                 values.text("ctest"),
                 values.text("run"),
                 values.text("inputs"),
                 values.text("tests"),
                 values.text("compare", "trim"),
                 values.text("meson"),
                 values.text("automake"),
                 !values.has("whole-tests"),
                 values.text("crash"),
                 read_specification(values, values.has("entry") ? command : "")};
}

std::vector<SourceLines> read_lines(const Values& values) {
  std::vector<SourceLines> all;
  for (const std::string& place : values.list("at")) {
    const auto [file, numbers] = llvm::StringRef(place).rsplit(':');
    const auto [first, last] = numbers.split('-');
    SourceLines& lines = all.emplace_back(SourceLines{file.str()});
    if (file.empty() || first.getAsInteger(10, lines.first) ||
        (numbers.contains('-') ? last : first).getAsInteger(10, lines.last) || lines.first == 0 ||
        lines.first > lines.last)
      throw Error(
          fmt::format("'{}' is no value for --at.\nGive a file and its lines, as in "
                      "src/parse.c:120 or src/parse.c:120-135.",
                      place));
  }
  return all;
}

std::filesystem::path cache_folder() {
  llvm::SmallString<128> folder;
  return llvm::sys::path::cache_directory(folder) && !folder.empty()
             ? std::filesystem::path(folder.c_str()) / "aprkit"
             : "";
}

void read_components(const Values& values, Request& request) {
  request.repairers = values.list("repairer");
  request.localizer = values.text("localizer");
  request.driver = values.text("driver");
  request.test_adapter = values.text("test-adapter");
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

Shard read_shard(const Values& values) {
  if (!values.has("shard")) return {};
  std::istringstream text(values.text("shard"));
  std::int64_t number = 0;
  std::int64_t count = 0;
  char slash = 0;
  if (!(text >> number >> slash >> count) || !text.eof() || slash != '/' || number < 1 ||
      number > count)
    values.refuse("shard", "a part and the number of parts, such as 2/8");
  return {static_cast<std::size_t>(number - 1), static_cast<std::size_t>(count)};
}

/// Just as they were given, since one that repeats a default still overrules a subject's own
/// settings. A task may run in another folder, so the paths of a batch are made absolute.
Words flags_for_tasks(const Values& values, bool is_batch) {
  Words flags;
  for (const std::string name :
       {"tests",         "reference",    "plugin",        "cflags",     "compare",
        "project",       "build",        "test",          "test-names", "ctest",
        "only",          "test-timeout", "entry",         "unwind",     "check",
        "localizer",     "since",        "exclude",       "repairer",   "oracle",
        "all",           "max-patches",  "max-edits",     "engine",     "budget",
        "seed",          "set",          "no-namespaces", "run",        "inputs",
        "driver",        "test-adapter", "meson",         "automake",   "whole-tests",
        "configure-arg", "fix",          "function",      "at",         "no-cache",
        "crash",         "allow-network"}) {
    // Only a file can list them, and a shard reads the same file.
    if (name == "test-names" && values.is_list(name)) continue;
    const bool is_switch = name == "all" || name == "whole-tests" || name == "allow-network" ||
                           name.starts_with("no-");
    const bool is_path = is_batch && (name == "tests" || name == "reference" || name == "plugin");
    if (is_switch && values.has(name)) flags.push_back("--" + name);
    for (const std::string& word : values.list(name)) {
      if (!word.empty())
        flags.push_back(fmt::format("--{}={}", name,
                                    is_path ? std::filesystem::absolute(word).string() : word));
    }
  }
  return flags;
}

void read_executor(const Values& values, Options& options) {
  constexpr std::size_t most_shards = 10'000;
  const bool is_batch = options.command == "batch";
  const std::string executor = values.text("executor", "local");
  if (executor != "local" && executor != "slurm") values.refuse("executor", "local or slurm");
  options.tasks.executor = executor == "slurm" ? Executor::slurm : Executor::local;
  if (executor == "local") values.forbid({"sbatch"}, "is for Slurm.\nAdd --executor slurm.");
  options.tasks.sbatch = values.list("sbatch");
  options.shards = values.number("shards", executor == "slurm" ? 8 : 1, 1);
  if (options.shards > most_shards) values.refuse("shards", fmt::format("at most {}", most_shards));
  if (!is_batch && (options.shards > 1 || executor == "slurm")) {
    values.forbid({"shard", "interactive", "entry", "reference"},
                  "cannot go with a search in shards.\nLeave out --shards and --executor.");
  }
  if (is_batch)
    values.forbid({"project"}, "names no subject of a batch.\nName the subjects' folders.");
  options.tasks.flags = flags_for_tasks(values, is_batch);
  for (const char* report : {"json", "html", "sarif", "csv"})
    options.tasks.outputs.emplace_back(values.text(report));
}

void read_assessment(const Values& values, Options& options) {
  for (const std::string& path : values.list("patch")) options.patches.emplace_back(path);
  options.request.base = values.text("base");
  if (values.has("base") && options.request.base.empty())
    values.refuse("base", "a git revision, such as origin/main");
  constexpr std::array verdicts{Verdict::uncertain, Verdict::suspect, Verdict::refuted};
  const auto* verdict = std::ranges::find(verdicts, values.text("fail-on", "refuted"),
                                          [](Verdict each) { return to_string(each); });
  if (verdict == verdicts.end()) values.refuse("fail-on", "uncertain, suspect or refuted");
  options.fail_on = *verdict;
  options.prints_annotations = values.has("annotations");
  if (values.text("annotations", "github") != "github") values.refuse("annotations", "github");
}

std::vector<fs::path> inputs_named_in(const Values& values) {
  std::vector<fs::path> paths{config_name};
  for (const char* flag : {"files", "patch", "plugin", "tests", "inputs", "test-names", "reference",
                           "project", "property"}) {
    for (const std::string& path : values.list(flag)) paths.emplace_back(path);
  }
  // A component's option may be a path too, such as that of a model.
  for (const std::string& setting : values.list("set"))
    paths.emplace_back(setting.substr(setting.find('=') + 1));
  return paths;
}

Request read_request(const Values& values, const std::string& command) {
  Request request;
  request.input = read_input(values, command);
  request.exclude = values.list("exclude");
  request.fix = values.list("fix");
  request.functions = values.list("function");
  request.lines = read_lines(values);
  if (!values.has("no-cache")) request.cache = cache_folder();
  read_components(values, request);
  request.since = values.text("since");
  request.out = values.text("out");
  request.log_file = values.text("log-file");
  request.resume = values.has("resume");
  request.all = values.has("all");
  request.max_patches = values.number("max-patches", request.max_patches);
  request.max_edits = values.number("max-edits", request.max_edits, 1);
  const std::string engine = values.text("engine", "auto");
  if (engine != "auto" && engine != "rebuild") values.refuse("engine", "auto or rebuild");
  request.engine = engine == "auto" ? Engine::automatic : Engine::rebuild;
  request.shard = read_shard(values);
  request.budget = values.time("budget");
  request.test_timeout = values.time("test-timeout");
  request.seed = values.number("seed", request.seed);
  request.jobs = values.number("jobs", request.jobs, 1);
  request.use_namespaces = !values.has("no-namespaces");
  request.allow_network = values.has("allow-network");
  return request;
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

  if (options.command == "convert") {
    if (values.list("files").size() != 1 || (!values.has("html") && !values.has("sarif")))
      throw Error(
          "`aprkit convert` needs one report and a form.\nGive REPORT.json, and --html FILE or "
          "--sarif FILE.");
    options.stored_report = values.text("files");
  } else if (!takes_input(options.command) && values.has("files")) {
    throw Error(fmt::format("`aprkit {}` takes no argument, but got {}.\nLeave it out.",
                            options.command, values.text("files")));
  }
  // The file's revision is for reviews, and must not turn a check into a comparison.
  const std::string base_of_verify = values.text("base");
  if (takes_input(options.command)) values.fall_back_on(read_config(config_name));
  options.request = read_request(values, options.command);
  options.needs_discovery = needs_discovery(values, options.command);
  options.configure_arguments = values.list("configure-arg");
  if (options.command == "repair" || options.command == "batch") read_executor(values, options);
  options.json = values.text("json");
  options.html = values.text("html");
  options.sarif = values.text("sarif");
  options.csv = values.text("csv");
  options.out = values.text("out");
  options.named_inputs = inputs_named_in(values);
  options.apply = values.has("apply");
  options.is_interactive = values.has("interactive");
  if (options.command == "assess") read_assessment(values, options);
  if (options.command == "verify") options.request.base = base_of_verify;
  if (values.has("verbose")) options.verbosity = Verbosity::verbose;
  if (values.has("quiet")) options.verbosity = Verbosity::quiet;
  return options;
}

}  // namespace aprkit::driver
