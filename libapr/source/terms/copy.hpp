#pragma once

#include <optional>

#include "source/terms/terms_record.hpp"

namespace aprkit::detail {

/// What a name of the program means at the terms' place, if it has the same type there.
std::optional<Term> copy_variable(TermsRecord& record, const SymbolRecord& symbol);

/// An expression of the program as a term, with its own spelling.
std::optional<Term> copy_expression(TermsRecord& record, const NodeRecord& expression);
std::optional<Term> copy_member(TermsRecord& record, const NodeRecord& whole,
                                std::string_view name);

}  // namespace aprkit::detail
