#pragma once

// What the engine must be told of an access to memory, and of the address that it uses.

#include <cstdint>
#include <optional>
#include <string>

#include <llvm/IR/DataLayout.h>
#include <llvm/IR/Instructions.h>

namespace aprkit::detail::symbolic {

/// As `Instruction::text` has it for a load or store.
std::string byte_layout_of(llvm::Type* type, const llvm::DataLayout& layout);

/// What the address of an access must be a multiple of. Newer versions of Clang state only what
/// they know of `bytes + n`, where C asks for the alignment of the type.
std::uint32_t needed_alignment(const llvm::Value& pointer, llvm::Type* type, llvm::Align stated,
                               const llvm::DataLayout& layout);

/// Whether it is a local that is only read and written whole, and as its own type.
bool is_plain_variable(const llvm::Value& pointer);

/// Whether the pointer is only read or written through, at once or at one of its members or
/// elements. The checks of those accesses then cover it.
bool is_accessed_in_place(const llvm::Value& pointer);

/// The bytes of the member that it selects, if that is an array of a fixed length.
std::optional<std::uint64_t> member_array_size(const llvm::GetElementPtrInst& access,
                                               const llvm::DataLayout& layout);

/// The length of the array whose element it selects, if that is fixed.
std::optional<std::uint64_t> indexed_length(const llvm::GetElementPtrInst& access,
                                            const llvm::DataLayout& layout);

/// The length that Clang has just checked its index against, if that is of a variable-length array
/// and the check let the length itself pass. Else null.
const llvm::Value* checked_length(const llvm::GetElementPtrInst& access);

/// Whether it is an address before a global, or more than just past it.
bool lies_outside_its_global(const llvm::Constant& constant, const llvm::DataLayout& layout);

}  // namespace aprkit::detail::symbolic
