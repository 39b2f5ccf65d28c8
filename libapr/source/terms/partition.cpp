#include "source/terms/partition.hpp"

#include <algorithm>
#include <tuple>

namespace aprkit::detail {
namespace {

struct Follower {
  OperandSet operands;
  Term term;
  std::uint32_t position;
};

struct Stray {
  std::uint64_t low;
  std::uint64_t high;
  std::uint32_t position;

  friend auto operator<=>(const Stray&, const Stray&) = default;
};

void group_by_value(std::vector<Stray>& strays, std::vector<Siblings>& groups) {
  if (!std::ranges::is_sorted(strays)) std::ranges::sort(strays);
  for (std::size_t i = 0; i < strays.size(); ++i) {
    if (i == 0 || strays[i].low != strays[i - 1].low || strays[i].high != strays[i - 1].high)
      groups.emplace_back();
    groups.back().push_back(strays[i].position);
  }
  strays.clear();
}

}  // namespace

Partition partition(const TermsRecord& terms, std::span<const Term> choices, Scalar type,
                    const Siblings& siblings, const HoleLog& log, Valuation& valuation) {
  std::vector<Follower> followers;
  followers.reserve(siblings.size());
  OperandSet followed = 0;
  for (const std::uint32_t position : std::span(siblings).subspan(1)) {
    followers.push_back({terms.at(choices[position]).operands, choices[position], position});
    followed |= followers.back().operands;
  }

  Partition result;
  std::vector<Stray> strays;
  Row row{};
  aprkit_value previous{};
  for (std::size_t index = 0; index < log.size() && !followers.empty(); ++index) {
    const OperandSet changed = log.read(index, row);
    valuation.start_row(terms, row);
    const aprkit_value lead = valuation.value(choices[siblings.front()], type);
    // All had the leader's value on the row before, so they still do unless one side has changed.
    const bool checks_all = index == 0 || !same(lead, previous);
    previous = lead;
    if (!checks_all && (changed & followed) == 0) continue;

    followed = 0;
    std::size_t kept = 0;
    for (const Follower& follower : followers) {
      const bool may_differ = checks_all || (follower.operands & changed) != 0;
      const aprkit_value own = may_differ ? valuation.value(follower.term, type) : lead;
      if (same(own, lead)) {
        followed |= follower.operands;
        followers[kept++] = follower;
      } else if (own.aprkit_undefined != 0) {
        result.undefined.push_back(follower.position);
      } else {
        strays.push_back({own.aprkit_low, own.aprkit_high, follower.position});
      }
    }
    followers.resize(kept);
    group_by_value(strays, result.others);
  }

  result.alike.push_back(siblings.front());
  for (const Follower& follower : followers) {
    if (log.is_complete()) {
      result.alike.push_back(follower.position);
    } else {
      result.others.push_back({follower.position});
    }
  }
  return result;
}

}  // namespace aprkit::detail
