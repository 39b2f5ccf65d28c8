// What projects usually call their folders, options and tests.

#include <algorithm>

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>

#include "subject/build/file_selection.hpp"
#include "subject/discovery/build_systems.hpp"

namespace aprkit::detail {
namespace {

bool matches_ignoring_case(llvm::StringRef text, const char* pattern) {
  return llvm::Regex(pattern, llvm::Regex::IgnoreCase).match(text);
}

}  // namespace

std::vector<std::string> names_in(const fs::path& folder) {
  std::vector<std::string> names;
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
    if (std::string name = entry.path().filename(); !name.starts_with('.'))
      names.push_back(std::move(name));
  }
  std::ranges::sort(names);
  return names;
}

std::optional<fs::path> find_build_folder(
    const fs::path& root, const std::function<fs::path(const fs::path&)>& source_of) {
  std::vector<fs::path> folders{"build", "."};
  const auto add_those_in = [&](const fs::path& folder) {
    for (const std::string& name : names_in(root / folder)) folders.push_back(folder / name);
  };
  for (const char* folder : {"", "build", "out/build", ".."}) add_those_in(folder);
  for (const fs::path& folder : folders) {
    std::error_code ignored;
    if (fs::equivalent(source_of(root / folder), root, ignored))
      return fs::canonical(root / folder).lexically_relative(root);
  }
  return std::nullopt;
}

std::string new_build_folder(const fs::path& root) {
  std::string name = "build";
  while (has_entry(root / name)) name += "-aprkit";
  return name;
}

std::optional<bool> value_for_tests(std::string_view option) {
  if (!matches_ignoring_case(option, "(^|[-_]|unit|build|enable|no)test(s|ing|suite)?($|[-_])") ||
      matches_ignoring_case(option,
                            "fuzz|valgrind|cov|perf|bench|install|net|online|slow|long|stress|"
                            "integ|download|system|extern|sanit|only|^cmake_"))
    return std::nullopt;
  return !matches_ignoring_case(option, "(^|[-_])(no|without|disable|skip)([-_]|test)");
}

bool is_named_like_test(const fs::path& path) {
  const std::string name = path.filename();
  return (looks_like_test_code(path) ||
          matches_ignoring_case(name, "test|^check|^smoke|suite|^spec")) &&
         !matches_ignoring_case(path.string(), "bench|fuzz|perf|example");
}

}  // namespace aprkit::detail
