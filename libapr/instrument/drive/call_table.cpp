#include "instrument/drive/call_table.hpp"

#include <algorithm>
#include <map>

#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Regex.h>

#include "instrument/weave/call_hook.hpp"
#include "runtime/driver/protocol.h"

namespace aprkit::detail {
namespace {

bool points_to_bytes(const TypeRecord& type) {
  return type.kind == TypeKind::pointer && is_byte_type(*type.element);
}

bool is_plain_char(const TypeRecord& type) {
  return type.name.ends_with("char") && type.name.find("signed") == std::string::npos;
}

bool may_be_length(const TypeRecord& type) {
  return type.kind == TypeKind::integer && type.size >= 2 && !type.is_enumeration;
}

std::uint32_t driver_kind_of(const TypeRecord& type) {
  if (type.kind == TypeKind::none) return aprkit_void_type;
  if (type.kind == TypeKind::pointer) return aprkit_pointer_type;
  if (type.kind == TypeKind::array) return aprkit_array_type;
  if (type.kind == TypeKind::record) return aprkit_structure_type;
  if (!type.scalar || type.scalar == Scalar::extended) return aprkit_other_type;
  if (type.kind == TypeKind::floating) return aprkit_real_type;
  if (is_plain_char(type)) return aprkit_character_type;
  return static_cast<int>(*type.scalar) % 2 == 1 ? aprkit_signed_type : aprkit_unsigned_type;
}

/// A string tells its own length, and the sibling of one is more often its capacity.
std::optional<std::size_t> extent_of_member(const TypeRecord& structure, const Member& member) {
  if (!points_to_bytes(*member.type) || is_plain_char(*member.type->element)) return std::nullopt;
  for (const char* name : {"len", "length", "size"}) {
    const auto sibling = std::ranges::find(structure.members, name, &Member::name);
    if (sibling != structure.members.end() && may_be_length(*sibling->type) &&
        sibling->field.width == 0)
      return sibling - structure.members.begin();
  }
  return std::nullopt;
}

bool has_variable_argument(const FunctionRecord& function) {
  return std::ranges::any_of(function.parameters, [](const SymbolRecord* parameter) {
    const TypeRecord& type = *parameter->type;
    return type.kind == TypeKind::pointer
               ? is_byte_type(*type.element) && type.element->kind != TypeKind::none
               : type.scalar.has_value();
  });
}

class TableWriter {
public:
  explicit TableWriter(CallTable& table) : table_(table) {}

  void add(const FunctionRecord& function) {
    std::vector<aprkit_member> parameters;
    parameters.reserve(function.parameters.size());
    for (const SymbolRecord* parameter : function.parameters) {
      parameters.push_back({name(parameter->name), type(*parameter->type), 0, 0,
                            counted_from_one(extent_of_parameter(function, parameters.size()))});
    }
    const std::uint32_t result = type(*function.result_type);
    functions_.push_back({name(function.name), append(parameters), size_of(parameters), result,
                          has_variable_argument(function) ? 1U : 0U});
    table_.functions.push_back(&function);
  }

  void finish() {
    write(std::vector{aprkit_table{size_of(types_), size_of(members_), size_of(functions_)}});
    write(types_);
    write(members_);
    write(functions_);
    table_.bytes += names_;
  }

private:
  template <class Items>
  static std::uint32_t size_of(const Items& items) {
    return static_cast<std::uint32_t>(items.size());
  }

  static std::uint32_t counted_from_one(std::optional<std::size_t> position) {
    return position ? static_cast<std::uint32_t>(*position) + 1 : 0;
  }

  template <class Item>
  void write(const std::vector<Item>& items) {
    table_.bytes.append(reinterpret_cast<const char*>(items.data()), items.size() * sizeof(Item));
  }

  std::uint32_t name(const std::string& text) {
    const std::uint32_t start = size_of(names_);
    names_.append(text).push_back('\0');
    return start;
  }

  std::uint32_t append(const std::vector<aprkit_member>& members) {
    const std::uint32_t first = size_of(members_);
    members_.insert(members_.end(), members.begin(), members.end());
    return first;
  }

  /// Each translation unit has records of its own, which would make the table large. But what a
  /// pointer leads to may be complete in one unit and not in another.
  std::uint32_t type(const TypeRecord& record) {
    const std::size_t inner_size = record.element != nullptr ? record.element->size : 0;
    const auto [known, is_new] =
        numbers_.try_emplace({record.name, record.size, inner_size}, size_of(types_));
    const std::uint32_t number = known->second;
    if (!is_new) return number;
    types_.emplace_back();
    table_.types.push_back(&record);
    std::vector<aprkit_member> members;
    for (const Member& member : record.members) {
      if (record.is_private) break;
      members.push_back({name(member.name), type(*member.type),
                         static_cast<std::uint32_t>(member.field.bit), member.field.width,
                         counted_from_one(extent_of_member(record, member))});
    }
    const std::uint32_t element = record.element != nullptr ? type(*record.element) : number;
    types_[number] = {driver_kind_of(record),    static_cast<std::uint32_t>(record.size),
                      record.is_const ? 1U : 0U, element,
                      append(members),           size_of(members)};
    return number;
  }

  CallTable& table_;
  std::vector<aprkit_type> types_;
  std::vector<aprkit_member> members_;
  std::vector<aprkit_function> functions_;
  std::string names_;
  std::map<std::tuple<std::string, std::size_t, std::size_t>, std::uint32_t> numbers_;
};

}  // namespace

CallTable::CallTable(std::span<const FileRecord* const> files) {
  std::multimap<std::string, const FunctionRecord*> by_name;
  for (const FileRecord* file : files) {
    for (const auto& function : file->functions) {
      if (shows_its_values(*function)) by_name.emplace(function->name, function.get());
    }
  }
  TableWriter writer(*this);
  for (const auto& [name, function] : by_name) {
    if (by_name.count(name) == 1) writer.add(*function);
  }
  writer.finish();
}

bool is_byte_type(const TypeRecord& type) {
  return type.kind == TypeKind::none ||
         (type.kind == TypeKind::integer && type.size == 1 && type.scalar != Scalar::boolean);
}

bool is_length_parameter(const SymbolRecord& parameter) {
  static const llvm::Regex length("len|size|count|num|bytes|chars|sz|cap|max|^n$|^l$",
                                  llvm::Regex::IgnoreCase);
  return may_be_length(*parameter.type) && length.match(parameter.name);
}

std::optional<std::size_t> extent_of_parameter(const FunctionRecord& function,
                                               std::size_t position) {
  static const llvm::Regex end("end|last|limit|stop", llvm::Regex::IgnoreCase);
  const std::vector<const SymbolRecord*>& all = function.parameters;
  const auto is_length = [&](std::size_t other) {
    return other < all.size() && is_length_parameter(*all[other]);
  };
  const auto is_end = [&](std::size_t other) {
    return other > 0 && other < all.size() && points_to_bytes(*all[other]->type) &&
           points_to_bytes(*all[other - 1]->type) && end.match(all[other]->name);
  };
  if (!points_to_bytes(*all[position]->type) || is_end(position)) return std::nullopt;
  if (is_length(position + 1) || is_end(position + 1)) return position + 1;
  const bool is_taken = position >= 2 && points_to_bytes(*all[position - 2]->type);
  return is_length(position - 1) && !is_taken ? std::optional(position - 1) : std::nullopt;
}

bool is_public_function(const FunctionRecord& function) {
  return is_public_header(function.header) && !function.name.starts_with('_');
}

}  // namespace aprkit::detail
