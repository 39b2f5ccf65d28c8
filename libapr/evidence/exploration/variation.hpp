#pragma once

#include <map>
#include <span>
#include <vector>

#include "evidence/exploration/seed.hpp"
#include "evidence/inputs/text_mutator.hpp"
#include "instrument/drive/marks.hpp"

namespace aprkit::detail::exploration {

/// Makes new variants of old ones, with the literals in and near a patch.
class VariantMutator {
public:
  /// `removed` are the texts that the patch has replaced.
  VariantMutator(const SeedSet& seeds, const Marks& marks, std::span<const std::string> removed,
                 const ProgramRecord& program);

  /// `comparisons` are those that the patched code made in the run of `parent`.
  [[nodiscard]] Variant vary(const Variant& parent, std::span<const LoggedComparison> comparisons,
                             Random& random) const;

private:
  void vary_slot(const Seed& seed, std::size_t position, const LoggedComparison* comparison,
                 SlotValue& value, Random& random) const;
  void vary_arguments(const Seed& seed, const LoggedComparison* comparison, std::string& text,
                      Random& random) const;
  [[nodiscard]] std::uint64_t new_integer(const Slot& slot, std::uint64_t number,
                                          Random& random) const;
  [[nodiscard]] double new_real(double number, Random& random) const;

  Literals near_;
  std::vector<std::string> options_;
  /// By the name of a slot: what the seeds have there.
  std::map<std::string, TextMutator> texts_;
  std::map<std::string, std::vector<std::uint64_t>> numbers_;
  std::vector<std::string> arguments_;
};

/// Variants that are shorter, or closer to the seed, the boldest first.
std::vector<Variant> simpler_variants(const Variant& variant, std::size_t most);

}  // namespace aprkit::detail::exploration
