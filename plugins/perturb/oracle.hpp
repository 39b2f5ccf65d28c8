#pragma once

#include <aprkit/oracle.hpp>

namespace aprkit::perturb {

/// Asks whether the tests constrain the expressions that a patch writes.
class ConstraintOracle : public Oracle {
public:
  Judgement judge(const OracleContext& context) override;
};

}  // namespace aprkit::perturb
