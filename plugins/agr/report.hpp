#pragma once

#include <aprkit/analysis.hpp>

#include "loading.hpp"

namespace aprkit::agr {

AnalysisResult report_on(const Outcome& outcome, const Loaded& loaded);

}  // namespace aprkit::agr
