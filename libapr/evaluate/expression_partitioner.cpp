#include "evaluate/expression_partitioner.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "runtime/arithmetic.h"

namespace aprkit::detail {
namespace {

constexpr std::size_t most_observed_values = 16;
constexpr std::size_t cost_of_hang = 8;

}  // namespace

ExpressionPartitioner::ExpressionPartitioner(const PreparedSubject& prepared,
                                             const MutantSchema& schema,
                                             std::span<const MutantSchema::SwitchId> switches,
                                             const Hole& hole, Worker& worker, Valuation& valuation)
    : prepared_(prepared),
      schema_(schema),
      switches_(switches),
      flags_(schema.flags(switches)),
      hole_(hole),
      worker_(worker),
      valuation_(valuation),
      channel_(worker.control().hole(), hole.terms->record()),
      alive_(hole.choices.size()),
      behaviours_(hole.choices.size()) {
  std::iota(alive_.begin(), alive_.end(), 0);
}

bool ExpressionPartitioner::reaches(const TestRecord& test) const {
  return std::ranges::any_of(switches_, [&](MutantSchema::SwitchId id) {
    return test.reached_sites[schema_.at(id).gate()];
  });
}

void ExpressionPartitioner::reject(std::size_t count) const {
  prepared_.runner.run_control().candidates += count;
}

TestOutcome ExpressionPartitioner::run(const Siblings& siblings, bool logs, const TestRecord& test,
                                       std::uint8_t fill) {
  OperandSet operands = 0;
  for (const std::uint32_t position : siblings)
    operands |= hole_.terms->record().at(hole_.choices[position]).operands;
  channel_.choose(hole_.choices[siblings.front()], hole_.type,
                  logs ? std::optional(operands) : std::nullopt,
                  prepared_.runner.evaluation_limit(test));
  ++runs_;
  return prepared_.replays
      .run(worker_, schema_.build(), test, flags_, schema_.gates(switches_), fill)
      .outcome;
}

void ExpressionPartitioner::narrow(const TestRecord& test, std::uint8_t fill, Tally& tally) {
  std::vector<Siblings> pending;
  pending.push_back(std::exchange(alive_, {}));
  std::map<std::pair<std::uint32_t, std::size_t>, std::uint32_t> new_behaviours;
  for (std::size_t runs = 0; !pending.empty() && runs < hole_.most_runs; ++runs) {
    if (hole_.most_runs != SIZE_MAX) std::swap(*std::ranges::min_element(pending), pending.back());
    Siblings siblings = std::move(pending.back());
    pending.pop_back();
    const bool logs = siblings.size() > 1;
    const TestOutcome outcome = run(siblings, logs, test, fill);
    // A hang in a project costs as much as many runs, and the next sibling is likely to hang too.
    if (outcome == TestOutcome::timed_out && test.source->command) {
      runs += cost_of_hang;
      runs_ += cost_of_hang;
    }
    if (logs && channel_.ended_while_logging() && outcome != TestOutcome::timed_out) {
      // Reading what a sibling needs may be what crashed. Halving finds that sibling.
      const auto middle = siblings.begin() + (std::ssize(siblings) / 2);
      pending.emplace_back(middle, siblings.end());
      pending.emplace_back(siblings.begin(), middle);
      continue;
    }
    if (logs) {
      Partition parts = partition(hole_.terms->record(), hole_.choices, hole_.type, siblings,
                                  channel_.log(), valuation_);
      reject(parts.undefined.size());
      std::ranges::move(parts.others, std::back_inserter(pending));
      siblings = std::move(parts.alike);
    }
    prepared_.runner.run_control().tick();
    if (outcome != TestOutcome::passed) {
      ++tally.failures;
      reject(siblings.size());
      continue;
    }
    ++tally.passes;
    for (const std::uint32_t position : siblings) {
      const auto next = static_cast<std::uint32_t>(new_behaviours.size());
      behaviours_[position] =
          new_behaviours.try_emplace({behaviours_[position], runs_}, next).first->second;
      alive_.push_back(position);
    }
  }
  for (const Siblings& rest : pending)
    postponed_.insert(postponed_.end(), rest.begin(), rest.end());
  std::ranges::sort(alive_);
}

Sifting ExpressionPartitioner::sift(std::span<const std::size_t> tests, std::span<Tally> tallies) {
  const auto misses_failure = [&](const TestRecord& test) {
    return !test.passes() && !test.needs_rebuild && !reaches(test);
  };
  if (std::ranges::any_of(prepared_.baseline.tests, misses_failure))
    reject(std::exchange(alive_, {}).size());
  // Confirmation would catch a choice that reads unset memory too, but at the cost of builds.
  const bool tries_all_fills = prepared_.baseline.stays_quick();
  for (const std::uint8_t fill : fill_bytes) {
    for (const std::size_t index : tests) {
      const TestRecord& test = prepared_.baseline.tests[index];
      const bool needs_fill =
          fill == fill_bytes.front() || test.reads_unset_memory || tries_all_fills;
      if (!alive_.empty() && needs_fill && !test.needs_rebuild && reaches(test))
        narrow(test, fill, tallies[index]);
    }
  }

  std::ranges::sort(postponed_);
  Sifting result{true, {}, runs_, postponed_};
  std::map<std::uint32_t, std::size_t> groups;
  for (const std::uint32_t position : alive_) {
    const auto [group, is_new] = groups.try_emplace(behaviours_[position], result.passing.size());
    if (is_new) result.passing.emplace_back();
    result.passing[group->second].push_back(position);
  }
  prepared_.runner.run_control().candidates += alive_.size();
  return result;
}

Observation ExpressionPartitioner::observe(std::span<const Test> tests) {
  Observation values(hole_.choices.size());
  for (const Test test : tests) {
    if (!reaches(test.record())) continue;
    run(alive_, true, test.record(), fill_bytes.front());
    const HoleLog& log = channel_.log();
    Row row{};
    for (std::size_t index = 0; index < log.size(); ++index) {
      log.read(index, row);
      valuation_.start_row(hole_.terms->record(), row);
      for (std::size_t i = 0; i < values.size(); ++i) {
        const Scalar type = hole_.terms->type(hole_.choices[i]);
        const aprkit_value value = valuation_.value(hole_.choices[i], type);
        const long double number = aprkit_as_number(&value, static_cast<unsigned>(type));
        if (value.aprkit_undefined == 0 && values[i].size() < most_observed_values &&
            std::ranges::count(values[i], number) == 0) {
          values[i].push_back(number);
        }
      }
    }
  }
  return values;
}

}  // namespace aprkit::detail
