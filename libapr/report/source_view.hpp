#pragma once

#include <span>

#include <aprkit/section.hpp>

#include "report/markup.hpp"

namespace aprkit::detail {

Markup diff_view(const std::string& diff);

/// Both show the marked lines among their neighbours. Of a file that is gone, or no longer has
/// those lines, they show only what the report quotes.
Markup suspicion_view(Fields locations, const fs::path& root);
Markup notes_view(std::span<const LineNote> notes, const fs::path& root);

}  // namespace aprkit::detail
