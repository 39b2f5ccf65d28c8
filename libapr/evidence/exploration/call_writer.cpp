#include "evidence/exploration/call_writer.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <llvm/ADT/StringExtras.h>

#include "evidence/exploration/call_slice.hpp"
#include "support/text.hpp"

namespace aprkit::detail::exploration {
namespace {

using ValueKind = LoggedValue::Kind;

/// Thrown for an argument that only the test can make.
struct Unwritable {};

std::string declaration_of(const TypeRecord& type, const std::string& name) {
  if (type.name.find_first_of("([") != std::string::npos) throw Unwritable();
  return type.name + (type.name.ends_with('*') ? "" : " ") + name;
}

std::string without_const(const TypeRecord& type) {
  if (!type.is_const) return type.name;
  return type.kind == TypeKind::pointer ? type.name.substr(0, type.name.rfind('*') + 1)
                                        : replace_all(type.name, "const ", "");
}

/// The rest of `path` if it leads on from `start`.
std::optional<std::string> path_beyond(const std::string& path, const std::string& start) {
  const bool leads_on = path.size() > start.size() && path.starts_with(start) &&
                        std::string_view(".-[").find(path[start.size()]) != std::string_view::npos;
  return leads_on ? std::optional(path.substr(start.size())) : std::nullopt;
}

/// `&a` and `->b` make `a.b`.
std::string joined_path(const std::string& start, const std::string& rest) {
  if (!start.starts_with('&') || rest.empty()) return start + rest;
  return start.substr(1) + (rest.starts_with("->") ? "." + rest.substr(2) : rest.substr(3));
}

class CallWriter {
public:
  CallWriter(const CallTable& table, WritingChoices choices) : table_(table), choices_(choices) {}

  void add(const LoggedCall& call) {
    if (call.function >= table_.functions.size()) throw Unwritable();
    call_ = &call;
    function_ = table_.functions[call.function];
    result_.functions.push_back(function_);
    names_.insert(function_->name);
    roots_.clear();
    std::vector<std::string> arguments;
    arguments.reserve(function_->parameters.size());
    for (const SymbolRecord* parameter : function_->parameters)
      arguments.push_back(roots_[parameter->name] = argument_for(*parameter));
    const std::string text = fmt::format("{}({})", function_->name, fmt::join(arguments, ", "));
    if (function_->result_type->kind == TypeKind::none) {
      lines_.push_back({text + ";"});
    } else {
      const std::string name = roots_["return"] = fmt::format("aprkit_{}_", lines_.size());
      lines_.push_back({text + ";", name, declaration_of(*function_->result_type, name)});
    }
    for (const LoggedValue& value : call.after) learn(value);
  }

  void check(const Divergence::Part& part) {
    const LoggedValue* value = value_at(call_->after, part.name);
    if (value == nullptr) return;
    const std::string place = expression_of(part.name);
    std::string test = fmt::format("{} == {}", place, part.after);
    if (value->kind == ValueKind::pointer ||
        (value->has_text() && part.before == "NULL" && value->text.empty())) {
      test = place + " != NULL";
    } else if (value->has_text()) {
      // A text that goes on with the patch differs in its bytes, and one that ends, in its end.
      const bool is_start = part.before.starts_with(part.after.substr(0, part.after.size() - 1));
      test = value->kind == ValueKind::string && (is_start || value->text.size() < 200) &&
                     type_of(*value).element->name.ends_with("char") &&
                     !type_of(*value).element->name.ends_with("signed char")
                 ? fmt::format("strcmp({}, {}) == 0", place, part.after)
                 : fmt::format(
                       "memcmp({}, {}, {}) == 0", place, part.after,
                       value->text.size() + (is_start && value->kind == ValueKind::string ? 1 : 0));
    } else if (part.after == "NAN") {
      test = fmt::format("isnan({})", place);
    } else if (value->kind == ValueKind::real && part.after.ends_with("0.0") &&
               part.before.ends_with("0.0")) {
      test += fmt::format(" && {}signbit({})", part.after.starts_with('-') ? "" : "!", place);
    }
    lines_.push_back({fmt::format("assert({});", test)});
  }

  WrittenCalls finish() {
    for (std::size_t i = 0; i < lines_.size(); ++i) {
      const auto& [text, name, declaration] = lines_[i];
      std::string start;
      if (!name.empty() && (choices_.keeps_results || is_used_after(i, name))) {
        // Only now is it known which results need a name.
        const std::string chosen = new_name("result");
        for (Line& later : std::span(lines_).subspan(i + 1))
          later.text = replace_all(later.text, name, chosen);
        const std::string variable = replace_all(declaration, name, chosen);
        if (choices_.keeps_results) result_.definitions += variable + ";\n";
        start = (choices_.keeps_results ? chosen : variable) + " = ";
      }
      result_.statements += fmt::format("  {}{}\n", start, text);
    }
    return std::move(result_);
  }

private:
  struct Line {
    std::string text;
    /// Of the variable that takes the call's result.
    std::string name = {};
    std::string declaration = {};
  };

  struct Object {
    std::string expression;
    const TypeRecord* type;
    /// The test has declared it, and so may have set its members between calls.
    bool is_tests = false;
    /// For a text of the test's.
    std::size_t size = 0;
  };

  [[nodiscard]] bool is_used_after(std::size_t line, const std::string& name) const {
    return std::ranges::any_of(std::span(lines_).subspan(line + 1), [&](const Line& later) {
      return later.text.find(name) != std::string::npos;
    });
  }

  [[nodiscard]] const TypeRecord& type_of(const LoggedValue& value) const {
    if (value.type >= table_.types.size()) throw Unwritable();
    return *table_.types[value.type];
  }

  std::string new_name(const std::string& path) {
    const std::size_t end = path.find_last_not_of("[]0123456789") + 1;
    const std::size_t start = path.find_last_of(".>", end - 1) + 1;
    const std::string stem = path.substr(start, end - start);
    std::string name = stem;
    for (int number = 2; !names_.insert(name).second; ++number)
      name = fmt::format("{}{}", stem, number);
    return name;
  }

  [[nodiscard]] std::string expression_of(const std::string& path) const {
    const std::string root = path.substr(0, path.find_first_of(".-["));
    const auto known = roots_.find(root);
    if (known == roots_.end() || (known->second.starts_with('(') && root != path))
      throw Unwritable();
    return joined_path(known->second, path.substr(root.size()));
  }

  void learn(const LoggedValue& value) {
    const std::string root = value.path.substr(0, value.path.find_first_of(".-["));
    if (!roots_.contains(root) || roots_[root].starts_with('(')) return;
    const std::string place = expression_of(value.path);
    held_[place] = {value.kind, value.number};
    const TypeRecord& type = type_of(value);
    if (value.has_address() && type.kind == TypeKind::pointer &&
        !(value.has_text() && type.element->is_const))
      objects_.try_emplace(value.number, Object{place, &type});
  }

  void declare(const std::string& declaration) {
    lines_.push_back({(choices_.keeps_results ? "static " : "") + declaration + ";"});
  }

  std::string argument_for(const SymbolRecord& parameter) {
    const TypeRecord& type = *parameter.type;
    if (type.kind == TypeKind::record && !type.is_private) {
      const std::string name = new_name(parameter.name);
      declare(declaration_of({.name = without_const(type)}, name) + " = {0}");
      set_members(parameter.name, name, true, 1);
      return name;
    }
    const LoggedValue* value = value_at(call_->before, parameter.name);
    if (value == nullptr) throw Unwritable();
    return expression_for(*value, 0);
  }

  std::string expression_for(const LoggedValue& value, int depth) {
    if (value.kind == ValueKind::unreadable) throw Unwritable();
    if (!value.has_address()) return shown_value(value, table_);
    const TypeRecord& type = type_of(value);
    if (type.kind != TypeKind::pointer) throw Unwritable();
    if (type.element->kind == TypeKind::function) return stand_in_for(value);
    const auto known = objects_.find(value.number);
    if (known == objects_.end())
      return value.has_text() ? text_for(value) : new_object(value, depth);
    const Object object = known->second;
    if (object.is_tests && !value.has_text() && depth < 2)
      set_members(value.path, object.expression, false, depth + 1);
    const bool fits = without_const(*object.type->element) == without_const(*type.element) ||
                      type.element->kind == TypeKind::none;
    return fits ? object.expression : fmt::format("({}){}", type.name, object.expression);
  }

  std::string text_for(const LoggedValue& value) {
    const TypeRecord& type = type_of(value);
    if (auto outer = objects_.upper_bound(value.number); outer != objects_.begin()) {
      const auto& [start, object] = *std::prev(outer);
      if (object.size > 0 && value.number - start <= object.size)
        return fmt::format("({} + {})", object.expression, value.number - start);
    }
    const bool is_plain = type.element->name == "const char";
    if (value.kind == ValueKind::string && type.element->is_const)
      return (is_plain ? "" : "(" + type.name + ")") + c_string(value.text);
    const std::string name = new_name(value.path);
    const std::string element =
        type.element->kind == TypeKind::none ? "char" : without_const(*type.element);
    const bool has_contents = type.element->is_const || std::ranges::all_of(value.text, [](char c) {
                                return llvm::isPrint(c) || llvm::isSpace(c);
                              });
    constexpr std::size_t spare_room = 256;
    const std::size_t size = value.text.size() + (value.kind == ValueKind::string ? spare_room : 0);
    declare(fmt::format("{}{} {}[{}] = {}", type.element->is_const ? "const " : "", element, name,
                        size == 0 || (type.element->is_const && choices_.needs_terminator)
                            ? ""
                            : std::to_string(size),
                        c_string(has_contents ? value.text : "")));
    objects_[value.number] = {name, &type, false, size};
    return name;
  }

  std::string new_object(const LoggedValue& value, int depth) {
    const TypeRecord& type = type_of(value);
    const TypeRecord& target = *type.element;
    if (depth > 1 || target.is_private || (target.size == 0 && target.kind != TypeKind::none))
      throw Unwritable();
    const std::string name = new_name(value.path);
    // What a pointer to void leads to is mostly only kept, as in a container.
    const std::string declaration = target.kind == TypeKind::none
                                        ? "long " + name
                                        : declaration_of({.name = without_const(target)}, name);
    const std::uint64_t count = target.kind != TypeKind::none ? count_after(value.path) : 1;
    declare(count > 1 ? fmt::format("{}[{}] = {{0}}", declaration, count)
                      : declaration + (target.kind == TypeKind::record ? " = {0}" : " = 0"));
    std::string address = count > 1 ? name : "&" + name;
    objects_[value.number] = {address, &type, true};
    if (!is_initializer(*function_) || target.is_const)
      set_members(value.path, address, true, depth + 1);
    return address;
  }

  /// How many elements a pointer must lead to, if the next parameter seems to count them. Else 1.
  [[nodiscard]] std::uint64_t count_after(const std::string& parameter) const {
    constexpr std::uint64_t most = 4096;
    const std::vector<const SymbolRecord*>& all = function_->parameters;
    const auto own = std::ranges::find(all, parameter, &SymbolRecord::name);
    if (all.end() - own < 2 || !is_length_parameter(*own[1])) return 1;
    const LoggedValue* count = value_at(call_->before, own[1]->name);
    return count != nullptr && count->number <= most ? count->number : 1;
  }

  /// At the first sight of an object, what the call overwrites may never have been set.
  void set_members(const std::string& path, const std::string& object, bool is_new, int depth) {
    std::string inner_pointer;
    for (const LoggedValue& value : call_->before) {
      const auto rest = path_beyond(value.path, path);
      if (!rest || (!inner_pointer.empty() && path_beyond(value.path, inner_pointer))) continue;
      if (value.kind == ValueKind::pointer) inner_pointer = value.path;
      const std::string place = joined_path(object, *rest);
      const LoggedValue* later = value_at(call_->after, value.path);
      const bool is_overwritten =
          later != nullptr && (later->kind != value.kind || later->number != value.number);
      const auto [held, is_unknown] = held_.try_emplace(place, value.kind, value.number);
      const bool is_set =
          is_unknown ? value.number == 0 : held->second == std::pair(value.kind, value.number);
      held->second = {value.kind, value.number};
      if (is_set || (is_new && is_overwritten && !objects_.contains(value.number))) continue;
      try {
        const std::string source = expression_for(value, depth);
        lines_.push_back({fmt::format("{} = {};", place, source)});
      } catch (const Unwritable&) {
        continue;
      }
    }
  }

  /// The type's name is such as `int (*)(void *, int)`.
  std::string stand_in_for(const LoggedValue& value) {
    const std::string& type = type_of(value).name;
    const auto [known, is_new] = stand_ins_.try_emplace(type);
    if (!is_new && !known->second.empty()) return known->second;
    const auto [result, rest] = llvm::StringRef(type).split("(*)(");
    if (rest.empty() || rest.contains('(') || rest.contains("...")) throw Unwritable();
    std::vector<std::string> parameters;
    for (const llvm::StringRef parameter : llvm::split(rest.drop_back(), ", ")) {
      if (parameter != "void" && !parameter.empty())
        parameters.push_back(declaration_of({.name = parameter.str()},
                                            fmt::format("unused{}", parameters.size() + 1)));
    }
    known->second = new_name("do_nothing");
    result_.definitions += fmt::format(
        "static {}({}) {{{}}}\n", declaration_of({.name = result.rtrim().str()}, known->second),
        parameters.empty() ? "void" : fmt::to_string(fmt::join(parameters, ", ")),
        result.rtrim() == "void" ? "" : " return 0; ");
    return known->second;
  }

  const CallTable& table_;
  WritingChoices choices_;
  WrittenCalls result_;
  std::vector<Line> lines_;
  std::set<std::string> names_{"main", "assert", "index", "time"};
  /// By their addresses in the log.
  std::map<std::uint64_t, Object> objects_;
  /// What is known to be at each place.
  std::map<std::string, std::pair<ValueKind, std::uint64_t>> held_;
  std::map<std::string, std::string> stand_ins_;

  /// Of the latest call. Its roots are its parameters and `return`.
  const LoggedCall* call_ = nullptr;
  const FunctionRecord* function_ = nullptr;
  std::map<std::string, std::string> roots_;
};

}  // namespace

std::optional<WrittenCalls> write_calls(const DriverLog& log,
                                        std::span<const std::size_t> positions,
                                        std::span<const Divergence::Part> checks,
                                        const CallTable& table, WritingChoices choices) {
  try {
    CallWriter writer(table, choices);
    for (const std::size_t position : positions) writer.add(log.calls[position]);
    for (const Divergence::Part& part : checks) writer.check(part);
    return writer.finish();
  } catch (const Unwritable&) {
    return std::nullopt;
  }
}

std::string call_as_text(const LoggedCall& call, const CallTable& table, std::size_t longest_text) {
  if (call.function >= table.functions.size()) return "a call";
  const FunctionRecord& function = *table.functions[call.function];
  std::vector<std::string> arguments;
  for (const SymbolRecord* parameter : function.parameters) {
    const LoggedValue* value = value_at(call.before, parameter->name);
    const bool is_end = !arguments.empty() && parameter->type->kind == TypeKind::pointer &&
                        extent_of_parameter(function, arguments.size() - 1) == arguments.size();
    if (value == nullptr || is_end || value->kind == ValueKind::pointer ||
        value->kind == ValueKind::unreadable ||
        (value->has_text() && parameter->type->element != nullptr &&
         !parameter->type->element->is_const &&
         (value->text.empty() || !std::ranges::all_of(value->text, llvm::isPrint)))) {
      arguments.push_back(parameter->name);
    } else if (value->text.size() > longest_text) {
      arguments.push_back(c_string(value->text.substr(0, longest_text)) + "...");
    } else {
      arguments.push_back(shown_value(*value, table));
    }
  }
  return fmt::format("{}({})", function.name, fmt::join(arguments, ", "));
}

}  // namespace aprkit::detail::exploration
