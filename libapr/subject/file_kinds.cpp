#include "subject/file_kinds.hpp"

#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Regex.h>

#include "subject/build/build.hpp"
#include "subject/build/file_selection.hpp"

namespace aprkit::detail {

bool is_c_or_cplusplus(const fs::path& path) {
  return path.extension() == ".c" || path.extension() == ".h" || path.extension() == ".inc" ||
         path.extension() == ".inl" || is_cplusplus_file(path);
}

bool is_read_by_make(const fs::path& path) {
  static const llvm::Regex name(
      R"(^((GNU)?makefile(\..*)?|configure(\.ac|\.in)?|.*\.(mk|mak|make|am))$)",
      llvm::Regex::IgnoreCase);
  return name.match(path.filename().native());
}

FileKind kind_by_name(const fs::path& path) {
  static const llvm::Regex build(
      R"((^|/)(CMakeLists\.txt|CMake[A-Za-z]*Presets\.json|meson\.build|meson[._]options(\.txt)?|aprkit\.toml|\.gitlab-ci\.yml|\.travis\.yml)$|\.cmake(\.in)?$|(^|/)\.github/workflows/)");
  static const llvm::Regex document(
      R"(\.(md|markdown|rst|adoc|texi|dox|[1-8])$|(^|/)(docs?|man)/|(^|/)(README|CHANGE|NEWS|LICEN[CS]E|COPYING|AUTHORS|THANKS|TODO|INSTALL|CONTRIBUT)[^/]*$)",
      llvm::Regex::IgnoreCase);
  static const llvm::Regex test(
      R"(\.(expected|golden|test|t|ans|bats)$|(^|/)(test_?data|fixtures|spec|expected)/|(^|/)(smoke|selftest|run[-_]?tests?)\.[a-z]+$)",
      llvm::Regex::IgnoreCase);
  if (is_read_by_make(path) || build.match(path.native())) return FileKind::build;
  if (!path.filename().native().starts_with("README") &&
      (looks_like_test_code(path) || (path.extension() != ".h" && test.match(path.native()))))
    return FileKind::test;
  if (is_c_or_cplusplus(path)) return FileKind::source;
  return document.match(path.native()) ? FileKind::document : FileKind::other;
}

}  // namespace aprkit::detail
