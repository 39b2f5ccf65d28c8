#include "angelix/synthesis.hpp"

#include <fmt/format.h>

#include "angelix/spelling.hpp"
#include "scripted.hpp"
#include "source/terms/valuation.hpp"

namespace aprkit::test {
namespace {

using angelix::Part;
using angelix::Picks;
using angelix::Sketch;
using State = std::vector<std::optional<std::int64_t>>;
using Status = Solver::Solution::Status;

/// Every expression of a sketch with up to two changes, and constants from -4 to 4.
void enumerate(const Sketch& sketch, Picks picks, angelix::PartId below,
               std::vector<Picks>& found) {
  const std::vector<angelix::PartId> used = sketch.in_use(picks);
  const auto next = std::ranges::find_if(used, [&](angelix::PartId id) { return id < below; });
  if (next == used.end()) {
    const auto is_change = [&](angelix::PartId id) {
      return sketch.parts[id].kind == Part::Kind::choice &&
             sketch.parts[id].prices[picks[id]].size > 0;
    };
    if (std::ranges::count_if(used, is_change) <= 2) found.push_back(std::move(picks));
    return;
  }
  const Part& part = sketch.parts[*next];
  const bool is_choice = part.kind == Part::Kind::choice;
  const std::int64_t least = part.is_positive ? 1 : -4;
  for (picks[*next] = is_choice ? 0 : least;
       picks[*next] < (is_choice ? std::ssize(part.operands) : 5); ++picks[*next]) {
    if (sketch.size_of(picks) <= sketch.largest_change) enumerate(sketch, picks, *next, found);
  }
}

/// By the interpreter of terms, which shares nothing with the formulas.
std::optional<std::int64_t> value_in(const angelix::Place& place, Term term, const State& state) {
  const TermsRecord& record = place.terms.record();
  std::vector<aprkit_value> operands(record.operands.size());
  for (std::size_t i = 0; i < place.opening.state.size(); ++i)
    operands.at(std::countr_zero(record.at(place.opening.state[i]).operands)).aprkit_low =
        *state[i];
  const aprkit_value value = evaluate(record, term, operands);
  if (value.aprkit_undefined != 0) return std::nullopt;
  return place.is_condition() && value.aprkit_low != 0
             ? 1
             : static_cast<std::int64_t>(value.aprkit_low);
}

void check_against_brute_force(Solver solver) {
  constexpr std::array statements{"if (a < b) return 0;",    "if (a + 1 == c || b > 2) return 0;",
                                  "if (!(a - b)) return 0;", "return a * 2 - b;",
                                  "return (a & 3) + c;",     "if (c % 3 && b) return 0;"};
  z3::context context;
  const auto solve = [&](const std::string& problem) {
    return solver.solve(problem, Seconds(300));
  };
  std::set<int> sizes;
  for (unsigned seed = 0; seed < 24; ++seed) {
    Dice dice(seed);
    const std::string statement = statements.at(seed % statements.size());
    const Parsed parsed("int f(int a, int b, int c) { " + statement + " return 1; }");
    const Node site = parsed.site(statement);
    const Style style(site.file(), {});
    const auto [kind, node] = angelix::defects_in(site).front();
    angelix::Place place(kind, site, node, 0, style);
    const std::vector sketches{
        angelix::sketch_of(place, static_cast<angelix::Level>(seed / statements.size() % 4))};
    const Sketch& sketch = sketches.front();
    std::vector<Picks> all;
    enumerate(sketch, sketch.unchanged(), sketch.parts.size(), all);
    const auto term_of = [&](const Picks& picks) { return *angelix::spell(sketch, picks).term; };

    // In each tree, one path is of the same expression, and one of another.
    const Term meant = term_of(dice.pick(all));
    angelix::Forest forest(3);
    for (angelix::Tree& tree : forest) {
      for (const Term term : {term_of(dice.pick(all)), meant}) {
        auto& evaluations = tree.paths.emplace_back().evaluations;
        for (int i = 0; i < 4; ++i) {
          State state(place.opening.state.size() + 1);
          for (auto& entry : state) entry = std::int64_t(dice.below(9)) - 3;
          if (const auto value = value_in(place, term, state))
            evaluations.push_back({0, *value, state});
        }
      }
    }
    const auto follows = [&](const Picks& picks) {
      const Term term = term_of(picks);
      return std::ranges::all_of(forest, [&](const angelix::Tree& tree) {
        return std::ranges::any_of(tree.paths, [&](const angelix::AngelicPath& path) {
          return std::ranges::all_of(path.evaluations, [&](const Trace::Evaluation& each) {
            return value_in(place, term, each.state) == each.value;
          });
        });
      });
    };

    const auto [status, picks] = angelix::Synthesis(context, sketches, solve).next(forest);
    CAPTURE(seed, statement, place.terms.phrase(meant).text);
    REQUIRE(status == Status::satisfiable);
    CAPTURE(angelix::spell(sketch, picks.front()).phrase.text);
    CHECK(follows(picks.front()));
    const int size = sketch.size_of(picks.front());
    CHECK(std::ranges::none_of(
        all, [&](const Picks& each) { return sketch.size_of(each) < size && follows(each); }));
    sizes.insert(size);
  }
  CHECK(sizes.size() >= 3);
}

TEST_CASE("the synthesized change is as small as any that brute force finds", "[angelix]") {
  during_any_repair(
      [](const RepairContext& context) { check_against_brute_force(Solver(context)); });
}

}  // namespace
}  // namespace aprkit::test
