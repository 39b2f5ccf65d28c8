#include <llvm/Support/FormatVariadic.h>

#include "helpers.hpp"
#include "signals/collectors.hpp"
#include "signals/metrics.hpp"
#include "signals/storage.hpp"

namespace aprkit::test {
namespace {

using signals::Model;

TEST_CASE("strangeness is a distance in radii", "[signals]") {
  const signals::Matrix corners{{0, 0}, {2, 0}, {0, 2}, {2, 2}};
  const signals::Clusters clusters = signals::Clusters::of(corners, 1);
  CHECK(clusters.radii(0) == Approx(std::sqrt(2)));
  CHECK(clusters.strangeness(Eigen::Vector2d(1, 1)) == 0);
  CHECK(clusters.strangeness(Eigen::Vector2d(2, 2)) == Approx(1));
  CHECK(clusters.strangeness(Eigen::Vector2d(4, 4)) == Approx(3));
  CHECK(std::isfinite(signals::Clusters::of(corners, 9).strangeness(Eigen::Vector2d(4, 4))));
}

TEST_CASE("the area under the curve is the share of pairs in order", "[signals]") {
  for (unsigned seed = 0; seed < 20; ++seed) {
    Dice dice(seed);
    std::vector<signals::Scored> scores(30);
    for (std::size_t i = 0; i < scores.size(); ++i)
      scores[i] = {static_cast<double>(dice.below(6)), i % 3 == 0};
    double ordered = 0;
    for (const auto& failing : scores) {
      for (const auto& passing : scores) {
        if (!failing.fails || passing.fails || failing.score < passing.score) continue;
        ordered += failing.score > passing.score ? 1 : 0.5;
      }
    }
    CHECK(signals::area_under(signals::roc_of(scores)) == Approx(ordered / (10 * 20)));
  }
}

/// In every version, a few inputs fail and take other branches than they should.
std::vector<signals::Version> made_up_versions(Dice& dice) {
  std::vector<signals::Version> versions(6, {"one", "source", {}});
  for (signals::Version& version : versions) {
    for (std::uint64_t input = 1; input <= 20; ++input) {
      const bool passes = dice.below(5) != 0;
      const std::uint64_t taken = (10 * input * input) * (passes ? 1 : 3);
      version.runs.push_back(
          {"test",
           std::to_string(input),
           passes,
           2,
           {{"main", {{100 * input * input, taken, 5, 5, 1, 0, 1, 9}, {{"puts", 1}}}}}});
    }
  }
  return versions;
}

std::string stored(const char* member, llvm::json::Object value) {
  return llvm::formatv("{0}", llvm::json::Value(llvm::json::Object{{member, std::move(value)}}));
}

TEST_CASE("a saved model scores as it did, and a damaged one is refused or safe", "[signals]") {
  const bool is_supervised = GENERATE(true, false);
  Dice dice(3);
  const std::vector<signals::Version> versions = made_up_versions(dice);
  const Model model = Model::train(examples_of(std::span(versions).subspan(1)), {is_supervised});
  const std::string text = stored("model", to_json(model));
  const Folder folder(
      {{"model.json", text}, {"runs.json", stored("signals", to_json(versions[0]))}});
  const Model again = signals::read_model(folder.path() / "model.json");
  for (const signals::Profile& run : signals::read_version(folder.path() / "runs.json").runs) {
    CHECK(again.score(run) == model.score(run));
    CHECK((again.score(run) <= again.threshold) == run.passes);
  }
  for (int round = 0; round < 150; ++round) {
    std::string damaged = text;
    damaged.replace(dice.below(text.size()), dice.below(3),
                    dice.text({"9", "-", ",", "e", "[", "]"}, 2));
    folder.write("model.json", damaged);
    double score = 0;
    const std::string error = error_from([&] {
      score = signals::read_model(folder.path() / "model.json").score(versions[0].runs[0]);
    });
    REQUIRE_FALSE(std::isnan(score));
    REQUIRE((error.empty() || error.starts_with("cannot use ")));
  }
}

TEST_CASE("no bug is on both sides of a split", "[signals]") {
  Dice dice(1);
  const std::vector<signals::Version> versions = made_up_versions(dice);
  std::size_t held = 0;
  for_each_fold(examples_of(versions), [&](const auto& rest, const auto& held_out) {
    held += held_out.size();
    for (const signals::Example& example : held_out)
      REQUIRE(std::ranges::count(rest, example.version, &signals::Example::version) == 0);
  });
  CHECK(held == std::size_t{6} * 20);
}

TEST_CASE("Callgrind's lines add up, without callees' costs and other objects", "[signals]") {
  for (unsigned seed = 0; seed < 20; ++seed) {
    Dice dice(seed);
    std::string text =
        "cmd:  /bin/own arg\nevents: Ir Dr Dw\nob=/lib/other\nfn=f\n0x1 9 9 "
        "9\nob=/bin/own\nfn=f'2\n";
    signals::Counters sum{};
    for (int line = 0; line < 12; ++line) {
      const std::size_t count = dice.below(50);
      const std::string number = std::to_string(count);
      const std::array<std::pair<std::string, std::vector<signals::Counter>>, 4> lines{
          {{"0x10 " + number + "\n", {signals::instructions}},
           {"0x10 0 0 " + number + "\n", {signals::stores}},
           {"jcnd=" + number + "/99 0x20\n0x10\n", {signals::branches}},
           {"cfn=malloc\ncalls=" + number + " 0x30\n0x10 7 7 7\n",
            {signals::calls, signals::allocations}}}};
      const auto& [own, counters] = dice.pick(lines);
      text += own;
      for (const signals::Counter counter : counters) sum.at(counter) += count;
    }
    CHECK(signals::read_callgrind(text).at("f").counters == sum);
  }
}

}  // namespace
}  // namespace aprkit::test
