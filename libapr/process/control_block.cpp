#include "process/control_block.hpp"

#include <fcntl.h>
#include <sys/mman.h>

#include <algorithm>
#include <cstring>

#include "runtime/control.h"
#include "runtime/hole.h"

namespace aprkit::detail {
namespace {

static_assert(sizeof(aprkit_control) == APRKIT_CONTROL_BYTES);
static_assert(sizeof(aprkit_control) + sizeof(aprkit_hole) <= APRKIT_SHARED_BYTES);

aprkit_control* map_control(const Descriptor& file) {
  checked(::ftruncate(file.get(), APRKIT_SHARED_BYTES), "ftruncate");
  // Were a candidate to truncate the file, the host's next access would be fatal.
  checked(::fcntl(file.get(), F_ADD_SEALS, F_SEAL_SHRINK | F_SEAL_GROW | F_SEAL_SEAL), "fcntl");
  void* address =
      ::mmap(nullptr, APRKIT_SHARED_BYTES, PROT_READ | PROT_WRITE, MAP_SHARED, file.get(), 0);
  checked(address == MAP_FAILED ? -1 : 0, "mmap");
  return static_cast<aprkit_control*>(address);
}

}  // namespace

const std::size_t ControlBlock::flag_capacity = sizeof(aprkit_control::aprkit_flags);

ControlBlock::ControlBlock()
    : file_(checked(::memfd_create("aprkit-control", MFD_CLOEXEC | MFD_ALLOW_SEALING),
                    "memfd_create")),
      shared_(map_control(file_)) {
  reset();
}

ControlBlock::~ControlBlock() { ::munmap(shared_, APRKIT_SHARED_BYTES); }

void ControlBlock::reset(std::int64_t steps, std::optional<std::uint8_t> fill) {
  steps_given_ = steps;
  shared_->aprkit_steps_left = steps;
  shared_->aprkit_steps_per_call = 0;
  shared_->aprkit_slicer_paths[0] = 0;
  shared_->aprkit_starts = 0;
  shared_->aprkit_calls = 0;
  shared_->aprkit_pausing_call = 0;
  shared_->aprkit_out_of_steps = 0;
  shared_->aprkit_fill = fill ? APRKIT_FILL_ON | *fill : 0;
  std::fill_n(std::begin(shared_->aprkit_flags), flags_used_, 0);
}

void ControlBlock::arm(std::size_t flag) {
  flags_used_ = std::max(flags_used_, flag + 1);
  shared_->aprkit_flags[flag] = APRKIT_ARMED;
}

void ControlBlock::renew_steps_at_each_call() { shared_->aprkit_steps_per_call = steps_given_; }

void ControlBlock::pause_at_call(std::int64_t number) { shared_->aprkit_pausing_call = number; }

void ControlBlock::start_slicer(const std::string& library, const std::string& log) {
  const std::string paths = library + '\0' + log + '\0';
  if (paths.size() <= sizeof shared_->aprkit_slicer_paths)
    std::ranges::copy(paths, std::begin(shared_->aprkit_slicer_paths));
}

bool ControlBlock::reached(std::size_t site) const {
  return shared_->aprkit_flags[site] == APRKIT_REACHED;
}

aprkit_hole& ControlBlock::hole() { return *reinterpret_cast<aprkit_hole*>(shared_ + 1); }

void ControlBlock::copy_hole(ControlBlock& other) {
  if (this == &other) return;
  const aprkit_hole& from = other.hole();
  const std::size_t words = std::min<std::size_t>(
      aprkit_log_words, std::size_t{from.aprkit_rows} * from.aprkit_row_words);
  std::memcpy(&hole(), &from,
              offsetof(aprkit_hole, aprkit_log) + (words * sizeof *from.aprkit_log));
}

aprkit_concolic& ControlBlock::concolic() {
  return *reinterpret_cast<aprkit_concolic*>(shared_ + 1);
}

aprkit_trace& ControlBlock::trace() { return *reinterpret_cast<aprkit_trace*>(shared_ + 1); }

std::span<std::uint64_t> ControlBlock::words() {
  return {reinterpret_cast<std::uint64_t*>(shared_ + 1),
          (APRKIT_SHARED_BYTES - sizeof *shared_) / 8};
}

Activity ControlBlock::activity() const { return {shared_->aprkit_starts, shared_->aprkit_calls}; }

bool ControlBlock::out_of_steps() const { return shared_->aprkit_out_of_steps != 0; }

std::int64_t ControlBlock::steps_taken() const {
  return steps_given_ - std::clamp<std::int64_t>(shared_->aprkit_steps_left, 0, steps_given_);
}

}  // namespace aprkit::detail
