#include <aprkit/plugin.hpp>

#include "formulas.hpp"

namespace aprkit::spectrum {
namespace {

template <double (*formula)(const Spectrum&)>
class SpectrumLocalizer : public FaultLocalizer {
public:
  Ranking rank(const LocalizeContext& context) override {
    const std::vector<Test> tests = context.tests();
    Ranking ranking;
    for (const Node site : context.program().sites()) {
      if (site.kind() == NodeKind::block) continue;
      Spectrum counts;
      for (const Test test : tests) {
        ++(test.passes() ? counts.total_passing : counts.total_failing);
        if (test.executes(site)) ++(test.passes() ? counts.passing : counts.failing);
      }
      if (counts.failing > 0) ranking.push_back({site, formula(counts)});
    }
    return ranking;
  }
};

void install(Registry& registry) {
  registry
      .add_localizer<SpectrumLocalizer<ochiai>>(
          "ochiai", "Ranks statements by how well running them predicts failure.")
      .by_default();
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
