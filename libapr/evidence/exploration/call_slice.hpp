#pragma once

#include <cstddef>
#include <vector>

#include "instrument/drive/call_table.hpp"
#include "subject/drivers/driver_log.hpp"

namespace aprkit::detail::exploration {

/// Whether its name says that it gives an object its first values.
bool is_initializer(const FunctionRecord& function);

/// Whether the arguments of the varied call can bear on what later calls are given.
bool leads_to_later_call(const DriverLog& log, const CallTable& table);

/// The positions, in order, of the calls that the one at `target` needs, with that one last: those
/// that have made or changed what its pointers lead to. It goes by addresses and by the functions'
/// names, so it is a guess, which a run of the result must confirm. The varied call is among them
/// if it `has_new_values`.
std::vector<std::size_t> calls_needed_by(std::size_t target, const DriverLog& log,
                                         const CallTable& table, bool has_new_values);

}  // namespace aprkit::detail::exploration
