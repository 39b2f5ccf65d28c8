#include "search/stop_policy.hpp"

#include "helpers.hpp"

namespace aprkit::test {

TEST_CASE("a search without a patch stops only for a new round of tests", "[search]") {
  const StopPolicy policy{GENERATE(false, true), GENERATE(false, true)};
  CHECK_FALSE(policy.has_enough({.elapsed = Seconds(1000)}));
  CHECK(policy.has_enough({.is_new_round_due = true}));
}

TEST_CASE("the first patch ends a search, unless all are wanted", "[search]") {
  const bool can_compare = GENERATE(false, true);
  CHECK(StopPolicy{false, can_compare}.has_enough({.patches = 1}));
  CHECK_FALSE(StopPolicy{true, can_compare}.has_enough({.patches = 100}));
}

TEST_CASE("a suspect patch lets the search take ten times as long", "[search]") {
  const StopPolicy policy{.can_compare = GENERATE(false, true)};
  SearchState state{
      .patches = 3, .is_best_suspect = true, .elapsed = Seconds(99), .first_patch_at = Seconds(10)};
  CHECK_FALSE(policy.has_enough(state));
  for (const auto reason : {&SearchState::is_outlook_poor, &SearchState::is_too_late_to_judge}) {
    SearchState other = state;
    other.*reason = true;
    CHECK(policy.has_enough(other));
  }
  state.elapsed = Seconds(101);
  CHECK(policy.has_enough(state));
}

TEST_CASE("a full report takes only a patch that can displace its worst", "[search]") {
  const StopPolicy policy{.wants_all = true};
  SearchState state{.patches = 20, .edits_of_worst = 2};
  CHECK(policy.wants(state, 5));
  state.is_full = true;
  CHECK(policy.wants(state, 1));
  CHECK_FALSE(policy.wants(state, 2));
  state.is_worst_suspect = true;
  CHECK(policy.wants(state, 5));
}

TEST_CASE("the budget leaves time to compare, and stretches for a first patch", "[search]") {
  CHECK(StopPolicy{true, true}.share_of_search() < 1);
  CHECK(StopPolicy{true, false}.share_of_search() == 1);
  CHECK(StopPolicy{false, true}.share_of_confirmation(false) > 1);
  CHECK(StopPolicy{false, true}.share_of_confirmation(true) == 1);
}

}  // namespace aprkit::test
