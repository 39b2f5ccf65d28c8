#pragma once

#include <vector>

#include <aprkit/context.hpp>
#include <aprkit/export.hpp>
#include <aprkit/program.hpp>

namespace aprkit {

struct Suspect {
  Node node;
  /// Higher is more suspicious. Repairers may use it as a weight.
  double score;
};

using Ranking = std::vector<Suspect>;

class APRKIT_API LocalizeContext : public Context {
public:
  using Context::Context;
};

/// Says where the fault may be.
class APRKIT_API FaultLocalizer {
public:
  virtual ~FaultLocalizer();
  /// At least one test fails. Return the suspects in any order: the host sorts them, and drops
  /// those whose score is not positive.
  virtual Ranking rank(const LocalizeContext& context) = 0;
};

}  // namespace aprkit
