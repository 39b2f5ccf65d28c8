#include "symbolic/reach/fixed_values.hpp"

#include <algorithm>

#include <llvm/ADT/StringRef.h>

#include <aprkit/nodes.hpp>

namespace aprkit::detail::symbolic {
namespace {

/// It goes by the tokens too, since code that the preprocessor leaves out here may write it.
bool may_be_written(const std::string& name, const FileRecord& file, const Token* declared) {
  const std::vector<Token>& tokens = file.tokens.list;
  for (std::size_t i = 1; i + 2 < tokens.size(); ++i) {
    if (tokens[i] != name || &tokens[i] == declared) continue;
    const bool is_assigned =
        (tokens[i + 1] == "=") != (tokens[i + 2] == "=") &&
        (tokens[i + 1] == "=" || llvm::StringRef("+-*/%&|^").contains(tokens[i + 1].text));
    if (is_assigned) return true;
  }
  return std::ranges::any_of(file.functions, [&](const auto& function) {
    return std::ranges::any_of(function->nodes, [&](const NodeRecord& node) {
      return node.kind == NodeKind::reference && !node.symbols.empty() &&
             node.symbols.front()->name == name && is_written(Node(node));
    });
  });
}

/// The name in the first declaration, if that is `static` or `const`.
const Token* private_declaration_of(const std::string& name, const FileRecord& file) {
  const std::vector<Token>& tokens = file.tokens.list;
  const auto first = std::ranges::find(tokens, name, &Token::text);
  if (tokens.end() - first < 4) return nullptr;
  bool is_private = false;
  for (auto word = first; word != tokens.begin() && std::prev(word)->kind == Token::Kind::word;) {
    if (*--word == "extern") return nullptr;
    is_private = is_private || *word == "static" || *word == "const";
  }
  return is_private ? &*first : nullptr;
}

}  // namespace

std::optional<long double> fixed_value_of(const SymbolRecord& variable, const FileRecord& file) {
  if (variable.type->kind != TypeKind::integer || !file.path.ends_with(".c")) return std::nullopt;
  const Token* name = private_declaration_of(variable.name, file);
  if (name == nullptr || may_be_written(variable.name, file, name)) return std::nullopt;
  if (name[1] == ";") return 0;
  if (name[1] != "=" || name[3] != ";") return std::nullopt;
  if (name[2] == "true" || name[2] == "false") return name[2] == "true" ? 1 : 0;
  std::int64_t value = 0;
  return llvm::StringRef(name[2].text).getAsInteger(0, value) ? std::nullopt
                                                              : std::optional<long double>(value);
}

std::optional<long double> fixed_result_of(const std::string& name, const FileRecord& file) {
  for (const auto& function : file.functions) {
    if (function->name != name || function->result_type->kind != TypeKind::integer) continue;
    for (const Node statement : Node(function->body()).children()) {
      if (statement.kind() == NodeKind::return_statement && !statement.children().empty())
        return without_parentheses(statement.children().front()).constant();
      if (statement.kind() != NodeKind::expression_statement || has_side_effects(statement)) break;
    }
  }
  return std::nullopt;
}

}  // namespace aprkit::detail::symbolic
