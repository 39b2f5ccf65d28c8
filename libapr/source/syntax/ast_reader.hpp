#pragma once

#include <string>
#include <vector>

#include <clang/AST/ASTContext.h>
#include <llvm/ADT/DenseMap.h>

#include "source/syntax/front_end.hpp"

namespace aprkit::detail {

/// Copies the functions that are defined in the files of `paths` out of Clang's tree.
std::vector<ParsedFunction> read_functions(clang::ASTContext& context,
                                           const llvm::DenseMap<clang::FileID, std::string>& paths);

}  // namespace aprkit::detail
