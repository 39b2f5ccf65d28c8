#include "symbolic/lower/scopes.hpp"

#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/IR/Instructions.h>

namespace aprkit::detail::symbolic {
namespace {

bool is_only_accessed(const llvm::Value& pointer) {
  return llvm::all_of(pointer.users(), [&](const llvm::User* user) {
    if (const auto* store = llvm::dyn_cast<llvm::StoreInst>(user))
      return store->getValueOperand() != &pointer;
    return llvm::isa<llvm::LoadInst>(user) ||
           (llvm::isa<llvm::GetElementPtrInst>(user) && is_only_accessed(*user));
  });
}

}  // namespace

std::uint32_t Scopes::number_of(const llvm::DILocalScope* scope) {
  const auto* block = llvm::dyn_cast<llvm::DILexicalBlock>(scope->getNonLexicalBlockFileScope());
  if (block == nullptr) return 0;
  if (const std::uint32_t known = numbers_.lookup(block)) return known;
  const std::uint32_t around = number_of(block->getScope());
  outer_.push_back(around);
  return numbers_[block] = outer_.size() - 1;
}

std::uint32_t Scopes::lifetime_of(const llvm::AllocaInst& object,
                                  const llvm::DILocalVariable* variable) {
  if (is_only_accessed(object)) return 0;
  if (variable != nullptr) return number_of(variable->getScope());
  if (!object.getName().starts_with(".compoundliteral")) return 0;
  const llvm::DILocation* use = llvm::cast<llvm::Instruction>(object.user_back())->getDebugLoc();
  return use != nullptr ? number_of(use->getScope()) : 0;
}

}  // namespace aprkit::detail::symbolic
