#pragma once

#include <functional>

#include <aprkit/section.hpp>

#include "support/files.hpp"

namespace aprkit::detail {

/// As `SectionWriter::write`, for all the writers that there are.
using SectionSource =
    std::function<std::vector<PageSection>(std::string_view command, std::string_view json)>;

/// As `aprkit::to_html`.
std::string write_page(std::string_view json_report, const fs::path& folder,
                       const SectionSource& sections);

}  // namespace aprkit::detail
