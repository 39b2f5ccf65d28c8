#include "evidence/exploration/call_slice.hpp"

#include <algorithm>
#include <set>

#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Regex.h>

namespace aprkit::detail::exploration {
namespace {

using Addresses = std::set<std::uint64_t>;

bool is_destructor(const FunctionRecord& function) {
  static const llvm::Regex name("free|destroy|clean_?up|release|dispose", llvm::Regex::IgnoreCase);
  return name.match(function.name);
}

bool is_query(const FunctionRecord& function) {
  static const llvm::Regex name(
      "(^|_)(get|is|has|to|peek)_|Get|Is[A-Z]|ToString|[Pp]rint|[Dd]ump|[Ee]qual|[Cc]ompare|"
      "(size|length|len|count|contains)$");
  return name.match(function.name) ||
         std::ranges::all_of(function.parameters, [](const SymbolRecord* parameter) {
           return parameter->type->kind != TypeKind::pointer || parameter->type->element->is_const;
         });
}

/// A constant text, or a variable of a plain type, can be written as it is and needs no call.
Addresses addresses_in(const std::vector<LoggedValue>& values, const CallTable& table,
                       bool only_direct) {
  Addresses addresses;
  for (const LoggedValue& value : values) {
    const bool is_direct = value.path.find_first_of(".-[") == std::string::npos;
    const TypeRecord* target =
        value.type < table.types.size() ? table.types[value.type]->element : nullptr;
    if (value.has_address() && target != nullptr && target->kind != TypeKind::function &&
        target->kind != TypeKind::pointer && (value.has_text() || !target->scalar) &&
        (is_direct || !only_direct) && !(value.has_text() && target->is_const))
      addresses.insert(value.number);
  }
  return addresses;
}

/// Without the objects that the call is given only to read, such as a table of settings.
Addresses writable_among(Addresses addresses, const LoggedCall& call, const CallTable& table) {
  for (const LoggedValue& value : call.before) {
    const TypeRecord* target =
        value.type < table.types.size() ? table.types[value.type]->element : nullptr;
    if (value.has_address() && target != nullptr && target->is_const) addresses.erase(value.number);
  }
  return addresses;
}

bool share_address(const Addresses& some, const Addresses& others) {
  return std::ranges::any_of(some, [&](std::uint64_t address) { return others.contains(address); });
}

}  // namespace

bool is_initializer(const FunctionRecord& function) {
  static const llvm::Regex name("init($|_|ial|[A-Z])|Init($|_|ial|[A-Z])");
  return name.match(function.name);
}

bool leads_to_later_call(const DriverLog& log, const CallTable& table) {
  const LoggedCall& call = log.calls[log.varied];
  if (!is_query(*table.functions[call.function])) return true;
  const LoggedValue* result = value_at(call.after, "return");
  return result != nullptr && result->has_address();
}

std::vector<std::size_t> calls_needed_by(std::size_t target, const DriverLog& log,
                                         const CallTable& table, bool has_new_values) {
  constexpr std::size_t most_calls = 24;
  std::vector<std::size_t> chosen{target};
  Addresses needed = addresses_in(log.calls[target].before, table, false);
  Addresses passed = addresses_in(log.calls[target].before, table, true);
  for (std::size_t i = target; i-- > 0 && chosen.size() < most_calls;) {
    const LoggedCall& call = log.calls[i];
    if (!call.has_returned || call.function >= table.functions.size()) continue;
    const FunctionRecord& function = *table.functions[call.function];
    const Addresses given = addresses_in(call.before, table, false);
    const Addresses direct = addresses_in(call.before, table, true);
    Addresses made = addresses_in(call.after, table, false);
    std::erase_if(made, [&](std::uint64_t address) { return given.contains(address); });
    const LoggedValue* result = value_at(call.after, "return");
    const bool gives_argument =
        result != nullptr && result->has_address() && passed.contains(result->number);
    const bool ends_earlier_use = i < log.varied && is_destructor(function);
    const bool is_needed =
        (i == log.varied && has_new_values) || gives_argument || share_address(made, needed) ||
        (share_address(writable_among(given, call, table), needed) && !is_query(function));
    if (is_needed && !ends_earlier_use) {
      chosen.insert(chosen.begin(), i);
      // What an initializer finds in its object is left over from another.
      const Addresses& read = is_initializer(function) ? direct : given;
      needed.insert(read.begin(), read.end());
      passed.insert(direct.begin(), direct.end());
      for (const std::uint64_t address : made) needed.erase(address);
    }
    // Before this, the memory held another object.
    const LoggedValue* object = call.before.empty() ? nullptr : &call.before.front();
    if (object != nullptr && object->has_address() &&
        (ends_earlier_use || is_initializer(function)))
      needed.erase(object->number);
  }
  return chosen;
}

}  // namespace aprkit::detail::exploration
