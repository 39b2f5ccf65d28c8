#pragma once

// All that aprkit uses and that differs among the versions of LLVM. No other file asks for one.

#include <memory>
#include <utility>
#include <vector>

#include <clang/AST/ASTContext.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/Utils.h>
#include <llvm/Config/llvm-config.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/Support/VirtualFileSystem.h>
#if LLVM_VERSION_MAJOR >= 22
#include <clang/Driver/CreateInvocationFromArgs.h>
#endif

namespace aprkit::detail {

using FileSystem = llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem>;

/// What Clang's driver makes of a command line; null if it makes nothing of it.
inline std::shared_ptr<clang::CompilerInvocation> invocation_of(
    llvm::ArrayRef<const char*> arguments, const FileSystem& files,
    clang::DiagnosticConsumer& consumer) {
  clang::CreateInvocationOptions options;
#if LLVM_VERSION_MAJOR >= 21
  clang::DiagnosticOptions settings;
  options.Diags = clang::CompilerInstance::createDiagnostics(*files, settings, &consumer, false);
#elif LLVM_VERSION_MAJOR == 20
  options.Diags = clang::CompilerInstance::createDiagnostics(*files, new clang::DiagnosticOptions(),
                                                             &consumer, false);
#else
  const auto settings = llvm::makeIntrusiveRefCnt<clang::DiagnosticOptions>();
  options.Diags = clang::CompilerInstance::createDiagnostics(settings.get(), &consumer, false);
#endif
  options.VFS = files;
  options.RecoverOnError = true;
  return clang::createInvocation(arguments, std::move(options));
}

inline std::unique_ptr<clang::CompilerInstance> compiler_for(
    std::shared_ptr<clang::CompilerInvocation> invocation, const FileSystem& files,
    clang::DiagnosticConsumer& consumer) {
#if LLVM_VERSION_MAJOR >= 21
  auto compiler = std::make_unique<clang::CompilerInstance>(std::move(invocation));
#else
  auto compiler = std::make_unique<clang::CompilerInstance>();
  compiler->setInvocation(std::move(invocation));
#endif
#if LLVM_VERSION_MAJOR >= 22
  compiler->setVirtualFileSystem(files);
  compiler->createDiagnostics(&consumer, false);
  compiler->createFileManager();
#elif LLVM_VERSION_MAJOR >= 20
  compiler->createDiagnostics(*files, &consumer, false);
  compiler->createFileManager(files);
#else
  compiler->createDiagnostics(&consumer, false);
  compiler->createFileManager(files);
#endif
  return compiler;
}

inline unsigned width_of_bit_field(const clang::FieldDecl& field) {
#if LLVM_VERSION_MAJOR >= 20
  return field.getBitWidthValue();
#else
  return field.getBitWidthValue(field.getASTContext());
#endif
}

inline clang::QualType type_of_record(const clang::RecordDecl& record) {
#if LLVM_VERSION_MAJOR >= 22
  return record.getASTContext().getCanonicalTagType(&record);
#else
  return record.getASTContext().getRecordType(&record);
#endif
}

/// So that a type without a name is spelled alike wherever it stands.
inline void omit_places_of_unnamed_types(clang::PrintingPolicy& policy) {
#if LLVM_VERSION_MAJOR >= 23
  policy.AnonymousTagNameStyle =
      static_cast<unsigned>(clang::PrintingPolicy::AnonymousTagMode::Plain);
#else
  policy.AnonymousTagLocations = false;
#endif
}

/// Whether it goes to one block, or to one of two.
inline bool is_branch(const llvm::Instruction& instruction) {
#if LLVM_VERSION_MAJOR >= 23
  return llvm::isa<llvm::CondBrInst, llvm::UncondBrInst>(instruction);
#else
  return llvm::isa<llvm::BranchInst>(instruction);
#endif
}

/// The locals whose declarations stand just before the instruction.
inline std::vector<std::pair<const llvm::Value*, const llvm::DILocalVariable*>> declared_at(
    const llvm::Instruction& instruction) {
  std::vector<std::pair<const llvm::Value*, const llvm::DILocalVariable*>> locals;
#if LLVM_VERSION_MAJOR >= 19
  for (const llvm::DbgVariableRecord& record : filterDbgVars(instruction.getDbgRecordRange()))
    locals.emplace_back(record.getVariableLocationOp(0), record.getVariable());
#endif
  if (const auto* declare = llvm::dyn_cast<llvm::DbgDeclareInst>(&instruction))
    locals.emplace_back(declare->getAddress(), declare->getVariable());
  return locals;
}

}  // namespace aprkit::detail
