#include "symbolic/lower/lower.hpp"

#include <clang/AST/ASTConsumer.h>
#include <clang/AST/ASTContext.h>
#include <clang/AST/Attr.h>
#include <clang/AST/DeclGroup.h>
#include <clang/Basic/SourceManager.h>
#include <clang/CodeGen/CodeGenAction.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/MultiplexConsumer.h>
#include <llvm/IR/LLVMContext.h>
#include <llvm/IR/Module.h>

#include "source/syntax/clang_driver.hpp"
#include "support/parallel.hpp"
#include "symbolic/lower/compiler_choices.hpp"
#include "symbolic/lower/compiler_flags.hpp"
#include "symbolic/lower/linker.hpp"
#include "symbolic/lower/preprocessor_choices.hpp"
#include "symbolic/lower/source_survey.hpp"
#include "symbolic/lower/unit_choices.hpp"

namespace aprkit::detail::symbolic {
namespace {

/// What is asked of a unit's syntax tree, and what it gave.
struct Survey {
  /// The program has no other unit.
  bool is_alone = false;
  FlagEffects flags = {};
  /// Null for the model of the C library.
  Outline* outline = nullptr;
  const EffectsByName* external = nullptr;
  OpenLines open_lines = {};
  std::string obstacle = {};
};

class SurveyConsumer : public clang::ASTConsumer {
public:
  explicit SurveyConsumer(Survey& survey) : survey_(survey) {}

  /// Without optimization, Clang makes code of a C99 `inline` definition only if it must be
  /// inlined.
  bool HandleTopLevelDecl(clang::DeclGroupRef declarations) override {
    for (clang::Decl* declaration : declarations) {
      auto* function = llvm::dyn_cast<clang::FunctionDecl>(declaration);
      if (function == nullptr || !function->isInlineSpecified()) continue;
      clang::ASTContext& context = function->getASTContext();
      if (!context.getSourceManager().isInSystemHeader(function->getLocation()))
        function->addAttr(clang::AlwaysInlineAttr::CreateImplicit(context));
    }
    return true;
  }

  void HandleTranslationUnit(clang::ASTContext& context) override {
    if (survey_.outline == nullptr || context.getDiagnostics().hasErrorOccurred()) return;
    survey_.open_lines.merge(unsequenced_lines(context, survey_.is_alone, *survey_.external));
    add_compiler_choices(context, survey_.flags, survey_.open_lines);
    if (survey_.obstacle.empty())
      survey_.obstacle = choice_for_unit(context, survey_.flags, survey_.open_lines);
    add_outlines(context, *survey_.outline);
  }

private:
  Survey& survey_;
};

class LoweringAction : public clang::EmitLLVMOnlyAction {
public:
  using EmitLLVMOnlyAction::EmitLLVMOnlyAction;

  Survey survey;

protected:
  std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance& compiler,
                                                        llvm::StringRef file) override {
    if (survey.outline != nullptr && !survey.flags.is_clang)
      watch_preprocessor(compiler.getPreprocessor(), survey.open_lines, survey.obstacle);
    std::vector<std::unique_ptr<clang::ASTConsumer>> consumers;
    consumers.push_back(std::make_unique<SurveyConsumer>(survey));
    consumers.push_back(EmitLLVMOnlyAction::CreateASTConsumer(compiler, file));
    return std::make_unique<clang::MultiplexConsumer>(std::move(consumers));
  }
};

/// The model's headers come before the system's. With __NO_CTYPE, glibc's tests of characters are
/// calls.
std::vector<std::string> lowering_flags(const fs::path& model) {
  return {"-O0",
          "-ffp-contract=off",
          "-fno-discard-value-names",
          "-fno-stack-protector",
          "-D__NO_CTYPE",
          "-U_FORTIFY_SOURCE",
          "-Xclang",
          "-disable-llvm-passes",
          "-isystem",
          model / "include"};
}

/// idioms.cpp turns these checks into hazards.
std::vector<std::string> flags_for_program(const fs::path& model, bool checks_shifts) {
  std::vector<std::string> flags = lowering_flags(model);
  flags.insert(
      flags.end(),
      {"-g", "-fdebug-compilation-dir=/", "-include", "aprkit_choice.h",
       "-fsanitize=array-bounds,vla-bound,bool,nonnull-attribute,returns-nonnull-attribute",
       "-fsanitize-trap=all", "-fno-sanitize-ignorelist", "-fstrict-flex-arrays=1"});
  // A struct that is returned is copied, as gcc copies it.
  flags.insert(flags.end(), {"-Xclang", "-fno-elide-constructors"});
  // Clang would fold these to 1 or -1, where the real compiler may call the library.
  for (const char* name : comparing_functions) flags.push_back(std::string("-fno-builtin-") + name);
  if (checks_shifts) flags.emplace_back("-fsanitize=shift-base");
  return flags;
}

void note_flags(std::span<const CompileCommand> commands, Code& code) {
  for (const CompileCommand& command : commands) {
    const FlagEffects effects = effects_of_flags(command);
    if (!effects.unknown_flag.empty()) code.obstacle = "the flag " + effects.unknown_flag;
    if (effects.relies_on_aliasing) code.relies_on_aliasing = true;
  }
}

}  // namespace

Lowered lower(std::span<const CompileCommand> commands, const SourceView& view,
              bool checks_shifts) {
  const fs::path model = support_folder() / "model";
  Lowered result;
  Outline outline;
  std::string obstacle;
  ExternalEffects of_units;
  for (const CompileCommand& command : commands.first(commands.size() > 1 ? commands.size() : 0))
    inspect_unit(command, view, [&](clang::ASTContext& context) { of_units.add_unit(context); });
  const EffectsByName external = of_units.with_callees();
  run_on_large_stack([&] {
    llvm::LLVMContext context;
    std::vector<std::unique_ptr<llvm::Module>> modules;
    std::vector<Unit> units;
    const auto add = [&](const CompileCommand& command, bool is_library) {
      const FlagEffects effects = effects_of_flags(command);
      LoweringAction action(&context);
      if (!is_library) action.survey = {commands.size() == 1, effects, &outline, &external};
      run_clang(command, view,
                is_library ? lowering_flags(model) : flags_for_program(model, checks_shifts),
                action, result.errors);
      if (obstacle.empty()) obstacle = action.survey.obstacle;
      modules.push_back(action.takeModule());
      if (!modules.back() && result.errors.empty())
        result.errors.push_back({"Clang made no code of " + command.file.string(), {}});
      units.push_back({modules.back().get(), std::move(action.survey.open_lines), is_library,
                       effects.has_exact_reals});
    };
    for (const CompileCommand& command : commands) add(command, false);
    add({model, model / "library.c", {"-ffreestanding"}}, true);
    if (result.errors.empty()) result.code = link(units, view.root);
  });
  result.code.outline = std::move(outline);
  if (!obstacle.empty()) result.code.obstacle = obstacle;
  note_flags(commands, result.code);
  return result;
}

}  // namespace aprkit::detail::symbolic
