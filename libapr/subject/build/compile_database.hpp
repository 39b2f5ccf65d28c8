#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "source/syntax/front_end.hpp"

namespace aprkit::detail {

/// The entries of a `compile_commands.json`, in either of its forms, with absolute, normal paths.
/// Throws `Error`, naming `origin`, if it is malformed.
std::vector<CompileCommand> parse_compile_database(std::string_view json, std::string_view origin);

/// The `compile_commands.json` in `folder`, or else the first in a folder directly below it.
std::optional<fs::path> find_compile_database(const fs::path& folder);

std::vector<std::string> words_of_response_file(std::string_view text);

/// Puts the text of each `@FILE` among the arguments in its place, if the file is still there.
void expand_response_files(CompileCommand& command, const SourceView& view);

}  // namespace aprkit::detail
