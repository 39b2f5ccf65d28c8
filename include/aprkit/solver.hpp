#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include <aprkit/context.hpp>
#include <aprkit/export.hpp>

namespace aprkit {

/// Z3, in a process that can be killed, since Z3 itself may overrun any limit that it is given.
/// Use it during the call that passed the context, from one thread at a time.
class APRKIT_API Solver {
public:
  struct Solution {
    enum class Status : std::uint8_t { satisfiable, unsatisfiable, unknown };

    Status status = Status::unknown;
    /// By a constant's name, its value in SMT-LIB: `true`, `#x2a`. One that is left out can have
    /// any.
    std::map<std::string, std::string> values = {};
  };

  explicit Solver(const Context& context);
  Solver(Solver&& other) noexcept;
  Solver& operator=(Solver&& other) noexcept;
  ~Solver();

  /// `problem` is SMT-LIB's declarations and assertions, and may have Z3's `assert-soft`. It is
  /// `unknown` if it runs out of memory, of `limit`, or of the component's time. Throws
  /// `std::invalid_argument` with Z3's message if it cannot be read.
  Solution solve(std::string_view problem, std::chrono::duration<double> limit);

  /// Carries out SMT-LIB commands, and returns what they print. What they declare and assert stays
  /// for the next call. If a limit is hit, as for `solve`, nothing is returned and all that is
  /// lost.
  std::optional<std::string> converse(std::string_view commands,
                                      std::chrono::duration<double> limit);

private:
  class Implementation;
  std::unique_ptr<Implementation> implementation_;
};

}  // namespace aprkit
