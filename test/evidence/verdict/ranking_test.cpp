#include "evidence/verdict/ranking.hpp"

#include <cmath>
#include <deque>

#include "helpers.hpp"

namespace aprkit::test {
namespace {

class Entrants {
public:
  PlausiblePatch& add(std::size_t group, std::optional<double> estimate) {
    all_.push_back(&patches_.emplace_back(PlausiblePatch{.edits = {},
                                                         .likelihood = 1,
                                                         .patch = {},
                                                         .stage = PlausiblePatch::Stage::judged,
                                                         .group = group,
                                                         .estimate = estimate}));
    return patches_.back();
  }
  [[nodiscard]] std::vector<Group> ranking() const { return rank_groups(all_); }
  [[nodiscard]] Verdict verdict(const PlausiblePatch& plausible) const {
    return verdict_on(plausible, ranking());
  }

private:
  std::deque<PlausiblePatch> patches_;
  std::vector<PlausiblePatch*> all_;
};

}  // namespace

TEST_CASE("a patch with a rival that is just as likely is not trusted, and twins do no harm",
          "[verdict]") {
  Entrants field;
  const PlausiblePatch& first = field.add(0, 12);
  field.add(0, 11);
  field.add(1, -3);
  CHECK(field.verdict(first) == Verdict::trusted);

  PlausiblePatch& rival = field.add(2, 12);
  CHECK(field.verdict(first) == Verdict::uncertain);
  CHECK(field.ranking().front().members.front() == &first);
  rival.stage = PlausiblePatch::Stage::out;
  CHECK(field.verdict(first) == Verdict::trusted);
}

TEST_CASE("a confined fix is trusted, but a search's own only if it ends faults", "[verdict]") {
  Entrants field;
  PlausiblePatch& patch = field.add(0, std::nullopt);
  patch.extent = Evidence{"differences", {Finding::supports, ""}};
  CHECK(field.verdict(patch) == Verdict::trusted);
  patch.patch.repairer = "templates";
  CHECK(field.verdict(patch) == Verdict::uncertain);
  patch.cures_faults = true;
  CHECK(field.verdict(patch) == Verdict::trusted);
  patch.has_unsupported_part = true;
  CHECK(field.verdict(patch) == Verdict::uncertain);
  patch.extent = Evidence{"differences", {Finding::doubts, ""}};
  CHECK(field.verdict(patch) == Verdict::suspect);
}

TEST_CASE("a low score doubts a search's patch that has a rival, and no one else's", "[verdict]") {
  const auto judged = [](const char* repairer, double confidence, bool has_rival) {
    Patch patch;
    patch.repairer = repairer;
    patch.verdict = Verdict::uncertain;
    patch.confidence = confidence;
    // The right fix of a small program may well change nearly every output.
    patch.inputs = {100, 100, 90};
    if (has_rival) patch.evidence.push_back({"rivals", {Finding::abstains, ""}});
    doubt_if_unlikely(patch);
    return patch.verdict;
  };
  CHECK(judged("templates", 0.2, true) == Verdict::suspect);
  CHECK(judged("templates", 0.2, false) == Verdict::uncertain);
  CHECK(judged("templates", 0.6, true) == Verdict::uncertain);
  CHECK(judged("", 0.2, true) == Verdict::uncertain);
}

TEST_CASE("a finding outweighs any score, and no patch is trusted without one or unheard",
          "[verdict]") {
  Entrants field;
  PlausiblePatch& patch = field.add(0, 12);
  patch.stage = PlausiblePatch::Stage::confirmed;
  CHECK(field.verdict(patch) == Verdict::uncertain);
  patch.stage = PlausiblePatch::Stage::judged;
  patch.estimate.reset();
  CHECK(field.verdict(patch) == Verdict::uncertain);
  patch.estimate = -12;
  // Low odds alone are no reason to suspect this patch.
  CHECK(field.verdict(patch) == Verdict::uncertain);
  patch.estimate = 1e300;
  CHECK(field.verdict(patch) == Verdict::trusted);
  patch.patch.evidence.push_back({"one", {Finding::doubts, ""}});
  CHECK(field.verdict(patch) == Verdict::suspect);
  patch.patch.evidence.push_back({"other", {Finding::refutes, ""}});
  CHECK(field.verdict(patch) == Verdict::refuted);
}

TEST_CASE("a judgement's log-odds move the confidence by just that much", "[verdict]") {
  Entrants field;
  PlausiblePatch& patch = field.add(0, 1);
  const auto odds = [&] {
    const double random = confidence_in(patch, field.ranking()).value_or(0);
    return random / (1 - random);
  };
  const double before = odds();
  CHECK(field.verdict(patch) == Verdict::uncertain);
  patch.patch.evidence.push_back({"one", {.finding = Finding::supports, .reason = ""}});
  patch.patch.evidence.back().judgement.log_odds = std::log(8);
  CHECK(std::abs((odds() / before) - 8) < 1e-6);
  CHECK(field.verdict(patch) == Verdict::trusted);
  patch.patch.evidence.back().judgement.log_odds = std::nan("");
  CHECK(odds() == before);
}

TEST_CASE("a doubt with a weight is weighed, but only where the confidence is calibrated",
          "[verdict]") {
  Entrants field;
  PlausiblePatch& patch = field.add(0, 12);
  patch.patch.evidence.push_back({"one", {.finding = Finding::doubts, .reason = ""}});
  Judgement& doubt = patch.patch.evidence.back().judgement;
  CHECK(field.verdict(patch) == Verdict::suspect);
  doubt.log_odds = -20;
  CHECK(field.verdict(patch) == Verdict::suspect);
  doubt.log_odds = -0.1;
  CHECK(field.verdict(patch) == Verdict::trusted);
  patch.is_better_tested = true;
  CHECK(field.verdict(patch) == Verdict::suspect);
  patch.is_better_tested = false;
  patch.estimate.reset();
  CHECK(field.verdict(patch) == Verdict::suspect);
}

}  // namespace aprkit::test
