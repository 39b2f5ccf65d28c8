#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include <aprkit/export.hpp>
#include <aprkit/program.hpp>
#include <aprkit/tests.hpp>

namespace aprkit {

namespace detail {
struct ContextState;
}

using OptionValue = std::variant<bool, std::int64_t, double, std::string>;

enum class LogLevel : std::uint8_t { detail, info, warning };

/// What every kind of plugin component gets from the host. It is valid during the call that
/// passes it, on the thread that makes that call.
class APRKIT_API Context {
public:
  explicit Context(detail::ContextState& state) : state_(&state) {}

  [[nodiscard]] Program program() const;
  /// Those whose names match one of `globs`, which have commas between them, apart from those that
  /// the user excluded. Throws `Error` if none is left.
  [[nodiscard]] std::vector<Function> functions(std::string_view globs) const;
  /// Skipped and flaky tests are left out.
  [[nodiscard]] std::vector<Test> tests() const;

  /// False for bytes that are part of a specification, or of a function that the user excluded.
  /// A candidate that changes them is turned down.
  [[nodiscard]] bool may_edit(SourceFile file, ByteRange range) const;

  /// An option from this component's registration, as the user set it or by default.
  /// `T` is its type there: `bool`, `std::int64_t`, `double` or `std::string`.
  template <class T>
  [[nodiscard]] T option(std::string_view name) const {
    return std::get<T>(option_value(name));
  }
  /// The only source of randomness that a component should use.
  [[nodiscard]] std::uint64_t seed() const;

  /// True once this component's time is up, the user has cancelled, or enough has been found.
  [[nodiscard]] bool should_stop() const;
  [[nodiscard]] std::chrono::duration<double> time_left() const;

  void log(LogLevel level, std::string_view message) const;
  /// Names the current step on the progress line: "generation 12".
  void set_activity(std::string_view activity) const;

protected:
  [[nodiscard]] detail::ContextState& state() const { return *state_; }

private:
  friend struct detail::ContextState;

  [[nodiscard]] OptionValue option_value(std::string_view name) const;

  detail::ContextState* state_;
};

}  // namespace aprkit
