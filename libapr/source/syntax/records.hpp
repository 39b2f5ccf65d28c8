#pragma once

// The plain data behind the handles of <aprkit/program.hpp>. Records point at each other, so
// they live in containers that never move them.

#include <cstdint>
#include <deque>
#include <limits>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include <aprkit/program.hpp>

#include "source/syntax/tokens.hpp"
#include "support/files.hpp"

namespace aprkit::detail {

/// What the real compiler assumes before it reads a file.
struct Dialect {
  /// Its predefined macros that take no arguments, with their values.
  std::map<std::string, std::string> macros;
  /// Where it looks for system headers, in order.
  std::vector<std::string> system_folders;
};

/// How one translation unit is compiled.
struct CompileCommand {
  /// Both absolute.
  fs::path directory;
  fs::path file;
  /// Without the compiler's name.
  std::vector<std::string> arguments;
  /// The words that start the compiler. Empty if they are not known.
  std::vector<std::string> compiler = {};
  /// If it is null, Clang's own is taken.
  std::shared_ptr<const Dialect> dialect = {};
};

/// Where a member stands in its record.
struct Field {
  std::uint64_t bit = 0;
  /// 0 unless it is a bit-field.
  unsigned width = 0;
};

struct Member {
  std::string name;
  const TypeRecord* type;
  Field field;
};

struct TypeRecord {
  TypeKind kind = TypeKind::none;
  std::string name = "void";
  std::optional<Scalar> scalar = {};
  bool is_volatile = false;
  /// In bytes; 0 if the type is incomplete, or its size varies.
  std::size_t size = 0;
  /// Of an array, or what a pointer points to.
  const TypeRecord* element = nullptr;
  /// The named ones of a structure. A union has none, since any may be the one that is set.
  std::vector<Member> members = {};
  bool is_const = false;
  bool is_enumeration = false;
  /// A structure that is defined where a library's users do not see it.
  bool is_private = false;
};

struct SymbolRecord {
  SymbolKind kind = SymbolKind::global;
  std::string name;
  const TypeRecord* type = nullptr;
  const NodeRecord* declaration = nullptr;
  const NodeRecord* initializer = nullptr;
  bool is_static = false;
  bool is_register = false;
  bool has_cleanup = false;
  /// For a global or function: how many file-scope symbols were declared before it.
  std::size_t order = 0;
};

using SiteId = std::uint32_t;
inline constexpr SiteId no_site = std::numeric_limits<SiteId>::max();

struct NodeRecord {
  NodeKind kind = NodeKind::other_statement;
  Role role = Role::other;
  Spelling spelling = Spelling::macro_body;
  /// Control can enter in the middle, through a label or a `case` of an outer `switch`.
  bool has_side_entry = false;
  /// Under other compiler flags its text is only a part of a statement.
  bool is_part_elsewhere = false;
  /// For a statement, one bit for each configuration of its function that compiles it.
  std::uint32_t configurations = 1;
  /// The position in `ProgramRecord::sites`.
  SiteId site = no_site;
  ByteRange range;
  std::optional<ByteRange> operator_range;
  std::optional<Field> field;
  /// Of a literal number or character, an enumerator, `sizeof` or `offsetof`.
  std::optional<long double> constant;
  std::string name;
  const TypeRecord* type = nullptr;
  const FunctionRecord* function = nullptr;
  const NodeRecord* parent = nullptr;
  std::vector<const NodeRecord*> children;
  /// What a reference names, or what a declaration declares.
  std::vector<const SymbolRecord*> symbols;
};

/// A local that starts with no value.
struct UnsetLocal {
  const SymbolRecord* symbol;
  /// Just after its declarator, where another could be added.
  std::size_t offset = 0;
};

/// What the functions of one translation unit share.
struct UnitRecord {
  std::deque<TypeRecord> types;
  std::deque<SymbolRecord> symbols;
  std::unordered_map<std::string, const SymbolRecord*> file_scope;
  /// Those that the project itself declares, in order.
  std::vector<const SymbolRecord*> own_file_scope;
};

struct FunctionRecord {
  std::string name;
  const FileRecord* file = nullptr;
  std::shared_ptr<const UnitRecord> unit;
  /// File-scope symbols with a lower `order` are visible in the body.
  std::size_t visible_symbols = 0;
  const TypeRecord* result_type = nullptr;
  std::vector<const SymbolRecord*> parameters;
  /// The text with which it can call itself, passing its parameters on. Empty if it cannot, as
  /// when it takes `...`.
  std::optional<ByteRange> name_for_calls;
  bool is_external = false;
  /// The absolute path of a header that declares it, if one does; a public one comes first.
  fs::path header;
  std::vector<UnsetLocal> unset_locals;
  /// Parents first, so the front is the body.
  std::deque<NodeRecord> nodes;
  /// The function as other compiler flags make it. `nodes` has their statements too.
  std::vector<std::unique_ptr<FunctionRecord>> other_configurations;

  [[nodiscard]] const NodeRecord& body() const { return nodes.front(); }
};

struct FileRecord {
  FileRecord(std::string file_path, std::string file_text);
  FileRecord(const FileRecord&) = delete;
  FileRecord& operator=(const FileRecord&) = delete;

  std::string path;
  std::string text;
  Tokens tokens;
  std::vector<std::size_t> line_starts;
  /// Ordered by position.
  std::vector<std::unique_ptr<FunctionRecord>> functions;
  /// The translation units that contain the file.
  std::vector<const CompileCommand*> units;
  /// The first of them, and each that sees other statements in the file than those before it.
  std::vector<const CompileCommand*> configurations;
};

struct ProgramRecord {
  std::vector<CompileCommand> commands;
  std::vector<std::unique_ptr<FileRecord>> files;
  std::vector<const NodeRecord*> sites;
};

inline bool is_statement(NodeKind kind) { return kind <= NodeKind::other_statement; }
inline bool is_label(NodeKind kind) {
  return kind == NodeKind::label || kind == NodeKind::case_label;
}
inline bool is_loop(NodeKind kind) {
  return kind == NodeKind::while_loop || kind == NodeKind::do_loop || kind == NodeKind::for_loop;
}

/// Whether a library's users may include the file, as far as its name and its folder's tell.
bool is_public_header(const fs::path& path);

/// As `SourceFile::lexemes`, for any text and its tokens.
std::vector<Lexeme> lexemes_of(std::string_view text, const Tokens& tokens);

/// Whether a statement stands in a list, so that a sibling can join it without braces.
bool stands_in_block(const NodeRecord& statement);

/// The nearest site at or around `node`.
const NodeRecord* enclosing_site(const NodeRecord* node);
/// The same for a byte. Null if that lies in no function.
const NodeRecord* innermost_site(const FileRecord& file, std::size_t offset);

}  // namespace aprkit::detail
