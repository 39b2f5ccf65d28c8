#pragma once

#include <chrono>
#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace aprkit::allrepair {

/// For each point 0, or the number of one of its alternatives, from 1.
using Mutant = std::vector<std::size_t>;

/// The mutants that are not yet ruled out, as the models of a SAT formula.
class Mutants {
public:
  /// How many alternatives each point has.
  explicit Mutants(std::span<const std::size_t> alternatives);
  Mutants(const Mutants&) = delete;
  Mutants& operator=(const Mutants&) = delete;
  ~Mutants();

  /// One that changes at most `size` points, among them `point` if that is set. Empty if there is
  /// none, or `limit` has passed.
  std::optional<Mutant> next(std::size_t size, std::optional<std::size_t> point,
                             std::chrono::duration<double> limit);
  /// Rules out all that agree with it on these points.
  void block(const Mutant& mutant, std::span<const std::size_t> points);

private:
  struct Formula;
  std::unique_ptr<Formula> formula_;
};

}  // namespace aprkit::allrepair
