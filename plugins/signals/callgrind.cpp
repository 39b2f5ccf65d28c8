#include <algorithm>
#include <iterator>
#include <sstream>

#include <aprkit/error.hpp>
#include <aprkit/instrument.hpp>

#include "collectors.hpp"

namespace aprkit::signals {
namespace {

std::vector<std::string> words_of(const std::string& line) {
  std::istringstream text(line);
  return {std::istream_iterator<std::string>(text), std::istream_iterator<std::string>()};
}

std::uint64_t number_at(const std::string& text, std::size_t offset = 0) {
  return std::strtoull(text.c_str() + offset, nullptr, 10);
}

/// Callgrind marks levels of recursion, and versions of symbols.
std::string plain_name(const std::string& name) { return name.substr(0, name.find_first_of("'@")); }

class CallgrindReader {
public:
  void read(const std::string& line) {
    const std::size_t mark = line.find_first_of("=:");
    const std::string key = line.substr(0, mark);
    const std::string value = mark == std::string::npos ? "" : line.substr(mark + 1);
    if (key == "cmd") command_ = value.substr(std::min(value.find_first_not_of(' '), value.size()));
    if (key == "events") events_ = words_of(value);
    if (key == "ob") is_own_ = !value.empty() && command_.starts_with(value);
    if (key == "fn") function_ = plain_name(value);
    if (key == "cfn") callee_ = plain_name(value);
    if (!is_own_ || line.empty()) return;
    if (key == "calls") add_calls(number_at(value));
    if (key == "jcnd") functions_[function_].counters[branches] += number_at(value);
    // The line after a call has the callee's costs.
    if (std::isdigit(static_cast<unsigned char>(line.front())) != 0 && !follows_call_)
      add_costs(words_of(line));
    follows_call_ = key == "calls";
  }

  std::map<std::string, FunctionProfile> finish() { return std::move(functions_); }

private:
  void add_calls(std::uint64_t count) {
    FunctionProfile& own = functions_[function_];
    own.counters[calls] += count;
    own.counters[allocations] += is_allocator(callee_) ? count : 0;
    own.callees[callee_] += count;
  }

  /// The first word is a position.
  void add_costs(const std::vector<std::string>& words) {
    const std::map<std::string, Counter> counters{
        {"Ir", instructions}, {"Dr", loads}, {"Dw", stores}};
    for (std::size_t i = 1; i < words.size() && i <= events_.size(); ++i) {
      if (const auto counter = counters.find(events_[i - 1]); counter != counters.end())
        functions_[function_].counters.at(counter->second) += number_at(words[i]);
    }
  }

  std::string command_;
  std::vector<std::string> events_;
  std::string function_;
  std::string callee_;
  bool is_own_ = false;
  bool follows_call_ = false;
  std::map<std::string, FunctionProfile> functions_;
};

}  // namespace

std::map<std::string, FunctionProfile> read_callgrind(std::string_view text) {
  CallgrindReader reader;
  std::istringstream lines{std::string(text)};
  for (std::string line; std::getline(lines, line);) reader.read(line);
  return reader.finish();
}

std::vector<Profile> collect_with_valgrind(const Context& context) {
  // Binding symbols at the start keeps the loader out of the program's calls. Jumps within a line
  // are only listed by instruction.
  const std::vector<std::string> launcher{"env",
                                          "LD_BIND_NOW=1",
                                          "valgrind",
                                          "--tool=callgrind",
                                          "--vgdb=no",
                                          "--cache-sim=yes",
                                          "--collect-jumps=yes",
                                          "--dump-instr=yes",
                                          "--dump-line=no",
                                          "--compress-strings=no",
                                          "--compress-pos=no",
                                          "--callgrind-out-file={log}"};
  std::vector<Profile> profiles;
  bool has_counts = false;
  for (const ExecutableRun& run : run_executable(context, launcher)) {
    profiles.push_back({run.test, key_of(run.test + '\0' + run.input.text), run.passes,
                        run.output_bytes, read_callgrind(run.log)});
    has_counts = has_counts || !profiles.back().functions.empty();
  }
  if (!has_counts) {
    throw Error(
        "Valgrind counted nothing in the executable.\nInstall the package valgrind, and check that "
        "the file is a program for this machine and no script.");
  }
  return profiles;
}

}  // namespace aprkit::signals
