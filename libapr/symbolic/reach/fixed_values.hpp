#pragma once

#include <optional>

#include "source/syntax/records.hpp"

namespace aprkit::detail::symbolic {

/// The value of an integer variable of static storage that only its own file can name, and that
/// nothing there writes. Empty for any other.
std::optional<long double> fixed_value_of(const SymbolRecord& variable, const FileRecord& file);

/// What a function of the file returns, if it does nothing but return an integer constant.
std::optional<long double> fixed_result_of(const std::string& name, const FileRecord& file);

}  // namespace aprkit::detail::symbolic
