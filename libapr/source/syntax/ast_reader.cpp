#include "source/syntax/ast_reader.hpp"

#include <algorithm>

#include <clang/AST/Attr.h>
#include <clang/AST/Expr.h>
#include <clang/AST/Stmt.h>
#include <clang/Basic/SourceManager.h>
#include <clang/Lex/Lexer.h>
#include <llvm/Support/Regex.h>

#include "source/syntax/ast_values.hpp"

namespace aprkit::detail {
namespace {

using clang::Stmt;
using llvm::dyn_cast;

/// Below this depth a node keeps its text but gets no children, which bounds every later walk.
constexpr int deepest_node = 1000;

NodeKind kind_of(const Stmt& statement) {
  switch (statement.getStmtClass()) {
    case Stmt::CompoundStmtClass: return NodeKind::block;
    case Stmt::DeclStmtClass: return NodeKind::declaration;
    case Stmt::NullStmtClass: return NodeKind::empty_statement;
    case Stmt::IfStmtClass: return NodeKind::if_statement;
    case Stmt::SwitchStmtClass: return NodeKind::switch_statement;
    case Stmt::WhileStmtClass: return NodeKind::while_loop;
    case Stmt::DoStmtClass: return NodeKind::do_loop;
    case Stmt::ForStmtClass: return NodeKind::for_loop;
    case Stmt::CaseStmtClass:
    case Stmt::DefaultStmtClass: return NodeKind::case_label;
    case Stmt::LabelStmtClass: return NodeKind::label;
    case Stmt::GotoStmtClass:
    case Stmt::IndirectGotoStmtClass: return NodeKind::goto_statement;
    case Stmt::BreakStmtClass: return NodeKind::break_statement;
    case Stmt::ContinueStmtClass: return NodeKind::continue_statement;
    case Stmt::ReturnStmtClass: return NodeKind::return_statement;
    case Stmt::DeclRefExprClass: return NodeKind::reference;
    case Stmt::IntegerLiteralClass:
    case Stmt::FloatingLiteralClass:
    case Stmt::CharacterLiteralClass:
    case Stmt::StringLiteralClass: return NodeKind::literal;
    case Stmt::UnaryOperatorClass: return NodeKind::unary;
    case Stmt::BinaryOperatorClass:
    case Stmt::CompoundAssignOperatorClass:
      return llvm::cast<clang::BinaryOperator>(statement).isAssignmentOp() ? NodeKind::assignment
                                                                           : NodeKind::binary;
    case Stmt::ConditionalOperatorClass: return NodeKind::conditional;
    case Stmt::CallExprClass: return NodeKind::call;
    case Stmt::ArraySubscriptExprClass: return NodeKind::subscript;
    case Stmt::MemberExprClass: return NodeKind::member;
    case Stmt::CStyleCastExprClass: return NodeKind::cast;
    case Stmt::ParenExprClass: return NodeKind::parentheses;
    default:
      return llvm::isa<clang::Expr>(statement) ? NodeKind::other_expression
                                               : NodeKind::other_statement;
  }
}

TypeKind kind_of(clang::QualType type) {
  if (type->isVoidType()) return TypeKind::none;
  if (type->isIntegerType()) return TypeKind::integer;
  if (type->isRealFloatingType()) return TypeKind::floating;
  if (type->isPointerType()) return TypeKind::pointer;
  if (type->isArrayType()) return TypeKind::array;
  if (type->isRecordType()) return TypeKind::record;
  return type->isFunctionType() ? TypeKind::function : TypeKind::other;
}

template <class... Kinds>
bool is_condition_of(const Stmt* child, const Stmt& parent) {
  return ((llvm::isa<Kinds>(parent) && llvm::cast<Kinds>(parent).getCond() == child) || ...);
}

Role role_of(const Stmt* child, const Stmt& parent) {
  using namespace clang;
  if (is_condition_of<IfStmt, ForStmt, WhileStmt, DoStmt, SwitchStmt, ConditionalOperator>(child,
                                                                                           parent))
    return Role::condition;
  if (const auto* branch = dyn_cast<IfStmt>(&parent)) {
    return child == branch->getThen() ? Role::body : Role::else_branch;
  }
  if (const auto* loop = dyn_cast<ForStmt>(&parent)) {
    if (child == loop->getInit()) return Role::initializer;
    return child == loop->getInc() ? Role::increment : Role::body;
  }
  if (const auto* label = dyn_cast<SwitchCase>(&parent)) {
    return child == label->getSubStmt() ? Role::body : Role::other;
  }
  if (llvm::isa<WhileStmt, DoStmt, SwitchStmt, LabelStmt>(parent)) return Role::body;
  return llvm::isa<DeclStmt>(parent) ? Role::initializer : Role::other;
}

class AstReader {
public:
  explicit AstReader(clang::ASTContext& context)
      : context_(context), sources_(context.getSourceManager()) {}

  void declare_at_file_scope(const clang::ValueDecl& declaration) {
    if (symbols_.contains(declaration.getCanonicalDecl())) return;
    SymbolRecord& symbol =
        declare(declaration, llvm::isa<clang::FunctionDecl>(declaration) ? SymbolKind::function
                                                                         : SymbolKind::global);
    symbol.order = unit_->file_scope.size();
    unit_->file_scope.emplace(symbol.name, &symbol);
    if (!sources_.isInSystemHeader(declaration.getLocation()))
      unit_->own_file_scope.push_back(&symbol);
  }

  /// Null unless the body is spelled in `file`.
  std::unique_ptr<FunctionRecord> read(const clang::FunctionDecl& declaration, clang::FileID file) {
    auto function = std::make_unique<FunctionRecord>();
    function_ = function.get();
    file_ = file;
    function->name = declaration.getNameAsString();
    function->unit = unit_;
    function->visible_symbols = unit_->file_scope.size();
    function->result_type = type_of(declaration.getReturnType());
    for (const clang::ParmVarDecl* parameter : declaration.parameters()) {
      function->parameters.push_back(&declare(*parameter, SymbolKind::parameter));
    }
    add(*declaration.getBody(), nullptr, Role::body, 0);
    if (function->body().spelling != Spelling::direct) return nullptr;
    function->name_for_calls = name_for_calls(declaration);
    function->is_external = declaration.isExternallyVisible();
    for (const clang::FunctionDecl* other : declaration.redecls()) {
      const fs::path path = path_of(other->getLocation());
      if (path.extension() == ".h" && !is_public_header(function->header)) function->header = path;
    }
    return function;
  }

private:
  [[nodiscard]] fs::path path_of(clang::SourceLocation location) const {
    llvm::SmallString<256> path = sources_.getFilename(sources_.getExpansionLoc(location));
    sources_.getFileManager().makeAbsolutePath(path);
    return fs::path(path.c_str()).lexically_normal();
  }

  [[nodiscard]] std::optional<ByteRange> name_for_calls(const clang::FunctionDecl& function) const {
    const auto name = bytes_of(function.getLocation());
    const std::size_t body = function_->body().range.begin;
    if (!name || name->end > body || function.isVariadic() ||
        function.hasAttr<clang::AlwaysInlineAttr>())
      return std::nullopt;
    const llvm::StringRef text = sources_.getBufferData(file_);
    const bool is_hindered =
        text.slice(name->end, body).contains('#') ||
        text.slice(name->begin, name->end).contains('\n') ||
        std::ranges::any_of(function_->parameters, [&](const SymbolRecord* parameter) {
          return parameter->name.empty() || parameter->name == function_->name ||
                 parameter->type->name.find("__va_list") != std::string::npos;
        });
    return is_hindered ? std::nullopt : name;
  }

  const TypeRecord* type_of(clang::QualType type) {
    type = type.isNull() ? context_.VoidTy : type.getCanonicalType();
    if (const TypeRecord* known = types_.lookup(type.getAsOpaquePtr())) return known;
    TypeRecord& record = unit_->types.emplace_back(
        TypeRecord{kind_of(type), type.getAsString(context_.getPrintingPolicy()),
                   scalar_of(type, context_), type.isVolatileQualified(), size_of(type, context_)});
    record.is_const = type.isConstQualified();
    record.is_enumeration = type->isEnumeralType();
    types_[type.getAsOpaquePtr()] = &record;
    if (const clang::ArrayType* array = context_.getAsArrayType(type)) {
      record.element = type_of(array->getElementType());
    } else if (type->isPointerType()) {
      record.element = type_of(type->getPointeeType());
    } else if (const clang::RecordType* structure = type->getAsStructureType()) {
      if (record.size > 0) add_members(*structure->getDecl(), record);
      // Such as `FILE`.
      const clang::SourceLocation place = structure->getDecl()->getLocation();
      record.is_private =
          !is_public_header(path_of(place)) ||
          (sources_.isInSystemHeader(place) && structure->getDecl()->getName().starts_with("_"));
    }
    return &record;
  }

  void add_members(const clang::RecordDecl& structure, TypeRecord& record) {
    if (structure.isInvalidDecl()) return;
    for (const clang::FieldDecl* field : structure.fields()) {
      if (field->isInvalidDecl() || field->getName().empty()) continue;
      record.members.push_back(
          {field->getNameAsString(), type_of(field->getType()), place_of(*field, context_)});
    }
  }

  SymbolRecord& declare(const clang::ValueDecl& declaration, SymbolKind kind) {
    SymbolRecord& symbol = unit_->symbols.emplace_back();
    symbol.kind = kind;
    symbol.name = declaration.getNameAsString();
    symbol.type = type_of(declaration.getType());
    if (const auto* variable = dyn_cast<clang::VarDecl>(&declaration)) {
      symbol.is_static = variable->hasGlobalStorage();
      symbol.has_cleanup = variable->hasAttr<clang::CleanupAttr>();
      symbol.is_register = variable->getStorageClass() == clang::SC_Register;
    }
    symbols_[declaration.getCanonicalDecl()] = &symbol;
    return symbol;
  }

  /// The bytes of the current file that spell exactly these tokens, if any do.
  [[nodiscard]] std::optional<ByteRange> bytes_of(clang::SourceRange tokens) const {
    if (tokens.isInvalid()) return std::nullopt;
    const auto range = clang::Lexer::makeFileCharRange(
        clang::CharSourceRange::getTokenRange(tokens), sources_, context_.getLangOpts());
    if (range.isInvalid()) return std::nullopt;
    const auto [file, begin] = sources_.getDecomposedLoc(range.getBegin());
    if (file != file_) return std::nullopt;
    return ByteRange{begin, sources_.getFileOffset(range.getEnd())};
  }

  [[nodiscard]] std::size_t expansion_offset(clang::SourceLocation location) const {
    return sources_.getDecomposedExpansionLoc(location).second;
  }

  NodeRecord& add_node(NodeKind kind, const Stmt& source, NodeRecord* parent, Role role) {
    NodeRecord& node = function_->nodes.emplace_back();
    node.kind = kind;
    node.role = role;
    node.function = function_;
    node.parent = parent;
    node.type =
        type_of(is_statement(kind) ? clang::QualType() : llvm::cast<clang::Expr>(source).getType());
    if (const auto range = bytes_of(source.getSourceRange())) {
      node.range = *range;
      node.spelling = range->begin == expansion_offset(source.getBeginLoc())
                          ? Spelling::direct
                          : Spelling::macro_argument;
    } else if (parent != nullptr) {
      node.range = parent->range;
    }
    if (parent != nullptr) parent->children.push_back(&node);
    return node;
  }

  void add(const Stmt& written, NodeRecord* parent, Role role, int depth) {
    const Stmt* source = &written;
    if (const auto* expression = dyn_cast<clang::Expr>(source)) {
      source = expression->IgnoreImplicit();
      if (role == Role::body || role == Role::else_branch || parent->kind == NodeKind::block) {
        parent = &add_node(NodeKind::expression_statement, *source, parent, role);
        role = Role::other;
      }
    }
    NodeRecord& node = add_node(kind_of(*source), *source, parent, role);
    describe(*source, node);
    if (depth == deepest_node) {
      node.has_side_entry = true;
      // Each other kind promises children.
      if (source->child_begin() != source->child_end()) {
        node.kind =
            is_statement(node.kind) ? NodeKind::other_statement : NodeKind::other_expression;
        node.name.clear();
        node.operator_range.reset();
      }
      return;
    }
    for (const Stmt* child : source->children()) {
      if (child == nullptr) continue;
      add(*child, &node, role_of(child, *source), depth + 1);
      if (SymbolRecord* symbol = initialized_.lookup(child))
        symbol->initializer = node.children.back();
    }
  }

  void describe(const Stmt& source, NodeRecord& node) {
    node.constant = constant_of(source, context_);
    node.field = field_of(source, context_);
    if (const auto* binary = dyn_cast<clang::BinaryOperator>(&source)) {
      node.name = binary->getOpcodeStr().str();
      node.operator_range = bytes_of(binary->getOperatorLoc());
    } else if (const auto* unary = dyn_cast<clang::UnaryOperator>(&source)) {
      node.name = clang::UnaryOperator::getOpcodeStr(unary->getOpcode()).str();
      node.operator_range = bytes_of(unary->getOperatorLoc());
    } else if (const auto* label = dyn_cast<clang::LabelStmt>(&source)) {
      node.name = label->getName();
    } else if (const auto* jump = dyn_cast<clang::GotoStmt>(&source)) {
      node.name = jump->getLabel()->getNameAsString();
    } else if (const auto* member = dyn_cast<clang::MemberExpr>(&source)) {
      node.name = member->getMemberDecl()->getNameAsString();
    } else if (const auto* reference = dyn_cast<clang::DeclRefExpr>(&source)) {
      if (const auto* symbol = symbols_.lookup(reference->getDecl()->getCanonicalDecl())) {
        node.symbols.push_back(symbol);
      }
    } else if (const auto* declarations = dyn_cast<clang::DeclStmt>(&source)) {
      for (const clang::Decl* declaration : declarations->decls()) {
        if (const auto* variable = dyn_cast<clang::VarDecl>(declaration))
          add_local(*variable, node);
      }
    }
  }

  void add_local(const clang::VarDecl& variable, NodeRecord& declaration) {
    if (variable.hasExternalStorage()) return;
    SymbolRecord& symbol = declare(variable, SymbolKind::local);
    symbol.declaration = &declaration;
    declaration.symbols.push_back(&symbol);
    if (variable.hasInit()) initialized_[variable.getInit()] = &symbol;

    const bool starts_unset = variable.hasLocalStorage() && !variable.hasInit() &&
                              variable.getStorageClass() != clang::SC_Register &&
                              !variable.hasAttr<clang::CleanupAttr>();
    if (starts_unset && declaration.spelling == Spelling::direct &&
        variable.getLocation().isFileID()) {
      if (const auto end = bytes_of(sources_.getExpansionRange(variable.getEndLoc()).getEnd())) {
        function_->unset_locals.push_back({&symbol, end->end});
      }
    }
  }

  clang::ASTContext& context_;
  const clang::SourceManager& sources_;
  std::shared_ptr<UnitRecord> unit_ = std::make_shared<UnitRecord>();
  llvm::DenseMap<void*, const TypeRecord*> types_;
  llvm::DenseMap<const clang::Decl*, const SymbolRecord*> symbols_;
  llvm::DenseMap<const Stmt*, SymbolRecord*> initialized_;
  FunctionRecord* function_ = nullptr;
  clang::FileID file_;
};

}  // namespace

bool is_public_header(const fs::path& path) {
  static const llvm::Regex private_name(R"(priv|intern|(^|[^a-z])impl|_p\.h$)",
                                        llvm::Regex::IgnoreCase);
  return path.extension() == ".h" &&
         !private_name.match((path.parent_path().filename() / path.filename()).native());
}

std::vector<ParsedFunction> read_functions(
    clang::ASTContext& context, const llvm::DenseMap<clang::FileID, std::string>& paths) {
  const clang::SourceManager& sources = context.getSourceManager();
  AstReader reader(context);
  std::vector<ParsedFunction> functions;
  for (const clang::Decl* declaration : context.getTranslationUnitDecl()->decls()) {
    if (declaration->isImplicit() || !llvm::isa<clang::VarDecl, clang::FunctionDecl>(declaration)) {
      continue;
    }
    reader.declare_at_file_scope(*llvm::cast<clang::ValueDecl>(declaration));
    const auto* function = dyn_cast<clang::FunctionDecl>(declaration);
    if (function == nullptr || !function->doesThisDeclarationHaveABody() ||
        function->getBody() == nullptr || function->hasAttr<clang::NakedAttr>()) {
      continue;
    }
    const auto path =
        paths.find(sources.getDecomposedExpansionLoc(function->getBody()->getBeginLoc()).first);
    if (path == paths.end()) continue;
    if (auto record = reader.read(*function, path->first)) {
      functions.push_back({path->second, std::move(record)});
    }
  }
  return functions;
}

}  // namespace aprkit::detail
