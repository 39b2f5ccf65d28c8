#pragma once

#include "report/markup.hpp"

namespace aprkit::detail {

/// A repair's candidates over time, on bands for its phases. Empty without a timeline.
Markup search_plot(Fields report);

}  // namespace aprkit::detail
