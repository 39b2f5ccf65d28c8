#include "subject/build/compiler.hpp"

#include <cstdlib>

#include <fmt/core.h>

#include <aprkit/error.hpp>

#include "support/shell.hpp"

namespace aprkit::detail {

std::vector<std::string> find_compiler() {
  const char* chosen = std::getenv("CC");
  std::vector<std::string> words = split_words(chosen != nullptr ? chosen : "", "$CC");
  if (!words.empty()) {
    const auto path = find_program(words.front());
    if (!path) {
      throw Error(fmt::format(
          "$CC names the compiler {}, which is not there.\nCorrect or unset CC.", words.front()));
    }
    words.front() = *path;
    return words;
  }
  for (const char* name : {"gcc", "cc", "clang"}) {
    if (const auto path = find_program(name)) return {*path};
  }
  throw Error("there is no C compiler on the PATH.\nInstall gcc, or name a compiler in CC.");
}

std::vector<std::string> flags_for_mirror(const std::vector<std::string>& flags,
                                          const fs::path& directory, const fs::path& root,
                                          const fs::path& mirror) {
  std::vector<std::string> result;
  for (std::size_t i = 0; i < flags.size(); ++i) {
    for (const std::string option : {"-I", "-iquote"}) {
      if (!flags[i].starts_with(option)) continue;
      std::string folder = flags[i].substr(option.size());
      if (folder.empty() && i + 1 < flags.size()) folder = flags[i + 1];
      std::error_code ignored;
      if (const auto own =
              relative_within(fs::weakly_canonical(directory / folder, ignored), root)) {
        result.push_back(option + (mirror / *own).string());
      }
    }
    const bool is_forced_header = i > 0 && flags[i - 1] == "-include";
    const auto header = relative_within(directory / flags[i], root);
    result.push_back(is_forced_header && header && fs::exists(root / *header)
                         ? (mirror / *header).string()
                         : flags[i]);
  }
  return result;
}

}  // namespace aprkit::detail
