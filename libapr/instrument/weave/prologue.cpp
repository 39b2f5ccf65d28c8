#include "instrument/weave/prologue.hpp"

#include <functional>

#include <fmt/format.h>

#include "instrument/weave/runtime_text.hpp"
#include "support/text.hpp"

namespace aprkit::detail {
namespace {

/// A file includes itself, because only an included file can call itself a system header, and
/// that silences every warning whatever the flags.
std::string self_inclusion(const FileRecord& file) {
  return fmt::format(
      "#ifdef __FILE_NAME__\n#include __FILE_NAME__\n#else\n#include \"{}\"\n#endif\n",
      fs::path(file.path).filename().string());
}

}  // namespace

std::string prologue(const FileRecord& file, std::string_view control_path, RuntimeNeeds needs) {
  return fmt::format(
      "#ifndef APRKIT_INSIDE_{0}\n#define APRKIT_INSIDE_{0}\n{1}"
      "#undef APRKIT_INSIDE_{0}\n#else\n#pragma GCC system_header\n"
      "#if !defined(APRKIT_CONTROL_PATH) && !defined(__ASSEMBLER__)\n"
      "#define APRKIT_CONTROL_PATH \"{2}\"\n{3}{4}\n#endif\n"
      "#if !defined(APRKIT_LINKS_INTERPRETER) && !defined(__ASSEMBLER__)\n{5}{6}\n#endif\n"
      "#ifndef __ASSEMBLER__\n{8}{9}{7}\n#endif\n#line 1\n",
      std::hash<std::string>{}(file.path), self_inclusion(file), control_path, control_text,
      probes_text, needs.has_hole || needs.has_opening ? interpreter_text : "",
      needs.has_opening ? opening_text : "", needs.more, needs.has_calls ? calls_text : "",
      needs.has_hooks ? driven_text : "");
}

std::string as_assembly(const FileRecord& file, std::string_view assembly, std::string_view woven) {
  std::string quoted;
  for (const std::string_view line : split_lines(assembly)) {
    // A `?` could begin a trigraph.
    std::string text(trim_end(line));
    for (const char* special : {"\\", "\"", "?"})
      text = replace_all(text, special, std::string("\\") + special);
    quoted += "\"" + text + "\\n\"\n";
  }
  return fmt::format(
      "#if __INCLUDE_LEVEL__ == 0\n#define APRKIT_AS_ASSEMBLY\n{}"
      "#elif defined(APRKIT_AS_ASSEMBLY)\n#pragma GCC system_header\ntypedef int "
      "aprkit_declaration;\n"
      "#ifndef APRKIT_LINKS_INTERPRETER\n{}{}{}\n#endif\n"
      "__asm__(\".pushsection .text\\n\"\n{}\".popsection\");\n#else\n{}\n#endif\n",
      self_inclusion(file), control_text, interpreter_text, opening_text, quoted, woven);
}

}  // namespace aprkit::detail
