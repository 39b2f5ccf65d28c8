#pragma once

#include <aprkit/analysis.hpp>

namespace aprkit::grafter {

/// `aprkit clones`.
class Command : public Analysis {
public:
  AnalysisResult run(const AnalysisContext& context) override;
};

}  // namespace aprkit::grafter
