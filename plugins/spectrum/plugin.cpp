#include <aprkit/plugin.hpp>

#include "combined.hpp"
#include "formulas.hpp"
#include "test_spectra.hpp"

namespace aprkit::spectrum {
namespace {

template <double (*formula)(const Spectrum&)>
class SpectrumLocalizer : public FaultLocalizer {
public:
  Ranking rank(const LocalizeContext& context) override { return rank_by_tests(context, formula); }
};

void install(Registry& registry) {
  registry
      .add_localizer<CombinedLocalizer>("combined",
                                        "Joins spectra of slices, stacks, nearness to the failing "
                                        "check, and predicate switching.")
      .by_default();
  registry.add_localizer<SpectrumLocalizer<ochiai>>(
      "ochiai", "Ranks statements by how well running them predicts failure.");
  registry.add_localizer<SpectrumLocalizer<tarantula>>(
      "tarantula", "Compares the shares of failing and passing tests that run a statement.");
  registry.add_localizer<SpectrumLocalizer<dstar>>(
      "dstar", "Like ochiai, with more weight on the failing tests that run a statement.");
  registry.add_localizer<SpectrumLocalizer<op2>>(
      "op2", "Ranks by failing tests first and passing tests second; best for a single fault.");
  registry.add_localizer<SpectrumLocalizer<path_weight>>(
      "genprog", "GenProg's path weights: 1 if only failing tests run a statement, else 0.1.");
}

}  // namespace
}  // namespace aprkit::spectrum

APRKIT_PLUGIN("spectrum", APRKIT_VERSION, aprkit::spectrum::install)
