#pragma once

#include <array>
#include <map>
#include <set>
#include <string>
#include <utility>

namespace clang {
class ASTContext;
class Expr;
class SourceManager;
}  // namespace clang

namespace aprkit::detail::symbolic {

/// C gives only the sign of their results, so Clang is told that they are not built in.
inline constexpr std::array comparing_functions{"memcmp", "strcasecmp", "strcmp", "strncasecmp",
                                                "strncmp"};

/// Lines whose meaning the compiler may choose, each with what it has there. A line is a file's
/// name, without its folder, and a number.
using OpenLines = std::map<std::pair<std::string, unsigned>, std::string>;

void add_open_line(const clang::Expr& expression, const clang::SourceManager& sources,
                   const char* cause, OpenLines& lines);

/// The external functions of a program's units that write nothing but their own locals, print
/// nothing, and do not exit.
class ReadOnlyFunctions {
public:
  void add_unit(clang::ASTContext& context);
  /// After all units have been added.
  [[nodiscard]] std::set<std::string> names() const;

private:
  /// Those that are such if these functions of other units are too.
  std::map<std::string, std::set<std::string>> callees_;
};

/// Where C leaves the order of two operands open, and one may change what the other reads, writes
/// or prints. Clang and gcc differ there, so a proof for one is none for the other. A call
/// through a pointer may do anything, unless the unit is the whole program. So may a function of
/// another unit that is not `read_only`.
OpenLines unsequenced_lines(clang::ASTContext& context, bool is_whole_program,
                            const std::set<std::string>& read_only);

}  // namespace aprkit::detail::symbolic
