#pragma once

#include <aprkit/analysis.hpp>

namespace aprkit::signals {

/// `aprkit signals`.
class Command : public Analysis {
public:
  AnalysisResult run(const AnalysisContext& context) override;
};

}  // namespace aprkit::signals
