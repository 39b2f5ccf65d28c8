#include "subject/tests/reproducer.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>

#include <aprkit/error.hpp>

#include "subject/build/build.hpp"
#include "support/shell.hpp"
#include "support/text.hpp"

namespace aprkit::detail {
namespace {

/// `TestCase::command` from here on is of this suite, and below it of the other.
constexpr std::size_t first_reproducer_command = SIZE_MAX / 2;
constexpr std::uintmax_t largest_varied_input = 1U << 20U;

/// One run of the command, and what it must do.
struct ReproducerCase {
  enum class Demand : std::uint8_t { no_fault, rejection, same_output };

  std::string command;
  /// What the input file holds for it, if that differs.
  std::optional<std::string> input = {};
  Demand demand = Demand::no_fault;
  std::string output = {};
};

/// The sanitizer's summary, or the signal. Empty if the run had no fault.
std::string fault_of(const RunResult& result) {
  static const llvm::Regex report("SUMMARY: [A-Za-z]+Sanitizer: [^\n]*|[^ \n]+: runtime error");
  llvm::SmallVector<llvm::StringRef> found;
  if (report.match(result.errors, &found) || report.match(result.output, &found))
    return found.front().str();
  // A shell gives 128 and the signal. Statuses near 255 are small negative numbers.
  constexpr int by_shell = 128;
  constexpr int last_signal = 31;
  const auto [kind, code] = result.end;
  if (kind != ProcessEnd::Kind::exited) return test_run(result, TestOutcome::failed).remark + ".";
  return code > by_shell && code <= by_shell + last_signal
             ? fmt::format("signal {}.", code - by_shell)
             : "";
}

/// The text with a part left out, doubled, or made smaller, at places that are spread evenly. Large
/// parts come first.
std::vector<std::string> neighbours_of(const std::string& text) {
  std::vector<std::string> all;
  const auto add = [&](std::size_t at, std::size_t size, const std::string& instead) {
    std::string other = std::string(text).replace(at, size, instead);
    if (other != text && std::ranges::count(all, other) == 0) all.push_back(std::move(other));
  };
  constexpr std::size_t most_places = 12;
  for (const std::size_t size : {text.size() / 2, text.size() / 4, text.size() / 10, 1UL}) {
    const std::size_t step = std::max({size, text.size() / most_places, 1UL});
    for (std::size_t at = 0; size > 0 && at < text.size(); at += step) {
      add(at, size, "");
      add(at + size < text.size() ? at + size : at, text.size(), "");
      if (size == 1) add(at, 1, std::string(2, text[at]));
      if (size == 1) add(at, 1, llvm::isPrint(text[at]) ? "1" : "\1");
    }
  }
  return all;
}

class ReproducerSuite : public TestSuite {
public:
  ReproducerSuite(std::string command, const Build& build, std::unique_ptr<TestSuite> others)
      : cases_{{std::move(command)}}, build_(build), others_(std::move(others)) {}

  std::vector<TestCase> list(const WorkerPool& pool, const Snapshot& plain,
                             RunControl& run_control) override {
    std::vector<TestCase> tests;
    if (others_) tests = others_->list(pool, plain, run_control);
    if (!std::exchange(has_neighbours_, true)) add_neighbours(pool, plain, run_control);
    for (std::size_t i = 0; i < cases_.size(); ++i) {
      TestCase& test = tests.emplace_back();
      test.name = i == 0 ? reproducer_name : fmt::format("{}::neighbour-{}", reproducer_name, i);
      test.command = first_reproducer_command + i;
      test.command_line = cases_[i].command;
    }
    return tests;
  }

  [[nodiscard]] TestRun run(Worker& worker, const TestCase& test,
                            const RunConditions& conditions) const override {
    const std::size_t position = test.command.value_or(0);
    if (position < first_reproducer_command) return others_->run(worker, test, conditions);
    const ReproducerCase& own = cases_[position - first_reproducer_command];
    RunResult result = run_case(own, worker, conditions);
    const std::string fault = fault_of(result);
    const bool succeeds = result.end.succeeded();
    const bool meets_demand =
        own.demand == ReproducerCase::Demand::no_fault ||
        (own.demand == ReproducerCase::Demand::rejection ? !succeeds
                                                         : succeeds && result.output == own.output);
    // The map of memory that ends a sanitizer's report would hide its summary.
    result.output += result.errors.substr(0, result.errors.find("Shadow bytes around"));
    result.output.erase(0, result.output.size() - std::min(result.output.size(), kept_log_bytes));
    const TestOutcome outcome = meets_demand ? TestOutcome::passed : TestOutcome::failed;
    return test_run(std::move(result), fault.empty() ? outcome : TestOutcome::crashed);
  }

private:
  RunResult run_case(const ReproducerCase& own, Worker& worker,
                     const RunConditions& conditions) const {
    if (own.input) write_source(worker.tree() / input_file_, *own.input);
    Command command = limited_command({"sh", "-c", own.command}, worker, conditions);
    command.limits.file_bytes = 64UL << 20U;
    if (conditions.adapt) conditions.adapt(command);
    return worker.run(command, {.time_limit = conditions.time_limit, .keeps_errors = true});
  }

  /// The last word of the command that names a file of the project, other than a program.
  [[nodiscard]] fs::path find_input_file(const Worker& worker) const {
    llvm::SmallVector<llvm::StringRef> words;
    llvm::SplitString(cases_.front().command, words, " \t'\"<=;|&");
    const fs::path root = worker.tree_inside();
    for (const llvm::StringRef word : llvm::reverse(words)) {
      const auto path =
          relative_within(resolve_in_copy(root / word.str(), root, worker.tree()), root);
      std::error_code ignored;
      const fs::file_status status =
          path ? fs::symlink_status(worker.tree() / *path, ignored) : fs::file_status();
      if (path && fs::is_regular_file(status) &&
          (status.permissions() & fs::perms::owner_exec) == fs::perms::none &&
          fs::file_size(worker.tree() / *path) <= largest_varied_input)
        return *path;
    }
    return {};
  }

  [[nodiscard]] std::vector<ReproducerCase> variations(const Worker& worker) const {
    const std::string& command = cases_.front().command;
    std::vector<ReproducerCase> all;
    if (!input_file_.empty()) {
      for (std::string& text : neighbours_of(read_file(worker.tree() / input_file_)))
        all.push_back({command, std::move(text)});
      return all;
    }
    static const llvm::Regex last_word(R"(^(.*[^ ] +)('([^']*)'|([-A-Za-z0-9_=+,.:%@]+))$)");
    llvm::SmallVector<llvm::StringRef> parts;
    if (!last_word.match(command, &parts)) return all;
    for (const std::string& word : neighbours_of(parts[3].str() + parts[4].str()))
      all.push_back({parts[1].str() + shell_word(word)});
    return all;
  }

  void add_neighbours(const WorkerPool& pool, const Snapshot& plain, RunControl& run_control) {
    run_control.set_activity("varying the reproducer");
    const auto run_plain = [&](const ReproducerCase& each, Worker& worker, Seconds limit) {
      worker.load(plain);
      return run_case(each, worker,
                      {.time_limit = limit,
                       .skips_symbols = true,
                       .ignores_leaks = build_.has_added_sanitizer()});
    };
    const RunResult first = run_plain(cases_.front(), pool.lead(), run_control.time_left() / 5);
    const std::string fault = fault_of(first);
    if (fault.empty()) {
      throw Error(
          fmt::format("the reproducer does not crash: it exits with status {}.{}\nCheck that "
                      "--crash starts what "
                      "the build makes, from the project's folder. For a wrong result, give a "
                      "failing test instead.",
                      first.end.code,
                      first.errors.empty() ? "" : " It printed:\n" + tail(first.errors, 5, "  ")));
    }
    pool.lead().load(plain);
    input_file_ = find_input_file(pool.lead());
    std::vector<ReproducerCase> all = variations(pool.lead());
    std::vector<char> is_usable(all.size());
    const Seconds end = run_control.elapsed() + std::min(Seconds(5), run_control.time_left() / 10);
    pool.for_each(all.size(), [&](Worker& worker, std::size_t index) {
      if (run_control.elapsed() > end) return;
      const RunResult result = run_plain(all[index], worker, Seconds(0.5) + first.time);
      const std::string own = fault_of(result);
      if (own.empty()) {
        all[index].demand = result.end.succeeded() ? ReproducerCase::Demand::same_output
                                                   : ReproducerCase::Demand::rejection;
        all[index].output = result.output + (result.end.succeeded() ? "" : result.errors);
      }
      is_usable[index] = static_cast<char>(own.empty() || own == fault);
    });
    choose(all, is_usable);
    if (std::ranges::count(cases_, ReproducerCase::Demand::same_output, &ReproducerCase::demand) ==
            0 &&
        !others_) {
      run_control.log(LogLevel::warning,
                      "the program succeeds on no input like the reproducer's, so little holds a "
                      "patch to what it should print; add a test that passes");
    }
  }

  /// Those that print something new, and a few that crash. Each of the latter could also run into a
  /// second fault, which no patch for the first would mend.
  void choose(std::span<ReproducerCase> all, std::span<const char> is_usable) {
    using Demand = ReproducerCase::Demand;
    std::map<Demand, int> room{
        {Demand::no_fault, 2}, {Demand::rejection, 4}, {Demand::same_output, 16}};
    std::set<std::string> outputs;
    for (std::size_t i = all.size(); i-- > 0;) {
      ReproducerCase& each = all[i];
      if (is_usable[i] != 0 &&
          (each.demand == Demand::no_fault || outputs.insert(each.output).second) &&
          room[each.demand]-- > 0)
        cases_.push_back(std::move(each));
    }
  }

  /// The first is the reproducer itself.
  std::vector<ReproducerCase> cases_;
  const Build& build_;
  std::unique_ptr<TestSuite> others_;
  bool has_neighbours_ = false;
  /// Counted from the root. Empty if the command names none.
  fs::path input_file_;
};

}  // namespace

std::unique_ptr<TestSuite> with_reproducer(std::string command, const Build& build,
                                           std::unique_ptr<TestSuite> others) {
  return std::make_unique<ReproducerSuite>(std::move(command), build, std::move(others));
}

}  // namespace aprkit::detail
