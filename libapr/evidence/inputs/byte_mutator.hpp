#pragma once

#include "evidence/inputs/input_generator.hpp"

namespace aprkit::detail {

/// No input that the mutator makes is longer, however long its examples are.
inline constexpr std::size_t longest_mutated_input = 1UL << 20U;

/// A generator that assumes no format, as a fuzzer does. It changes bytes, numbers and words, and
/// copies pieces between the examples, of which there must be one. Arguments stay as they are.
/// `allows_anything` says whether its inputs count as typical.
std::shared_ptr<const InputGenerator> make_byte_mutator(std::vector<Input> examples,
                                                        Literals literals, bool allows_anything);

}  // namespace aprkit::detail
