#pragma once

// The second phase: what the host's file lacks of the donor's functions and macros.

#include <functional>
#include <map>
#include <set>
#include <span>
#include <string>

#include "units.hpp"

namespace aprkit::grafter {

/// New names, by the keys of an alignment's renaming.
using Renaming = std::map<std::string, std::string>;

/// The bytes from the first lexeme to the last, with the names changed.
std::string renamed(SourceFile file, std::span<const Lexeme> lexemes, const Renaming& renaming,
                    const std::function<std::string(std::size_t, std::string)>& adjust = {});

/// Where a function's definition begins, with its result's type.
std::size_t definition_start(Function function);

class Port {
public:
  /// What it brings gets `prefix` before its name.
  Port(Node host, std::span<const Function> functions, std::string prefix)
      : host_(host), functions_(functions), prefix_(std::move(prefix)) {}

  /// Brings along what `code` uses, other than the names that `renaming` has, and adds to that.
  void bring_for(Node code, std::span<const Lexeme> lexemes, Renaming& renaming, int depth = 0);
  /// To stand before the host's function.
  [[nodiscard]] std::string text() const { return macros_ + definitions_; }

private:
  void bring_macro(SourceFile file, std::string_view name);
  std::string bring_function(Symbol callee, SourceFile user, int depth);

  Node host_;
  std::span<const Function> functions_;
  std::string prefix_;
  std::set<std::string, std::less<>> brought_;
  std::string macros_;
  std::string definitions_;
};

}  // namespace aprkit::grafter
