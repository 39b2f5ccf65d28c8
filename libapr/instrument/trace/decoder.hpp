#pragma once

#include <memory>
#include <vector>

#include "instrument/trace/log.hpp"
#include "instrument/trace/probes.hpp"

namespace aprkit::detail::trace {

struct Slot;

/// Reads logs by the types of the points' roots, and adds the variables that it comes upon to the
/// points.
class Decoder {
public:
  explicit Decoder(Probes& probes);
  Decoder(const Decoder&) = delete;
  Decoder& operator=(const Decoder&) = delete;
  ~Decoder();

  /// The visits of two runs on one input, until they part.
  std::vector<TracedRun::Visit> decode(const RawLog& first, const RawLog& second);

private:
  Probes& probes_;
  /// By point and root.
  std::vector<std::vector<std::unique_ptr<Slot>>> slots_;
};

}  // namespace aprkit::detail::trace
