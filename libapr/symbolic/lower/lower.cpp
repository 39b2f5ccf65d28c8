#include "symbolic/lower/lower.hpp"

#include <clang/AST/ASTConsumer.h>
#include <clang/CodeGen/CodeGenAction.h>
#include <clang/Frontend/MultiplexConsumer.h>
#include <llvm/IR/LLVMContext.h>
#include <llvm/IR/Module.h>

#include "source/syntax/clang_driver.hpp"
#include "support/parallel.hpp"
#include "symbolic/lower/linker.hpp"
#include "symbolic/lower/sequencing.hpp"

namespace aprkit::detail::symbolic {
namespace {

class SequencingConsumer : public clang::ASTConsumer {
public:
  SequencingConsumer(SourceLines& lines, bool is_alone) : lines_(lines), is_alone_(is_alone) {}
  void HandleTranslationUnit(clang::ASTContext& context) override {
    lines_ = unsequenced_lines(context, is_alone_);
  }

private:
  SourceLines& lines_;
  bool is_alone_;
};

class LoweringAction : public clang::EmitLLVMOnlyAction {
public:
  using EmitLLVMOnlyAction::EmitLLVMOnlyAction;

  /// The program has no other unit.
  bool is_alone = false;
  SourceLines unsequenced;

protected:
  std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance& compiler,
                                                        llvm::StringRef file) override {
    std::vector<std::unique_ptr<clang::ASTConsumer>> consumers;
    consumers.push_back(std::make_unique<SequencingConsumer>(unsequenced, is_alone));
    consumers.push_back(EmitLLVMOnlyAction::CreateASTConsumer(compiler, file));
    return std::make_unique<clang::MultiplexConsumer>(std::move(consumers));
  }
};

}  // namespace

Lowered lower(std::span<const CompileCommand> commands, const SourceView& view) {
  const fs::path model = support_folder() / "model";
  Lowered result;
  run_on_large_stack([&] {
    llvm::LLVMContext context;
    std::vector<std::unique_ptr<llvm::Module>> modules;
    std::vector<Unit> units;
    const auto add = [&](const CompileCommand& command, bool is_library) {
      // Its headers come before the system's. With __NO_CTYPE, glibc's tests of characters are
      // calls.
      std::vector<std::string> flags{"-O0",
                                     "-ffp-contract=off",
                                     "-fno-discard-value-names",
                                     "-fno-stack-protector",
                                     "-D__NO_CTYPE",
                                     "-U_FORTIFY_SOURCE",
                                     "-Xclang",
                                     "-disable-llvm-passes",
                                     "-isystem",
                                     model / "include"};
      if (!is_library)
        flags.insert(flags.end(),
                     {"-g", "-fdebug-compilation-dir=/", "-include", "aprkit_choice.h"});
      LoweringAction action(&context);
      action.is_alone = !is_library && commands.size() == 1;
      run_clang(command, view, flags, action, result.errors);
      modules.push_back(action.takeModule());
      if (!modules.back() && result.errors.empty())
        result.errors.push_back({"Clang made no code of " + command.file.string(), {}});
      units.push_back({modules.back().get(), std::move(action.unsequenced), is_library});
    };
    for (const CompileCommand& command : commands) add(command, false);
    add({model, model / "library.c", {"-ffreestanding"}}, true);
    if (result.errors.empty()) result.code = link(units, view.root);
  });
  return result;
}

}  // namespace aprkit::detail::symbolic
