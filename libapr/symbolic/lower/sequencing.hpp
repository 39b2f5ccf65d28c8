#pragma once

#include <set>
#include <string>
#include <utility>

namespace clang {
class ASTContext;
}

namespace aprkit::detail::symbolic {

/// Each is a file's name, without its folder, and a line.
using SourceLines = std::set<std::pair<std::string, unsigned>>;

/// Where C leaves the order of two operands open, and one may change what the other reads, writes
/// or prints. Clang and gcc differ there, so a proof for one is none for the other. A call
/// through a pointer may do anything, unless the unit is the whole program.
SourceLines unsequenced_lines(clang::ASTContext& context, bool is_whole_program);

}  // namespace aprkit::detail::symbolic
