#pragma once

#include <vector>

#include <aprkit/oracle.hpp>

#include "profile.hpp"

namespace aprkit::signals {

/// Compares the signals of the tests that passed, and of generated inputs, before and after a
/// patch.
class SignalOracle : public Oracle {
public:
  Judgement judge(const OracleContext& context) override;

private:
  Judgement compare_tests(const OracleContext& context);

  std::vector<Profile> before_;
};

}  // namespace aprkit::signals
