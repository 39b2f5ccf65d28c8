#include "evidence/differential/shown_outcomes.hpp"

#include "helpers.hpp"

namespace aprkit::test {

TEST_CASE("a saved test outlasts the time in a banner, but not another result", "[differential]") {
  const Folder project(Overlay{});
  const auto passes = [&](const char* replay, const char* other) {
    const std::string script =
        script_for({"", "", "", Difference::Near::passing, replay},
                   {.output = "built 10:00:00\nnew\n"}, {.output = other}, false);
    return project.shell("(" + script + ") >/dev/null 2>&1; echo $?") == "0\n";
  };
  CHECK(passes("echo built 11:11:11; echo new", "built 10:00:00\nold\n"));
  CHECK_FALSE(passes("echo built 10:00:00; echo old", "built 10:00:00\nold\n"));
  // Here the time is what the patch changes.
  CHECK_FALSE(passes("echo built 11:11:11; echo new", "built 11:11:11\nnew\n"));
}

}  // namespace aprkit::test
