#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "source/syntax/records.hpp"

namespace aprkit::detail {

/// The functions that test code can call, and their types, as the driver is told of them. Its logs
/// name both by their positions here.
struct CallTable {
  /// The files' records must outlive it. Functions that share their name are left out.
  explicit CallTable(std::span<const FileRecord* const> files);

  std::vector<const FunctionRecord*> functions;
  std::vector<const TypeRecord*> types;
  /// In the format of runtime/driver/protocol.h.
  std::string bytes;
};

/// Whether it is `char`, `unsigned char` or `void`, with any qualifiers.
bool is_byte_type(const TypeRecord& type);

/// Whether its type and name suggest that it counts something.
bool is_length_parameter(const SymbolRecord& parameter);

/// For a parameter that points to bytes: the position of the one that seems to give their number,
/// or to point to their end.
std::optional<std::size_t> extent_of_parameter(const FunctionRecord& function,
                                               std::size_t position);

/// Whether the project's users are meant to call it.
bool is_public_function(const FunctionRecord& function);

}  // namespace aprkit::detail
