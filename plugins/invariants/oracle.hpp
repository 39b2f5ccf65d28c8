#pragma once

#include <aprkit/oracle.hpp>

namespace aprkit::invariants {

/// Holds a patch to the invariants of the functions that it changes.
class InvariantOracle : public Oracle {
public:
  Judgement judge(const OracleContext& context) override;
};

}  // namespace aprkit::invariants
