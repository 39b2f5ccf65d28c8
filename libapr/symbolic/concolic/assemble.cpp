#include "symbolic/concolic/assemble.hpp"

#include <mutex>

#include <clang/CodeGen/CodeGenAction.h>
#include <llvm/IR/LLVMContext.h>
#include <llvm/IR/LegacyPassManager.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/Verifier.h>
#include <llvm/MC/TargetRegistry.h>
#include <llvm/Support/TargetSelect.h>
#include <llvm/Target/TargetMachine.h>

#include "source/syntax/clang_driver.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"

namespace aprkit::detail::concolic {
namespace {

/// Without a handler, LLVM ends the process on an error in inline assembly.
struct QuietHandler : llvm::DiagnosticHandler {
  bool handleDiagnostics(const llvm::DiagnosticInfo& /*diagnostic*/) override { return true; }
};

std::string assembly_of(llvm::Module& module) {
  std::string problem;
  const llvm::Target* target =
      llvm::TargetRegistry::lookupTarget(module.getTargetTriple(), problem);
  if (target == nullptr) throw Uninstrumentable(problem);
  llvm::TargetOptions options;
  // The project's assembler reads it, and may be GNU's.
  options.DisableIntegratedAS = true;
  options.UseInitArray = true;
  const std::unique_ptr<llvm::TargetMachine> machine(
      target->createTargetMachine(module.getTargetTriple(), "", "", options, llvm::Reloc::PIC_, {},
                                  llvm::CodeGenOptLevel::None));
  llvm::SmallString<0> text;
  llvm::raw_svector_ostream stream(text);
  llvm::legacy::PassManager passes;
  module.getContext().setDiagnosticHandler(std::make_unique<QuietHandler>());
  if (!machine ||
      machine->addPassesToEmitFile(passes, stream, nullptr, llvm::CodeGenFileType::AssemblyFile))
    throw Uninstrumentable("LLVM cannot write assembly for this machine");
  passes.run(module);
  if (module.getContext().getDiagHandlerPtr()->HasErrors)
    throw Uninstrumentable("LLVM cannot compile it");
  return std::string(text);
}

/// The compiler that reads it numbers its own labels from the same start.
std::string with_own_labels(std::string_view assembly) {
  std::string result;
  for (const std::string_view line : split_lines(assembly))
    result += line.starts_with("\t.asci") ? std::string(line) : replace_all(line, ".L", ".Laprkit");
  return result;
}

}  // namespace

std::string assemble(const CompileCommand& unit, const SourceView& view, Recipes& recipes) {
  static std::once_flag initialised;
  std::call_once(initialised, [] {
    llvm::InitializeNativeTarget();
    llvm::InitializeNativeTargetAsmPrinter();
    llvm::InitializeNativeTargetAsmParser();
  });
  // The file that holds the assembly also has the runtime, with its own copy of the last name.
  const std::vector<std::string> flags{"-O0",
                                       "-fPIC",
                                       "-fcommon",
                                       "-fno-stack-protector",
                                       "-U_FORTIFY_SOURCE",
                                       "-DAPRKIT_LINKS_INTERPRETER",
                                       "-Daprkit_system_call=aprkit_own_system_call"};
  std::string assembly;
  run_on_large_stack([&] {
    llvm::LLVMContext context;
    clang::EmitLLVMOnlyAction action(&context);
    std::vector<CompileError> errors;
    run_clang(unit, view, flags, action, errors);
    const std::unique_ptr<llvm::Module> module = action.takeModule();
    if (!errors.empty()) throw Uninstrumentable(errors.front().message);
    if (!module) throw Uninstrumentable("Clang made no code of it");
    instrument(*module, recipes);
    if (llvm::verifyModule(*module))
      throw Uninstrumentable("it has a construct that terms cannot pass");
    assembly = assembly_of(*module);
  });
  return with_own_labels(assembly);
}

}  // namespace aprkit::detail::concolic
