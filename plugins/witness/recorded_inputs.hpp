#pragma once

#include <aprkit/oracle.hpp>

namespace aprkit::witness {

/// For a project with no driver of its own, whose inputs the host makes of its recorded tests.
Judgement judge_recorded_inputs(const OracleContext& context);

}  // namespace aprkit::witness
