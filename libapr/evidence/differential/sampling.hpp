#pragma once

#include <functional>
#include <span>
#include <vector>

#include <aprkit/differential.hpp>

#include "evidence/inputs/input_generator.hpp"

namespace aprkit::detail {

struct Sampling {
  std::vector<Sample> samples;
  /// The unpatched program's, in step with them.
  std::vector<Run> runs;
  /// To the nearest power of 4, so that what depends on it is repeatable.
  double seconds_a_run = 0;
};

using Runner = std::function<std::vector<Run>(std::span<const Input>)>;
using Agreement = std::function<bool(const Run&, const Run&)>;

/// Whether from one run to the other an output of one word moves the way that `relation` allows.
bool moves_as(Sample::Relation relation, const Run& from, const Run& to);

/// Draws inputs, and keeps those that the unpatched program seems to accept: it ends, and asks for
/// no more than they hold. Generators whose inputs it often does not accept are removed. `seeds`
/// are the inputs of tests, the failing ones first, and then the examples. With `draws_more`, it
/// takes more time for more samples. Each of `words` is put into some of them.
Sampling draw_samples(std::span<const Sample> seeds, InputGenerators& generators, bool draws_more,
                      std::span<const std::string> words, std::uint64_t seed, const Runner& run,
                      const Agreement& agree);

}  // namespace aprkit::detail
