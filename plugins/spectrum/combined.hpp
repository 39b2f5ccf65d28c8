#pragma once

#include <aprkit/localizer.hpp>

namespace aprkit::spectrum {

/// Weighs the clues of clues.hpp together. Where the tests give no slices, it is Ochiai.
class CombinedLocalizer : public FaultLocalizer {
public:
  Ranking rank(const LocalizeContext& context) override;
};

}  // namespace aprkit::spectrum
