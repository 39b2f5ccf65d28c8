#include "symbolic/lower/linker.hpp"

#include <llvm/BinaryFormat/Dwarf.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/IR/Module.h>

#include "symbolic/lower/accesses.hpp"

namespace aprkit::detail::symbolic {
namespace {

using llvm::dyn_cast;

Bits bits_of(const llvm::APInt& number) {
  const llvm::APInt wide = number.zextOrTrunc(smt::widest);
  return (Bits{wide.extractBitsAsZExtValue(64, 64)} << 64U) | wide.extractBitsAsZExtValue(64, 0);
}

Operand pointer_to(std::uint32_t global, std::int64_t offset) {
  return {(Bits{global + 1} << offset_bits) | (offset & smt::all_ones(offset_bits)),
          Operand::Kind::number, 64};
}

DataType::Kind kind_of(const llvm::DIBasicType& type) {
  if (type.getEncoding() == llvm::dwarf::DW_ATE_float) return DataType::Kind::real;
  return type.getSignedness() == llvm::DIBasicType::Signedness::Signed
             ? DataType::Kind::signed_integer
             : DataType::Kind::unsigned_integer;
}

}  // namespace

unsigned Linker::width_of(llvm::Type* type) const {
  if (type->isVoidTy()) return 0;
  if (type->isFloatingPointTy() && !type->isFloatTy() && !type->isDoubleTy())
    throw Untranslatable("a floating type other than float and double");
  if (!type->isSized() || layout_.getTypeSizeInBits(type) > smt::widest)
    throw Untranslatable("a value of more than 128 bits");
  for (llvm::Type* part : type->subtypes()) static_cast<void>(width_of(part));
  return layout_.getTypeSizeInBits(type);
}

std::uint32_t Linker::number_of(const std::string& name) {
  const auto [entry, is_new] = external_.try_emplace(name, code_.globals.size());
  if (is_new) code_.globals.push_back({name});
  return entry->second;
}

std::uint32_t Linker::number_of(const llvm::GlobalValue& global) {
  llvm::StringRef name = global.getName();
  // glibc's headers rename some functions.
  for (const char* prefix : {"\01", "__isoc99_", "__isoc23_"}) name.consume_front(prefix);
  if (!global.hasLocalLinkage()) return number_of(name.str());
  const auto [entry, is_new] = numbers_.try_emplace(&global, code_.globals.size());
  if (is_new) code_.globals.push_back({name.str()});
  return entry->second;
}

Operand Linker::address_of(const std::string& name) { return pointer_to(number_of(name), 0); }

Operand Linker::operand_of(const llvm::Constant& constant) {
  const auto width = static_cast<std::uint8_t>(width_of(constant.getType()));
  const auto number = [&](Bits value) { return Operand{value, Operand::Kind::number, width}; };
  if (llvm::isa<llvm::PoisonValue>(constant) && constant.getType()->isIntegerTy())
    throw Untranslatable("arithmetic on constants that C leaves undefined");
  if (llvm::isa<llvm::UndefValue>(constant)) return {0, Operand::Kind::undefined, width};
  if (constant.isNullValue()) return number(0);
  if (const auto* whole = dyn_cast<llvm::ConstantInt>(&constant))
    return number(bits_of(whole->getValue()));
  if (const auto* real = dyn_cast<llvm::ConstantFP>(&constant))
    return number(bits_of(real->getValueAPF().bitcastToAPInt()));
  const llvm::Value* base = &constant;
  llvm::APInt offset(64, 0);
  if (constant.getType()->isPointerTy())
    base = constant.stripAndAccumulateConstantOffsets(layout_, offset, true);
  if (const auto* global = dyn_cast<llvm::GlobalValue>(base)) {
    if (global->hasExternalWeakLinkage()) throw Untranslatable("a name that is declared weak");
    return pointer_to(number_of(*global), offset.getSExtValue());
  }
  if (llvm::isa<llvm::ConstantPointerNull>(base)) return number(offset.getZExtValue());
  const auto* cast = dyn_cast<llvm::ConstantExpr>(&constant);
  if (cast != nullptr && cast->isCast()) {
    // Only an address in no object is the same as a number, such as `(void*)-1`.
    const Bits bits = operand_of(*cast->getOperand(0)).value;
    const smt::SignedBits whole = smt::as_signed(bits, offset_bits);
    if (cast->getType()->isPointerTy() && whole == smt::as_signed(bits, 64))
      return number(bits & smt::all_ones(offset_bits));
    if (bits >> offset_bits == 0) return number(whole & smt::all_ones(width));
  }
  throw Untranslatable("a constant that is made from addresses or labels");
}

void Linker::flatten(const llvm::Constant& constant, std::uint64_t offset,
                     std::vector<Global::Cell>& cells) {
  if (constant.isNullValue() || llvm::isa<llvm::UndefValue>(constant)) return;
  llvm::Type* type = constant.getType();
  if (auto* record = dyn_cast<llvm::StructType>(type)) {
    for (unsigned i = 0; i < record->getNumElements(); ++i)
      flatten(*constant.getAggregateElement(i),
              offset + layout_.getStructLayout(record)->getElementOffset(i), cells);
  } else if (type->isArrayTy()) {
    const std::uint64_t stride = layout_.getTypeAllocSize(type->getArrayElementType());
    for (unsigned i = 0; i < type->getArrayNumElements(); ++i)
      flatten(*constant.getAggregateElement(i), offset + (i * stride), cells);
  } else {
    if (lies_outside_its_global(constant, layout_))
      throw Untranslatable("a pointer that is moved outside its object");
    Operand value = operand_of(constant);
    value.width = layout_.getTypeStoreSizeInBits(type);
    cells.push_back({offset, value, byte_layout_of(type, layout_)});
  }
}

std::uint32_t Linker::file_of(const llvm::DIFile* file) {
  if (file == nullptr) return 0;
  if (const std::uint32_t known = numbers_.lookup(file)) return known;
  const fs::path path = fs::path(file->getDirectory().str()) / file->getFilename().str();
  code_.files.push_back(relative_within(path.lexically_normal(), root_).value_or(path).string());
  return numbers_[file] = code_.files.size() - 1;
}

std::uint32_t Linker::type_of(const llvm::DIType* type) {
  if (type == nullptr || type->getTag() == llvm::dwarf::DW_TAG_pointer_type) return 0;
  if (const auto* alias = dyn_cast<llvm::DIDerivedType>(type)) return type_of(alias->getBaseType());
  if (const std::uint32_t known = numbers_.lookup(type)) return known;
  const auto add = [&](DataType made) {
    code_.types.push_back(std::move(made));
    return numbers_[type] = code_.types.size() - 1;
  };
  if (const auto* basic = dyn_cast<llvm::DIBasicType>(type))
    return add({kind_of(*basic), type->getSizeInBits() / 8});
  const auto* composite = dyn_cast<llvm::DICompositeType>(type);
  if (composite == nullptr) return 0;

  const llvm::DINodeArray parts = composite->getElements();
  std::uint32_t inner = type_of(composite->getBaseType());
  if (type->getTag() == llvm::dwarf::DW_TAG_enumeration_type) return inner;
  if (type->getTag() == llvm::dwarf::DW_TAG_array_type) {
    for (unsigned i = parts.size(); i-- > 0;) {
      const auto* count =
          llvm::cast<llvm::DISubrange>(parts[i])->getCount().dyn_cast<llvm::ConstantInt*>();
      const std::uint64_t length = count != nullptr ? count->getZExtValue() : 0;
      inner = add({DataType::Kind::array, length * code_.types[inner].size, {{"", 0, 0, inner}}});
    }
    return inner;
  }
  DataType record{DataType::Kind::record, type->getSizeInBits() / 8};
  for (const llvm::DINode* part : parts) {
    if (const auto* member = dyn_cast<llvm::DIDerivedType>(part))
      record.members.push_back({member->getName().str(), member->getOffsetInBits(),
                                member->getSizeInBits(), type_of(member->getBaseType())});
  }
  return add(std::move(record));
}

std::uint32_t Linker::variable_of(const llvm::DIVariable* variable) {
  if (variable->getName().empty() || variable->getName().starts_with("__")) return 0;
  code_.variables.push_back({variable->getName().str(), type_of(variable->getType())});
  return code_.variables.size() - 1;
}

/// A call may run an `inline` definition or the external one, as the compiler likes.
void Linker::note_origin(const llvm::GlobalValue& global, std::uint32_t number) {
  const auto* function = dyn_cast<llvm::Function>(&global);
  const llvm::DISubprogram* source = function != nullptr ? function->getSubprogram() : nullptr;
  if (source == nullptr) return;
  const std::string place = code_.name_of({file_of(source->getFile()), source->getLine()});
  const std::string& first = origins_.try_emplace(number, place).first->second;
  if (first != place && global.hasAvailableExternallyLinkage())
    code_.obstacle =
        "an inline function (" + place + ") that has another definition (" + first + ")";
}

void Linker::define(const llvm::GlobalValue& global, const Unit& unit) {
  if (global.getName() == "__errno_location" && !unit.is_library) code_.uses_errno = true;
  if (global.isDeclaration()) return;
  if (global.getName() == "llvm.global_dtors") code_.obstacle = "a destructor";
  if (global.getName() == "llvm.global_ctors") {
    for (const llvm::Use& entry :
         llvm::cast<llvm::GlobalVariable>(global).getInitializer()->operands())
      code_.constructors.push_back(number_of(
          *llvm::cast<llvm::GlobalValue>(llvm::cast<llvm::Constant>(entry)->getOperand(1))));
  }
  if (code_.constructors.size() > 1) code_.obstacle = "the order of several constructors";
  const std::uint32_t number = number_of(global);
  note_origin(global, number);
  if (code_.globals[number].kind != Global::Kind::undefined) return;
  Global made{.name = code_.globals[number].name, .is_library = unit.is_library};
  try {
    if (const auto* function = dyn_cast<llvm::Function>(&global)) {
      made.routine = translate(*function, unit, *this);
      made.kind = Global::Kind::function;
    } else if (const auto* variable = dyn_cast<llvm::GlobalVariable>(&global)) {
      flatten(*variable->getInitializer(), 0, made.cells);
      made.size = layout_.getTypeAllocSize(variable->getValueType());
      made.kind = variable->isConstant() ? Global::Kind::constant : Global::Kind::variable;
      llvm::SmallVector<llvm::DIGlobalVariableExpression*, 1> descriptions;
      variable->getDebugInfo(descriptions);
      if (!descriptions.empty()) made.variable = variable_of(descriptions.front()->getVariable());
    }
  } catch (const Untranslatable& construct) {
    // It stays undefined, which matters only to a run that uses it.
    made.name += std::string(", with ") + construct.what() + ",";
  }
  code_.globals[number] = std::move(made);
}

/// An optimizer keeps the value of what is declared `const`, whoever writes to it.
void Linker::check_constants(const Unit& unit) {
  for (const llvm::GlobalVariable& global : unit.module->globals()) {
    if (global.isDeclaration() && global.isConstant() &&
        code_.globals[number_of(global)].kind == Global::Kind::variable)
      code_.obstacle = global.getName().str() + ", which is const in one file and not in another";
  }
}

Code Linker::link(std::span<const Unit> units) {
  for (const Unit& unit : units) {
    const llvm::DataLayout& own = unit.module->getDataLayout();
    if (own.getPointerSize() != 8 || own.isBigEndian()) {
      code_.obstacle = "a target that is not 64-bit and little-endian";
      return std::move(code_);
    }
  }
  // The program's own definitions hide weak ones, and both hide the library's.
  for (const int rank : {0, 1, 2}) {
    for (const Unit& unit : units) {
      for (const llvm::GlobalValue& global : unit.module->global_values()) {
        const bool is_weak = global.isWeakForLinker() || global.hasAvailableExternallyLinkage();
        if (rank == (unit.is_library ? 2 : static_cast<int>(is_weak))) define(global, unit);
      }
    }
  }
  for (const Unit& unit : units) check_constants(unit);
  return std::move(code_);
}

Code link(std::span<const Unit> units, const fs::path& root) {
  return Linker(units.front().module->getDataLayout(), root).link(units);
}

}  // namespace aprkit::detail::symbolic
