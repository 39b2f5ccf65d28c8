#include "symbolic/lower/compiler_flags.hpp"

#include <algorithm>

#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Regex.h>

namespace aprkit::detail::symbolic {
namespace {

/// Flags of code generation are the ones that can change a program without showing in its text.
/// Those listed leave a program without faults as it is, reach Clang too, or show in a macro.
bool is_known_flag(const std::string& flag) {
  static const llvm::Regex known(
      "^-f(no-)?(PI[CE]|pi[ce]|plt|visibility|stack-|omit-frame-pointer|common|builtin|lto|fat-lto|"
      "function-sections|data-sections|diagnostics-|color-|message-length|max-errors|show-|"
      "analyzer|debug-|file-prefix|macro-prefix|profile-|test-coverage|exceptions|"
      "asynchronous-unwind|unwind-tables|cf-protection|strict-|inline|unroll-|tree-|ident|"
      "semantic-interposition|sanitize-|sanitize=(address|undefined|leak|,)+$|delete-null-pointer|"
      "use-ld|optimize-sibling|permissive|"
      "math-errno|trapping-math|fast-math|finite-math|fp-contract|excess-precision|"
      "gnu89-inline|ms-extensions|freestanding|hosted|wrapv|(un)?signed-char|short-enums|"
      "short-wchar)|^-fno-sanitize|"
      "^-m(no-)?(64|arch=|tune=|cpu=|s?sse|avx|bmi|aes|pclmul|fma|popcnt|lzcnt|omit-leaf|red-zone|"
      "branch-protection|cmodel|fpmath)");
  if (flag.starts_with("-f") || flag.starts_with("-m")) return known.match(flag);
  return !flag.starts_with('@') && flag.find("-wrap") == std::string::npos;
}

}  // namespace

FlagEffects effects_of_flags(const CompileCommand& command) {
  const auto value_of = [&](const char* macro) {
    const bool is_defined = command.dialect && command.dialect->macros.contains(macro);
    return is_defined ? command.dialect->macros.at(macro) : "0";
  };
  const auto has_flag = [&](const char* flag) {
    return std::ranges::count(command.arguments, flag) > 0;
  };
  FlagEffects effects;
  const auto unknown = std::ranges::find_if_not(command.arguments, is_known_flag);
  if (unknown != command.arguments.end()) effects.unknown_flag = *unknown;
  effects.is_clang = value_of("__clang__") != "0";
  effects.is_optimized = value_of("__OPTIMIZE__") != "0";
  effects.relies_on_aliasing = effects.is_optimized && !has_flag("-fno-strict-aliasing");
  effects.is_fortified =
      effects.is_optimized && (value_of("_FORTIFY_SOURCE") != "0" ||
                               std::ranges::any_of(command.arguments, [](llvm::StringRef flag) {
                                 return flag.contains("_FORTIFY_SOURCE") &&
                                        !flag.starts_with("-U") && !flag.ends_with("=0");
                               }));
  const bool fuses =
      effects.is_optimized && value_of("__FP_FAST_FMA") != "0" && !has_flag("-ffp-contract=off");
  effects.has_exact_reals = !fuses && value_of("__FAST_MATH__") == "0" &&
                            value_of("__FINITE_MATH_ONLY__") == "0" && !has_flag("-ffast-math") &&
                            !has_flag("-Ofast") && value_of("__FLT_EVAL_METHOD__") != "2";
  return effects;
}

}  // namespace aprkit::detail::symbolic
