#pragma once

#include <aprkit/analysis.hpp>

namespace aprkit::invariants {

/// `aprkit invariants`.
class Command : public Analysis {
public:
  AnalysisResult run(const AnalysisContext& context) override;
};

}  // namespace aprkit::invariants
