#include "symbolic/verify/harness.hpp"

#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "symbolic/engine/names.hpp"

namespace aprkit::detail::symbolic {
namespace {

// A woven file includes itself. Contest programs redefine the names of types.
constexpr std::string_view epilogue_start = R"(

#ifndef APRKIT_HAS_START
#define APRKIT_HAS_START
#undef char
#undef double
#undef float
#undef int
#undef long
unsigned long long __aprkit_value(int);
void __aprkit_show(const char*, int, unsigned long long);
void __aprkit_show_text(const char*, const char*);
void __aprkit_open_ended(void*);
void __aprkit_read_only(const void*);
char* __aprkit_string(char*, unsigned long);
void __aprkit_limit(int);
int __aprkit_any(int);
void __aprkit_exit(int);
__attribute__((nodebug)) void __aprkit_start(void) {
  union { unsigned long long __bits; float __32; double __64; } __aprkit_real;
)";

constexpr std::string_view support_start = R"(#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
static char** next_value;
static union { unsigned long long bits; float real32; double real64; } number;
unsigned long long __aprkit_value(int width) {
  return next_value && *next_value ? (unsigned long long)strtol(*next_value++, 0, 10) : 0;
}
)";

constexpr std::string_view support_for_epilogue = R"C(
void __aprkit_show(const char* label, int kind, unsigned long long value) {
  number.bits = value;
  if (kind != 'a') printf(kind == 'd' ? "%s%lld\n" : "%s%llu\n", label, value);
  else if (number.real64 != number.real64) printf("%snan\n", label);
  else printf("%s%.17g\n", label, number.real64);
}
void __aprkit_show_text(const char* label, const char* text) {
  printf(text ? "%s\"%s\"\n" : "%sNULL\n", label, text);
}
void __aprkit_open_ended(void* array) {}
void __aprkit_read_only(const void* array) {}
char* __aprkit_string(char* text, unsigned long room) {
  return strcpy(malloc(strlen(text) + 1), text);
}
void __aprkit_limit(int is_within) { if (!is_within) raise(SIGUSR1); }
int __aprkit_any(int width) { return 0; }
void __aprkit_exit(int status) { exit(status); }
void __aprkit_start(void);
int __aprkit_real_main(int count, char** values) __asm__("main");
int __aprkit_real_main(int count, char** values) {
  next_value = values + 1;
  __aprkit_start();
  return 0;
}
)C";

/// Makes `argv` of the two parameters' variables. It is no longer than a real one.
constexpr std::string_view word_list = R"(  __aprkit_limit(__aprkit_0 >= 1 && __aprkit_0 <= 3);
  char* __aprkit_words[__aprkit_0 + 1];
  __typeof__(__aprkit_1[0]) __aprkit_name = "a", __aprkit_first, __aprkit_second;
  __builtin_memcpy(__aprkit_first, __aprkit_1[1], sizeof __aprkit_first);
  __builtin_memcpy(__aprkit_second, __aprkit_1[2], sizeof __aprkit_second);
  __aprkit_words[0] = __aprkit_string(__aprkit_name, sizeof __aprkit_name);
  if (__aprkit_0 > 1) __aprkit_words[1] = __aprkit_string(__aprkit_first, sizeof __aprkit_first);
  if (__aprkit_0 > 2) __aprkit_words[2] = __aprkit_string(__aprkit_second, sizeof __aprkit_second);
  __aprkit_words[__aprkit_0] = 0;
)";

std::string filling(const std::string& variable, const Argument& argument) {
  std::string text;
  for (const auto& [path, kind, width] : argument.leaves) {
    text +=
        kind == DataType::Kind::real
            ? fmt::format(
                  "  __aprkit_real.__bits = __aprkit_value({0}); {1}{2} = __aprkit_real.__{0};\n",
                  width, variable, path)
            : fmt::format("  {1}{2} = __aprkit_value({0}){3};\n", width, variable, path,
                          width == 1 ? " & 1" : "");
  }
  return text;
}

/// What the entry gets for the variable. `before` takes what must be said of it first.
std::string passing(const std::string& variable, const Argument& argument, const Argument& label,
                    std::string& before) {
  if (argument.is_word_list) {
    before += word_list;
    return "(void*)__aprkit_words";
  }
  if (argument.type.ends_with(']') && !label.is_result)
    before += fmt::format("  __aprkit_read_only({});\n", variable);
  if (label.ends_at_terminator) return fmt::format("__aprkit_string({0}, sizeof {0})", variable);
  if (argument.is_open_ended) before += fmt::format("  __aprkit_open_ended({});\n", variable);
  return variable;
}

std::string showing(const std::string& variable, const Argument& argument, const Argument& label) {
  if (argument.is_string && argument.leaves.empty())
    return fmt::format("  __aprkit_show_text(\"{} = \", (const char*){});\n", label.name, variable);
  std::string text;
  for (std::size_t i = 0; i < argument.leaves.size(); ++i) {
    const Leaf& leaf = argument.leaves[i];
    const std::string start =
        fmt::format("__aprkit_show(\"{}{} = \"", label.name, label.leaves[i].path);
    text += leaf.kind == DataType::Kind::real
                ? fmt::format("  __aprkit_real.__64 = {}{}; {}, 'a', __aprkit_real.__bits);\n",
                              variable, leaf.path, start)
                : fmt::format("  {}, '{}', {}{});\n", start,
                              leaf.kind == DataType::Kind::signed_integer ? 'd' : 'u', variable,
                              leaf.path);
  }
  if (argument.is_string)
    text += fmt::format("  if ({0}[{2}]) __aprkit_show(\"{1}[{2}] = \", 'd', {0}[{2}]);\n",
                        variable, label.name, argument.leaves.size());
  return text;
}

std::string input_function(const std::string& name, const Leaf& result) {
  if (result.kind == DataType::Kind::real)
    return fmt::format("{} {}(void) {{ number.bits = __aprkit_value(0); return number.real{}; }}\n",
                       result.width == 32 ? "float" : "double", name, result.width);
  return fmt::format("unsigned long long {}(void) {{ return __aprkit_value(0){}; }}\n", name,
                     result.width == 1 ? " & 1" : "");
}

}  // namespace

std::string write_epilogue(const std::string& entry, const EntrySignature& signature,
                           const EntrySignature& labels) {
  std::string declarations;
  std::string before;
  std::string after;
  std::vector<std::string> variables;
  for (const Argument& argument : signature.arguments) {
    const std::size_t position = variables.size();
    const std::string variable = fmt::format("__aprkit_{}", position);
    // A struct's padding stays unset, as a caller may leave it.
    const bool is_cleared = argument.is_string || argument.is_word_list || argument.leaves.empty();
    declarations += fmt::format("  __typeof__({}) {}{};\n", argument.type, variable,
                                is_cleared ? " = {0}" : "");
    before += filling(variable, argument);
    before += fmt::format("#ifdef APRKIT_STATIC\n  APRKIT_STATIC({}, 0)\n#endif\n", variable);
    if (entry != "main" && labels.arguments[position].is_result)
      after += showing(variable, argument, labels.arguments[position]);
    variables.push_back(passing(variable, argument, labels.arguments[position], before));
  }
  for (const Argument& global : labels.globals) {
    if (global.is_result) after += showing(global.name, global, global);
  }
  std::string call = fmt::format("{}({})", entry, fmt::join(variables, ", "));
  std::string status = signature.has_any_status ? "__aprkit_any(32)" : "0";
  if (signature.result && entry == "main") {
    status = std::exchange(call, "");
  } else if (signature.result) {
    declarations += fmt::format("  __typeof__({}) __result;\n", signature.result->type);
    call = "__result = " + call;
    after =
        showing("__result", *signature.result, labels.result.value_or(*signature.result)) + after;
  }
  return fmt::format("{}{}{}  {};\n{}  __aprkit_exit({});\n}}\n#endif\n", epilogue_start,
                     declarations, before, call, after, status);
}

std::string write_support(const std::map<std::string, std::optional<Leaf>>& imported,
                          bool has_main) {
  std::string text(has_main ? support_for_epilogue : "");
  for (const auto& [name, result] : imported) {
    if (is_input_function(name)) text += input_function(name, result.value_or(Leaf()));
    if (is_assumption_function(name))
      text +=
          fmt::format("void {}(int holds) {{ if (!holds) raise({}); }}\n", name, assumption_signal);
    if (is_assertion_function(name))
      text += fmt::format("void {}(int holds) {{ if ({}) abort(); }}\n", name,
                          name.ends_with("error") ? "1" : "!holds");
  }
  return text.empty() ? text : std::string(support_start) + text;
}

std::string write_prelude(const std::string& type_of_main) {
  return type_of_main.empty()
             ? ""
             : fmt::format("__typeof__({}) main __asm__(\"__aprkit_main\");\n", type_of_main);
}

}  // namespace aprkit::detail::symbolic
