#pragma once

#include <aprkit/oracle.hpp>

namespace aprkit::grafter {

/// Compares the patched code with its clones, before and after the patch.
class CloneOracle : public Oracle {
public:
  Judgement judge(const OracleContext& context) override;
};

}  // namespace aprkit::grafter
