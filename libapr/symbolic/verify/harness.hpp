#pragma once

// The C that calls an entry with its inputs and prints its results. The engine and the user's
// compiler get the same text. Natively, the input values are the program's arguments.

#include <csignal>
#include <map>
#include <optional>
#include <string>

#include "symbolic/verify/entry_signature.hpp"

namespace aprkit::detail::symbolic {

/// What a native run dies of when an assumption fails.
inline constexpr int assumption_signal = SIGUSR1;

/// Defines `start_function`. Results are printed as `labels` names them, and only those arguments
/// that it marks as results.
std::string write_epilogue(const std::string& entry, const EntrySignature& signature,
                           const EntrySignature& labels);

/// A source that defines those of `imported` that belong to a specification and, with `has_main`,
/// what the epilogue needs. Empty if there is nothing to define.
std::string write_support(const std::map<std::string, std::optional<Leaf>>& imported,
                          bool has_main);

/// Gives the program's own `main` another symbol. A macro would lose its implicit `return 0`.
std::string write_prelude(const std::string& type_of_main);

}  // namespace aprkit::detail::symbolic
