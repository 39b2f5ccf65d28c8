#include "source/terms/program_writer.hpp"

#include <algorithm>

#include "runtime/arithmetic.h"

namespace aprkit::detail {

ProgramWriter::ProgramWriter(const TermsRecord& terms, aprkit_program& program)
    : terms_(terms), program_(program) {
  program_.aprkit_step_count = 0;
}

unsigned ProgramWriter::write(Term term) {
  const auto* end = written_.cbegin() + count_;
  if (const auto* known = std::find(written_.cbegin(), end, term); known != end)
    return static_cast<unsigned>(known - written_.cbegin());
  aprkit_step step = terms_.at(term).step;
  const int arity = aprkit_arity(step.aprkit_operation);
  if (arity > 0) step.aprkit_a = write(Term{step.aprkit_a});
  if (arity > 1) step.aprkit_b = write(Term{step.aprkit_b});
  if (arity > 2) step.aprkit_c = write(Term{step.aprkit_c});
  if (step.aprkit_operation == aprkit_constant) {
    program_.aprkit_constants[count_] = terms_.constants[step.aprkit_a];
    step.aprkit_a = count_;
  }
  written_.at(count_) = term;
  return append(step);
}

void ProgramWriter::write_as(Term term, Scalar type) {
  const unsigned last = write(term);
  if (const Scalar own = terms_.at(term).type; own != type)
    append({aprkit_convert, static_cast<unsigned char>(type), last, static_cast<unsigned>(own), 0});
}

unsigned ProgramWriter::append(const aprkit_step& step) {
  program_.aprkit_steps[count_] = step;
  program_.aprkit_step_count = ++count_;
  return count_ - 1;
}

unsigned write_argument_types(const TermsRecord& terms, unsigned char* types) {
  for (const TermsRecord::Argument& argument : terms.arguments)
    *types++ = terms.at(argument.term).step.aprkit_type;
  return static_cast<unsigned>(terms.arguments.size());
}

std::string argument_list(const TermsRecord& terms) {
  std::string text;
  for (const TermsRecord::Argument& argument : terms.arguments) text += "," + argument.text;
  return text;
}

}  // namespace aprkit::detail
