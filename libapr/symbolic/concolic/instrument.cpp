#include "symbolic/concolic/instrument.hpp"

#include <map>

#include <llvm/ADT/PostOrderIterator.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/CFG.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Module.h>

#include "runtime/concolic.h"
#include "source/syntax/llvm_versions.hpp"
#include "symbolic/concolic/formats.hpp"
#include "symbolic/lower/arithmetic.hpp"

namespace aprkit::detail::concolic {
namespace {

using llvm::Value;
using symbolic::Emitter;
using symbolic::Op;
using symbolic::Operand;

bool has_terms(const Value* value) {
  return value->getType()->isIntegerTy() && value->getType()->getIntegerBitWidth() <= 64;
}

/// Where a function of the C library has its stream, and its format or character.
struct Printer {
  std::optional<unsigned> stream;
  unsigned text;
  bool has_format;
};

const Printer* printer_named(llvm::StringRef name) {
  static const std::map<llvm::StringRef, Printer> printers{{"printf", {{}, 0, true}},
                                                           {"fprintf", {0, 1, true}},
                                                           {"putchar", {{}, 0, false}},
                                                           {"putc", {1, 0, false}},
                                                           {"fputc", {1, 0, false}}};
  name.consume_back("_unlocked");
  const auto found = printers.find(name);
  return found == printers.end() ? nullptr : &found->second;
}

class Instrumenter {
public:
  Instrumenter(llvm::Function& function, Recipes& recipes)
      : function_(function), recipes_(recipes), build_(function.getContext()) {}

  void run() {
    // In this order a value comes before its users, apart from those that merge paths.
    std::vector<llvm::Instruction*> instructions;
    for (llvm::BasicBlock* block : llvm::ReversePostOrderTraversal(&function_)) {
      for (llvm::Instruction& instruction : *block) instructions.push_back(&instruction);
    }
    take_parameters();
    for (llvm::Instruction* instruction : instructions) {
      build_.SetInsertPoint(instruction);
      visit(*instruction);
    }
    for (llvm::Instruction* instruction : instructions) {
      auto* merge = llvm::dyn_cast<llvm::PHINode>(instruction);
      if (merge == nullptr || !has_terms(merge)) continue;
      for (unsigned i = 0; i < merge->getNumIncomingValues(); ++i)
        llvm::cast<llvm::PHINode>(shadow(merge))
            ->addIncoming(shadow(merge->getIncomingValue(i)), merge->getIncomingBlock(i));
    }
  }

private:
  Value* number(std::uint64_t value) { return build_.getInt32(value); }
  Value* null() { return llvm::ConstantPointerNull::get(build_.getPtrTy()); }
  Value* word(Value* value) {
    return has_terms(value) ? build_.CreateZExt(value, build_.getInt64Ty()) : build_.getInt64(0);
  }
  Value* size_of(const Value* value) {
    return number((value->getType()->getIntegerBitWidth() + 7) / 8);
  }
  Value* shadow(Value* value) { return shadows_.contains(value) ? shadows_[value] : number(0); }
  [[nodiscard]] bool any_has_shadow(llvm::iterator_range<llvm::Use*> values) const {
    return llvm::any_of(values, [&](Value* value) { return shadows_.contains(value); });
  }
  void go_behind(llvm::Instruction& instruction) {
    build_.SetInsertPoint(instruction.getNextNode());
  }

  /// Those that return nothing are called as the others are, which does no harm.
  Value* runtime(const std::string& name, llvm::ArrayRef<Value*> arguments) {
    std::vector<llvm::Type*> types;
    for (const Value* argument : arguments) types.push_back(argument->getType());
    llvm::FunctionCallee callee = function_.getParent()->getOrInsertFunction(
        "aprkit_shadow_" + name, llvm::FunctionType::get(build_.getInt32Ty(), types, false));
    llvm::cast<llvm::Function>(callee.getCallee())->setVisibility(llvm::Function::HiddenVisibility);
    return build_.CreateCall(callee, arguments);
  }

  Value* note(std::size_t kind, llvm::ArrayRef<Value*> operands) {
    std::vector<Value*> arguments{number(kind)};
    for (std::size_t i = 0; i < 3; ++i) {
      Value* operand = i < operands.size() ? operands[i] : number(0);
      arguments.insert(arguments.end(), {shadow(operand), word(operand)});
    }
    return runtime("note", arguments);
  }

  void pin(Value* value) {
    if (shadows_.contains(value)) note(aprkit_pinned, {value});
  }

  /// `emit` gets an emitter and the operands, and returns the result.
  template <class Emit>
  Value* follow(llvm::ArrayRef<Value*> values, Emit emit) {
    symbolic::Routine routine;
    routine.blocks.emplace_back();
    Emitter emitter(routine);
    Recipe recipe;
    std::vector<Operand> operands;
    for (const Value* value : values) {
      operands.push_back(emitter.temporary(value->getType()->getIntegerBitWidth()));
      recipe.operand_widths.push_back(operands.back().width);
    }
    recipe.result = emit(emitter, operands);
    recipe.instructions = std::move(routine.blocks.front().instructions);
    recipe.temporaries = routine.temporaries;
    recipes_.push_back(std::move(recipe));
    return note(aprkit_first_recipe + recipes_.size() - 1, values);
  }

  void take_parameters() {
    build_.SetInsertPoint(function_.getEntryBlock().getFirstNonPHIOrDbgOrAlloca());
    // Arguments that a variadic function does not take here are pinned by its caller.
    if (function_.isVarArg()) return;
    runtime("enter", {&function_});
    for (llvm::Argument& parameter : function_.args()) {
      if (has_terms(&parameter))
        shadows_[&parameter] = runtime("parameter", {number(parameter.getArgNo())});
    }
  }

  void visit(llvm::Instruction& instruction) {
    if (auto* call = llvm::dyn_cast<llvm::CallInst>(&instruction)) {
      visit_call(*call);
    } else if (llvm::isa<llvm::LoadInst, llvm::StoreInst>(instruction)) {
      visit_access(instruction);
    } else if (llvm::isa<llvm::PHINode>(instruction)) {
      if (has_terms(&instruction))
        shadows_[&instruction] = build_.CreatePHI(number(0)->getType(), 2);
    } else if (llvm::isa<llvm::ReturnInst>(instruction)) {
      if (instruction.getNumOperands() > 0) visit_return(instruction.getOperand(0));
    } else if (!any_has_shadow(instruction.operands())) {
      return;
    } else if (is_branch(instruction) || llvm::isa<llvm::SwitchInst>(instruction)) {
      visit_branch(instruction);
    } else if (llvm::isa<llvm::BinaryOperator, llvm::ICmpInst, llvm::SelectInst, llvm::CastInst>(
                   instruction) &&
               has_terms(&instruction) && llvm::all_of(instruction.operands(), has_terms)) {
      // This comes first, so that a division that ends the run is on record.
      const std::vector<Value*> values(instruction.op_begin(), instruction.op_end());
      shadows_[&instruction] = follow(values, [&](Emitter& emit,
                                                  std::span<const Operand> operands) {
        return calculate(instruction, operands, instruction.getType()->getIntegerBitWidth(), emit);
      });
    } else {
      for (Value* operand : instruction.operands()) pin(operand);
    }
  }

  void visit_access(llvm::Instruction& access) {
    Value* address = llvm::getLoadStorePointerOperand(&access);
    Value* value = llvm::isa<llvm::LoadInst>(access) ? &access : access.getOperand(0);
    if (!has_terms(value) || address->getType() != build_.getPtrTy()) return;
    go_behind(access);
    if (value == &access) {
      shadows_[value] = runtime("load", {address, size_of(value), word(value)});
    } else {
      runtime("store", {address, size_of(value), shadow(value), word(value)});
    }
  }

  void visit_return(Value* result) {
    if (!shadows_.contains(result)) return;
    if (function_.getName() == "main") note(aprkit_exited, {result});
    runtime("return", {&function_, shadow(result)});
  }

  void visit_branch(llvm::Instruction& branch) {
    follow({branch.getOperand(0)}, [&](Emitter& emit, std::span<const Operand> tested) {
      const auto test = [&](std::uint64_t value) {
        emit.hazard(symbolic::Hazard::assertion, emit.test(Op::equal, tested[0], value), "");
      };
      if (const auto* choice = llvm::dyn_cast<llvm::SwitchInst>(&branch)) {
        for (const auto& label : choice->cases()) test(label.getCaseValue()->getZExtValue());
      } else {
        test(1);
      }
      return Operand();
    });
  }

  void visit_call(llvm::CallInst& call) {
    const llvm::Function* callee = call.getCalledFunction();
    const llvm::StringRef name =
        callee != nullptr && callee->isDeclaration() ? callee->getName() : "";
    const bool has_shadow = any_has_shadow(call.args());
    if (llvm::isa<llvm::IntrinsicInst>(call) || call.isInlineAsm() || call.isMustTailCall()) {
      visit_intrinsic(call);
    } else if (has_shadow && (name == "exit" || name == "_exit" || name == "_Exit")) {
      note(aprkit_exited, {call.getArgOperand(0)});
    } else if (const Printer* printer = printer_named(name); has_shadow && printer != nullptr) {
      visit_print(call, *printer);
    } else if (has_shadow || has_terms(&call)) {
      Value* target = call.getCalledOperand();
      for (unsigned i = 0; has_shadow && i < call.arg_size(); ++i)
        runtime("pass",
                {target, number(i), shadow(call.getArgOperand(i)), word(call.getArgOperand(i))});
      go_behind(call);
      Value* result = runtime("result", {target});
      if (has_terms(&call)) shadows_[&call] = result;
    }
  }

  void visit_intrinsic(llvm::CallInst& call) {
    if (call.getIntrinsicID() == llvm::Intrinsic::abs && has_terms(&call)) {
      shadows_[&call] = follow({call.getArgOperand(0)}, [](Emitter& emit, auto operands) {
        const Operand zero = Emitter::number(0, operands[0].width);
        return emit.compute(Op::ite, zero.width,
                            {emit.test(Op::signed_less, operands[0], zero),
                             emit.binary(Op::subtract, zero, operands[0]), operands[0]});
      });
      return;
    }
    for (Value* argument : call.args()) pin(argument);
    if (const auto* block = llvm::dyn_cast<llvm::MemIntrinsic>(&call)) {
      const auto* copy = llvm::dyn_cast<llvm::MemTransferInst>(block);
      runtime("copy", {block->getRawDest(), copy != nullptr ? copy->getRawSource() : null(),
                       word(block->getLength())});
    }
  }

  void visit_print(llvm::CallInst& call, const Printer& printer) {
    std::vector<Conversion> conversions{{'c', 0}};
    const bool is_whole = call.arg_size() > std::max(printer.text, printer.stream.value_or(0));
    if (printer.has_format && is_whole) {
      llvm::StringRef format;
      llvm::getConstantStringInfo(call.getArgOperand(printer.text), format);
      conversions = conversions_of(format);
    }
    const unsigned first = printer.text + (printer.has_format ? 1 : 0);
    Value* stream = printer.stream && is_whole ? call.getArgOperand(*printer.stream) : null();
    for (unsigned i = 0; i < call.arg_size(); ++i) {
      Value* value = call.getArgOperand(i);
      if (i < first || i - first >= conversions.size() || conversions[i - first].letter == 0 ||
          !stream->getType()->isPointerTy()) {
        pin(value);
      } else if (shadows_.contains(value)) {
        const auto [letter, before] = conversions[i - first];
        runtime("print", {stream, number(letter), number(before), shadow(value), word(value)});
      }
    }
  }

  llvm::Function& function_;
  Recipes& recipes_;
  llvm::IRBuilder<> build_;
  llvm::DenseMap<Value*, Value*> shadows_;
};

}  // namespace

void instrument(llvm::Module& module, Recipes& recipes) {
  std::vector<llvm::Function*> functions;
  for (llvm::Function& function : module) {
    if (!function.isDeclarationForLinker() && !function.getName().starts_with("aprkit_") &&
        !function.hasFnAttribute(llvm::Attribute::Naked))
      functions.push_back(&function);
  }
  for (llvm::Function* function : functions) Instrumenter(*function, recipes).run();
}

}  // namespace aprkit::detail::concolic
