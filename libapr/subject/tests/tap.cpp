#include "subject/tests/tap.hpp"

#include <algorithm>

#include <llvm/ADT/StringRef.h>

#include "support/text.hpp"

namespace aprkit::detail {
namespace {

std::optional<TapPoint> read_tap_point(llvm::StringRef line, std::size_t usual_number) {
  const bool is_ok = !line.consume_front("not ");
  if (!line.consume_front("ok") || !(line.empty() || line.starts_with(" "))) return std::nullopt;
  TapPoint point{usual_number, "", is_ok ? TestOutcome::passed : TestOutcome::failed};
  line = line.ltrim();
  if (std::size_t number = 0; !line.consumeInteger(10, number)) point.number = number;
  for (std::size_t mark = line.find('#'); mark != llvm::StringRef::npos;
       mark = line.find('#', mark + 1)) {
    if (mark > 0 && line[mark - 1] == '\\') continue;
    const llvm::StringRef directive = line.drop_front(mark + 1).ltrim();
    if (directive.starts_with_insensitive("todo")) point.outcome = TestOutcome::passed;
    if (directive.starts_with_insensitive("skip") && is_ok) point.outcome = TestOutcome::not_run;
  }
  point.description = line.ltrim(" -").str();
  return point;
}

}  // namespace

std::optional<TapStream> parse_tap(std::string_view log) {
  TapStream stream;
  std::vector<std::size_t> plans;
  bool has_bailed_out = false;
  for (const std::string_view whole : split_lines(log)) {
    llvm::StringRef line = trim_end(whole);
    const std::size_t last = stream.points.empty() ? 0 : stream.points.back().number;
    if (auto point = read_tap_point(line, last + 1)) stream.points.push_back(std::move(*point));
    has_bailed_out = has_bailed_out || line.starts_with("Bail out!");
    if (std::size_t count = 0; line.consume_front("1..") && !line.consumeInteger(10, count) &&
                               (line.empty() || line.ltrim().starts_with("#")))
      plans.push_back(count);
  }
  if (plans.size() != 1) return std::nullopt;
  stream.is_complete = !has_bailed_out && stream.points.size() == plans.front();
  return stream;
}

bool has_failing_tap_point(std::string_view log) {
  return std::ranges::any_of(split_lines(log), [](std::string_view line) {
    const auto point = read_tap_point(trim_end(line), 0);
    return point && point->outcome == TestOutcome::failed;
  });
}

TestOutcome TapStream::outcome() const {
  const auto has = [&](TestOutcome wanted) {
    return std::ranges::count(points, wanted, &TapPoint::outcome) > 0;
  };
  if (!is_complete || has(TestOutcome::failed)) return TestOutcome::failed;
  return has(TestOutcome::passed) ? TestOutcome::passed : TestOutcome::not_run;
}

TestOutcome TapPart::outcome_in(std::string_view log) const {
  const auto stream = parse_tap(log);
  if (!stream) return TestOutcome::failed;
  bool explains_failure = false;
  for (const TapPoint& point : stream->points) {
    const bool is_named = std::ranges::count(numbers, point.number) > 0;
    if (is_named && !is_rest) return point.outcome;
    if (point.outcome != TestOutcome::failed) continue;
    if (is_rest && !is_named) return TestOutcome::failed;
    explains_failure = true;
  }
  // A test that fails with no failing point does so for a reason that belongs to the rest.
  return is_rest && stream->is_complete && explains_failure ? TestOutcome::passed
                                                            : TestOutcome::failed;
}

}  // namespace aprkit::detail
