#pragma once

#include <aprkit/section.hpp>

namespace aprkit::perturb {

/// Shows each point of a report beside its line.
class PointsSection : public SectionWriter {
public:
  std::vector<PageSection> write(std::string_view command, std::string_view json) override;
};

}  // namespace aprkit::perturb
