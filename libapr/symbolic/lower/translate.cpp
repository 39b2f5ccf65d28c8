// Turns one function of LLVM IR into a routine.

#include <optional>
#include <utility>

#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/IR/GetElementPtrTypeIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/Operator.h>
#include <llvm/Support/Path.h>

#include "source/syntax/llvm_versions.hpp"
#include "symbolic/lower/accesses.hpp"
#include "symbolic/lower/arithmetic.hpp"
#include "symbolic/lower/idioms.hpp"
#include "symbolic/lower/linker.hpp"
#include "symbolic/lower/scopes.hpp"

namespace aprkit::detail::symbolic {
namespace {

using Opcode = llvm::Instruction;

class Translator {
public:
  Translator(const llvm::Function& function, const Unit& unit, Linker& linker)
      : function_(function), unit_(unit), linker_(linker), layout_(linker.layout()) {}

  Routine run() {
    routine_.is_variadic = function_.isVarArg();
    routine_.is_library = unit_.is_library;
    for (const llvm::BasicBlock& block : function_) survey(block);
    routine_.passing = passing_of(*function_.getReturnType());
    if (function_.getReturnType()->isIntegerTy())
      routine_.result_width = function_.getReturnType()->getIntegerBitWidth();
    for (const llvm::Argument& argument : function_.args()) {
      routine_.passing += passing_of(*argument.getType());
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
      for (const auto& [object, variable] : declared_at(instruction)) {
        variables_[object] = linker_.variable_of(variable);
        declarations_[object] = variable;
      }
    }
  }

  /// A local in a loop is unset again in each round.
  void renew_locals(const llvm::Instruction& instruction) {
    if (instruction.getParent()->isEntryBlock()) return;
    for (const auto& [object, variable] : declared_at(instruction)) {
      const auto* local = llvm::dyn_cast_or_null<llvm::AllocaInst>(object);
      if (local != nullptr && local->isStaticAlloca() && !variable->isArtificial() &&
          !variable->isParameter() && values_.contains(local))
        emit_.act(Action::forget, 0, {values_[local]});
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
      renew_locals(instruction);
      confine_constants(instruction);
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

  /// Clang has folded the arithmetic on a global's address. An access is checked when it is made.
  void confine_constants(const llvm::Instruction& instruction) {
    for (const llvm::Use& used : instruction.operands()) {
      const auto* constant = llvm::dyn_cast<llvm::Constant>(used);
      if (constant != nullptr && constant != llvm::getLoadStorePointerOperand(&instruction) &&
          lies_outside_its_global(*constant, layout_))
        emit_.hazard(Hazard::undefined, Emitter::number(1, 1),
                     "a pointer that is moved outside its object");
    }
  }

  void enter_line(const llvm::Instruction& instruction) {
    const llvm::DILocation* location = instruction.getDebugLoc();
    if (location == nullptr || location->getLine() == 0) return;
    emit_.scope = scopes_.number_of(location->getScope());
    const Place place{linker_.file_of(location->getFile()), location->getLine()};
    if (std::exchange(emit_.place, place) == place && !routine_.blocks.back().instructions.empty())
      return;
    const auto open = unit_.open_lines.find(
        {llvm::sys::path::filename(location->getFilename()).str(), place.line});
    if (open != unit_.open_lines.end())
      emit_.hazard(Hazard::undefined, Emitter::number(1, 1), open->second);
  }

  void add_edges(const llvm::Instruction& instruction) {
    Block& block = routine_.blocks.back();
    if (llvm::isa<llvm::UnreachableInst>(instruction))
      throw Untranslatable("code that is declared unreachable");
    if (!is_branch(instruction) && !llvm::isa<llvm::ReturnInst, llvm::SwitchInst>(instruction))
      throw Untranslatable("a computed goto");
    const llvm::Value* condition = condition_of(instruction);
    if (const auto fault =
            condition != nullptr ? fault_at(*instruction.getSuccessor(1)) : std::nullopt) {
      emit_.hazard(fault->first, emit_.negation(operand(condition)), fault->second);
      block.edges.push_back({blocks_[instruction.getSuccessor(0)]});
      return;
    }
    if (is_branch(instruction) ? condition != nullptr : instruction.getNumOperands() > 0)
      block.operand = operand(instruction.getOperand(0));
    if (const auto* choice = llvm::dyn_cast<llvm::SwitchInst>(&instruction)) {
      for (const auto& label : choice->cases())
        block.edges.push_back(
            {blocks_[label.getCaseSuccessor()], operand(label.getCaseValue()).value});
      block.edges.push_back({blocks_[choice->getDefaultDest()]});
    } else if (is_branch(instruction)) {
      if (condition != nullptr) block.edges.push_back({blocks_[instruction.getSuccessor(0)], 1});
      block.edges.push_back(
          {blocks_[instruction.getSuccessor(instruction.getNumSuccessors() - 1)]});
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
      case Opcode::Alloca: return allocate(llvm::cast<llvm::AllocaInst>(instruction));
      case Opcode::Load: {
        const auto& access = llvm::cast<llvm::LoadInst>(instruction);
        return load(*access.getPointerOperand(), access.getType(), access.getAlign(),
                    !only_moves(access));
      }
      case Opcode::Store:
        return store(*instruction.getOperand(1), instruction.getOperand(0)->getType(), at(0),
                     llvm::cast<llvm::StoreInst>(instruction).getAlign());
      // No other thread can be started.
      case Opcode::Fence: return {};
      case Opcode::AtomicRMW: {
        const auto& update = llvm::cast<llvm::AtomicRMWInst>(instruction);
        const Operand old = load(*update.getPointerOperand(), update.getType(), update.getAlign());
        store(*update.getPointerOperand(), update.getType(),
              atomic_update(update, old, at(1), emit_), update.getAlign());
        return old;
      }
      case Opcode::AtomicCmpXchg: {
        const llvm::Align alignment = llvm::cast<llvm::AtomicCmpXchgInst>(instruction).getAlign();
        llvm::Type* type = instruction.getOperand(1)->getType();
        const Operand old = load(*instruction.getOperand(0), type, alignment);
        const Operand is_expected = emit_.test(Op::equal, old, at(1));
        store(*instruction.getOperand(0), type,
              emit_.compute(Op::ite, old.width, {is_expected, at(2), old}), alignment);
        return emit_.insert(emit_.resize(old, width), is_expected, old.width);
      }
      case Opcode::GetElementPtr: return advance(llvm::cast<llvm::GetElementPtrInst>(instruction));
      case Opcode::Call: return call(llvm::cast<llvm::CallInst>(instruction));
      case Opcode::BitCast:
        return instruction.getOperand(0)->getType()->isFloatingPointTy()
                   ? bits_of_real(at(0), emit_)
                   : at(0);
      case Opcode::PtrToInt:
        if (!llvm::all_of(instruction.users(), [](const auto* user) { return is_distance(*user); }))
          expose(*instruction.getOperand(0));
        return emit_.resize(emit_.to_integer(at(0)), width);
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

  Operand allocate(const llvm::AllocaInst& object) {
    const auto fixed = object.isStaticAlloca() ? object.getAllocationSize(layout_) : std::nullopt;
    const Operand size =
        fixed ? Emitter::number(fixed->getFixedValue(), 64)
              : emit_.binary(Op::multiply, emit_.resize(operand(object.getArraySize()), 64),
                             layout_.getTypeAllocSize(object.getAllocatedType()));
    const Operand pointer = emit_.act(Action::allocate, 64, {size}, variables_.lookup(&object));
    const llvm::DILocalVariable* variable = declarations_.lookup(&object);
    emit_.last().scope = scopes_.lifetime_of(object, variable);
    if (variable != nullptr)
      emit_.last().place = {linker_.file_of(variable->getFile()), variable->getLine()};
    return pointer;
  }

  std::string layout_at(const llvm::Value& pointer, llvm::Type* type) {
    const auto [entry, is_new] = is_plain_.try_emplace(&pointer);
    if (is_new) entry->second = is_plain_variable(pointer);
    return entry->second ? "" : byte_layout_of(type, layout_);
  }

  Operand load(const llvm::Value& pointer, llvm::Type* type, llvm::Align alignment,
               bool is_needed = true) {
    const unsigned width = linker_.width_of(type);
    const Operand bytes =
        emit_.act(Action::load, llvm::alignTo(width, 8), {operand(&pointer)}, is_needed ? 1 : 0);
    if (!unit_.is_library)
      emit_.last().alignment = needed_alignment(pointer, type, alignment, layout_);
    // The library gets its variable arguments as numbers, and the harness prints all NaNs alike.
    const bool is_trusted =
        unit_.is_library ? type->isPointerTy() : function_.getName().starts_with("__aprkit_");
    if (!is_trusted) emit_.last().text = layout_at(pointer, type);
    return emit_.resize(bytes, width);
  }

  Operand store(const llvm::Value& pointer, llvm::Type* type, Operand value,
                llvm::Align alignment) {
    emit_.act(Action::store, 0,
              {operand(&pointer), emit_.resize(value, llvm::alignTo(value.width, 8))});
    if (!unit_.is_library)
      emit_.last().alignment = needed_alignment(pointer, type, alignment, layout_);
    emit_.last().text = layout_at(pointer, type);
    return {};
  }

  void expose(const llvm::Value& pointer) {
    if (!unit_.is_library) emit_.act(Action::expose, 0, {operand(&pointer)});
  }

  /// Leaves both pointers as they are to be compared.
  void relate(Op op, Operand& left, Operand& right) {
    if (unit_.is_library) return;
    left = emit_.act(Action::widen, 64, {left});
    right = emit_.act(Action::widen, 64, {right});
    emit_.act(Action::relate, 0, {left, right});
    emit_.last().op = op;
  }

  Operand distance(const llvm::Instruction& subtraction, unsigned width) {
    const auto pointer_at = [&](unsigned index) {
      return operand(llvm::cast<llvm::User>(subtraction.getOperand(index))->getOperand(0));
    };
    Operand end = pointer_at(0);
    Operand start = pointer_at(1);
    relate(Op::less, end, start);
    end = emit_.to_integer(end);
    return emit_.resize(emit_.binary(Op::subtract, end, emit_.to_integer(start)), width);
  }

  Operand calculate(const llvm::Instruction& instruction, unsigned width) {
    if (is_distance(instruction)) return distance(instruction, width);
    // Clang cuts the count of a shift to the type that is shifted, which can hide its size.
    if (llvm::isa<llvm::TruncInst>(instruction) && instruction.getName().starts_with("sh_prom")) {
      const Operand count = operand(instruction.getOperand(0));
      emit_.hazard(Hazard::undefined,
                   emit_.negation(emit_.test(Op::less, count, Bits{1} << (width - 1))),
                   "a shift that is too wide");
    }
    if (!unit_.has_exact_reals && llvm::isa<llvm::FPMathOperator>(instruction))
      throw Untranslatable("floating point, which these flags let the compiler rearrange");
    std::vector<Operand> operands;
    for (const llvm::Use& used : instruction.operands()) operands.push_back(operand(used));
    const auto* comparison = llvm::dyn_cast<llvm::ICmpInst>(&instruction);
    if (comparison != nullptr && comparison->getOperand(0)->getType()->isPointerTy()) {
      relate(comparison->isEquality() ? Op::equal : Op::less, operands[0], operands[1]);
      if (!comparison->isEquality())
        operands = {emit_.comparable(operands[0]), emit_.comparable(operands[1])};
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
    Operand pointer = operand(access.getPointerOperand());
    if (distance) pointer = emit_.act(Action::advance, 64, {pointer, *distance});
    if (unit_.is_library) return pointer;
    if (is_accessed_in_place(access)) {
      // Clang's own check lets `row[length]++` pass, as if only the address were taken.
      if (const llvm::Value* length = checked_length(access))
        emit_.hazard(Hazard::bounds,
                     emit_.test(Op::equal, operand(access.getOperand(1)), operand(length)),
                     "an index out of bounds");
      if (const auto length = indexed_length(access, layout_); length && !access.user_empty())
        emit_.hazard(Hazard::bounds,
                     emit_.negation(emit_.test(Op::less, operand(access.getOperand(2)), *length)),
                     "an index out of bounds");
      return pointer;
    }
    if (distance) {
      emit_.act(Action::confine, 0, {pointer});
    } else if (access.getSourceElementType()->isStructTy() && access.getNumIndices() == 2) {
      emit_.hazard(Hazard::undefined, emit_.test(Op::equal, pointer, Bits{0}),
                   "the address of a member of a null pointer");
    }
    const auto size = member_array_size(access, layout_);
    return size ? emit_.act(Action::narrow, 64, {pointer, Emitter::number(*size, 64)}) : pointer;
  }

  /// An optimizer copies a struct of such an alignment with instructions that insist on it.
  void check_alignment(const llvm::MemTransferInst& copy) {
    constexpr std::uint64_t of_vectors = 16;
    for (const auto& [pointer, alignment] :
         {std::pair(copy.getRawDest(), copy.getDestAlign()),
          std::pair(copy.getRawSource(), copy.getSourceAlign())}) {
      if (alignment.valueOrOne() < of_vectors || !llvm::isa<llvm::LoadInst>(pointer)) continue;
      emit_.act(Action::load, 8, {operand(pointer)}, 0);
      emit_.last().alignment = of_vectors;
    }
  }

  Operand call(const llvm::CallInst& call) {
    if (llvm::isa<llvm::DbgInfoIntrinsic>(call)) return {};
    const unsigned width = width_of(call);
    std::vector<Operand> operands{{}};
    std::string passing(1, passing_of(*call.getType()));
    for (const llvm::Use& argument : call.args()) {
      const unsigned position = operands.size() - 1;
      if (position >= call.getFunctionType()->getNumParams() && call.isByValArgument(position))
        throw Untranslatable("a large struct among variable arguments");
      operands.push_back(operand(argument));
      passing += passing_of(*argument->getType());
    }
    if (const auto* checked = llvm::dyn_cast<llvm::WithOverflowInst>(&call)) {
      const Op op = operation_of(checked->getBinaryOp());
      return emit_.insert(emit_.resize(emit_.binary(op, operands[1], operands[2]), width),
                          emit_.overflows(op, operands[1], operands[2], checked->isSigned()),
                          operands[1].width);
    }
    if (const auto* copy = llvm::dyn_cast<llvm::MemTransferInst>(&call)) check_alignment(*copy);
    const llvm::Intrinsic::ID intrinsic = call.getIntrinsicID();
    if (intrinsic == llvm::Intrinsic::is_fpclass && unit_.has_exact_reals)
      return is_of_class(operands[1], static_cast<unsigned>(operands[2].value), emit_);
    if (intrinsic == llvm::Intrinsic::not_intrinsic) {
      operands.front() = operand(call.getCalledOperand());
    } else {
      // The engine or the model has it under its plain name, and is also told the width.
      operands.front() =
          linker_.address_of("__aprkit_" + llvm::Intrinsic::getBaseName(intrinsic).substr(5).str());
      operands.push_back(Emitter::number(width, 32));
    }
    const Operand result =
        emit_.act(Action::call, width, std::move(operands), is_used(call) ? 1 : 0);
    emit_.last().text = std::move(passing);
    emit_.last().returns_new_memory = call.returnDoesNotAlias();
    return result;
  }

  const llvm::Function& function_;
  const Unit& unit_;
  Linker& linker_;
  const llvm::DataLayout& layout_;
  Routine routine_;
  Emitter emit_{routine_};
  llvm::DenseMap<const llvm::Value*, Operand> values_;
  llvm::DenseMap<const llvm::Value*, std::uint32_t> variables_;
  llvm::DenseMap<const llvm::Value*, const llvm::DILocalVariable*> declarations_;
  llvm::DenseMap<const llvm::Value*, bool> is_plain_;
  Scopes scopes_{routine_.outer_scopes};
  llvm::DenseMap<const llvm::BasicBlock*, std::uint32_t> blocks_;
};

}  // namespace

Routine translate(const llvm::Function& function, const Unit& unit, Linker& linker) {
  return Translator(function, unit, linker).run();
}

}  // namespace aprkit::detail::symbolic
