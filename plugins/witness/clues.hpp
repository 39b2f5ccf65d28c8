#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include <aprkit/oracle.hpp>

namespace aprkit::witness {

/// What tells correct patches from overfitted ones. A count enters by its logarithm.
enum class Clue : std::uint8_t {
  // Of the run as a whole
  constant,
  passing_tests,
  variety_of_outputs,
  // Of the patch's behaviour on the samples
  dead_code,
  revived_code,
  breaks_symmetry,
  leaves_asymmetry,
  completes_symmetry,
  breaks_trend,
  leaves_exception,
  completes_trend,
  new_faults,
  cures_fault,
  changes_only_tests,
  change_despite_passes,
  change_near_failure,
  more_outputs,
  fewer_outputs,
  odd_outputs,
  // Of its text
  added_tokens,
  places,
  unfamiliar_code,
  constant_for_variable,
  larger_constant,
  wider_type,
  moved_boundary,
  other_string,
  only_deletes,
  count,
};

inline constexpr auto clue_count = static_cast<std::size_t>(Clue::count);

class Clues {
public:
  /// `remark` is a sentence for the user, if the clue is worth one.
  void note(Clue clue, double value, std::string remark = {}) {
    values_.at(static_cast<std::size_t>(clue)) = value;
    if (value != 0) remarks_.at(static_cast<std::size_t>(clue)) = std::move(remark);
  }

  [[nodiscard]] const std::array<double, clue_count>& values() const { return values_; }
  [[nodiscard]] const std::array<std::string, clue_count>& remarks() const { return remarks_; }

private:
  std::array<double, clue_count> values_{};
  std::array<std::string, clue_count> remarks_;
};

void note_behaviour(const OracleContext& context, DifferentialTester tester, Clues& clues);
void note_text(const OracleContext& context, Clues& clues);

inline Clues clues_of(const OracleContext& context, DifferentialTester tester) {
  Clues clues;
  note_behaviour(context, tester, clues);
  note_text(context, clues);
  return clues;
}

}  // namespace aprkit::witness
