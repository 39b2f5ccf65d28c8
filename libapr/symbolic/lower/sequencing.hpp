#pragma once

#include <array>
#include <map>
#include <set>
#include <string>
#include <utility>

#include "symbolic/lower/locations.hpp"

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

using Locations = std::set<Location>;

/// What evaluating an expression, or calling a function, may do.
struct SideEffects {
  Locations reads = {};
  Locations writes = {};
  bool uses_streams = false;
  /// One operand that ends the run can hide a fault in another.
  bool may_exit = false;
  bool may_fault = false;
  /// Functions of other units, whose effects are not among these.
  std::set<std::string> open_callees = {};

  void add(const SideEffects& other) {
    reads.insert(other.reads.begin(), other.reads.end());
    writes.insert(other.writes.begin(), other.writes.end());
    uses_streams = uses_streams || other.uses_streams;
    may_exit = may_exit || other.may_exit;
    may_fault = may_fault || other.may_fault;
    open_callees.insert(other.open_callees.begin(), other.open_callees.end());
  }
  [[nodiscard]] bool acts() const { return !writes.empty() || uses_streams; }
  friend bool operator==(const SideEffects&, const SideEffects&) = default;
};

using EffectsByName = std::map<std::string, SideEffects>;

/// What the external functions of a program's units may do, as another unit sees it.
class ExternalEffects {
public:
  void add_unit(clang::ASTContext& context);
  /// After all units have been added.
  [[nodiscard]] EffectsByName with_callees() const;

private:
  EffectsByName own_;
};

/// Where C leaves the order of two operands open, and one may change what the other reads, writes
/// or prints. Clang and gcc differ there, so a proof for one is none for the other. A call
/// through a pointer may do anything, unless the unit is the whole program. So may a function of
/// another unit that is not among `external`.
OpenLines unsequenced_lines(clang::ASTContext& context, bool is_whole_program,
                            const EffectsByName& external);

}  // namespace aprkit::detail::symbolic
