#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "support/descriptor.hpp"

struct aprkit_concolic;
struct aprkit_control;
struct aprkit_hole;
struct aprkit_trace;

namespace aprkit::detail {

/// How much a run has asked of woven code.
struct Activity {
  /// Each program or library that has some counts once for each process.
  std::int64_t starts = 0;
  /// From test code. They are counted only where each has its steps anew.
  std::int64_t calls = 0;
};

/// The host's end of the memory in runtime/control.h. A candidate may scribble on it, so each run
/// sets all that it depends on, and nothing read back is used as a size or index.
class ControlBlock {
public:
  static constexpr std::int64_t unlimited_steps = INT64_MAX / 2;
  static const std::size_t flag_capacity;

  ControlBlock();
  ControlBlock(const ControlBlock&) = delete;
  ControlBlock& operator=(const ControlBlock&) = delete;
  ~ControlBlock();

  [[nodiscard]] int descriptor() const { return file_.get(); }

  /// Turns every flag off, and sets the next run's limit and the byte for its unset memory.
  void reset(std::int64_t steps = unlimited_steps, std::optional<std::uint8_t> fill = {});
  void arm(std::size_t flag);
  /// Until the next `reset`: each call from test code has all the steps again.
  void renew_steps_at_each_call();
  /// Until the next `reset`: a preloaded driver takes over at this one of those calls, from 1.
  void pause_at_call(std::int64_t number);
  /// Until the next `reset`: woven programs load this slicer, which writes that log.
  void start_slicer(const std::string& library, const std::string& log);
  /// The rest of the shared memory, which `reset` leaves alone. A run uses it in one of these ways.
  [[nodiscard]] aprkit_hole& hole();
  /// Takes over the hole of another block, with as much as that has logged.
  void copy_hole(ControlBlock& other);
  [[nodiscard]] aprkit_concolic& concolic();
  [[nodiscard]] aprkit_trace& trace();
  [[nodiscard]] std::span<std::uint64_t> words();

  [[nodiscard]] bool reached(std::size_t site) const;
  [[nodiscard]] Activity activity() const;
  [[nodiscard]] bool out_of_steps() const;
  [[nodiscard]] std::int64_t steps_taken() const;

private:
  Descriptor file_;
  aprkit_control* shared_;
  std::int64_t steps_given_ = 0;
  std::size_t flags_used_ = 0;
};

}  // namespace aprkit::detail
