#include "evaluate/slices/failures.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <unordered_set>

#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Regex.h>

#include "evaluate/slices/printed_diffs.hpp"
#include "support/text.hpp"

namespace aprkit::detail {
namespace {

using Sign = SliceFailure::Sign;

/// Later ones often only follow from the first.
constexpr std::size_t most_failures = 4;

/// A line that a process printed, and the last call before its end.
struct PrintedLine {
  std::uint32_t process;
  std::uint32_t call;
  std::string_view text;
};

std::vector<PrintedLine> printed_lines(const SliceLog& log) {
  std::vector<PrintedLine> lines;
  for (std::uint32_t number = 0; number < log.processes.size(); ++number) {
    const SlicedProcess& process = log.processes[number];
    auto moment = process.moments.begin();
    for (const std::string_view line : split_lines(process.output)) {
      const auto end =
          static_cast<std::size_t>(trim_end(line).end() - std::string_view(process.output).begin());
      while (moment->output_size < end) ++moment;
      if (!trim(line).empty()) lines.push_back({number, moment->call, trim(line)});
    }
  }
  return lines;
}

/// The level of the stack at which `main` goes from one test function to the next: the outermost at
/// which any two calls differ.
std::size_t level_of_main(const SlicedProcess& process) {
  std::size_t level = aprkit_caller_levels;
  const aprkit_call* first = nullptr;
  for (const aprkit_call& call : process.calls) {
    if (call.callers[0] == 0) continue;
    if (first == nullptr) first = &call;
    const auto* differs = std::ranges::mismatch(call.callers, first->callers).in1;
    level = std::min(level, static_cast<std::size_t>(differs - std::begin(call.callers)));
  }
  return level;
}

/// Below the test code, the stack has the program's function, the probe and the slicer.
bool is_in_other_test_function(const aprkit_call& call, const aprkit_call& last,
                               std::size_t level) {
  constexpr std::size_t frames_below = 4;
  const auto is_deeper = [&](const aprkit_call& each) {
    return level + frames_below < aprkit_caller_levels && each.callers[level + frames_below] != 0;
  };
  return is_deeper(call) && is_deeper(last) && call.callers[level] != last.callers[level];
}

/// Small frameworks print no more than the place of a check that fails, and its values.
bool names_check(std::string_view line) {
  static const llvm::Regex place(R"([[:alnum:]]\.c[:(][0-9]+)");
  static const llvm::Regex success("(^|[^a-z_])(ok|pass|passed|ignore|skip)([^a-z_]|$)",
                                   llvm::Regex::IgnoreCase);
  return line.find(".c") != std::string_view::npos && place.match(line) && !success.match(line);
}

class FailureFinder {
public:
  FailureFinder(const SliceLog& log, std::string_view test_log)
      : log_(log), test_log_(test_log), printed_(printed_lines(log)) {}

  std::vector<SliceFailure> run() {
    find_deaths();
    if (failures_.empty()) find_differences();
    if (failures_.empty()) find_tidied_differences();
    if (failures_.empty()) find_messages(tells_of_failure);
    if (failures_.empty()) find_messages(names_check);
    if (failures_.empty()) find_statuses();
    return std::move(failures_);
  }

private:
  SliceFailure* add(Sign sign, std::uint32_t number, std::uint32_t last_call,
                    std::string_view message) {
    const SlicedProcess& process = log_.processes[number];
    SliceFailure failure{sign, number, {}, std::string(message)};
    const std::size_t level = level_of_main(process);
    std::set<std::uint64_t> seen;
    auto call = std::make_reverse_iterator(
        std::ranges::upper_bound(process.calls, last_call, {}, &aprkit_call::number));
    for (const auto last = call;
         call != process.calls.rend() && last->number - call->number < aprkit_recent_calls;
         ++call) {
      if (is_in_other_test_function(*call, *last, level)) break;
      if (log_.slices.contains(call->hash) && seen.insert(call->hash).second)
        failure.calls.push_back(*call);
    }
    if (failure.calls.empty()) return nullptr;
    // The lines of one message tell of one failure.
    if (!failures_.empty() && failures_.back().process == number &&
        failures_.back().calls.front().number == failure.calls.front().number) {
      if (failures_.back().message.size() < 1000)
        failures_.back().message += "\n" + failure.message;
      return nullptr;
    }
    return failures_.size() < most_failures ? &failures_.emplace_back(std::move(failure)) : nullptr;
  }

  /// The lines of the test's log that tell of a failure, or else its last ones.
  [[nodiscard]] std::string last_words() const {
    std::string words;
    for (const std::string_view line : split_lines(test_log_)) {
      if (tells_of_failure(line)) words += line;
    }
    return tail(words.empty() ? test_log_ : words, 4, "");
  }

  /// A process that forks, or runs another program, ends without `exit` too. So a death counts only
  /// where it is rare, or happens inside the program.
  void find_deaths() {
    const auto deaths = std::ranges::count(log_.processes, false, &SlicedProcess::has_exited);
    for (std::uint32_t number = 0; number < log_.processes.size(); ++number) {
      const SlicedProcess& process = log_.processes[number];
      if (process.has_exited || deaths > std::ssize(log_.processes) / 2 + 2) continue;
      if (SliceFailure* failure = add(Sign::death, number, process.call_count, last_words()))
        failure->stack = process.stack;
    }
  }

  void find_messages(bool (*is_message)(std::string_view)) {
    for (const PrintedLine& line : printed_) {
      if (is_message(line.text) && test_log_.find(line.text) != std::string_view::npos)
        add(Sign::message, line.process, line.call, line.text);
    }
  }

  /// A line that was printed many times could be any of them, so the rarest are taken.
  void find_differences() {
    if (!llvm::Regex(R"(^(@@ -|[0-9,]+[acd][0-9,]+$|\+\+\+ |\? ))", llvm::Regex::Newline)
             .match(test_log_))
      return;
    std::unordered_set<std::string_view> differing;
    for (const std::string_view line : split_lines(test_log_)) {
      if (std::string_view("<>+-").find(line.front()) != std::string_view::npos &&
          !line.starts_with("+++") && !line.starts_with("---"))
        differing.insert(trim(line.substr(1)));
    }
    std::map<std::string_view, std::size_t> counts;
    for (const PrintedLine& line : printed_) {
      if (differing.contains(line.text)) ++counts[line.text];
    }
    std::size_t rarest = most_failures;
    for (const auto& [text, count] : counts) rarest = std::min(rarest, count);
    for (const PrintedLine& line : printed_) {
      if (const auto count = counts.find(line.text);
          count != counts.end() && count->second == rarest)
        add(Sign::difference, line.process, line.call, line.text);
    }
  }

  /// No line of such a diff need be as it was printed, so only its process is known.
  void find_tidied_differences() {
    std::vector<std::string_view> outputs;
    outputs.reserve(log_.processes.size());
    for (const SlicedProcess& process : log_.processes) outputs.emplace_back(process.output);
    for (const WrongOutput& wrong : find_wrong_outputs(hunks_in_log(test_log_), outputs)) {
      for (const std::size_t number : wrong.printers)
        add(Sign::difference, static_cast<std::uint32_t>(number), log_.processes[number].call_count,
            tail(outputs[number], 1, ""));
    }
  }

  /// Some processes are meant to fail. Of several, those are taken whose last words reached the
  /// log, or else the last, after which a script may have stopped.
  void find_statuses() {
    std::vector<std::uint32_t> failed;
    std::vector<std::uint32_t> heard;
    for (std::uint32_t number = 0; number < log_.processes.size(); ++number) {
      const SlicedProcess& process = log_.processes[number];
      if (process.status == 0) continue;
      failed.push_back(number);
      const std::string last_line = tail(process.output, 1, "");
      if (!last_line.empty() && test_log_.find(last_line) != std::string_view::npos)
        heard.push_back(number);
    }
    if (heard.empty() && !failed.empty() &&
        (failed.size() == 1 || failed.back() + 1 == log_.processes.size()))
      heard = {failed.back()};
    for (const std::uint32_t number : heard)
      add(Sign::status, number, log_.processes[number].call_count, last_words());
  }

  const SliceLog& log_;
  std::string_view test_log_;
  std::vector<PrintedLine> printed_;
  std::vector<SliceFailure> failures_;
};

}  // namespace

bool tells_of_failure(std::string_view line) {
  static const llvm::Regex failure(
      R"((^|[^a-z_0-9.])(fail|fails|failed|failure|assertion|assert_failed|mismatch|not ok)([^a-z_0-9]|$)|^\*\*\* |(^|[^a-z_])expected.*[^a-z](got|actual|but|was)[^a-z])",
      llvm::Regex::IgnoreCase);
  static const llvm::Regex success(
      R"(^ok( |$)|(^|[^A-Za-z_])(OK|PASS|PASSED|RUN)([^A-Za-z_]|$)|# *TODO)");
  static const llvm::Regex count(
      R"((^|[^a-z_0-9:.])[0-9]+ +((tests?|checks?|cases?)(\(s\))? +)?(have +)?fail|tests +(have +)?failed|fail(ed|ures?)?( tests?)?[]:= ]+[0-9]+([^0-9:.a-z]|$))",
      llvm::Regex::IgnoreCase);
  const llvm::StringRef text = trim(line).substr(0, 300);
  // The patterns are slow, and most lines have none of their words.
  const bool has_word =
      std::ranges::any_of(std::array{"fail", "assert", "mismatch", "not ok", "***", "expected"},
                          [&](const char* word) { return text.contains_insensitive(word); });
  return has_word && failure.match(text) && !success.match(text) && !count.match(text);
}

std::vector<SliceFailure> find_failures(const SliceLog& log, std::string_view test_log) {
  return FailureFinder(log, test_log).run();
}

}  // namespace aprkit::detail
