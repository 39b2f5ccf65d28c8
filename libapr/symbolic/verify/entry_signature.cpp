#include "symbolic/verify/entry_signature.hpp"

#include <algorithm>

#include <clang/AST/ASTContext.h>
#include <clang/AST/Expr.h>

#include "source/syntax/clang_driver.hpp"
#include "source/syntax/llvm_versions.hpp"

namespace aprkit::detail::symbolic {
namespace {

using clang::QualType;

constexpr std::size_t most_leaves = 1024;

/// Whether it may say how far to read a pointer parameter.
bool may_be_length(const clang::ParmVarDecl* parameter) {
  return parameter->getType()->isIntegerType() && !parameter->getType()->isCharType() &&
         !parameter->getType()->isBooleanType();
}

class InterfaceReader {
public:
  InterfaceReader(const clang::ASTContext& context, std::size_t length)
      : context_(context), length_(length) {}

  void read(const std::string& entry, SourceInterface& found) const {
    for (const clang::Decl* declaration : context_.getTranslationUnitDecl()->decls()) {
      const auto* function = llvm::dyn_cast<clang::FunctionDecl>(declaration);
      if (function == nullptr || !function->doesThisDeclarationHaveABody()) continue;
      const std::string name = function->getNameAsString();
      (function->isExternallyVisible() ? found.exported : found.internal).insert(name);
      if (name == "main") found.type_of_main = spelled(function->getType().getCanonicalType());
      if (name == entry) found.entry = signature_of(*function);
      add_imports(function->getBody(), found);
    }
    if (found.entry) found.entry->globals = globals();
  }

private:
  [[nodiscard]] std::vector<Argument> globals() const {
    std::vector<Argument> all;
    for (const clang::Decl* declaration : context_.getTranslationUnitDecl()->decls()) {
      const auto* variable = llvm::dyn_cast<clang::VarDecl>(declaration);
      if (variable == nullptr || variable->getType().isConstant(context_) ||
          (variable != variable->getDefinition() && variable != variable->getActingDefinition()))
        continue;
      Argument global{variable->getNameAsString(), ""};
      if (add_leaves(variable->getType(), "", global.leaves)) all.push_back(std::move(global));
    }
    return all;
  }

  /// `argc` and `argv`, for up to two words after the program's name.
  [[nodiscard]] std::vector<Argument> words_for(const clang::FunctionDecl& main) const {
    Argument words{main.getParamDecl(1)->getNameAsString(),
                   "char[3][" + std::to_string(length_ + 1) + "]"};
    words.is_word_list = true;
    for (const char* row : {"[1][", "[2]["}) {
      for (std::size_t i = 0; i < length_; ++i)
        add_leaves(context_.CharTy, row + std::to_string(i) + "]", words.leaves);
    }
    return {{main.getParamDecl(0)->getNameAsString(), "int", {Leaf()}}, std::move(words)};
  }

  void add_imports(const clang::Stmt* node, SourceInterface& found) const {
    if (node == nullptr) return;
    for (const clang::Stmt* child : node->children()) add_imports(child, found);
    const auto* name = llvm::dyn_cast<clang::DeclRefExpr>(node);
    const auto* function =
        name != nullptr ? llvm::dyn_cast<clang::FunctionDecl>(name->getDecl()) : nullptr;
    if (function != nullptr && !function->isDefined())
      found.imported[function->getNameAsString()] = leaf_of(function->getReturnType(), "");
  }

  [[nodiscard]] std::string spelled(QualType type) const {
    return type.getUnqualifiedType().getAsString(context_.getPrintingPolicy());
  }

  [[nodiscard]] std::optional<Leaf> leaf_of(QualType type, std::string path) const {
    if (!type->isIntegerType() && !type->isRealFloatingType()) return std::nullopt;
    const auto width =
        static_cast<unsigned>(type->isBooleanType() ? 1 : context_.getTypeSize(type));
    if (width > 64) return std::nullopt;
    if (type->isRealFloatingType()) return Leaf{std::move(path), DataType::Kind::real, width};
    return Leaf{std::move(path),
                type->isSignedIntegerOrEnumerationType() ? DataType::Kind::signed_integer
                                                         : DataType::Kind::unsigned_integer,
                width};
  }

  /// Returns false if the type holds anything but numbers, or too many.
  bool add_leaves(QualType type, const std::string& path, std::vector<Leaf>& leaves) const {
    if (auto leaf = leaf_of(type, path)) {
      leaves.push_back(std::move(*leaf));
      return leaves.size() <= most_leaves;
    }
    if (const clang::ConstantArrayType* array = context_.getAsConstantArrayType(type)) {
      for (std::uint64_t i = 0; i < array->getSize().getZExtValue(); ++i) {
        if (!add_leaves(array->getElementType(), path + "[" + std::to_string(i) + "]", leaves))
          return false;
      }
      return true;
    }
    const clang::RecordDecl* record = type->getAsRecordDecl();
    if (record == nullptr || !record->isCompleteDefinition()) return false;
    const std::ptrdiff_t first = std::ssize(leaves);
    const bool has_all = llvm::all_of(record->fields(), [&](const clang::FieldDecl* field) {
      return (field->isBitField() && field->getName().empty()) || add_member(*field, path, leaves);
    });
    // A `_Bool` that was set last would leave its byte only two values.
    if (record->isUnion())
      std::stable_partition(leaves.begin() + first, leaves.end(),
                            [](const Leaf& leaf) { return leaf.width == 1; });
    return has_all;
  }

  /// A union's members are all set, so that every byte of it is.
  bool add_member(const clang::FieldDecl& field, const std::string& path,
                  std::vector<Leaf>& leaves) const {
    const std::string name = field.getNameAsString();
    if (field.getType().isConstQualified() ||
        !add_leaves(field.getType(), name.empty() ? path : path + "." + name, leaves))
      return false;
    if (field.isBitField()) leaves.back().width = width_of_bit_field(field);
    return true;
  }

  /// Empty if it cannot be made of numbers.
  [[nodiscard]] std::optional<Argument> argument_of(const clang::ParmVarDecl& parameter) const {
    Argument argument{parameter.getNameAsString(), spelled(parameter.getType())};
    if (!parameter.getType()->isPointerType())
      return add_leaves(parameter.getType(), "", argument.leaves) ? std::optional(argument)
                                                                  : std::nullopt;

    clang::Qualifiers qualifiers;
    const QualType element =
        context_.getUnqualifiedArrayType(parameter.getType()->getPointeeType(), qualifiers);
    const auto* sized = context_.getAsConstantArrayType(parameter.getOriginalType());
    argument.is_result = !qualifiers.hasConst();
    argument.is_open_ended = sized == nullptr;
    argument.is_string = sized == nullptr && context_.hasSameType(element, context_.CharTy);
    std::uint64_t count =
        element->isRecordType() && !parameter.getOriginalType()->isArrayType() ? 1 : length_;
    if (sized != nullptr) count = sized->getSize().getZExtValue();
    argument.type = "__typeof__(" + spelled(element) + ")[" +
                    std::to_string(count + (argument.is_string ? 1 : 0)) + "]";
    for (std::uint64_t i = 0; i < count; ++i) {
      if (!add_leaves(element, "[" + std::to_string(i) + "]", argument.leaves)) return std::nullopt;
    }
    return argument;
  }

  [[nodiscard]] EntrySignature signature_of(const clang::FunctionDecl& function) const {
    EntrySignature signature;
    for (const clang::ParmVarDecl* parameter : function.parameters()) {
      const std::string name = parameter->getNameAsString();
      auto argument = function.isMain() ? Argument{name, spelled(parameter->getType())}
                                        : argument_of(*parameter);
      if (function.isMain() && parameter->isUsed()) signature.obstacle = "main's use of " + name;
      if (!argument)
        signature.obstacle = "the parameter " + name + ", which is not made of up to 1,024 numbers";
      signature.arguments.push_back(
          argument.value_or(Argument{name, spelled(parameter->getType())}));
    }
    const bool may_have_length = llvm::any_of(function.parameters(), may_be_length);
    for (Argument& each : signature.arguments)
      each.ends_at_terminator = each.is_string && !each.is_result && !may_have_length;
    if (function.isMain() && function.getNumParams() == 2 && !signature.obstacle.empty())
      signature = {.arguments = words_for(function)};
    const QualType type = function.getReturnType();
    if (type->isVoidType()) return signature;
    Argument& result = signature.result.emplace(Argument{"result", spelled(type)});
    result.is_string = type->isPointerType() && type->getPointeeType()->isCharType();
    if (!result.is_string && !add_leaves(type, "", result.leaves)) {
      result.leaves.clear();
      signature.result_obstacle = "a result that is no string, and is not made of numbers";
    }
    return signature;
  }

  const clang::ASTContext& context_;
  std::size_t length_;
};

}  // namespace

SourceInterface read_interface(const CompileCommand& command, const SourceView& view,
                               const std::string& entry, std::size_t length, ObjectTypes* types) {
  SourceInterface found;
  found.errors = inspect_unit(command, view, [&](const clang::ASTContext& context) {
    if (context.getDiagnostics().hasErrorOccurred()) return;
    InterfaceReader(context, length).read(entry, found);
    if (types != nullptr) types->read(context, entry);
  });
  return found;
}

}  // namespace aprkit::detail::symbolic
