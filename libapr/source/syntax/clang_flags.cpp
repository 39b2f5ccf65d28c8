#include "source/syntax/clang_flags.hpp"

#include <algorithm>
#include <array>
#include <string_view>

namespace aprkit::detail {
namespace {

using namespace std::string_view_literals;

/// The value is either joined to these or the next argument.
constexpr std::array flags_with_value = {"-I"sv,       "-D"sv,         "-U"sv,
                                         "-include"sv, "-imacros"sv,   "-isystem"sv,
                                         "-iquote"sv,  "-idirafter"sv, "--sysroot"sv};

constexpr std::array flag_prefixes = {"-std="sv,
                                      "-ansi"sv,
                                      "-nostdinc"sv,
                                      "-O"sv,
                                      "-pthread"sv,
                                      "-m32"sv,
                                      "-m64"sv,
                                      "-march="sv,
                                      "-msse"sv,
                                      "-mavx"sv,
                                      "-Wp,-D"sv,
                                      "-Wp,-U"sv,
                                      "-funsigned-char"sv,
                                      "-fsigned-char"sv,
                                      "-fshort-enums"sv,
                                      "-fms-extensions"sv,
                                      "-fgnu89-inline"sv,
                                      "-ffreestanding"sv,
                                      "-fPIC"sv,
                                      "-fpic"sv,
                                      "-fwrapv"sv,
                                      "-mfma"sv,
                                      "-mbmi"sv,
                                      "-maes"sv,
                                      "-mpclmul"sv,
                                      "-mssse3"sv,
                                      "--std="sv,
                                      "-trigraphs"sv,
                                      "-fno-signed-char"sv,
                                      "-fno-unsigned-char"sv,
                                      "-fno-short-enums"sv,
                                      "-fshort-wchar"sv,
                                      "-fpack-struct"sv,
                                      "-fno-pack-struct"sv,
                                      "-fno-wrapv"sv};

}  // namespace

std::vector<std::string> flags_for_parsing(std::span<const std::string> arguments) {
  // CMake passes a precompiled header to Clang as `-Xclang -include -Xclang FILE`.
  std::vector<std::string> words;
  std::ranges::copy_if(arguments, std::back_inserter(words), [](const std::string& argument) {
    return argument != "-Xclang" && argument != "-Xpreprocessor";
  });
  std::vector<std::string> kept;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string& argument = words[i];
    const auto begins = [&](std::string_view prefix) { return argument.starts_with(prefix); };
    const bool has_next = i + 1 < words.size();
    if (argument == "-include-pch") {
      ++i;
    } else if (argument == "-include" && has_next) {
      // Clang's driver would take another compiler's precompiled form of the file, if one is there.
      kept.insert(kept.end(), {"-Xclang", argument, "-Xclang", words[++i]});
    } else if (argument == "-D" && has_next) {
      kept.push_back(argument + words[++i]);
    } else if (std::ranges::find(flags_with_value, argument) != flags_with_value.end()) {
      if (has_next) kept.insert(kept.end(), {argument, words[++i]});
    } else if (std::ranges::any_of(flags_with_value, begins) ||
               std::ranges::any_of(flag_prefixes, begins)) {
      kept.push_back(argument);
    }
  }
  return kept;
}

}  // namespace aprkit::detail
