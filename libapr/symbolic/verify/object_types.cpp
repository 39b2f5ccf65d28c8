#include "symbolic/verify/object_types.hpp"

#include <algorithm>

#include <clang/AST/ASTContext.h>
#include <clang/AST/Expr.h>
#include <clang/Basic/SourceManager.h>

#include "source/syntax/llvm_versions.hpp"

namespace aprkit::detail::symbolic {
namespace {

constexpr std::size_t most_fields = 8192;
constexpr std::size_t most_other_targets = 3;
/// The elements that an array of no stated length gets at the end of a struct.
constexpr std::uint64_t flexible_elements = 8;

/// What a pointer is computed from: `p` for `(char*)p - 8`.
const clang::Expr* source_of(const clang::Expr* pointer) {
  pointer = pointer->IgnoreParenCasts();
  const auto* sum = llvm::dyn_cast<clang::BinaryOperator>(pointer);
  return sum != nullptr && sum->getOpcode() == clang::BO_Sub ? source_of(sum->getLHS()) : pointer;
}

class TypeReader {
public:
  TypeReader(const clang::ASTContext& context, ObjectTypes& types)
      : context_(context), types_(types), policy_(context.getPrintingPolicy()) {
    omit_places_of_unnamed_types(policy_);
  }

  void read(const std::string& entry) {
    std::vector<const clang::Decl*> own;
    for (const clang::Decl* declaration : context_.getTranslationUnitDecl()->decls()) {
      if (!context_.getSourceManager().isInSystemHeader(declaration->getLocation()))
        own.push_back(declaration);
    }
    const auto found = std::ranges::find_if(own, [&](const clang::Decl* each) {
      const auto* function = llvm::dyn_cast<clang::FunctionDecl>(each);
      return function != nullptr && function->doesThisDeclarationHaveABody() &&
             function->getNameAsString() == entry;
    });
    has_entry_ = found != own.end() && !types_.by_name.contains(ObjectTypes::parameters);
    add(context_.VoidTy);
    if (has_entry_) add_entry(*llvm::cast<clang::FunctionDecl>(*found));
    for (const clang::Decl* declaration : own) add_declaration(*declaration);
  }

private:
  void add_declaration(const clang::Decl& declaration) {
    if (const auto* record = llvm::dyn_cast<clang::RecordDecl>(&declaration))
      add(type_of_record(*record));
    const auto* function = llvm::dyn_cast<clang::FunctionDecl>(&declaration);
    if (function != nullptr && function->doesThisDeclarationHaveABody())
      add_uses(function->getBody(), function->getNameAsString());
    const auto* variable = llvm::dyn_cast<clang::VarDecl>(&declaration);
    if (has_entry_ && variable != nullptr && !variable->getType().isConstant(context_) &&
        (variable == variable->getDefinition() || variable == variable->getActingDefinition()))
      types_.globals.emplace_back(variable->getNameAsString(), add(variable->getType()));
  }

  void add_entry(const clang::FunctionDecl& function) {
    constexpr std::uint64_t alignment = 16;
    ObjectType frame{ObjectType::Kind::compound, 0};
    for (const clang::ParmVarDecl* parameter : function.parameters()) {
      const clang::QualType type = parameter->getType();
      types_.entry_parameters.push_back(
          {type->isPointerType() ? "void*" : type.getUnqualifiedType().getAsString(policy_),
           frame.size});
      if (!flatten(type,
                   {.path = parameter->getNameAsString(),
                    .bit = 8 * frame.size,
                    .declaration = name_of(*parameter)},
                   frame.fields))
        frame.kind = ObjectType::Kind::opaque;
      if (type->isPointerType()) {
        const auto* sized = context_.getAsConstantArrayType(parameter->getOriginalType());
        frame.fields.back().count = sized != nullptr ? sized->getSize().getZExtValue() : 0;
        frame.fields.back().is_restricted = type.isRestrictQualified();
        if (parameter->getOriginalType()->isArrayType())
          types_.indexed.insert(frame.fields.back().target);
      }
      frame.size += llvm::alignTo(context_.getTypeSize(type) / 8, alignment);
    }
    types_.by_name[ObjectTypes::parameters] = std::move(frame);
    if (!function.getReturnType()->isVoidType()) types_.result = add(function.getReturnType());
  }

  [[nodiscard]] std::string name_of(clang::QualType type) const {
    clang::Qualifiers ignored;
    type = context_.getUnqualifiedArrayType(type.getCanonicalType(), ignored);
    std::string name = type.getAsString(policy_);
    const clang::RecordDecl* record = type->getAsRecordDecl();
    if (record != nullptr && !record->hasNameForLinkage()) {
      for (const clang::FieldDecl* field : record->fields()) name += " " + field->getNameAsString();
    }
    return name;
  }

  /// Of a member or a parameter; empty for anything else.
  [[nodiscard]] std::string name_of(const clang::ValueDecl& declaration) const {
    if (const auto* field = llvm::dyn_cast<clang::FieldDecl>(&declaration))
      return name_of(type_of_record(*field->getParent())) + "." + field->getNameAsString();
    const auto* parameter = llvm::dyn_cast<clang::ParmVarDecl>(&declaration);
    const auto* function = llvm::dyn_cast<clang::FunctionDecl>(declaration.getDeclContext());
    return parameter != nullptr && function != nullptr
               ? function->getNameAsString() + " " +
                     std::to_string(parameter->getFunctionScopeIndex())
               : "";
  }

  /// Returns its name.
  std::string add(clang::QualType type) {
    std::string name = name_of(type);
    if (!seen_.insert(name).second) return name;
    ObjectType& kept = types_.by_name[name];
    const bool is_known = kept.kind != ObjectType::Kind::opaque;
    if (is_known && !has_entry_) return name;
    ObjectType made = layout_of(type, name);
    if (made.kind != ObjectType::Kind::opaque) kept = std::move(made);
    return name;
  }

  ObjectType layout_of(clang::QualType type, const std::string& name) {
    if (type->isVoidType()) type = context_.UnsignedCharTy;
    if (type->isFunctionType()) return {ObjectType::Kind::function};
    if (type->isIncompleteType() || !type->isConstantSizeType() || name == "struct _IO_FILE")
      return {};
    ObjectType made{
        type->isArithmeticType() ? ObjectType::Kind::number : ObjectType::Kind::compound,
        context_.getTypeSize(type) / 8};
    if (!flatten(type, {}, made.fields) || made.fields.empty()) return {};
    for (const Field& field : made.fields)
      made.size = std::max(made.size, (field.bit + field.width + 7) / 8);
    return made;
  }

  /// Adds the fields of a value that lies at `place`. Returns false if there are too many.
  bool flatten(clang::QualType type, Field place, std::vector<Field>& fields) {
    if (const auto* atomic = type->getAs<clang::AtomicType>()) type = atomic->getValueType();
    if (const clang::ArrayType* array = context_.getAsArrayType(type)) {
      const auto* sized = llvm::dyn_cast<clang::ConstantArrayType>(array);
      const std::uint64_t count =
          sized != nullptr ? sized->getSize().getZExtValue() : flexible_elements;
      return flatten_array(array->getElementType(), count, place, fields);
    }
    if (const clang::RecordDecl* record = type->getAsRecordDecl())
      return flatten_record(*record, place, fields);
    const std::uint64_t width = context_.getTypeSize(type);
    if (type->isPointerType()) {
      place.target = add(type->getPointeeType());
    } else if (width > 64 || !(type->isIntegerType() || type->isRealFloatingType())) {
      return flatten_array(context_.UnsignedCharTy, width / 8, place, fields);
    } else {
      place.width = type->isBooleanType() ? 1 : static_cast<unsigned>(width);
      place.kind = type->isSignedIntegerOrEnumerationType() ? DataType::Kind::signed_integer
                                                            : DataType::Kind::unsigned_integer;
      if (type->isRealFloatingType()) place.kind = DataType::Kind::real;
      place.declaration.clear();
    }
    fields.push_back(std::move(place));
    return fields.size() <= most_fields;
  }

  bool flatten_array(clang::QualType element, std::uint64_t count, const Field& place,
                     std::vector<Field>& fields) {
    for (std::uint64_t i = 0; i < count; ++i) {
      Field part = place;
      part.path += "[" + std::to_string(i) + "]";
      part.bit += i * context_.getTypeSize(element);
      if (!flatten(element, std::move(part), fields)) return false;
    }
    return true;
  }

  bool flatten_record(const clang::RecordDecl& record, const Field& place,
                      std::vector<Field>& fields) {
    for (const clang::FieldDecl* member : record.fields()) {
      if (member->isBitField() && width_of_bit_field(*member) == 0) continue;
      Field part = place;
      if (!member->getName().empty()) part.path += "." + member->getNameAsString();
      part.bit += context_.getFieldOffset(member);
      part.is_bit_field = member->isBitField();
      if (part.is_bit_field && member->getName().empty())
        part.path += ".(the bits from " + std::to_string(part.bit - place.bit) + ")";
      part.is_shared = part.is_shared || record.isUnion();
      part.declaration = name_of(*member);
      if (!flatten(member->getType(), std::move(part), fields)) return false;
      if (member->isBitField())
        fields.back().width = std::min(fields.back().width, width_of_bit_field(*member));
    }
    return true;
  }

  void add_uses(const clang::Stmt* node, const std::string& function) {
    if (node == nullptr) return;
    for (const clang::Stmt* child : node->children()) add_uses(child, function);
    if (const auto* cast = llvm::dyn_cast<clang::CastExpr>(node)) add_cast(*cast, function);
    const clang::Expr* moved = nullptr;
    if (const auto* element = llvm::dyn_cast<clang::ArraySubscriptExpr>(node))
      moved = element->getBase();
    const auto* step = llvm::dyn_cast<clang::UnaryOperator>(node);
    if (step != nullptr && step->isIncrementDecrementOp()) moved = step;
    const auto* sum = llvm::dyn_cast<clang::BinaryOperator>(node);
    if (sum != nullptr && (sum->isAdditiveOp() || sum->isCompoundAssignmentOp()))
      moved = sum->getLHS();
    if (moved != nullptr && moved->getType()->isPointerType())
      types_.indexed.insert(name_of(moved->getType()->getPointeeType()));
  }

  /// Notes a cast from bytes to what they hold, or from a struct to a larger one that it heads.
  void add_cast(const clang::CastExpr& cast, const std::string& function) {
    const clang::Expr* source = source_of(cast.getSubExpr());
    if (cast.getCastKind() != clang::CK_BitCast || !cast.getType()->isPointerType() ||
        !source->getType()->isPointerType())
      return;
    const clang::QualType to = cast.getType()->getPointeeType();
    const clang::QualType from = source->getType()->getPointeeType();
    if (to->isIncompleteType() || !(to->isRecordType() || to->isPointerType())) return;
    std::string key;
    if (from->isVoidType() || from->isCharType()) {
      if (const auto* member = llvm::dyn_cast<clang::MemberExpr>(source))
        key = name_of(*member->getMemberDecl());
      if (const auto* variable = llvm::dyn_cast<clang::DeclRefExpr>(source))
        key = name_of(*variable->getDecl());
    } else if (from->isRecordType() && (from->isIncompleteType() ||
                                        context_.getTypeSize(from) < context_.getTypeSize(to))) {
      key = name_of(from);
    }
    if (!key.empty()) types_.casts[function].push_back({std::move(key), add(to)});
  }

  const clang::ASTContext& context_;
  ObjectTypes& types_;
  clang::PrintingPolicy policy_;
  bool has_entry_ = false;
  std::set<std::string> seen_;
};

}  // namespace

void ObjectTypes::read(const clang::ASTContext& context, const std::string& entry) {
  TypeReader(context, *this).read(entry);
}

bool ObjectTypes::has_signature_of(const ObjectTypes& other) const {
  const auto shape = [](const Field& field) {
    return std::tie(field.bit, field.width, field.kind, field.target);
  };
  return result == other.result &&
         std::ranges::equal(by_name.at(parameters).fields, other.by_name.at(parameters).fields, {},
                            shape, shape);
}

void ObjectTypes::join(const ObjectTypes& other) {
  for (const auto& [name, theirs] : other.by_name) {
    ObjectType& own = by_name.try_emplace(name, theirs).first->second;
    if (name != parameters && own != theirs) own = {ObjectType::Kind::changed};
  }
  indexed.insert(other.indexed.begin(), other.indexed.end());
  for (const auto& [function, theirs] : other.casts)
    std::ranges::copy(theirs, std::back_inserter(casts[function]));
  std::erase_if(globals, [&](const Root& each) {
    return by_name.at(each.second).fields.empty() || std::ranges::count(other.globals, each) == 0;
  });
}

void ObjectTypes::note_casts_in(const std::vector<std::string>& functions) {
  for (const std::string& function : functions) {
    for (const auto& [from, to] : casts[function]) {
      std::vector<std::string>& known = other_targets[from];
      if (known.size() < most_other_targets && std::ranges::count(known, to) == 0)
        known.push_back(to);
    }
  }
}

std::vector<std::string> ObjectTypes::targets_of(const Field& pointer) const {
  std::vector<std::string> targets{pointer.target};
  for (const std::string& key : {pointer.declaration, pointer.target}) {
    if (const auto others = other_targets.find(key); others != other_targets.end())
      std::ranges::copy(others->second, std::back_inserter(targets));
  }
  return targets;
}

}  // namespace aprkit::detail::symbolic
