#pragma once

// What a harness needs to know of a source file.

#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "source/syntax/front_end.hpp"
#include "symbolic/verify/object_types.hpp"

namespace aprkit::detail::symbolic {

/// A number within a parameter or result.
struct Leaf {
  /// What follows the variable's name: `[2].x`.
  std::string path;
  DataType::Kind kind = DataType::Kind::signed_integer;
  /// 1 for `_Bool`.
  unsigned width = 32;
};

struct Argument {
  std::string name;
  /// Of the variable that is passed. For a pointer that is an array.
  std::string type;
  std::vector<Leaf> leaves = {};
  /// The entry can write to it.
  bool is_result = false;
  /// Its declaration gives no length.
  bool is_open_ended = false;
  bool is_string = false;
  /// It is `argv`. The variable has a row for each word, and the argument before it counts them.
  bool is_word_list = false;
  /// It is a constant string that comes without a length, so no byte lies past its terminator.
  bool ends_at_terminator = false;
};

struct EntrySignature {
  std::vector<Argument> arguments = {};
  /// Unset for `void`.
  std::optional<Argument> result = {};
  /// Why its inputs, or its result, cannot be had; else empty.
  std::string obstacle = {};
  std::string result_obstacle = {};
  /// The variables of its file that can be written, and are made of numbers.
  std::vector<Argument> globals = {};
  /// It is a `void main`, whose exit status is compared all the same.
  bool has_any_status = false;
};

struct SourceInterface {
  std::optional<EntrySignature> entry;
  /// The functions that other files can call, and those that only this one can.
  std::set<std::string> exported;
  std::set<std::string> internal;
  /// The functions that it uses and does not define, with their results if those are numbers.
  std::map<std::string, std::optional<Leaf>> imported;
  /// That of the function, as it is spelled; empty if it has no `main`.
  std::string type_of_main;
  std::vector<CompileError> errors;
};

/// An array of no stated length gets `length` elements. Unless `types` is null, the unit's are
/// added to it.
SourceInterface read_interface(const CompileCommand& command, const SourceView& view,
                               const std::string& entry, std::size_t length,
                               ObjectTypes* types = nullptr);

}  // namespace aprkit::detail::symbolic
