#include "symbolic/lower/idioms.hpp"

#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Operator.h>

#include "source/syntax/llvm_versions.hpp"

namespace aprkit::detail::symbolic {

bool only_moves(const llvm::LoadInst& load) {
  return load.getType()->isAggregateType() ||
         (load.hasOneUse() && (llvm::isa<llvm::ReturnInst>(load.user_back()) ||
                               load.user_back()->getName().starts_with("bf.clear")));
}

bool is_used(const llvm::Value& value) {
  return llvm::any_of(value.users(), [](const llvm::User* user) {
    return !llvm::isa<llvm::PHINode>(user) || is_used(*user);
  });
}

char passing_of(const llvm::Type& type) {
  if (type.isVoidTy()) return as_nothing;
  if (type.isPointerTy()) return as_pointer;
  if (type.isFloatTy() || type.isDoubleTy()) return type.isFloatTy() ? as_float : as_double;
  if (!type.isIntegerTy() || type.getIntegerBitWidth() > 64) return as_other;
  return type.getIntegerBitWidth() > 32 ? as_long : as_int;
}

std::optional<std::pair<Hazard, const char*>> fault_at(const llvm::BasicBlock& block) {
  const auto* trap = llvm::dyn_cast<llvm::IntrinsicInst>(&block.front());
  if (trap == nullptr || trap->getIntrinsicID() != llvm::Intrinsic::ubsantrap) return std::nullopt;
  switch (llvm::cast<llvm::ConstantInt>(trap->getArgOperand(0))->getZExtValue()) {
    case 10: return std::pair(Hazard::undefined, "a _Bool that is neither 0 nor 1");
    case 16: return std::pair(Hazard::null, "a null pointer for a parameter that allows none");
    case 18: return std::pair(Hazard::bounds, "an index out of bounds");
    case 20: return std::pair(Hazard::lost_bits, "a left shift that overflows");
    case 24: return std::pair(Hazard::bounds, "an array whose length is not positive");
    default: return std::pair(Hazard::undefined, "undefined behaviour");
  }
}

bool is_distance(const llvm::User& user) {
  const auto* operation = llvm::dyn_cast<llvm::Instruction>(&user);
  return operation != nullptr && operation->getOpcode() == llvm::Instruction::Sub &&
         llvm::all_of(user.operands(), [](const llvm::Use& side) {
           return llvm::isa<llvm::PtrToIntOperator>(side.get());
         });
}

const llvm::Value* condition_of(const llvm::Instruction& instruction) {
  return is_branch(instruction) && instruction.getNumSuccessors() == 2 ? instruction.getOperand(0)
                                                                       : nullptr;
}

}  // namespace aprkit::detail::symbolic
