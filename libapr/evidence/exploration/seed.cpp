#include "evidence/exploration/seed.hpp"

#include <algorithm>

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>

#include "instrument/drive/call_table.hpp"

namespace aprkit::detail::exploration {
namespace {

bool is_readable_text(std::string_view text) {
  return !text.empty() &&
         std::ranges::all_of(text, [](char c) { return llvm::isPrint(c) || llvm::isSpace(c); });
}

/// The pointer whose length or end this parameter gives, if there is one.
const SymbolRecord* buffer_measured_by(const FunctionRecord& function, std::size_t position) {
  for (std::size_t other = 0; other < function.parameters.size(); ++other) {
    if (extent_of_parameter(function, other) == position) return function.parameters[other];
  }
  return nullptr;
}

/// As in `sum(const int* values, size_t count)`.
bool counts_elements(const FunctionRecord& function, std::size_t position) {
  static const llvm::Regex count("len|size|count|num|nmemb|cap|^n$", llvm::Regex::IgnoreCase);
  return count.match(function.parameters[position]->name) &&
         std::ranges::any_of(function.parameters, [](const SymbolRecord* parameter) {
           const TypeRecord& type = *parameter->type;
           return type.kind == TypeKind::pointer && !type.element->is_private &&
                  (type.element->kind != TypeKind::record || type.element->size > 0) &&
                  !is_byte_type(*type.element);
         });
}

std::optional<Slot::Kind> slot_kind_of(const FunctionRecord& function, std::size_t position,
                                       const LoggedValue& value) {
  using Kind = LoggedValue::Kind;
  if (const SymbolRecord* buffer = buffer_measured_by(function, position)) {
    const bool is_room = value.kind == Kind::integer && !buffer->type->element->is_const;
    return is_room ? std::optional(Slot::Kind::capacity) : std::nullopt;
  }
  if (value.kind == Kind::real) return Slot::Kind::real;
  if (value.kind == Kind::integer)
    return counts_elements(function, position) ? Slot::Kind::capacity : Slot::Kind::integer;
  const TypeRecord& type = *function.parameters[position]->type;
  if (!value.has_text() || type.kind != TypeKind::pointer) return std::nullopt;
  if (type.element->is_const)
    return value.kind == Kind::bytes ? Slot::Kind::buffer : Slot::Kind::string;
  return is_readable_text(value.text) ? std::optional(Slot::Kind::string_in_place) : std::nullopt;
}

}  // namespace

std::size_t Variant::size() const {
  std::size_t sum = 0;
  for (const SlotValue& value : values) sum += value.text.size();
  return sum;
}

ProcessInput Variant::process_input() const {
  ProcessInput input;
  const SlotValues& own = values.empty() ? seed->values : values;
  for (std::size_t i = 0; i < own.size(); ++i) {
    const Slot& slot = seed->slots[i];
    if (slot.kind == Slot::Kind::arguments) {
      input.arguments = split_arguments(own[i].text);
    } else if (!own[i].is_null) {
      (slot.kind == Slot::Kind::file ? input.files[slot.name] : input.standard_input) = own[i].text;
    }
  }
  return input;
}

void take_slots(const ProcessInput& input, Seed& seed) {
  const auto add = [&](Slot slot, std::string text) {
    seed.slots.push_back(std::move(slot));
    seed.values.push_back({std::move(text)});
  };
  if (!input.arguments.empty()) add({Slot::Kind::arguments}, join_arguments(input.arguments));
  if (!input.standard_input.empty()) add({Slot::Kind::standard_input}, input.standard_input);
  for (const auto& [name, contents] : input.files) add({Slot::Kind::file, name}, contents);
}

void take_slots(const FunctionRecord& function, const std::vector<LoggedValue>& values,
                Seed& seed) {
  for (std::size_t position = 0; position < function.parameters.size(); ++position) {
    const std::string& name = function.parameters[position]->name;
    const LoggedValue* value = value_at(values, name);
    const auto kind = value != nullptr ? slot_kind_of(function, position, *value) : std::nullopt;
    if (!kind) continue;
    seed.slots.push_back(
        {*kind, name, position, extent_of_parameter(function, position).value_or(0)});
    seed.values.push_back({value->text, value->has_text() ? 0 : value->number});
  }
}

std::vector<std::string> split_arguments(std::string_view text) {
  std::vector<std::string> arguments;
  for (std::size_t end = 0; (end = text.find('\0')) != std::string_view::npos;
       text.remove_prefix(end + 1))
    arguments.emplace_back(text.substr(0, end));
  return arguments;
}

std::string join_arguments(std::span<const std::string> arguments) {
  std::string text;
  for (const std::string& argument : arguments)
    text.append(argument.substr(0, argument.find('\0'))).push_back('\0');
  return text;
}

}  // namespace aprkit::detail::exploration
