// libFuzzer's entry to the parsers that aprkit has of its own. APRKIT_PARSER chooses among them.
// A parser may refuse its input with `Error`. Anything else that goes wrong is a finding.

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <map>
#include <string>

#include <aprkit/error.hpp>

#include "evaluate/journal.hpp"
#include "evaluate/slices/printed_diffs.hpp"
#include "invariants/dtrace.hpp"
#include "process/scratch.hpp"
#include "source/edit/read_diff.hpp"
#include "subject/build/compile_database.hpp"
#include "subject/build/observed_build.hpp"
#include "subject/discovery/dry_run.hpp"
#include "subject/drivers/driver_log.hpp"
#include "subject/tests/ctest.hpp"
#include "subject/tests/frameworks.hpp"
#include "subject/tests/tap.hpp"

namespace aprkit::detail {
namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

const fs::path& folder() {
  static const Scratch scratch;
  return scratch.path();
}

void read_diff(std::string_view text) {
  if (!fs::exists(folder() / "a.c")) write_file(folder() / "a.c", "one\ntwo\n\nthree\r\nfour");
  for (const bool forgives_counts : {false, true}) {
    for (const FileChange& change :
         apply_diff(text, {folder(), "a.c", {}, forgives_counts}).changes)
      require(relative_within((folder() / change.path).lexically_normal(), folder()).has_value());
  }
}

void read_daikon_trace(std::string_view text) {
  invariants::DtraceReader reader;
  reader.read(text, "runs.dtrace");
  invariants::write_dtrace(reader.finish());
}

void read_tap(std::string_view text) {
  const auto stream = parse_tap(text);
  if (stream && stream->outcome() == TestOutcome::passed)
    require(std::ranges::count(stream->points, TestOutcome::failed, &TapPoint::outcome) == 0);
  has_failing_tap_point(text);
  static_cast<void>(TapPart{{1, 3}, true}.outcome_in(text));
}

void read_listings(std::string_view text) {
  for (const FrameworkCase& each : parse_case_list(text)) require(!each.name.empty());
  plan_goal(parse_dry_run(text, "/project"), "");
  words_of_response_file(text);
  if (text.find("\"tests\"") == std::string_view::npos) {
    parse_compile_database(text, "compile_commands.json");
  } else {
    for (const CTestEntry& each : parse_ctest_list(text, "build"))
      require(!each.test.invocation.arguments.empty());
  }
}

void read_logs(std::string_view text) {
  const DriverLog log = parse_driver_log(text);
  require(log.varied <= log.calls.size());
  parse_build_records(text);
  hunks_in_log(text);
}

/// Whatever a kill has left, what is added afterwards is found.
void read_journal(std::string_view text) {
  const fs::path path = folder() / "journal";
  write_file(path, text);
  Journal(path).add(digest_of("key"), "value");
  require(Journal(path).find(digest_of("key")) == "value");
}

}  // namespace
}  // namespace aprkit::detail

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  using namespace aprkit::detail;
  static const std::map<std::string, void (*)(std::string_view)> parsers{
      {"daikon", read_daikon_trace}, {"diff", read_diff}, {"journal", read_journal},
      {"listings", read_listings},   {"logs", read_logs}, {"tap", read_tap}};
  const char* name = std::getenv("APRKIT_PARSER");
  // Unlike a string, it has no terminator that would hide a read past its end.
  const std::vector<char> text(bytes, bytes + size);
  try {
    parsers.at(name != nullptr ? name : "diff")({text.data(), text.size()});
  } catch (const aprkit::Error&) {
    return 0;
  }
  return 0;
}
