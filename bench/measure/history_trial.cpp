#include "history_trial.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>

#include "process.hpp"
#include "real_fix.hpp"

namespace bench {
namespace {

using Arguments = std::vector<std::string>;

/// Thrown when a commit turns out to be of no use.
struct Unusable {
  const char* cause;
  std::string reason;
};

Arguments operator+(Arguments left, const Arguments& right) {
  left.insert(left.end(), right.begin(), right.end());
  return left;
}

Arguments names_at(const llvm::json::Object* object, const char* key) {
  Arguments names;
  if (const llvm::json::Array* items = object != nullptr ? object->getArray(key) : nullptr) {
    for (const llvm::json::Value& item : *items)
      names.push_back(item.getAsString().value_or("").str());
  }
  return names;
}

class CommitTrial {
public:
  CommitTrial(const std::string& commit, fs::path folder, const Options& options)
      : commit_(commit),
        folder_(std::move(folder)),
        tree_(folder_ / "project"),
        options_(options) {}

  llvm::json::Object run_all() {
    try {
      undo_fix();
      set_up();
      check_fix();
      localize();
      if (!options_.only_localizes) repair();
      record_["outcome"] = "valid";
    } catch (const Unusable& unusable) {
      record_["outcome"] = unusable.cause;
      record_["reason"] = llvm::json::fixUTF8(unusable.reason);
    }
    return std::move(record_);
  }

private:
  struct Result {
    Ending ending;
    std::string output;
    std::string errors;
    llvm::json::Object report = {};
  };

  Result start(const Arguments& words, double limit = 600) const {
    const Ending ending = run({.words = words,
                               .folder = fs::exists(tree_) ? tree_ : folder_,
                               .output = folder_ / "output.txt",
                               .errors = folder_ / "errors.txt",
                               .time_limit = limit});
    return {ending, read_file(folder_ / "output.txt"), read_file(folder_ / "errors.txt")};
  }

  std::string git(const Arguments& words) const {
    Result result = start(Arguments{"git", "-c", "core.quotePath=false", "-c",
                                    "core.autocrlf=false", "--literal-pathspecs"} +
                          words);
    if (result.ending.status != 0) throw Unusable{"not-checked-out", result.errors};
    return std::move(result.output);
  }

  /// Each commit has a cache of its own, so the first command finds nothing there.
  Result aprkit(const std::string& name, const Arguments& words) const {
    const fs::path report = folder_ / (name + ".json");
    fs::remove(report);
    Arguments all{"env", "XDG_CACHE_HOME=" + (folder_ / "cache").string(),
                  fs::read_symlink("/proc/self/exe").replace_filename("aprkit")};
    all = all + words +
          Arguments{"--quiet", "--json", report, "--log-file", folder_ / (name + ".log")};
    if (options_.jobs > 0) all.push_back(fmt::format("--jobs={}", options_.jobs));
    Result result = start(all, 700 + (2 * options_.seconds));
    if (!fs::exists(report)) return result;
    auto parsed = llvm::expectedToOptional(llvm::json::parse(read_file(report)));
    if (parsed && parsed->getAsObject() != nullptr)
      result.report = std::move(*parsed->getAsObject());
    return result;
  }

  static void require_success(const Result& result, const char* cause) {
    if (result.ending.status != 0)
      throw Unusable{result.ending.status == 2 ? cause : "error", result.errors};
  }

  void undo_fix() {
    git({"clone", "--quiet", "--no-checkout", "--shared", options_.repository, tree_});
    git({"checkout", "--quiet", "--detach", commit_, "--"});
    const std::string changed =
        git({"diff", "--name-only", "-z", "--no-renames", "--diff-filter=M", "HEAD^", "HEAD"});
    const llvm::Regex is_source(R"(\.[ch]$)");
    const llvm::Regex is_test("(^|[-_/])(unit)?test(s|suite|ing)?([-_/.0-9])|^t/",
                              llvm::Regex::IgnoreCase);
    std::string whole_diff;
    for (const llvm::StringRef name : llvm::split(changed, '\0')) {
      if (!is_source.match(name) || is_test.match(name)) continue;
      FixedFile& file = fix_.emplace_back(FixedFile{name.str(), ""});
      git({"checkout", "--quiet", "HEAD^", "--", file.path});
      file.before = read_file(tree_ / file.path);
      const Arguments diff{
          "diff",  "--no-ext-diff", "--no-color", "--src-prefix=a/", "--dst-prefix=b/",
          "HEAD^", "HEAD"};
      file.lines = faulty_lines(file.before, git(diff + Arguments{"--unified=0", "--", file.path}));
      whole_diff += git(diff + Arguments{"--", file.path});
    }
    if (fix_.empty()) throw Unusable{"changes-no-source", "it changes no C file outside the tests"};
    write_file(folder_ / "fix.diff", whole_diff);
    llvm::json::Array places;
    for (const FixedFile& file : fix_) {
      for (const std::size_t line : file.lines)
        places.push_back(llvm::json::fixUTF8(fmt::format("{}:{}", file.path, line)));
    }
    record_["faulty_lines"] = std::move(places);
  }

  void set_up() {
    // A project that has its own is run with that.
    if (!fs::exists(tree_ / "aprkit.toml")) {
      Arguments words{"init"};
      for (const std::string& argument : options_.configure_arguments)
        words.push_back("--configure-arg=" + argument);
      const Result made = aprkit("init", words);
      require_success(made, "not-set-up");
      first_seconds_ = made.ending.seconds;
    }
    const Result first = aprkit("first", {"localize"});
    const bool has_no_failure =
        first.errors.find("no failing test to work from") != std::string::npos;
    require_success(first, has_no_failure ? "no-test-fails" : "not-run");
    record_["first_seconds"] = first_seconds_ + first.ending.seconds;
    for (const char* key : {"build_seconds", "suite_seconds"})
      record_[key] = first.report.getNumber(key);
  }

  /// Tests that fail with the fix too are left out from here on, as a user would do.
  void check_fix() {
    const Result judged =
        aprkit("fix", {"assess", "--oracle=none", "--patch", folder_ / "fix.diff"});
    const llvm::json::Array* patches = judged.report.getArray("patches");
    if (patches == nullptr || patches->empty()) throw Unusable{"error", judged.errors};
    const llvm::json::Object* tests = patches->front().getAsObject()->getObject("tests");
    const Arguments fixed = names_at(tests, "fixed");
    if (fixed.empty()) throw Unusable{"fix-mends-no-test", judged.output};
    if (!names_at(tests, "broken").empty()) throw Unusable{"fix-breaks-tests", judged.output};
    record_["fixed_tests"] = fixed.size();
    record_["other_failing_tests"] = names_at(tests, "still_failing").size();
    if (names_at(tests, "still_failing").empty()) return;
    for (const std::string& name : fixed) {
      to_fix_.push_back("--fix=" + name);
      wholes_to_fix_.push_back("--fix=" + name.substr(0, name.find("::")));
    }
  }

  void localize() {
    const auto rank = [&](const std::string& name, const Arguments& words,
                          const std::string& prefix) {
      const Result result = aprkit(name, Arguments{"localize"} + words);
      const llvm::json::Array* locations = result.report.getArray("locations");
      if (locations == nullptr) throw Unusable{"error", result.errors};
      const Ranks ranks = ranks_of(fix_, *locations);
      record_[prefix + "line_rank"] = ranks.line;
      record_[prefix + "function_rank"] = ranks.function;
      return result.ending.seconds;
    };
    record_["second_seconds"] = rank(
        "second", to_fix_ + (options_.only_localizes ? options_.repair_options : Arguments()), "");
    rank("ochiai", wholes_to_fix_ + Arguments{"--whole-tests", "--localizer=ochiai"}, "ochiai_");
  }

  void repair() {
    const Result result = aprkit(
        "repair", Arguments{"repair", fmt::format("--budget={:.0f}ms", options_.seconds * 1000)} +
                      to_fix_ + options_.repair_options);
    if (result.ending.status != 1) require_success(result, "error");
    record_["repair_seconds"] = result.ending.seconds;
    record_["patch"] = "none";
    if (result.ending.status == 1) return;
    record_["diff"] = llvm::json::fixUTF8(result.output);
    write_file(folder_ / "patch.diff", result.output);
    if (start({"git", "apply", folder_ / "patch.diff"}).ending.status != 0)
      throw Unusable{"error", "the patch does not apply"};
    const std::string differing = git({"diff", "--name-only", "-z", "HEAD"});
    const bool is_same = llvm::all_of(llvm::split(differing, '\0'), [&](llvm::StringRef name) {
      return name.empty() ||
             has_same_tokens(git({"show", "HEAD:" + name.str()}), read_file(tree_ / name.str()));
    });
    record_["patch"] = is_same ? "same" : "other";
  }

  const std::string& commit_;
  fs::path folder_;
  fs::path tree_;
  const Options& options_;
  std::vector<FixedFile> fix_;
  Arguments to_fix_;
  Arguments wholes_to_fix_;
  double first_seconds_ = 0;
  llvm::json::Object record_;
};

}  // namespace

llvm::json::Object try_commit(const std::string& commit, const fs::path& folder,
                              const Options& options) {
  return CommitTrial(commit, folder, options).run_all();
}

}  // namespace bench
