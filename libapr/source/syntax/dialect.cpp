#include "source/syntax/dialect.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/Utils.h>
#include <clang/Lex/Preprocessor.h>
#include <clang/Lex/PreprocessorOptions.h>

namespace aprkit::detail {
namespace {

/// The real compiler's macro `X` is defined under this prefix. The prefix alone is defined last.
constexpr const char* real_prefix = "__aprkit_real_";

/// These say which compiler it is. Of the other macros that both have, Clang's are kept, as they
/// describe the same machine in words that Clang can read.
constexpr std::array identity_macros{
    "__GNUC__",        "__GNUC_MINOR__",  "__GNUC_PATCHLEVEL__",  "__VERSION__",       "__clang__",
    "__clang_major__", "__clang_minor__", "__clang_patchlevel__", "__clang_version__", "__llvm__"};

/// Operators of the preprocessor that gcc lacks. No compiler lists them among its macros.
constexpr std::array questions_of_clang{"__has_declspec_attribute", "__has_warning",
                                        "__is_identifier"};
constexpr std::array questions_since_gcc_14{"__has_extension", "__has_feature"};

/// The limits of types that Clang lacks, and what the C library's own first header defines.
bool is_left_to_clang(std::string_view name) {
  return std::ranges::any_of(std::array{"__FLT", "__BFLT", "__DEC", "__STDC", "_STDC"},
                             [&](const char* prefix) { return name.starts_with(prefix); });
}

/// Exchanges the two compilers' macros whenever Clang passes into or out of a system header.
class MacroExchange : public clang::PPCallbacks {
public:
  MacroExchange(const Dialect& dialect, clang::Preprocessor& preprocessor)
      : dialect_(dialect), preprocessor_(preprocessor) {}

  void FileChanged(clang::SourceLocation place, FileChangeReason /*reason*/,
                   clang::SrcMgr::CharacteristicKind /*kind*/, clang::FileID /*left*/) override {
    // The file's own kind, which no `#pragma` or line marker changes.
    const clang::SourceManager& sources = preprocessor_.getSourceManager();
    const clang::SrcMgr::SLocEntry& file = sources.getSLocEntry(sources.getFileID(place));
    const bool wants_real =
        file.isFile() && !clang::SrcMgr::isSystem(file.getFile().getFileCharacteristic());
    if (wants_real == has_real_ || !preprocessor_.isMacroDefined(real_prefix)) return;
    if (set_aside_.empty()) find_real_macros();
    has_real_ = wants_real;
    for (auto& [name, other] : set_aside_) {
      clang::MacroInfo* wanted = std::exchange(other, preprocessor_.getMacroInfo(name));
      if (wanted != nullptr) {
        preprocessor_.appendDefMacroDirective(name, wanted);
      } else if (other != nullptr) {
        preprocessor_.appendMacroDirective(
            name, new (preprocessor_.getPreprocessorAllocator()) clang::UndefMacroDirective(place));
      }
    }
  }

private:
  void find_real_macros() {
    const auto add = [&](const std::string& name) {
      set_aside_.emplace_back(
          preprocessor_.getIdentifierInfo(name),
          preprocessor_.getMacroInfo(preprocessor_.getIdentifierInfo(real_prefix + name)));
    };
    std::ranges::for_each(identity_macros, add);
    if (const auto gcc = dialect_.macros.find("__GNUC__");
        gcc != dialect_.macros.end() && !dialect_.macros.contains("__clang__")) {
      std::ranges::for_each(questions_of_clang, add);
      if (std::strtol(gcc->second.c_str(), nullptr, 10) < 14)
        std::ranges::for_each(questions_since_gcc_14, add);
    }
    for (const auto& [name, value] : dialect_.macros) {
      if (preprocessor_.isMacroDefined(real_prefix + name) && !preprocessor_.isMacroDefined(name))
        add(name);
    }
  }

  const Dialect& dialect_;
  clang::Preprocessor& preprocessor_;
  std::vector<std::pair<clang::IdentifierInfo*, clang::MacroInfo*>> set_aside_;
  bool has_real_ = false;
};

/// Clang shows its preprocessor to collectors before it reads anything.
class ExchangeInstaller : public clang::DependencyCollector {
public:
  explicit ExchangeInstaller(const Dialect& dialect) : dialect_(dialect) {}

  void attachToPreprocessor(clang::Preprocessor& preprocessor) override {
    preprocessor.addPPCallbacks(std::make_unique<MacroExchange>(dialect_, preprocessor));
  }

private:
  const Dialect& dialect_;
};

std::string standard_of(const Dialect& dialect) {
  const auto macro = dialect.macros.find("__STDC_VERSION__");
  const std::string version = macro != dialect.macros.end() ? macro->second : "";
  const char* year = "89";
  for (const auto& [first, name] : {std::pair("199901", "99"), std::pair("201112", "11"),
                                    std::pair("201710", "17"), std::pair("202000", "2x")}) {
    if (version >= first) year = name;
  }
  return std::string(dialect.macros.contains("__STRICT_ANSI__") ? "c" : "gnu") + year;
}

}  // namespace

std::vector<std::string> flags_of_dialect(const Dialect& dialect) {
  std::vector<std::string> flags{"-std=" + standard_of(dialect)};
  if (dialect.macros.contains("__CHAR_UNSIGNED__")) flags.emplace_back("-funsigned-char");
  // Since gcc 11 this attribute may name the function that frees, which Clang rejects.
  flags.emplace_back("-D__malloc__(...)=__malloc__");
  // Such macros come from a wrapper or a distribution, and system headers must see them too.
  for (const auto& [name, value] : dialect.macros) {
    if (!name.starts_with("__") && !is_left_to_clang(name))
      flags.push_back(std::string("-D").append(name).append("=").append(value));
  }
  if (!dialect.system_folders.empty()) flags.emplace_back("-nostdlibinc");
  for (const std::string& folder : dialect.system_folders) flags.push_back("-idirafter" + folder);
  return flags;
}

void predefine_macros(const Dialect& dialect, clang::CompilerInstance& compiler) {
  clang::PreprocessorOptions& options = compiler.getPreprocessorOpts();
  for (const auto& [name, value] : dialect.macros) {
    if (name.starts_with("__") && !is_left_to_clang(name))
      options.addMacroDef(std::string(real_prefix).append(name).append("=").append(value));
  }
  options.addMacroDef(real_prefix);
  compiler.addDependencyCollector(std::make_shared<ExchangeInstaller>(dialect));
}

}  // namespace aprkit::detail
