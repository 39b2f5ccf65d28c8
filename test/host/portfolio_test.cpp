#include "host/portfolio.hpp"

#include <stdexcept>

#include "helpers.hpp"

namespace aprkit::test {
namespace {

/// Searches that only note their turns.
struct Table {
  void seat(char name, std::vector<double> promises, double weight = 1) {
    portfolio.add(weight, [this, name, promises = std::move(promises)] {
      for (const double promise : promises) {
        portfolio.take_turn(promise);
        if (run_control.should_stop() || turns.size() == enough) return SearchEnd::stopped;
        turns += name;
        time_left.push_back(run_control.time_left().count());
      }
      return SearchEnd::exhausted;
    });
  }

  Request request;
  RunControl run_control{request, Seconds(10'000)};
  std::string turns;
  std::vector<double> time_left;
  std::size_t enough = SIZE_MAX;
  Portfolio portfolio{run_control, [this] { return turns.size() == enough; }};
};

}  // namespace

TEST_CASE("repairers take turns, the most promising first", "[host]") {
  Table table;
  table.seat('a', {0.1, 0.01, 1e-6, 1e-8});
  table.seat('b', {0.5, 1e-5, 1e-7});
  CHECK(table.portfolio.run() == EndReason::exhausted);
  CHECK(table.turns == "aabbaba");
}

TEST_CASE("a repairer's time is its part of what the others leave", "[host]") {
  Table table;
  table.seat('a', {1}, 3);
  table.seat('b', {1}, 1);
  table.portfolio.run();
  CHECK(table.time_left[0] == Approx(7500).margin(500));
  CHECK(table.time_left[1] == Approx(10'000).margin(500));
}

TEST_CASE("once there is enough, waiting repairers end and no other begins", "[host]") {
  Table table;
  table.enough = 2;
  table.seat('a', {1, 1e-9});
  table.seat('b', {1, 1});
  table.portfolio.add(1, []() -> SearchEnd { throw std::logic_error("begun"); });
  CHECK(table.portfolio.run() == EndReason::found);
  CHECK(table.turns == "ab");
}

TEST_CASE("a repairer's fault stops the others and is passed on", "[host]") {
  Table table;
  table.seat('a', {1, 1e-9});
  table.portfolio.add(1, []() -> SearchEnd { throw Error("broken"); });
  CHECK(error_from([&] { table.portfolio.run(); }) == "broken");
  CHECK(table.turns == "a");
}

}  // namespace aprkit::test
