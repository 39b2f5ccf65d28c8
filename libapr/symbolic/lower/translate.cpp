// Turns one function of LLVM IR into a routine.

#include <utility>

#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/IR/GetElementPtrTypeIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Module.h>
#include <llvm/Support/Path.h>

#include "symbolic/lower/arithmetic.hpp"
#include "symbolic/lower/linker.hpp"

namespace aprkit::detail::symbolic {
namespace {

using Opcode = llvm::Instruction;

/// Whether a load only moves bytes, which need not be set: the result of a function that returns
/// none, or the neighbours of a bit-field that is being written.
bool only_moves(const llvm::LoadInst& load) {
  return load.getType()->isAggregateType() ||
         (load.hasOneUse() && (llvm::isa<llvm::ReturnInst>(load.user_back()) ||
                               load.user_back()->getName().starts_with("bf.clear")));
}

/// `c ? puts(a) : puts(b);` merges two results, and uses neither.
bool is_used(const llvm::Value& value) {
  return llvm::any_of(value.users(), [](const llvm::User* user) {
    return !llvm::isa<llvm::PHINode>(user) || is_used(*user);
  });
}

class Translator {
public:
  Translator(const llvm::Function& function, const Unit& unit, Linker& linker)
      : function_(function), unit_(unit), linker_(linker), layout_(linker.layout()) {}

  Routine run() {
    routine_.is_variadic = function_.isVarArg();
    routine_.is_library = unit_.is_library;
    for (const llvm::BasicBlock& block : function_) survey(block);
    for (const llvm::Argument& argument : function_.args()) {
      Parameter& parameter = routine_.parameters.emplace_back();
      parameter.width = (values_[&argument] = emit_.temporary(width_of(argument))).width;
      if (argument.hasByValAttr())
        parameter.copied_bytes = layout_.getTypeAllocSize(argument.getParamByValType());
      parameter.variable = variables_.lookup(&argument);
    }
    for (const llvm::BasicBlock& block : function_) add_block(block);
    for (const llvm::BasicBlock& block : function_) add_carried(block);
    if (!find_order(routine_)) throw Untranslatable("a jump back over a variable-length array");
    return std::move(routine_);
  }

private:
  void survey(const llvm::BasicBlock& block) {
    blocks_.try_emplace(&block, blocks_.size());
    for (const llvm::Instruction& instruction : block) {
      for (const llvm::DbgVariableRecord& record : filterDbgVars(instruction.getDbgRecordRange()))
        variables_[record.getVariableLocationOp(0)] = linker_.variable_of(record.getVariable());
      if (const auto* declare = llvm::dyn_cast<llvm::DbgDeclareInst>(&instruction))
        variables_[declare->getAddress()] = linker_.variable_of(declare->getVariable());
    }
  }

  [[nodiscard]] unsigned width_of(const llvm::Value& value) const {
    return linker_.width_of(value.getType());
  }

  Operand operand(const llvm::Value* value) {
    if (const auto* constant = llvm::dyn_cast<llvm::Constant>(value))
      return linker_.operand_of(*constant);
    const auto found = values_.find(value);
    if (found == values_.end())
      throw Untranslatable("inline assembly, or a value that comes of it");
    return found->second;
  }

  void add_block(const llvm::BasicBlock& source) {
    routine_.blocks.emplace_back().is_loop_body =
        source.getName().starts_with("for.body") || source.getName().starts_with("while.body");
    for (const llvm::Instruction& instruction : source) {
      enter_line(instruction);
      try {
        if (instruction.isTerminator()) {
          add_edges(instruction);
        } else {
          const Operand result = translate(instruction);
          values_[&instruction] = result;
        }
      } catch (const Untranslatable& construct) {
        // Only runs that come here are lost.
        emit_.hazard(Hazard::unsupported, Emitter::number(1, 1), construct.what());
      }
    }
    routine_.blocks.back().place = emit_.place;
  }

  void enter_line(const llvm::Instruction& instruction) {
    const llvm::DILocation* location = instruction.getDebugLoc();
    if (location == nullptr || location->getLine() == 0) return;
    const Place place{linker_.file_of(location->getFile()), location->getLine()};
    if (std::exchange(emit_.place, place) == place && !routine_.blocks.back().instructions.empty())
      return;
    if (unit_.unsequenced.contains(
            {llvm::sys::path::filename(location->getFilename()).str(), place.line}))
      emit_.hazard(Hazard::unsequenced, Emitter::number(1, 1), "unsequenced side effects");
  }

  void add_edges(const llvm::Instruction& instruction) {
    Block& block = routine_.blocks.back();
    if (llvm::isa<llvm::UnreachableInst>(instruction))
      throw Untranslatable("code that is declared unreachable");
    if (!llvm::isa<llvm::ReturnInst, llvm::BranchInst, llvm::SwitchInst>(instruction))
      throw Untranslatable("a computed goto");
    const auto* branch = llvm::dyn_cast<llvm::BranchInst>(&instruction);
    if (branch != nullptr ? branch->isConditional() : instruction.getNumOperands() > 0)
      block.operand = operand(instruction.getOperand(0));
    if (const auto* choice = llvm::dyn_cast<llvm::SwitchInst>(&instruction)) {
      for (const auto& label : choice->cases())
        block.edges.push_back(
            {blocks_[label.getCaseSuccessor()], operand(label.getCaseValue()).value});
      block.edges.push_back({blocks_[choice->getDefaultDest()]});
    } else if (branch != nullptr) {
      if (branch->isConditional()) block.edges.push_back({blocks_[branch->getSuccessor(0)], 1});
      block.edges.push_back({blocks_[branch->getSuccessor(branch->getNumSuccessors() - 1)]});
    }
  }

  void add_carried(const llvm::BasicBlock& target) {
    for (const llvm::PHINode& phi : target.phis()) {
      if (!values_.contains(&phi)) continue;
      for (unsigned i = 0; i < phi.getNumIncomingValues(); ++i) {
        const llvm::Value* value = phi.getIncomingValue(i);
        const bool is_known = llvm::isa<llvm::Constant>(value) || values_.contains(value);
        for (Edge& edge : routine_.blocks[blocks_[phi.getIncomingBlock(i)]].edges) {
          if (edge.target == blocks_[&target])
            edge.carried.push_back(is_known ? operand(value) : Emitter::number(0, width_of(phi)));
        }
      }
    }
  }

  Operand translate(const llvm::Instruction& instruction) {
    const unsigned width = width_of(instruction);
    const auto at = [&](unsigned index) { return operand(instruction.getOperand(index)); };
    switch (instruction.getOpcode()) {
      case Opcode::PHI: {
        const Operand parameter = emit_.temporary(width);
        routine_.blocks.back().parameters.push_back(parameter.value);
        return parameter;
      }
      case Opcode::Alloca: {
        const auto size =
            layout_.getTypeAllocSize(llvm::cast<llvm::AllocaInst>(instruction).getAllocatedType());
        return emit_.act(Action::allocate, 64,
                         {emit_.binary(Op::multiply, emit_.resize(at(0), 64), size)},
                         variables_.lookup(&instruction));
      }
      case Opcode::Load:
        return emit_.resize(emit_.act(Action::load, llvm::alignTo(width, 8), {at(0)},
                                      only_moves(llvm::cast<llvm::LoadInst>(instruction)) ? 0 : 1),
                            width);
      case Opcode::Store:
        return emit_.act(Action::store, 0,
                         {at(1), emit_.resize(at(0), llvm::alignTo(at(0).width, 8))});
      case Opcode::GetElementPtr: return advance(llvm::cast<llvm::GetElementPtrInst>(instruction));
      case Opcode::Call: return call(llvm::cast<llvm::CallInst>(instruction));
      case Opcode::BitCast: return at(0);
      case Opcode::PtrToInt: return emit_.resize(emit_.to_integer(at(0)), width);
      case Opcode::IntToPtr: return emit_.to_pointer(emit_.resize(at(0), 64));
      case Opcode::ExtractValue:
        return emit_.compute(Op::extract, width, {at(0)},
                             member_bit(llvm::cast<llvm::ExtractValueInst>(instruction)));
      case Opcode::InsertValue:
        return emit_.insert(at(0), at(1),
                            member_bit(llvm::cast<llvm::InsertValueInst>(instruction)));
      default: return calculate(instruction, width);
    }
  }

  Operand calculate(const llvm::Instruction& instruction, unsigned width) {
    std::vector<Operand> operands;
    for (const llvm::Use& used : instruction.operands()) operands.push_back(operand(used));
    const auto* comparison = llvm::dyn_cast<llvm::ICmpInst>(&instruction);
    if (comparison != nullptr && !comparison->isEquality() &&
        comparison->getOperand(0)->getType()->isPointerTy()) {
      for (Operand& pointer : operands) pointer = emit_.comparable(pointer);
    }
    return symbolic::calculate(instruction, operands, width, emit_);
  }

  template <class Access>
  [[nodiscard]] unsigned member_bit(const Access& access) const {
    llvm::Type* type = access.getAggregateOperand()->getType();
    if (access.getNumIndices() != 1) throw Untranslatable("a nested record in registers");
    const unsigned index = access.getIndices().front();
    auto* record = llvm::dyn_cast<llvm::StructType>(type);
    return record != nullptr ? layout_.getStructLayout(record)->getElementOffsetInBits(index)
                             : index * linker_.width_of(type->getArrayElementType());
  }

  Operand advance(const llvm::GetElementPtrInst& access) {
    std::optional<Operand> distance;
    for (auto step = gep_type_begin(access); step != gep_type_end(access); ++step) {
      const Operand index = operand(step.getOperand());
      if (index.kind == Operand::Kind::number && index.value == 0) continue;
      const Operand bytes =
          step.isStruct()
              ? Emitter::number(
                    layout_.getStructLayout(step.getStructType())->getElementOffset(index.value),
                    64)
              : emit_.binary(Op::multiply, emit_.resize(index, 64, true),
                             step.getSequentialElementStride(layout_));
      distance = distance ? emit_.binary(Op::add, *distance, bytes) : bytes;
    }
    const Operand base = operand(access.getPointerOperand());
    return distance ? emit_.act(Action::advance, 64, {base, *distance}) : base;
  }

  Operand call(const llvm::CallInst& call) {
    if (llvm::isa<llvm::DbgInfoIntrinsic>(call)) return {};
    const unsigned width = width_of(call);
    std::vector<Operand> operands{{}};
    for (const llvm::Use& argument : call.args()) operands.push_back(operand(argument));
    if (const auto* checked = llvm::dyn_cast<llvm::WithOverflowInst>(&call)) {
      const Op op = operation_of(checked->getBinaryOp());
      return emit_.insert(emit_.resize(emit_.binary(op, operands[1], operands[2]), width),
                          emit_.overflows(op, operands[1], operands[2], checked->isSigned()),
                          operands[1].width);
    }
    const llvm::Intrinsic::ID intrinsic = call.getIntrinsicID();
    if (intrinsic == llvm::Intrinsic::not_intrinsic) {
      operands.front() = operand(call.getCalledOperand());
    } else {
      // The engine or the model has it under its plain name, and is also told the width.
      operands.front() =
          linker_.address_of("__aprkit_" + llvm::Intrinsic::getBaseName(intrinsic).substr(5).str());
      operands.push_back(Emitter::number(width, 32));
    }
    return emit_.act(Action::call, width, std::move(operands), is_used(call) ? 1 : 0);
  }

  const llvm::Function& function_;
  const Unit& unit_;
  Linker& linker_;
  const llvm::DataLayout& layout_;
  Routine routine_;
  Emitter emit_{routine_};
  llvm::DenseMap<const llvm::Value*, Operand> values_;
  llvm::DenseMap<const llvm::Value*, std::uint32_t> variables_;
  llvm::DenseMap<const llvm::BasicBlock*, std::uint32_t> blocks_;
};

}  // namespace

Routine translate(const llvm::Function& function, const Unit& unit, Linker& linker) {
  return Translator(function, unit, linker).run();
}

}  // namespace aprkit::detail::symbolic
