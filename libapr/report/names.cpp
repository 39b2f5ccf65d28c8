// The spellings that reports use. Scripts rely on them.

#include <aprkit/report.hpp>

namespace aprkit {

std::string_view to_string(Verdict verdict) {
  switch (verdict) {
    case Verdict::trusted: return "trusted";
    case Verdict::uncertain: return "uncertain";
    case Verdict::suspect: return "suspect";
    case Verdict::refuted: return "refuted";
  }
  return {};
}

std::string_view to_string(VerifyReport::Status status) {
  switch (status) {
    case VerifyReport::Status::holds: return "holds";
    case VerifyReport::Status::violated: return "violated";
    case VerifyReport::Status::unknown: break;
  }
  return "unknown";
}

std::string_view to_string(Defect defect) {
  switch (defect) {
    case Defect::does_not_apply: return "does-not-apply";
    case Defect::does_not_build: return "does-not-build";
    case Defect::fails_tests: return "fails-tests";
    case Defect::timed_out: return "timed-out";
  }
  return {};
}

std::string_view to_string(Finding finding) {
  switch (finding) {
    case Finding::supports: return "supports";
    case Finding::doubts: return "doubts";
    case Finding::refutes: return "refutes";
    case Finding::abstains: return "abstains";
  }
  return {};
}

std::string_view to_string(EndReason reason) {
  switch (reason) {
    case EndReason::found: return "found";
    case EndReason::exhausted: return "exhausted";
    case EndReason::gave_up: return "gave-up";
    case EndReason::budget: return "budget";
    case EndReason::cancelled: return "cancelled";
  }
  return {};
}

std::string_view to_string(Diagnosis::State state) {
  switch (state) {
    case Diagnosis::State::ok: return "ok";
    case Diagnosis::State::degraded: return "degraded";
    case Diagnosis::State::broken: return "broken";
  }
  return {};
}

}  // namespace aprkit
