#include "evaluate/base_builds.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace aprkit::detail {

BaseBuild BaseBuilds::base_for(Worker& builder, BuildKind kind) const {
  const BaseBuild start = is_woven(kind) ? BaseBuild{&probed_, BuildKind::woven}
                                         : BaseBuild{&runner_.plain(), BuildKind::plain};
  if (kind == start.kind) return start;
  if (runner_.subject().build().is_whole()) return {start.snapshot, kind, false};

  const std::scoped_lock lock(mutex_);
  if (!converted_.contains(kind))
    converted_.emplace(kind, with_flags(builder, *start.snapshot, kind));
  const std::optional<Snapshot>& converted = converted_.at(kind);
  return converted ? BaseBuild{&*converted, kind} : start;
}

void BaseBuilds::give_up_sanitizers(std::string_view cause) const {
  has_sanitizers_ = false;
  runner_.run_control().log(
      LogLevel::warning,
      fmt::format("the sanitizers cannot be used, since {}; generated inputs can show a patch's "
                  "crashes and hangs, but not its memory errors",
                  cause));
}

std::optional<Snapshot> BaseBuilds::with_flags(Worker& builder, const Snapshot& start,
                                               BuildKind kind) const {
  const bool is_sanitized = kind == BuildKind::sanitized;
  runner_.run_control().set_activity(is_sanitized ? "building with sanitizers"
                                                  : "building with checks of arithmetic");
  Snapshot result = runner_.pool().new_snapshot();
  auto problem = runner_.add_flags(builder, start, kind, result);
  if (!problem && is_sanitized && !runs_sanitized(builder, result))
    problem =
        "the program that is run shows no sign of them, as when it is an old copy or the command "
        "drops ASAN_OPTIONS";
  if (!problem) return result;
  if (is_sanitized) {
    give_up_sanitizers(*problem);
  } else {
    runner_.run_control().log(
        LogLevel::warning,
        fmt::format("generated inputs are run without checks for overflows, since {}", *problem));
  }
  return std::nullopt;
}

bool BaseBuilds::runs_sanitized(Worker& worker, const Snapshot& build) const {
  const Subject& subject = runner_.subject();
  Input input;
  const auto test = std::ranges::find_if(subject.tests(), &TestCase::has_input);
  if (test != subject.tests().end()) input = {test->input, test->arguments};
  if (!subject.examples().empty()) input = subject.examples().front();
  return shows_sanitizers(runner_.run_input(
      worker, build, input,
      {.build = BuildKind::sanitized, .time_limit = Seconds(10), .is_diagnostic = true}));
}

}  // namespace aprkit::detail
