#include "evidence/differential/sampling.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <map>
#include <set>

#include "support/run_control.hpp"
#include "support/text.hpp"

namespace aprkit::detail {
namespace {

class Sampler {
public:
  Sampler(InputGenerators& generators, std::uint64_t seed, const Runner& run,
          const Agreement& agree)
      : generators_(generators), random_(seed), run_(run), agree_(agree) {}

  Sampling run(std::span<const Sample> seeds, bool draws_more, std::span<const std::string> words) {
    add_seeds(seeds);
    unit_ =
        static_cast<std::size_t>(draws_more ? std::clamp(0.05 / result_.seconds_a_run, 3.0, 24.0)
                                            : std::clamp(0.005 / result_.seconds_a_run, 3.0, 8.0));
    choose_generators();
    add_drawn(4 * unit_, [&] { return near_seed(); });
    add_drawn(6 * unit_, [&] { return fresh(*random_.pick(generators_)); });
    explore();
    add_follow_ups();
    add_with_words(words);
    return std::move(result_);
  }

private:
  /// More of the sort that programs read, for one that asks for more.
  static Input padded(Input input) {
    input.text += "\n7 3 5 7 2 9 4 6\n8 1\n";
    return input;
  }

  /// Runs the samples, and gives no run for those that the program does not accept.
  std::vector<std::optional<Run>> accepted(std::span<const Sample> samples) {
    std::vector<Input> inputs;
    inputs.reserve(2 * samples.size());
    for (const Sample& sample : samples) inputs.push_back(sample.input);
    for (const Sample& sample : samples.first(ignores_padding_ ? samples.size() : 0))
      inputs.push_back(padded(sample.input));
    std::vector<Run> runs = run_(inputs);
    std::vector<std::optional<Run>> result(samples.size());
    for (std::size_t i = 0; i < samples.size(); ++i) {
      const bool ends = runs[i].has_ended() || faults_.contains(runs[i].fault);
      if (ends && (!ignores_padding_ || agree_(runs[i], runs[samples.size() + i])))
        result[i] = std::move(runs[i]);
    }
    return result;
  }

  void keep(Sample sample, Run run) {
    paths_.insert(run.reached);
    result_.samples.push_back(std::move(sample));
    result_.runs.push_back(std::move(run));
  }

  void add_seeds(std::span<const Sample> seeds) {
    std::vector<Input> inputs;
    for (const Sample& seed : seeds) inputs.push_back(seed.input);
    const std::vector<Run> runs = run_(inputs);
    if (generators_.front()->keeps_format()) {
      std::vector<Input> longer;
      std::ranges::transform(inputs, std::back_inserter(longer), padded);
      ignores_padding_ = std::ranges::equal(runs, run_(longer), agree_);
    }
    std::int64_t steps = 0;
    for (std::size_t i = 0; i < seeds.size(); ++i) {
      faults_.insert(runs[i].fault);
      seen_.insert(inputs[i]);
      keep(seeds[i], runs[i]);
      if (runs[i].has_ended()) steps = std::max(steps, runs[i].steps);
    }
    seeds_ = seeds.size();

    // The workers are warm by now. The least of a few is the least disturbed.
    const auto quickest = std::ranges::min_element(runs, {}, &Run::steps) - runs.begin();
    const std::vector<Input> copies(steps < 1'000'000 ? 8 : 2,
                                    inputs[static_cast<std::size_t>(quickest)]);
    Seconds time = Seconds::max();
    for (int round = 0; round < 3; ++round) {
      const Clock::time_point start = Clock::now();
      run_(copies);
      time = std::min<Seconds>(time, (Clock::now() - start) / copies.size());
    }
    constexpr double quick_run = 1.0 / 4096;
    result_.seconds_a_run =
        std::pow(4, std::floor(std::log2(std::max(time.count(), quick_run)) / 2)) / 2;
  }

  Sample fresh(const InputGenerator& generator) { return {generator.fresh(random_)}; }

  Input varied(const Input& input) { return random_.pick(generators_)->vary(input, random_); }

  Sample near_seed() {
    // The failing tests come first, and get a half between them.
    const auto seeds = std::span(result_.samples).first(seeds_);
    const auto failing = std::ranges::count_if(
        seeds, [](const Sample& each) { return each.test && !each.test->passes(); });
    const Sample& seed = random_.pick(failing > 0 && random_.happens(0.4)
                                          ? seeds.first(static_cast<std::size_t>(failing))
                                          : seeds);
    return {varied(seed.input), seed.test ? Sample::Origin::near_test : Sample::Origin::fresh,
            seed.test};
  }

  void choose_generators() {
    if (generators_.size() == 1) return;
    std::vector<std::size_t> scores;
    for (const auto& generator : generators_) {
      std::vector<Sample> samples(2 * unit_);
      std::ranges::generate(samples, [&] { return fresh(*generator); });
      scores.push_back(static_cast<std::size_t>(std::ranges::count_if(
          accepted(samples), [](const auto& run) { return run.has_value(); })));
    }
    // One that gives more than is read is accepted too, so the simplest of the best is kept.
    const std::size_t best = std::ranges::max(scores);
    const auto chosen = std::ranges::find_if(
        scores, [&](std::size_t score) { return score + (unit_ / 5) >= best; });
    generators_ = {generators_[static_cast<std::size_t>(chosen - scores.begin())]};
  }

  /// Those of `count` new samples that are unlike all earlier ones.
  std::vector<Sample> draw(std::size_t count, const std::function<Sample()>& make) {
    std::vector<Sample> samples;
    for (std::size_t tries = 0; tries < 4 * count && samples.size() < count; ++tries) {
      if (Sample sample = make(); seen_.insert(sample.input).second)
        samples.push_back(std::move(sample));
    }
    return samples;
  }

  void add_drawn(std::size_t count, const std::function<Sample()>& make) {
    const std::size_t goal = result_.samples.size() + count;
    for (int round = 0; round < 3 && result_.samples.size() < goal; ++round) {
      const std::vector<Sample> samples = draw(goal - result_.samples.size(), make);
      std::vector<std::optional<Run>> runs = accepted(samples);
      for (std::size_t i = 0; i < samples.size(); ++i) {
        if (auto& run = runs[i]) keep(samples[i], std::move(*run));
      }
    }
  }

  /// Varies the samples, mostly the latest, and keeps those that run another set of statements.
  void explore() {
    const std::size_t first = result_.samples.size();
    for (int round = 0; round < 3; ++round) {
      const std::vector<Sample> samples = draw(5 * unit_, [&] {
        const bool goes_on = result_.samples.size() > first && random_.happens(0.5);
        return Sample{
            varied(random_.pick(std::span(result_.samples).subspan(goes_on ? first : 0)).input),
            Sample::Origin::explored};
      });
      std::vector<std::optional<Run>> runs = accepted(samples);
      for (std::size_t i = 0; i < samples.size() && result_.samples.size() < first + unit_; ++i) {
        if (auto& run = runs[i]; run && !paths_.contains(run->reached))
          keep(samples[i], std::move(*run));
      }
    }
  }

  void add_with_words(std::span<const std::string> words) {
    std::vector<Sample> samples;
    for (const std::string& word : words) {
      const Sample seed = random_.pick(std::span(result_.samples).first(seeds_));
      for (Input& input : generators_.front()->with_word(seed.input, word, random_)) {
        if (samples.size() < 6 * unit_ && seen_.insert(input).second)
          samples.push_back({std::move(input), Sample::Origin::explored});
      }
    }
    std::vector<std::optional<Run>> runs = accepted(samples);
    for (std::size_t i = 0; i < samples.size(); ++i) {
      if (auto& run = runs[i]) keep(samples[i], std::move(*run));
    }
  }

  using FollowUps = std::vector<std::pair<Sample, Run>>;

  FollowUps follow_ups_by(const InputChange& way) {
    std::vector<Sample> follow_ups;
    for (std::size_t i = 0; i < result_.samples.size() && follow_ups.size() < 2 * unit_;
         i += i < seeds_ ? 1 : 4) {
      if (auto changed = way.apply(result_.samples[i].input))
        follow_ups.push_back({std::move(*changed), Sample::Origin::twin, {}, i, way.description});
    }
    std::vector<std::optional<Run>> runs = accepted(follow_ups);
    FollowUps kept;
    for (std::size_t i = 0; i < follow_ups.size(); ++i) {
      if (auto& run = runs[i]) kept.emplace_back(follow_ups[i], std::move(*run));
    }
    return kept;
  }

  /// The shares of the follow-up inputs that give the same output, and another one as `relation`
  /// allows.
  [[nodiscard]] std::pair<double, double> shares_of(const FollowUps& follow_ups,
                                                    Sample::Relation relation) const {
    std::pair<double, double> shares;
    for (const auto& [sample, run] : follow_ups) {
      const Run& original = result_.runs[sample.twin];
      const double one = 1 / static_cast<double>(follow_ups.size() + 1);
      if (agree_(original, run)) {
        shares.first += one;
      } else if (moves_as(relation, original, run)) {
        shares.second += one;
      }
    }
    return shares;
  }

  /// Adds follow-up inputs for the two transformations that matter least to the program, and the
  /// two under which its output moves most surely one way.
  void add_follow_ups() {
    using Relation = Sample::Relation;
    constexpr std::size_t most_tried = 14;
    std::array<std::multimap<double, FollowUps, std::greater<>>, 2> found;
    const std::vector<InputChange> all = generators_.front()->metamorphic_changes();
    for (const InputChange& way : std::span(all).first(std::min(all.size(), most_tried))) {
      FollowUps follow_ups = follow_ups_by(way);
      Relation relation = Relation::same;
      if (way.raises)
        relation =
            shares_of(follow_ups, Relation::not_less) > shares_of(follow_ups, Relation::not_more)
                ? Relation::not_less
                : Relation::not_more;
      const auto [same, moved] = shares_of(follow_ups, relation);
      for (auto& [sample, run] : follow_ups) sample.relation = relation;
      if (way.raises && moved > 0.08 && same + moved >= 0.75)
        found[1].emplace(same + moved, std::move(follow_ups));
      // Changed values often leave an output alone by chance, which a changed order does less.
      else if (!way.raises && same >= (way.keeps_values ? 0.6 : 0.78))
        found[0].emplace(same + (way.keeps_values ? 0.1 : 0), std::move(follow_ups));
    }
    for (auto& ranked : found) keep_best_two(ranked);
  }

  void keep_best_two(std::multimap<double, FollowUps, std::greater<>>& ranked) {
    for (int round = 0; round < 2 && !ranked.empty(); ++round) {
      auto best = ranked.extract(ranked.begin());
      for (auto& [sample, run] : best.mapped()) keep(std::move(sample), std::move(run));
    }
  }

  InputGenerators& generators_;
  Random random_;
  const Runner& run_;
  const Agreement& agree_;
  Sampling result_;
  std::size_t seeds_ = 0;
  /// A tenth of the samples to draw: fewer where runs are slow.
  std::size_t unit_ = 0;
  bool ignores_padding_ = false;
  /// Those that the seeds show.
  std::set<Run::Fault> faults_;
  std::set<Input> seen_;
  std::set<std::vector<bool>> paths_;
};

}  // namespace

bool moves_as(Sample::Relation relation, const Run& from, const Run& to) {
  const auto key_of = [](const Run& run) {
    const std::string_view word = trim(run.output);
    long double number = 0;
    std::from_chars(word.begin(), word.end(), number);
    return std::pair(number, word);
  };
  const auto is_one_word = [](const Run& run) {
    return run.has_ended() && trim(run.output).find_first_of(white_space) == std::string_view::npos;
  };
  if (relation == Sample::Relation::same || !is_one_word(from) || !is_one_word(to)) return false;
  return relation == Sample::Relation::not_less ? key_of(to) > key_of(from)
                                                : key_of(to) < key_of(from);
}

Sampling draw_samples(std::span<const Sample> seeds, InputGenerators& generators, bool draws_more,
                      std::span<const std::string> words, std::uint64_t seed, const Runner& run,
                      const Agreement& agree) {
  return Sampler(generators, seed, run, agree).run(seeds, draws_more, words);
}

}  // namespace aprkit::detail
