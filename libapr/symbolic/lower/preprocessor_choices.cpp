#include "symbolic/lower/preprocessor_choices.hpp"

#include <utility>

#include <clang/Lex/Lexer.h>
#include <clang/Lex/Preprocessor.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Regex.h>

namespace aprkit::detail::symbolic {
namespace {

/// Whether `__has_builtin`, `__has_attribute` or `__has_feature` of it is the same in both.
bool has_one_answer(llvm::StringRef name) {
  static const llvm::Regex common(
      "^(__builtin_(expect|unreachable|trap|prefetch|offsetof|types_compatible_p|constant_p|"
      "choose_expr|assume_aligned|alloca|mem(cpy|move|set|cmp)|strlen|bswap(16|32|64)|"
      "(clz|ctz|ffs|popcount|parity)l?l?|[su]?(add|sub|mul)l?l?_overflow)|"
      "(__)?(aligned|alloc_size|always_inline|cleanup|cold|const|constructor|deprecated|destructor|"
      "fallthrough|format|format_arg|hot|malloc|may_alias|no_sanitize|no_sanitize_address|noinline|"
      "nonnull|noreturn|nothrow|packed|pure|returns_nonnull|section|sentinel|unused|used|"
      "visibility|warn_unused_result|weak)(__)?|[a-z_]+_sanitizer|defined)$");
  return common.match(name);
}

class PreprocessorWatch : public clang::PPCallbacks {
public:
  PreprocessorWatch(clang::Preprocessor& preprocessor, OpenLines& lines, std::string& obstacle)
      : preprocessor_(preprocessor),
        sources_(preprocessor.getSourceManager()),
        lines_(lines),
        obstacle_(obstacle) {}

  void MacroExpands(const clang::Token& token, const clang::MacroDefinition& macro,
                    clang::SourceRange /*range*/, const clang::MacroArgs* /*arguments*/) override {
    const clang::CharSourceRange use = sources_.getExpansionRange(token.getLocation());
    if (!macro.getMacroInfo()->isBuiltinMacro() || sources_.isInSystemHeader(use.getBegin()))
      return;
    const llvm::StringRef name = token.getIdentifierInfo()->getName();
    const clang::PresumedLoc start = sources_.getPresumedLoc(use.getBegin());
    if (start.isInvalid()) return;
    const std::string file = llvm::sys::path::filename(start.getFilename()).str();
    // gcc counts from the macro's name, and Clang from the end of its arguments.
    if (name == "__LINE__" && start.getLine() != sources_.getPresumedLineNumber(use.getEnd()))
      lines_.try_emplace({file, start.getLine()}, "__LINE__ in a macro's use over several lines");
    if (!name.starts_with("__has_") || name.starts_with("__has_include")) return;
    question_ = "what the compiler answers to " + name.str() + " (" + file + ":" +
                std::to_string(start.getLine()) + ")";
    if (!preprocessor_.isParsingIfOrElifDirective()) obstacle_ = std::exchange(question_, "");
  }

  void If(clang::SourceLocation /*place*/, clang::SourceRange condition,
          ConditionValueKind /*value*/) override {
    check(condition);
  }

  void Elif(clang::SourceLocation /*place*/, clang::SourceRange condition,
            ConditionValueKind /*value*/, clang::SourceLocation /*first*/) override {
    check(condition);
  }

private:
  /// The question may stand in a macro, so each argument in the condition may be what it is about.
  void check(clang::SourceRange condition) {
    const std::string question = std::exchange(question_, "");
    if (question.empty()) return;
    static const llvm::Regex argument(R"([(,][ \t]*([A-Za-z_][A-Za-z_0-9:]*)[ \t]*[),])");
    llvm::StringRef text = clang::Lexer::getSourceText(sources_.getExpansionRange(condition),
                                                       sources_, preprocessor_.getLangOpts());
    bool is_common = false;
    for (llvm::SmallVector<llvm::StringRef> found; argument.match(text, &found);) {
      text = text.drop_front(found[1].end() - text.begin());
      if (preprocessor_.isMacroDefined(found[1])) continue;
      is_common = has_one_answer(found[1]);
      if (!is_common) break;
    }
    if (!is_common) obstacle_ = question;
  }

  clang::Preprocessor& preprocessor_;
  const clang::SourceManager& sources_;
  OpenLines& lines_;
  std::string& obstacle_;
  /// That of the condition which is being read, if it has one.
  std::string question_;
};

}  // namespace

void watch_preprocessor(clang::Preprocessor& preprocessor, OpenLines& lines,
                        std::string& obstacle) {
  preprocessor.addPPCallbacks(std::make_unique<PreprocessorWatch>(preprocessor, lines, obstacle));
}

}  // namespace aprkit::detail::symbolic
