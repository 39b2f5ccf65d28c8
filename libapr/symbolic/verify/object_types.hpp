#pragma once

// The layouts of a program's types, by which objects are built for an entry and compared after it.

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "symbolic/engine/code.hpp"

namespace clang {
class ASTContext;
}  // namespace clang

namespace aprkit::detail::symbolic {

/// A number or pointer within a type.
struct Field {
  /// What follows the object's name: `.rows[2].x`.
  std::string path;
  std::uint64_t bit = 0;
  unsigned width = 64;
  /// `other` for a pointer.
  DataType::Kind kind = DataType::Kind::other;
  /// It lies in a union.
  bool is_shared = false;
  /// For a pointer: the name of the type that it points to, and of its own declaration.
  std::string target = {};
  std::string declaration = {};
  /// For a parameter: the length that its declaration gives it, and whether it is `restrict`.
  std::uint64_t count = 0;
  bool is_restricted = false;
  bool is_bit_field = false;

  [[nodiscard]] bool is_pointer() const { return kind == DataType::Kind::other; }
  friend bool operator==(const Field&, const Field&) = default;
};

struct ObjectType {
  enum class Kind : std::uint8_t {
    number,
    compound,
    function,
    opaque,   ///< Incomplete, too large, or the C library's own
    changed,  ///< The two versions of the program lay it out differently
  };

  Kind kind = Kind::opaque;
  std::uint64_t size = 1;
  std::vector<Field> fields = {};

  friend bool operator==(const ObjectType&, const ObjectType&) = default;
};

struct ObjectTypes {
  /// The names of two types: the entry's parameters as one record, and `void`, which is a byte.
  static constexpr const char* parameters = "(parameters)";
  static constexpr const char* untyped = "void";

  struct Parameter {
    /// As C spells it.
    std::string type;
    std::uint64_t offset;
  };
  /// A variable that the harness can name, and the name of its type.
  using Root = std::pair<std::string, std::string>;
  /// A pointer to the type or of the declaration `from` is converted to a pointer to `to`.
  struct Cast {
    std::string from;
    std::string to;
  };

  /// Adds what a unit defines. Of two complete types with one name, that of the entry's unit stays.
  void read(const clang::ASTContext& context, const std::string& entry);
  /// Whether another version of the entry takes and returns the same.
  [[nodiscard]] bool has_signature_of(const ObjectTypes& other) const;
  /// Adds the types of that version, and keeps only the globals that both have.
  void join(const ObjectTypes& other);
  /// Learns from the casts in these functions what else a pointer may point to. The first count
  /// most.
  void note_casts_in(const std::vector<std::string>& functions);
  /// The declared one comes first.
  [[nodiscard]] std::vector<std::string> targets_of(const Field& pointer) const;

  std::map<std::string, ObjectType> by_name;
  /// The types whose pointers the program indexes or moves.
  std::set<std::string> indexed;
  std::vector<Parameter> entry_parameters;
  /// Empty for `void`.
  std::string result;
  /// Those of the entry's file that can be written.
  std::vector<Root> globals;
  /// By function.
  std::map<std::string, std::vector<Cast>> casts;
  /// By `Cast::from`.
  std::map<std::string, std::vector<std::string>> other_targets;
};

}  // namespace aprkit::detail::symbolic
