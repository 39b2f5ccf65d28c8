#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <aprkit/export.hpp>
#include <aprkit/program.hpp>

namespace aprkit {

namespace detail {
struct TestRecord;
}

enum class TestOutcome : std::uint8_t { passed, failed, crashed, timed_out, not_run };

/// One usable test, and what it did on the unpatched program. A handle, like `Node`.
class APRKIT_API Test : public detail::Handle<detail::TestRecord> {
public:
  using Handle::Handle;
  /// The position in `Context::tests()`.
  [[nodiscard]] std::size_t index() const;
  [[nodiscard]] const std::string& name() const;
  [[nodiscard]] TestOutcome outcome() const;
  [[nodiscard]] bool passes() const { return outcome() == TestOutcome::passed; }
  /// What a run costs, starting the program included.
  [[nodiscard]] std::chrono::duration<double> duration() const;
  /// For a test from a folder of inputs and outputs: the input, and the output that is expected, if
  /// one is.
  [[nodiscard]] std::string_view input() const;
  [[nodiscard]] std::optional<std::string_view> expected_output() const;
  /// What the unpatched program printed; for a test command, the end of its log.
  [[nodiscard]] std::string_view output() const;
  /// Whether the test ran `node`; for a node that is no site, the nearest site around it.
  /// A test that crashes or hangs has its coverage too.
  [[nodiscard]] bool executes(Node node) const;
};

}  // namespace aprkit
