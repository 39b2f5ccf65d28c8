#include "evaluate/test_choice.hpp"

#include <fnmatch.h>

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>

#include <aprkit/error.hpp>

#include "support/text.hpp"

namespace aprkit::detail {
namespace {

bool fails(const TestRecord& test) {
  return !test.passes() && test.outcome != TestOutcome::not_run;
}

template <class Predicate>
void excuse_if(Baseline& baseline, Predicate is_excused) {
  std::erase_if(baseline.tests, [&](const TestRecord& test) {
    if (!is_excused(test)) return false;
    baseline.excused.push_back(test);
    baseline.drop_whole_of(test);
    return true;
  });
}

bool cases_agree(const TestRecord& whole, const std::vector<const TestRecord*>& cases) {
  bool any_fails = false;
  for (const TestRecord* each : cases) {
    const auto& own = each->source->framework_case;
    if (fails(*each) && own && own->passes_in(whole.output)) return false;
    any_fails = any_fails || fails(*each);
  }
  return whole.outcome != TestOutcome::not_run && any_fails == fails(whole);
}

/// A part of a test goes by its own name too, and by that of the whole.
bool is_named_by(const std::string& name, const std::string& pattern) {
  const std::size_t joint = name.rfind("::");
  return name == pattern || ::fnmatch(pattern.c_str(), name.c_str(), 0) == 0 ||
         (joint != std::string::npos && (is_named_by(name.substr(0, joint), pattern) ||
                                         is_named_by(name.substr(joint + 2), pattern)));
}

}  // namespace

void choose_between_wholes_and_cases(Baseline& baseline, RunControl& run_control) {
  std::map<std::size_t, std::vector<const TestRecord*>> cases;
  for (const TestRecord& test : baseline.tests) {
    if (test.source->whole) cases[*test.source->whole].push_back(&test);
  }
  std::set<std::size_t> dropped;
  for (const auto& [index, own] : cases) {
    const TestRecord& whole = baseline.tests[index];
    if (cases_agree(whole, own)) {
      baseline.wholes.push_back(whole);
      dropped.insert(index);
      continue;
    }
    for (const TestRecord* each : own) dropped.insert(each->subject_index);
    run_control.log(
        LogLevel::info,
        fmt::format("{} is kept whole, since its cases end otherwise when each runs alone",
                    whole.name()));
  }
  std::erase_if(baseline.tests,
                [&](const TestRecord& test) { return dropped.contains(test.subject_index); });
}

void split_at_tap_points(Baseline& baseline, std::size_t first_index) {
  constexpr std::size_t most_failing_points = 8;
  std::vector<TestRecord> parts;
  std::erase_if(baseline.tests, [&](const TestRecord& test) {
    const bool is_whole_command = !test.source->has_input() && !test.source->whole;
    const auto stream = is_whole_command && test.outcome == TestOutcome::failed
                            ? parse_tap(test.output)
                            : std::nullopt;
    if (!stream || !stream->is_complete) return false;
    std::vector<TapPoint> failing = stream->points;
    std::erase_if(failing,
                  [](const TapPoint& point) { return point.outcome != TestOutcome::failed; });
    if (failing.empty() || failing.size() > most_failing_points) return false;
    const auto add_part = [&](const std::string& name, TapPart part) {
      TestRecord& record = parts.emplace_back(test);
      record.subject_index = first_index + parts.size() - 1;
      record.outcome = part.outcome_in(test.output);
      record.may_end_early = false;
      record.remark.clear();
      TestCase& source = baseline.tap_parts->emplace_back(*test.source);
      source.name += "::" + name;
      source.tap_part = std::move(part);
      record.source = &source;
    };
    TapPart rest{{}, true};
    for (const TapPoint& point : failing) {
      add_part(std::string(trim(fmt::format("{} {}", point.number, point.description))),
               {{point.number}});
      rest.numbers.push_back(point.number);
    }
    add_part("the rest", std::move(rest));
    return true;
  });
  std::ranges::move(parts, std::back_inserter(baseline.tests));
}

void excuse_others(Baseline& baseline, const std::vector<std::string>& fix) {
  std::vector<std::string> failing;
  for (const TestRecord& test : baseline.tests) {
    if (fails(test)) failing.push_back(test.name());
  }
  for (const std::string& pattern : fix) {
    if (std::ranges::any_of(failing,
                            [&](const std::string& name) { return is_named_by(name, pattern); }))
      continue;
    throw Error(fmt::format("--fix {} names no test that fails.\n{}", pattern,
                            failing.empty()
                                ? "None does. Add a test that shows the bug, or leave --fix out."
                                : fmt::format("Those that do are: {}.", list_of(failing, 20))));
  }
  excuse_if(baseline, [&](const TestRecord& test) {
    return fails(test) && std::ranges::none_of(fix, [&](const std::string& pattern) {
             return is_named_by(test.name(), pattern);
           });
  });
}

void excuse_those_over_limits(Baseline& baseline) {
  if (std::ranges::any_of(baseline.tests,
                          [](const TestRecord& test) { return fails(test) && !test.ran_away; }))
    excuse_if(baseline, [](const TestRecord& test) {
      return test.exceeded_limit() && !test.source->has_input();
    });
}

}  // namespace aprkit::detail
