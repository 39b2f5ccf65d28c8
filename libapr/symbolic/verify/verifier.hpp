#pragma once

#include <vector>

#include "symbolic/verify/inquiry.hpp"

namespace aprkit::detail::symbolic {

/// Holds a program, and changed versions of it, to its specification. It throws `Interrupted` when
/// the monitor's time is up.
class Verifier {
public:
  /// Throws `Error` for files or a specification that cannot be used.
  Verifier(const LooseFiles& files, const Request& request, Monitor& monitor)
      : study_(files), monitor_(monitor), solver_(monitor), replayer_(study_, request, monitor) {}

  [[nodiscard]] Study& study() { return study_; }
  [[nodiscard]] const Replayer& replayer() const { return replayer_; }

  /// With changes, it holds only if it also finishes wherever `Claim::domain` asks for that.
  Verification verify(const Overlay& changes, Seconds limit);
  /// Tests that take the program's branches, failing ones first.
  std::vector<TestCase> explore(Seconds limit);

private:
  Study study_;
  Monitor& monitor_;
  smt::Solver solver_;
  Replayer replayer_;
};

}  // namespace aprkit::detail::symbolic
