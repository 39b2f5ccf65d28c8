#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <aprkit/export.hpp>

// A read-only model of the C program under repair. Its classes are handles: one pointer each,
// cheap to copy, safe to share between threads, and valid until the run that made them returns.

namespace aprkit {

namespace detail {
struct FileRecord;
struct FunctionRecord;
struct NodeRecord;
struct ProgramRecord;
struct SymbolRecord;
struct TypeRecord;

template <class Record>
class Handle {
public:
  explicit Handle(const Record& record) : record_(&record) {}
  /// For the library's own use: records are not defined in public headers.
  [[nodiscard]] const Record& record() const { return *record_; }
  friend bool operator==(const Handle&, const Handle&) = default;

private:
  const Record* record_;
};
}  // namespace detail

/// The bytes [begin, end) of a file.
struct ByteRange {
  std::size_t begin = 0;
  std::size_t end = 0;

  [[nodiscard]] std::size_t size() const { return end - begin; }
  [[nodiscard]] bool contains(ByteRange other) const {
    return begin <= other.begin && other.end <= end;
  }
  friend bool operator==(ByteRange, ByteRange) = default;
};

/// A token of a file as it is written, before macros are expanded.
struct Lexeme {
  enum class Kind : std::uint8_t { word, number, string, character, punctuation };

  Kind kind;
  ByteRange range;
  std::string_view text;
  /// The macro's name, for a token that follows it in a `#define`.
  std::string_view macro;
};

/// A source or header that may be patched.
class APRKIT_API SourceFile : public detail::Handle<detail::FileRecord> {
public:
  using Handle::Handle;
  /// Relative to the project's root, as it stands in a diff.
  [[nodiscard]] const std::string& path() const;
  /// The user's bytes, in whatever encoding they have.
  [[nodiscard]] std::string_view text() const;
  /// The line, counted from 1, that holds the byte at `offset`.
  [[nodiscard]] std::size_t line_at(std::size_t offset) const;
  /// In order, without comments and directives other than `#define`. They reach what is no
  /// `Node`: types, file-scope initialisers and macros' bodies.
  [[nodiscard]] std::vector<Lexeme> lexemes() const;
};

enum class TypeKind : std::uint8_t {
  none,  ///< `void`, and the type of a statement
  integer,
  floating,
  pointer,
  array,
  record,
  function,
  other,
};

/// How a value of a scalar type is held. An enumeration is the integer type that stands for it.
enum class Scalar : std::uint8_t {
  boolean,
  int8,
  uint8,
  int16,
  uint16,
  int32,
  uint32,
  int64,
  uint64,
  pointer,
  float32,
  float64,
  extended,  ///< `long double`
};

class APRKIT_API Type : public detail::Handle<detail::TypeRecord> {
public:
  using Handle::Handle;
  [[nodiscard]] TypeKind kind() const;
  /// Empty for other types, and for complex and 128-bit ones.
  [[nodiscard]] std::optional<Scalar> scalar() const;
  /// With typedefs resolved, so that equal types have equal names: `const char *`.
  [[nodiscard]] const std::string& name() const;
  [[nodiscard]] bool is_volatile() const;
  /// That of an array's elements, or of what a pointer points to.
  [[nodiscard]] std::optional<Type> element() const;
  /// The names and types of a structure's members. A union has none.
  [[nodiscard]] std::vector<std::pair<std::string_view, Type>> members() const;
};

enum class SymbolKind : std::uint8_t { local, parameter, global, function };

class Node;

/// A declared variable or function.
class APRKIT_API Symbol : public detail::Handle<detail::SymbolRecord> {
public:
  using Handle::Handle;
  [[nodiscard]] SymbolKind kind() const;
  [[nodiscard]] const std::string& name() const;
  [[nodiscard]] Type type() const;
  /// The statement that declares a local.
  [[nodiscard]] std::optional<Node> declaration() const;
  /// Whether a variable outlives calls: it is a global, or a `static` local.
  [[nodiscard]] bool is_static() const;
  /// Whether `__attribute__((cleanup))` has a function called when a local's block ends.
  [[nodiscard]] bool has_cleanup() const;
  /// A local's first value: a child of its declaration.
  [[nodiscard]] std::optional<Node> initializer() const;
  /// For a local that starts with no value, where an initialiser would go.
  [[nodiscard]] std::optional<std::size_t> missing_initializer_at() const;
};

enum class NodeKind : std::uint8_t {
  block,
  declaration,
  expression_statement,
  empty_statement,
  if_statement,
  switch_statement,
  while_loop,
  do_loop,
  for_loop,
  case_label,  ///< `case` or `default`; its last child is the statement that it labels
  label,
  goto_statement,
  break_statement,
  continue_statement,
  return_statement,
  other_statement,

  reference,  ///< The name of a variable, function or enumerator
  literal,
  unary,
  binary,
  assignment,  ///< `=` and the compound assignments
  conditional,
  call,
  subscript,
  member,
  cast,  ///< Written casts only: implicit conversions are not nodes
  parentheses,
  other_expression,
};

/// What a node is to its parent.
enum class Role : std::uint8_t { other, condition, body, else_branch, initializer, increment };

/// Where a node's text stands.
enum class Spelling : std::uint8_t {
  direct,          ///< In the file; this includes a node that is one whole macro use
  macro_argument,  ///< In the file, as an argument of a macro
  macro_body,      ///< At least partly in a `#define` or another file; the range is the parent's
};

class Function;

/// A statement or an expression.
class APRKIT_API Node : public detail::Handle<detail::NodeRecord> {
public:
  using Handle::Handle;
  [[nodiscard]] NodeKind kind() const;
  [[nodiscard]] bool is_statement() const;
  [[nodiscard]] Role role() const;
  [[nodiscard]] Spelling spelling() const;
  /// Whether this is a statement that statement edits accept, and whose coverage is measured.
  /// Labels, statements inside macros and those cut by `#if` are not.
  [[nodiscard]] bool is_site() const;

  [[nodiscard]] SourceFile file() const;
  [[nodiscard]] Function function() const;
  /// A statement's range includes its closing `;`.
  [[nodiscard]] ByteRange range() const;
  [[nodiscard]] std::size_t line() const;
  [[nodiscard]] std::string_view text() const;
  /// The text without the indentation of its place, as `Edit` expects a statement.
  [[nodiscard]] std::string unindented_text() const;

  /// Empty for a function's body.
  [[nodiscard]] std::optional<Node> parent() const;
  [[nodiscard]] std::vector<Node> children() const;
  /// This node and all below it, parents first.
  [[nodiscard]] std::vector<Node> subtree() const;
  /// Whether `other` is in `subtree()`.
  [[nodiscard]] bool contains(Node other) const;

  [[nodiscard]] Type type() const;
  /// The operator of a unary, binary or assignment node; the label of a label or `goto`; the
  /// member's name.
  [[nodiscard]] const std::string& name() const;
  /// The operator's bytes, where they stand in the file and not in a macro's body.
  [[nodiscard]] std::optional<ByteRange> operator_range() const;
  /// The value of a literal number or character, an enumerator, `sizeof` or `offsetof`.
  [[nodiscard]] std::optional<long double> constant() const;
  /// The variable or function that a reference names.
  [[nodiscard]] std::optional<Symbol> symbol() const;
  /// The variable or function that `name` would mean just before this node.
  [[nodiscard]] std::optional<Symbol> lookup(const std::string& name) const;
  /// All that `lookup` would find, innermost first, apart from what system headers declare.
  [[nodiscard]] std::vector<Symbol> visible_symbols() const;
  /// The locals that a declaration declares.
  [[nodiscard]] std::vector<Symbol> declared_symbols() const;
};

class APRKIT_API Function : public detail::Handle<detail::FunctionRecord> {
public:
  using Handle::Handle;
  [[nodiscard]] const std::string& name() const;
  [[nodiscard]] Type result_type() const;
  [[nodiscard]] std::vector<Symbol> parameters() const;
  [[nodiscard]] Node body() const;
};

class APRKIT_API Program : public detail::Handle<detail::ProgramRecord> {
public:
  using Handle::Handle;
  /// Ordered by path.
  [[nodiscard]] std::vector<SourceFile> files() const;
  /// The functions defined in `files()`, ordered by file and position.
  [[nodiscard]] std::vector<Function> functions() const;
  /// Every node for which `is_site()` holds, in the same order.
  [[nodiscard]] std::vector<Node> sites() const;
};

}  // namespace aprkit
