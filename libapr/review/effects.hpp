#pragma once

#include <map>
#include <span>
#include <string>

#include "source/syntax/records.hpp"

namespace aprkit::detail {

/// Tells code that can change something from code that only computes a value.
class Effects {
public:
  /// Of two functions of one name, that in the later program counts.
  explicit Effects(std::span<const ProgramRecord* const> programs);

  /// True also if it calls a function that is not known.
  bool has_effect(Node expression);
  /// False if the function is not one of the programs'.
  bool is_own_and_acts(const std::string& function);

private:
  bool acts(Node node, bool counts_locals);
  bool call_acts(Node call);

  std::map<std::string, const FunctionRecord*> functions_;
  std::map<std::string, bool> known_;
};

}  // namespace aprkit::detail
