// Implicit values: lengths, sums, extremes, elements and prefixes. Each stage derives only from
// what the inference before it left standing.

#include <algorithm>

#include "inference.hpp"

namespace aprkit::invariants {
namespace {

using How = Derivation::Kind;

Variable derived_from(const Inference& inference, std::string name, Derivation derivation) {
  const Variable& source = inference.variable(derivation.source);
  const bool is_size = derivation.kind == How::size;
  return {.name = std::move(name),
          .sort = is_size ? Sort::integer : source.sort,
          .is_sequence = derivation.kind == How::prefix,
          .is_unsigned = is_size || source.is_unsigned,
          .is_c = derivation.kind == How::element && source.is_c &&
                  inference.variable(derivation.index).is_c,
          .group = is_size ? source.index_group : source.group,
          .index_group = source.index_group,
          .is_original = source.is_original,
          .derivation = derivation};
}

bool can_index(const Inference& inference, const Variable& sequence, const Variable& index) {
  return index.is_number() && index.sort == Sort::integer && !index.is_derived() &&
         !index.is_call_count && sequence.inner_lengths.empty() &&
         (!inference.settings().uses_comparability || index.group < 0 || sequence.index_group < 0 ||
          index.group == sequence.index_group);
}

void derive_parts(Inference& inference, std::size_t source, std::size_t index) {
  const Variable sequence = inference.variable(source);
  for (const int offset : {-1, 0}) {
    const std::string position = inference.variable(index).name + (offset < 0 ? " - 1" : "");
    inference.derive(derived_from(inference, sequence.at("[" + position + "]"),
                                  {How::element, source, index, offset}));
    inference.derive(derived_from(inference, sequence.at("[0.." + position + "]"),
                                  {How::prefix, source, index, offset + 1}));
  }
}

}  // namespace

void derive_variables(Inference& inference) {
  const std::vector<std::size_t> originals = inference.leaders();
  for (const std::size_t source : originals) {
    if (!inference.variable(source).is_sequence) continue;
    inference.derive(derived_from(inference, "size(" + inference.variable(source).name + ")",
                                  {How::size, source}));
    for (const std::size_t index : originals) {
      if (can_index(inference, inference.variable(source), inference.variable(index)))
        derive_parts(inference, source, index);
    }
  }
  inference.classify();

  for (const std::size_t source : inference.subjects()) {
    const Variable sequence = inference.variable(source);
    if (!sequence.is_sequence || sequence.sort == Sort::pointer) continue;
    for (const auto& [name, how] :
         {std::pair{"sum(", How::sum}, {"min(", How::least}, {"max(", How::greatest}})
      inference.derive(derived_from(inference, name + sequence.name + ")", {how, source}));
  }
  inference.classify();
}

}  // namespace aprkit::invariants
