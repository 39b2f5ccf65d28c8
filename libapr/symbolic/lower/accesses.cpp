#include "symbolic/lower/accesses.hpp"

#include <llvm/IR/Constants.h>
#include <llvm/IR/GlobalVariable.h>

#include "symbolic/lower/idioms.hpp"

namespace aprkit::detail::symbolic {
namespace {

bool is_access_through(const llvm::User& user, const llvm::Value& pointer) {
  const auto* store = llvm::dyn_cast<llvm::StoreInst>(&user);
  return store != nullptr ? store->getValueOperand() != &pointer : llvm::isa<llvm::LoadInst>(user);
}

}  // namespace

std::string byte_layout_of(llvm::Type* type, const llvm::DataLayout& layout) {
  const std::size_t size = layout.getTypeStoreSize(type);
  std::string letters;
  if (auto* record = llvm::dyn_cast<llvm::StructType>(type)) {
    for (unsigned i = 0; i < record->getNumElements(); ++i) {
      letters.resize(layout.getStructLayout(record)->getElementOffset(i), as_nothing);
      letters += byte_layout_of(record->getElementType(i), layout);
    }
  } else if (type->isArrayTy() || type->isVectorTy()) {
    const std::string element = byte_layout_of(type->getContainedType(0), layout);
    while (letters.size() < size) letters += element;
  } else {
    letters.assign(size, type->isIntegerTy() ? char{as_int} : passing_of(*type));
  }
  letters.resize(size, as_nothing);
  return letters;
}

std::uint32_t needed_alignment(const llvm::Value& pointer, llvm::Type* type, llvm::Align stated,
                               const llvm::DataLayout& layout) {
  const auto* sum = llvm::dyn_cast<llvm::GetElementPtrInst>(&pointer);
  const bool is_computed = sum != nullptr && sum->getName().starts_with("add.ptr") &&
                           sum->getSourceElementType()->isIntegerTy(8);
  return (is_computed ? layout.getABITypeAlign(type) : stated).value();
}

bool is_plain_variable(const llvm::Value& pointer) {
  const auto* local = llvm::dyn_cast<llvm::AllocaInst>(&pointer);
  return local != nullptr && llvm::all_of(local->users(), [&](const llvm::User* user) {
           if (!is_access_through(*user, pointer)) return false;
           const llvm::Value* value = llvm::isa<llvm::LoadInst>(user) ? user : user->getOperand(0);
           return value->getType() == local->getAllocatedType();
         });
}

bool is_accessed_in_place(const llvm::Value& pointer) {
  return llvm::all_of(pointer.users(), [&](const llvm::User* user) {
    const auto* part = llvm::dyn_cast<llvm::GetElementPtrInst>(user);
    if (part == nullptr) return is_access_through(*user, pointer);
    const auto* step = llvm::dyn_cast<llvm::Constant>(part->getOperand(1));
    return step != nullptr && step->isNullValue() && is_accessed_in_place(*part);
  });
}

std::optional<std::uint64_t> member_array_size(const llvm::GetElementPtrInst& access,
                                               const llvm::DataLayout& layout) {
  auto* record = llvm::dyn_cast<llvm::StructType>(access.getSourceElementType());
  llvm::Type* member = access.getResultElementType();
  if (record == nullptr || access.getNumIndices() != 2 || !member->isArrayTy()) return std::nullopt;
  // A last member of one element is the old way to write a flexible one. Padding may follow it.
  const auto position = llvm::cast<llvm::ConstantInt>(access.getOperand(2))->getZExtValue();
  const auto* local = llvm::dyn_cast<llvm::AllocaInst>(access.getPointerOperand());
  const bool may_be_last = (local == nullptr || local->getAllocatedType() != record) &&
                           llvm::all_of(record->elements().drop_front(position + 1),
                                        [](const llvm::Type* later) { return later->isArrayTy(); });
  if (member->getArrayNumElements() <= (may_be_last ? 1 : 0)) return std::nullopt;
  return layout.getTypeAllocSize(member);
}

std::optional<std::uint64_t> indexed_length(const llvm::GetElementPtrInst& access,
                                            const llvm::DataLayout& layout) {
  const llvm::Type* array = access.getSourceElementType();
  if (!array->isArrayTy() || access.getNumIndices() != 2) return std::nullopt;
  const auto* member = llvm::dyn_cast<llvm::GetElementPtrInst>(access.getPointerOperand());
  const bool is_row = member != nullptr && member->getSourceElementType()->isArrayTy();
  const bool is_fixed = array->getArrayNumElements() > 1 || is_row ||
                        (member != nullptr && member_array_size(*member, layout));
  return is_fixed ? std::optional(array->getArrayNumElements()) : std::nullopt;
}

const llvm::Value* checked_length(const llvm::GetElementPtrInst& access) {
  const llvm::BasicBlock* before = access.getParent()->getSinglePredecessor();
  const llvm::Value* condition =
      before != nullptr ? condition_of(*before->getTerminator()) : nullptr;
  if (access.getNumIndices() != 1 || access.user_empty() || condition == nullptr ||
      !fault_at(*before->getTerminator()->getSuccessor(1)))
    return nullptr;
  // The check and the access each widen the index for themselves.
  const auto unwidened = [](const llvm::Value* index) {
    return llvm::isa<llvm::SExtInst, llvm::ZExtInst>(index)
               ? llvm::cast<llvm::User>(index)->getOperand(0)
               : index;
  };
  const auto* check = llvm::dyn_cast<llvm::ICmpInst>(condition);
  return check != nullptr && check->getPredicate() == llvm::ICmpInst::ICMP_ULE &&
                 unwidened(check->getOperand(0)) == unwidened(access.getOperand(1))
             ? check->getOperand(1)
             : nullptr;
}

bool lies_outside_its_global(const llvm::Constant& constant, const llvm::DataLayout& layout) {
  if (!llvm::isa<llvm::ConstantExpr>(constant) || !constant.getType()->isPointerTy()) return false;
  llvm::APInt offset(64, 0);
  const auto* global = llvm::dyn_cast<llvm::GlobalVariable>(
      constant.stripAndAccumulateConstantOffsets(layout, offset, true));
  if (global == nullptr) return false;
  const std::uint64_t size =
      global->getValueType()->isSized() ? layout.getTypeAllocSize(global->getValueType()) : 0UL;
  // A declaration may leave the length out.
  return offset.isNegative() || (size != 0 && offset.ugt(size));
}

}  // namespace aprkit::detail::symbolic
