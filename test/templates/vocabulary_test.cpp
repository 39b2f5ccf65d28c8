#include <bit>
#include <map>

#include "helpers.hpp"
#include "source/terms/valuation.hpp"
#include "templates/place.hpp"

namespace aprkit::test {
namespace {

/// How many entries in a thousand have the same values as an earlier one on many random rows.
std::size_t count_repeats(const Terms& terms,
                          const std::vector<const templates::TermList*>& lists) {
  std::vector<Term> all;
  for (const auto* list : lists) {
    for (const auto& entry : list->entries) all.push_back(entry.term);
  }
  REQUIRE(all.size() > 1000);
  std::vector<std::uint64_t> signatures(all.size());
  Valuation valuation;
  Row row{};
  Dice dice(23);
  for (int round = 0; round < 8000; ++round) {
    const std::size_t reach = round % 2 == 0 ? 9 : 60;
    for (std::size_t i = 0; i < 3; ++i) row.at(i).aprkit_low = dice.below(2 * reach) - reach;
    valuation.start_row(terms.record(), row);
    for (std::size_t i = 0; i < all.size(); ++i) {
      const aprkit_value value = valuation.value(all[i], Scalar::int32);
      if (round < 20) REQUIRE(same(value, evaluate(terms.record(), all[i], row)));
      signatures[i] =
          (std::rotl(signatures[i], 7) + value.aprkit_low + (value.aprkit_undefined << 40U) + 1) *
          0x9e3779b97f4a7c15;
    }
  }
  std::map<std::uint64_t, Term> seen;
  std::size_t repeats = 0;
  for (std::size_t i = 0; i < all.size(); ++i) {
    const auto [first, is_new] = seen.try_emplace(signatures[i], all[i]);
    if (is_new) continue;
    ++repeats;
    UNSCOPED_INFO(terms.phrase(first->second).text << "  is  " << terms.phrase(all[i]).text);
  }
  return repeats * 1000 / all.size();
}

}  // namespace

TEST_CASE("a vocabulary's terms differ in meaning, not just in spelling", "[templates]") {
  const Parsed parsed("int f(int a, int b, int c) { return a + b * c + 7; }");
  const Node site = parsed.site("return");
  const templates::Ingredients ingredients(parsed.program());
  const templates::Source source(parsed.program(), ingredients, site.file(), {});
  const templates::Place place(source, site, 1, {});
  templates::Vocabulary& words = *place.vocabulary;
  // Forms do not know every identity of division and remainder.
  CHECK(count_repeats(words.terms(), {&words.simple_conditions(), &words.compound_conditions()}) <
        1);
  CHECK(count_repeats(words.terms(), {&words.arithmetic(Scalar::int32)}) < 1);
}

}  // namespace aprkit::test
