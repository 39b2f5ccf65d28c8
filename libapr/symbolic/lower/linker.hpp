#pragma once

#include <map>
#include <span>
#include <stdexcept>
#include <string>

#include <llvm/ADT/DenseMap.h>

#include "support/files.hpp"
#include "symbolic/engine/code.hpp"
#include "symbolic/lower/sequencing.hpp"

namespace llvm {
class Constant;
class DataLayout;
class DIFile;
class DIType;
class DIVariable;
class Function;
class GlobalValue;
class Module;
class Type;
}  // namespace llvm

namespace aprkit::detail::symbolic {

struct Unit {
  const llvm::Module* module;
  OpenLines open_lines;
  bool is_library;
  bool has_exact_reals = true;
};

/// A name means its first definition that is not weak. Files are named relative to `root`.
Code link(std::span<const Unit> units, const fs::path& root);

/// A construct that the engine has no meaning for. The message names it.
struct Untranslatable : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Numbers what the routines share: globals, constants, files and types.
class Linker {
public:
  Linker(const llvm::DataLayout& layout, fs::path root) : layout_(layout), root_(std::move(root)) {}

  Code link(std::span<const Unit> units);

  [[nodiscard]] const llvm::DataLayout& layout() const { return layout_; }
  /// The next two throw `Untranslatable`. `void` has width 0.
  [[nodiscard]] unsigned width_of(llvm::Type* type) const;
  Operand operand_of(const llvm::Constant& constant);
  /// Of the function with this external name.
  Operand address_of(const std::string& name);
  std::uint32_t file_of(const llvm::DIFile* file);
  std::uint32_t variable_of(const llvm::DIVariable* variable);

private:
  std::uint32_t number_of(const std::string& name);
  std::uint32_t number_of(const llvm::GlobalValue& global);
  std::uint32_t type_of(const llvm::DIType* type);
  void flatten(const llvm::Constant& constant, std::uint64_t offset,
               std::vector<Global::Cell>& cells);
  void note_origin(const llvm::GlobalValue& global, std::uint32_t number);
  void check_constants(const Unit& unit);
  void define(const llvm::GlobalValue& global, const Unit& unit);

  const llvm::DataLayout& layout_;
  fs::path root_;
  Code code_;
  std::map<std::string, std::uint32_t> external_;
  /// Where each function was first defined.
  std::map<std::uint32_t, std::string> origins_;
  /// Of globals, files and types alike.
  llvm::DenseMap<const void*, std::uint32_t> numbers_;
};

Routine translate(const llvm::Function& function, const Unit& unit, Linker& linker);

}  // namespace aprkit::detail::symbolic
