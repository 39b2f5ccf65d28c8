#pragma once

#include <aprkit/edit.hpp>

namespace aprkit::templates {

/// Whether the edits take away the last read of a local or a parameter. Its author computed or
/// passed it for a reason, so such a candidate is mostly a deletion in disguise.
bool orphans_variable(const Candidate& edits, Program program);

}  // namespace aprkit::templates
