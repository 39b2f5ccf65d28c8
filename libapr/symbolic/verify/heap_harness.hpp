#pragma once

// The harness for an entry whose inputs are an `InputHeap`. One build serves all inputs: a real run
// gets its blocks as the program's arguments, and prints its memory at the end.

#include <string>
#include <string_view>

#include "symbolic/verify/object_types.hpp"

namespace aprkit::detail::symbolic {

/// Defines `start_function`, for the engine and the user's compiler alike.
std::string write_heap_epilogue(const std::string& entry, const ObjectTypes& types);

/// What that needs in a real build, after the usual support.
///
/// The arguments are three lists, each after its length: the sizes of the blocks, with -1 for a
/// function; bytes, as block, offset and value; and pointers, as block, offset, target and offset.
///
/// The output ends with `memory_mark`, and a line for each block: a letter, its address, its size,
/// and its first bytes in hexadecimal. The letter is `b` for a block on the heap, of which the
/// inputs come first, `f` for one that is freed, `r` for the result or a global, and `s` for text
/// in static memory.
std::string write_heap_support();
inline constexpr std::string_view memory_mark = "\naprkit: memory\n";

/// With a space before them. The support takes the place of the allocator, and tells addresses from
/// small numbers only if they are high.
inline constexpr std::string_view heap_flags =
    " -fPIE -pie "
    "-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free,--wrap=strdup,--wrap=strndup";

}  // namespace aprkit::detail::symbolic
