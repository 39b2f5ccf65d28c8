#include <algorithm>

#include <aprkit/program.hpp>

#include "source/syntax/records.hpp"
#include "support/text.hpp"

namespace aprkit {
namespace detail {

FileRecord::FileRecord(std::string file_path, std::string file_text)
    : path(std::move(file_path)), text(std::move(file_text)), tokens(tokenize(text)) {
  line_starts.push_back(0);
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '\n') line_starts.push_back(i + 1);
  }
}

bool stands_in_block(const NodeRecord& statement) {
  const NodeRecord* parent = statement.parent;
  while (parent != nullptr && is_label(parent->kind)) parent = parent->parent;
  return parent != nullptr && parent->kind == NodeKind::block;
}

const NodeRecord* enclosing_site(const NodeRecord* node) {
  while (node != nullptr && node->site == no_site) node = node->parent;
  return node;
}

namespace {

/// Calls `visit` with each local that is in scope at `start`, the inner blocks first, until it
/// returns true.
template <class Visit>
void for_each_local(const NodeRecord& start, Visit visit) {
  const NodeRecord* statement = &start;
  while (!is_statement(statement->kind)) statement = statement->parent;
  for (const NodeRecord* node = &start; node->parent != nullptr; node = node->parent) {
    for (const NodeRecord* sibling : node->parent->children) {
      if (sibling == node) break;
      // A name is of use only if it is declared wherever the statement is compiled.
      if ((statement->configurations & ~sibling->configurations) != 0) continue;
      while (is_label(sibling->kind) && !sibling->children.empty())
        sibling = sibling->children.back();
      if (sibling->kind == NodeKind::declaration && std::ranges::any_of(sibling->symbols, visit))
        return;
    }
  }
}

std::unordered_map<std::string_view, const SymbolRecord*> locals_visible_at(
    const NodeRecord& start) {
  std::unordered_map<std::string_view, const SymbolRecord*> locals;
  for_each_local(start, [&](const SymbolRecord* symbol) {
    locals.try_emplace(symbol->name, symbol);
    return false;
  });
  return locals;
}

/// Among the parameters, and at file scope.
const SymbolRecord* look_up_outside(const FunctionRecord& function, const std::string& name) {
  const auto parameter = std::ranges::find(function.parameters, name, &SymbolRecord::name);
  if (parameter != function.parameters.end()) return *parameter;
  const auto global = function.unit->file_scope.find(name);
  if (global == function.unit->file_scope.end()) return nullptr;
  return global->second->order < function.visible_symbols ? global->second : nullptr;
}

const SymbolRecord* look_up(const NodeRecord& start, const std::string& name) {
  const SymbolRecord* local = nullptr;
  for_each_local(start, [&](const SymbolRecord* symbol) {
    if (symbol->name == name) local = symbol;
    return local != nullptr;
  });
  return local != nullptr ? local : look_up_outside(*start.function, name);
}

template <class Public, class Record>
std::optional<Public> handle_if(const Record* record) {
  return record == nullptr ? std::nullopt : std::optional<Public>(Public(*record));
}

template <class Public, class Pointers>
std::vector<Public> handles(const Pointers& records) {
  std::vector<Public> result;
  result.reserve(records.size());
  for (const auto& record : records) result.emplace_back(*record);
  return result;
}

}  // namespace
}  // namespace detail

const std::string& SourceFile::path() const { return record().path; }
std::string_view SourceFile::text() const { return record().text; }

std::size_t SourceFile::line_at(std::size_t offset) const {
  const auto& starts = record().line_starts;
  return static_cast<std::size_t>(std::ranges::upper_bound(starts, offset) - starts.begin());
}

TypeKind Type::kind() const { return record().kind; }
std::optional<Scalar> Type::scalar() const { return record().scalar; }
const std::string& Type::name() const { return record().name; }
bool Type::is_volatile() const { return record().is_volatile; }

std::optional<Type> Type::element() const { return detail::handle_if<Type>(record().element); }

std::vector<std::pair<std::string_view, Type>> Type::members() const {
  std::vector<std::pair<std::string_view, Type>> all;
  all.reserve(record().members.size());
  for (const detail::Member& member : record().members) all.emplace_back(member.name, *member.type);
  return all;
}

SymbolKind Symbol::kind() const { return record().kind; }
const std::string& Symbol::name() const { return record().name; }
Type Symbol::type() const { return Type(*record().type); }
std::optional<Node> Symbol::declaration() const {
  return detail::handle_if<Node>(record().declaration);
}

bool Symbol::has_cleanup() const { return record().has_cleanup; }
bool Symbol::is_static() const { return record().is_static; }
std::optional<Node> Symbol::initializer() const {
  return detail::handle_if<Node>(record().initializer);
}

std::optional<std::size_t> Symbol::missing_initializer_at() const {
  if (record().declaration == nullptr) return std::nullopt;
  const auto& unset = record().declaration->function->unset_locals;
  const auto found = std::ranges::find(unset, &record(), &detail::UnsetLocal::symbol);
  return found == unset.end() ? std::nullopt : std::optional(found->offset);
}

NodeKind Node::kind() const { return record().kind; }
bool Node::is_statement() const { return detail::is_statement(kind()); }
Role Node::role() const { return record().role; }
Spelling Node::spelling() const { return record().spelling; }
bool Node::is_site() const { return record().site != detail::no_site; }
SourceFile Node::file() const { return SourceFile(*record().function->file); }
Function Node::function() const { return Function(*record().function); }
ByteRange Node::range() const { return record().range; }
std::size_t Node::line() const { return file().line_at(range().begin); }
std::string_view Node::text() const { return file().text().substr(range().begin, range().size()); }
std::optional<Node> Node::parent() const { return detail::handle_if<Node>(record().parent); }
std::vector<Node> Node::children() const { return detail::handles<Node>(record().children); }
Type Node::type() const { return Type(*record().type); }
const std::string& Node::name() const { return record().name; }
std::optional<ByteRange> Node::operator_range() const { return record().operator_range; }

std::string Node::unindented_text() const {
  const std::string_view first_line = file().text().substr(file().record().line_starts[line() - 1]);
  const std::string_view margin = first_line.substr(0, first_line.find_first_not_of(" \t"));
  std::string result;
  for (std::string_view text_line : detail::split_lines(text())) {
    // The white space after a backslash may be part of a string.
    if (!result.empty() && !result.ends_with("\\\n")) {
      const auto shared = std::ranges::mismatch(margin, text_line).in1 - margin.begin();
      text_line.remove_prefix(static_cast<std::size_t>(shared));
    }
    result += detail::replace_all(text_line, "\r\n", "\n");
  }
  return result;
}

std::vector<Node> Node::subtree() const {
  std::vector<Node> result;
  std::vector<const detail::NodeRecord*> pending{&record()};
  while (!pending.empty()) {
    const detail::NodeRecord* node = pending.back();
    pending.pop_back();
    result.emplace_back(*node);
    pending.insert(pending.end(), node->children.rbegin(), node->children.rend());
  }
  return result;
}

bool Node::contains(Node other) const {
  const detail::NodeRecord* node = &other.record();
  while (node != nullptr && node != &record()) node = node->parent;
  return node != nullptr;
}

std::optional<long double> Node::constant() const { return record().constant; }

std::optional<Symbol> Node::symbol() const {
  if (kind() != NodeKind::reference || record().symbols.empty()) return std::nullopt;
  return Symbol(*record().symbols.front());
}

std::optional<Symbol> Node::lookup(const std::string& name) const {
  return detail::handle_if<Symbol>(detail::look_up(record(), name));
}

std::vector<Symbol> Node::visible_symbols() const {
  const detail::FunctionRecord& owner = *record().function;
  std::vector<const detail::SymbolRecord*> all = owner.unit->own_file_scope;
  all.insert(all.end(), owner.parameters.begin(), owner.parameters.end());
  for (const detail::NodeRecord& node : owner.nodes) {
    if (node.kind == NodeKind::declaration)
      all.insert(all.end(), node.symbols.begin(), node.symbols.end());
  }
  const auto locals = detail::locals_visible_at(record());
  std::erase_if(all, [&](const detail::SymbolRecord* symbol) {
    const auto local = locals.find(symbol->name);
    return (local != locals.end() ? local->second : detail::look_up_outside(owner, symbol->name)) !=
           symbol;
  });
  std::ranges::reverse(all);
  return detail::handles<Symbol>(all);
}

std::vector<Symbol> Node::declared_symbols() const {
  return kind() == NodeKind::declaration ? detail::handles<Symbol>(record().symbols)
                                         : std::vector<Symbol>();
}

const std::string& Function::name() const { return record().name; }
Type Function::result_type() const { return Type(*record().result_type); }
std::vector<Symbol> Function::parameters() const {
  return detail::handles<Symbol>(record().parameters);
}
Node Function::body() const { return Node(record().body()); }

std::vector<SourceFile> Program::files() const {
  return detail::handles<SourceFile>(record().files);
}

std::vector<Function> Program::functions() const {
  std::vector<Function> result;
  for (const auto& file : record().files) {
    for (const auto& function : file->functions) result.emplace_back(*function);
  }
  return result;
}

std::vector<Node> Program::sites() const { return detail::handles<Node>(record().sites); }

}  // namespace aprkit
