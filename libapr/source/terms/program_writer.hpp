#pragma once

#include <array>
#include <string>

#include "runtime/hole.h"
#include "source/terms/terms_record.hpp"

namespace aprkit::detail {

/// Writes terms as the steps of a program for the runtime's interpreter, parts first, and each
/// once.
class ProgramWriter {
public:
  /// Empties the program.
  ProgramWriter(const TermsRecord& terms, aprkit_program& program);

  /// Returns the step that has the term's value.
  unsigned write(Term term);
  /// Ends the program with the term, converted.
  void write_as(Term term, Scalar type);

private:
  unsigned append(const aprkit_step& step);

  const TermsRecord& terms_;
  aprkit_program& program_;
  std::array<Term, aprkit_most_steps> written_{};
  unsigned count_ = 0;
};

/// Returns how many there are.
unsigned write_argument_types(const TermsRecord& terms, unsigned char* types);

/// What a call of the interpreter passes, each behind a comma.
std::string argument_list(const TermsRecord& terms);

}  // namespace aprkit::detail
